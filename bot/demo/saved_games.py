"""All that the demo knows of the bot's games."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.matches.match_store import DamagedGame, NewerGame
from bot.storage.database import Database
from bot.storage.posts import REDRAW_BOARDS

OPEN = "status IN ('lobby', 'playing', 'paused')"


class OpenGame(NamedTuple):
    channel_id: int
    awaited: frozenset[int]  # members whom a table is waiting for


async def last_saved_at(database: Database) -> float:
    [(when,)] = await database.fetch("SELECT MAX(updated_at) FROM games")
    return float(when or 0)


async def next_deadline(database: Database) -> float | None:
    [(when,)] = await database.fetch(
        "SELECT MIN(due_at) FROM (SELECT due_at FROM games"
        " UNION ALL SELECT COALESCE(remind_at, starts_at) FROM competitions WHERE status = 'signup'"
        " UNION ALL SELECT ends_at FROM competitions WHERE status = 'running') AS times"
    )
    return None if when is None else float(when)


async def have_boards_redrawn(database: Database) -> None:
    """The bot redraws a board that is behind when it starts, and posts again one that is gone."""
    async with database.transaction() as tx:
        await tx.execute(REDRAW_BOARDS)


async def follow(host: Host, tell: Callable[[int, OpenGame | None], None]) -> None:
    """Tell of each open game now, and of every change from now on."""

    def changed(match: AnyMatch) -> None:
        if match.over or match.origin.private:
            tell(match.id, None)
            return
        at_table = match.status == "playing" and not match.book.solo
        seats = [match.seats[number] for number in match.game.decisions()] if at_table else []
        awaited = frozenset(seat.member.id for seat in seats if seat.member and seat.present)
        tell(match.id, OpenGame(match.channel_id, awaited))

    host.follow_ups.observer = changed
    for (game_id,) in await host.database.fetch(f"SELECT id FROM games WHERE {OPEN}"):
        with suppress(DamagedGame, NewerGame):  # the bot reports those itself
            changed(await host.load(game_id))
