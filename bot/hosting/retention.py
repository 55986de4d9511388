"""When a member, a channel or a server goes: closing its games, and erasing its data."""

import logging
from collections.abc import Callable
from functools import partial

from bot.hosting import attendance
from bot.hosting.deadlines import DAY
from bot.hosting.host import Host
from bot.hosting.match import Match
from bot.hosting.match_store import DamagedGame
from bot.storage import games, servers
from bot.storage.database import StorageError
from bot.storage.games import Member
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

PURGE_AFTER = 30 * DAY


async def forget(host: Host, member: Member) -> None:
    """Give up the member's seats and runs, then erase them in every server."""
    for game_id in await games.open_for(host.database, member.id):
        await _change(host, game_id, partial(_vanish, member=member))
    async with host.database.transaction() as tx:
        await servers.forget(tx, member.id)
    await _scrub(host)


async def close_games(host: Host, guild_id: int, channel_id: int | None = None) -> None:
    """Close the games of a channel that has gone, or of a whole server."""
    for game_id in await games.open_in(host.database, guild_id, channel_id):
        await _change(host, game_id, lambda match: match.close("unreachable"))


async def note_presence(host: Host, guild_id: int, *, present: bool) -> None:
    async with host.database.transaction() as tx:
        await servers.set_departure(tx, guild_id, None if present else host.clock())


async def tidy_servers(host: Host, shards: Shards, is_in: Callable[[int], bool | None]) -> None:
    """Notice removals that the bot slept through, and purge servers that are long gone.

    `is_in` answers None when it cannot be sure, and then nothing is done.
    """
    for guild_id, left_at in (await servers.departures(host.database, shards)).items():
        present = is_in(guild_id)
        if present is None:
            continue
        if present == (left_at is not None):
            await note_presence(host, guild_id, present=present)
        elif left_at is not None and host.clock() >= left_at + PURGE_AFTER:
            async with host.database.transaction() as tx:
                await servers.purge(tx, guild_id)
            await _scrub(host)
            log.info("server=%d purged", guild_id)


async def _scrub(host: Host) -> None:
    try:
        await host.database.scrub()
    except StorageError as error:  # the rows are gone, so the member must not be told otherwise
        log.warning("Deleted rows stay in the database's side files for now: %s", error)


def _vanish(match: Match, member: Member) -> None:
    if not match.over and match.find_seat(member.id) is not None:
        attendance.leave(match, member)
    if (seat := match.find_seat(member.id)) is not None:
        match.seats[seat].member = None


async def _change(host: Host, game_id: int, act: Callable[[Match], None]) -> None:
    try:
        await host.change(game_id, act)
    except DamagedGame as damage:
        await host.set_aside(game_id, damage)
