"""Giving members a role and taking it away, where the bot may."""

import logging

import discord

from bot.games.contract import Refusal
from bot.i18n import Phrase, phrase
from bot.rankings.champions_role import Holding, Outcome
from bot.tasks.request_budget import RequestBudget, Urgency
from cogs.matches import permissions
from cogs.ui import errors
from cogs.ui.reply import Reply

log = logging.getLogger(__name__)

LACKS_PERMISSION = phrase("I need Manage Roles to give that role.")


def why_not(guild: discord.Guild, role_id: int) -> Phrase | None:
    """Why the bot cannot, or should not, hand out that role."""
    role = guild.get_role(role_id)
    if role is None:
        return phrase("That role has been deleted.")
    if unfit := why_unfit(role):
        return unfit
    if not guild.me.guild_permissions.manage_roles:
        return LACKS_PERMISSION
    if role >= guild.me.top_role:
        return phrase("That role is above mine. Drag mine over it in Server Settings, Roles.")
    return None


def why_unfit(role: discord.Role) -> Phrase | None:
    if role.is_default() or role.managed:
        return phrase("Discord does not let anyone give that role. Choose an ordinary one.")
    powers = discord.Permissions.elevated() | discord.Permissions(
        mention_everyone=True, manage_events=True, manage_nicknames=True
    )
    if (role.permissions & powers & ~role.guild.default_role.permissions).value:
        return phrase("That role carries a moderator's powers, so I will not hand it out.")
    return None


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
    within_reach = guild.me.guild_permissions.manage_roles and role < guild.me.top_role
    if not within_reach or (held and why_unfit(role)):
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
