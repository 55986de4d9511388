"""The role that is pinged for the daily and for open tables. Members take and drop it."""

import discord

from bot.games.contract import Refusal
from bot.i18n import Translator
from bot.servers.server_settings import SettingsStore
from cogs.roles import roles
from cogs.ui import errors
from cogs.ui.controls import handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, row, screen


def ping_button(tr: Translator) -> Button:
    return Button(tr("Ping me"), "pings:set:1")


def _stop_button(tr: Translator) -> Button:
    return Button(tr("Stop pinging me"), "pings:set:0")


def ping_role(reply: Reply, settings: SettingsStore) -> discord.Role | None:
    role_id, guild = settings.of(reply.place.guild_id).ping_role, reply.interaction.guild
    return guild.get_role(role_id) if guild and role_id else None


class Pings:
    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings

    @handles("pings:set")
    async def on_set(self, reply: Reply, wanted: bool) -> None:
        """The button says which, so that a second tap, or a second process, undoes nothing."""
        role, tr = ping_role(reply, self._settings), reply.tr
        if role is None:
            raise Refusal("This server has no role for pings. A manager can choose one in /setup.")
        if problem := roles.why_out_of_reach(role):
            raise roles.refusal(reply, problem)
        if wanted and (unfit := roles.why_unfit(role, self_served=True)):
            member = reply.interaction.user
            if not (isinstance(member, discord.Member) and member.get_role(role.id)):
                raise Refusal(unfit)
            await reply.in_private(screen(tr(unfit), row(_stop_button(tr))))
            return
        http = reply.interaction.client.http
        try:
            await (http.add_role if wanted else http.remove_role)(
                role.guild.id, reply.member.id, role.id
            )
        except discord.Forbidden as error:
            if error.code == errors.NEEDS_TWO_FACTOR:
                raise Refusal(roles.NEEDS_TWO_FACTOR) from None
            raise
        reply.saved = True
        words = tr("You no longer have {role}, so I will not ping you.", role=role.mention)
        undo = ping_button(tr)
        if wanted:
            words = tr("You have {role}: pings for the daily and open tables.", role=role.mention)
            undo = _stop_button(tr)
        await reply.in_private(screen(words, row(undo)))
