"""Looking up the games that are open in a server."""

from collections.abc import Iterable
from contextlib import suppress

from bot.games.catalog import RULEBOOKS
from bot.games.contract import AnyRulebook
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.matches.match_store import DamagedGame, NewerGame, NoSuchGame
from bot.storage import directory
from bot.storage.directory import OpenTable as OpenTable

MOST = 50  # of one member's games


async def games_of(host: Host, guild_id: int, member_id: int) -> list[AnyMatch]:
    return await load(host, await directory.of_member(host.database, guild_id, member_id, MOST))


async def private_games(
    host: Host, book: AnyRulebook, guild_id: int, member_id: int
) -> list[AnyMatch]:
    """The member's unfinished games that have no board, the latest first."""
    ids = await directory.without_a_board(host.database, guild_id, member_id, book.name, MOST)
    found = [m for m in await load(host, ids) if m.origin.private and not m.past_closing]
    return sorted(found, key=lambda match: -match.updated_at)


async def tables(host: Host, guild_id: int) -> list[OpenTable]:
    """Lobbies and tables in play, the liveliest first."""
    names = [name for name, book in RULEBOOKS.items() if not book.solo]
    return await directory.tables(host.database, guild_id, names)


async def load(host: Host, game_ids: Iterable[int]) -> list[AnyMatch]:
    """Those that can be read, and are still open."""
    found = []
    for game_id in game_ids:
        with suppress(DamagedGame, NewerGame, NoSuchGame):
            found.append(await host.load(game_id))
    return [match for match in found if not match.over]
