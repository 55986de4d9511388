"""Who may organise, and where."""

import discord

from bot.competitions.kinds import FORMATS, Kind
from bot.games.contract import Refusal
from bot.i18n import phrase
from bot.servers.server_settings import SettingsStore
from cogs.delivery import permissions, threads
from cogs.matches import starting
from cogs.ui.refusals import LinkedRefusal
from cogs.ui.reply import Reply


def organises(reply: Reply) -> bool:
    has = reply.interaction.permissions
    return has.manage_events or has.manage_guild


def require_organiser(reply: Reply) -> None:
    reply.require_server()
    if not organises(reply):
        raise Refusal("You need the Manage Events or the Manage Server permission to do that.")


async def require_channel(stored: SettingsStore, reply: Reply, kind: Kind) -> None:
    settings, guild = stored.of(reply.place.guild_id), reply.interaction.guild
    if FORMATS[kind].tables and guild and (allowed := starting.game_channels(reply, settings)):
        _require_one_of(reply, starting.text_channels(guild, allowed))
    starting.require_game_channel(reply, settings)
    await require_permissions(reply, kind)


def _require_one_of(reply: Reply, text_channels: list[int]) -> None:
    if not text_channels:
        raise Refusal(
            "Each table gets a thread in a text channel, and this server allows games in none. "
            "Someone with Manage Server can add one in /setup, under Where games start."
        )
    if reply.place.channel_id not in text_channels:
        words = phrase("Each table gets a thread in a text channel, so create it here:")
        raise LinkedRefusal(words, " ".join(f"<#{each}>" for each in text_channels))


async def require_permissions(reply: Reply, kind: Kind) -> None:
    await permissions.require_posting(reply)
    if not FORMATS[kind].tables:
        return
    if not isinstance(reply.interaction.channel, discord.TextChannel):
        raise Refusal(
            "Each table gets a thread, so create it in a text channel that can hold them."
        )
    if missing := threads.lacking(reply.interaction.app_permissions):
        lack = phrase("Each table gets a thread, so I need {missing} here.", missing=missing)
        raise permissions.with_invitation(reply, lack)
