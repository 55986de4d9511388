"""Giving members a role and taking it away, where the bot may."""

import logging

import discord

from bot.games.contract import Refusal
from bot.i18n import Phrase, phrase
from bot.rankings.champions_role import Holding, Outcome
from bot.tasks.request_budget import RequestBudget, Urgency
from cogs.delivery import permissions
from cogs.ui import errors
from cogs.ui.reply import Reply

log = logging.getLogger(__name__)

LACKS_PERMISSION = phrase("I need Manage Roles to give that role.")
NEEDS_TWO_FACTOR = phrase(
    "This server requires two-factor authentication for moderation, so I can give no role "
    "until the owner of this bot turns it on for their Discord account."
)


def why_not(guild: discord.Guild, role_id: int, *, self_served: bool) -> Phrase | None:
    """Why the bot cannot, or should not, hand out that role."""
    role = guild.get_role(role_id)
    if role is None:
        return phrase("That role has been deleted.")
    return why_unfit(role, self_served=self_served) or why_out_of_reach(role)


def why_out_of_reach(role: discord.Role) -> Phrase | None:
    guild = role.guild
    if not guild.me.guild_permissions.manage_roles:
        return LACKS_PERMISSION
    if role >= guild.me.top_role:
        return phrase("That role is above mine. Drag mine over it in Server Settings, Roles.")
    return None


async def diagnose(
    client: discord.Client, guild: discord.Guild, role_id: int, *, self_served: bool
) -> Phrase | None:
    """`why_not`, and then the one cause that only Discord can tell."""
    why = why_not(guild, role_id, self_served=self_served)
    if why or guild.mfa_level is discord.MFALevel.disabled:
        return why
    # Asking for what is already so changes nothing, but is refused like any other change.
    ask = client.http.add_role if guild.me.get_role(role_id) else client.http.remove_role
    try:
        await ask(guild.id, guild.me.id, role_id)
    except errors.FAILURES as error:
        if errors.code(error) == errors.NEEDS_TWO_FACTOR:
            return NEEDS_TWO_FACTOR
    return None


def why_unfit(role: discord.Role, *, self_served: bool) -> Phrase | None:
    """The champions' role may open a channel as its prize. One that anyone can take may not."""
    if role.is_default() or role.managed:
        return phrase("Discord does not let anyone give that role. Choose an ordinary one.")
    if not role.permissions <= role.guild.default_role.permissions:
        return phrase(
            "That role has permissions that not everyone has, so I will not hand it out. "
            "Clear them in Server Settings, Roles."
        )
    if self_served and any(_gains_in(channel, role) for channel in role.guild.channels):
        return phrase(
            "A channel gives that role permissions that not everyone has there, so I will not "
            "hand it out. Take the role out of that channel's permissions, or choose a new role."
        )
    return None


def _gains_in(channel: discord.abc.GuildChannel, role: discord.Role) -> bool:
    """What a channel allows one role also beats what it denies another, such as a muted role."""
    allowed, _ = channel.overwrites_for(role).pair()
    if not allowed.value:
        return False
    everyone = role.guild.default_role
    denied = (channel.overwrites_for(each).pair()[1] for each in channel.changed_roles)
    usual = everyone.permissions | channel.overwrites_for(everyone).pair()[0]
    return not allowed <= usual or any((allowed & each).value for each in denied)


def refusal(reply: Reply, why: Phrase) -> Refusal:
    return permissions.with_invitation(reply, why) if why is LACKS_PERMISSION else Refusal(why)


async def set_role(
    client: discord.Client, budget: RequestBudget, guild_id: int, holding: Holding, held: bool
) -> Outcome:
    guild = client.get_guild(guild_id)
    if guild and guild.unavailable:
        return "failed"
    role = guild and guild.get_role(holding.role_id)
    if not (guild and role):
        return "done"
    if why_out_of_reach(role) or (held and why_unfit(role, self_served=False)):
        return "refused"
    try:
        async with budget.turn(guild_id, Urgency.BULK):
            await (client.http.add_role if held else client.http.remove_role)(guild_id, *holding)
    except discord.NotFound:  # they have left the server
        pass
    except errors.FAILURES as error:
        log.warning("server=%d: the champions' role could not be moved: %s", guild_id, error)
        return "failed" if errors.is_passing(error) else "refused"
    return "done"
