"""Round Table's Reviews: made on request, a piece at a time, and then kept."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

from pydantic import TypeAdapter, ValidationError

from bot.games.contract import Refusal
from bot.games.roundtable.actions import Action
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.review import report
from bot.games.roundtable.review.report import Played, Review
from bot.games.roundtable.view import View
from bot.i18n import plural_phrase
from bot.matches.host import Host
from bot.matches.match import MOST_NOTES, Match
from bot.storage import reviews
from bot.tasks.background import Background
from bot.tasks.rate_limit import RateLimit
from bot.tasks.workers import Workers

P = ParamSpec("P")
T = TypeVar("T")
TableMatch = Match[Deck, Action, View]

STORED = TypeAdapter(Review)
PIECE = 2  # choices to judge before the next server has its turn
MOST_WAITING = 8  # in one server
NEW_REVIEWS = {3600: 12}  # the most for one member in so many seconds


@dataclass
class Making:
    """A Review that is on its way."""

    guild_id: int
    done: int = 0  # choices
    total: int = 0  # 0 until its turn comes
    task: asyncio.Task[Review] = field(init=False)


class TableReviews:
    def __init__(self, host: Host, workers: Workers, background: Background) -> None:
        self._host, self._workers, self._background = host, workers, background
        self._making: dict[tuple[int, int], Making] = {}  # by game and seat
        self._limit = RateLimit(NEW_REVIEWS, host.clock)
        # A server has one Review under way, and the servers take turns at the worker.
        self._servers: dict[int, asyncio.Lock] = {}
        self._worker = asyncio.Lock()

    async def stored(self, match: TableMatch, seat: int) -> Review | None:
        _require_open_to_review(match)
        body = await reviews.load(self._host.database, match.id, seat)
        with suppress(ValidationError):  # missing, damaged, or in another release's format
            return STORED.validate_json(body or "")
        return None

    async def played(self, match: TableMatch) -> Played:
        moves = await self._host.store.moves(match)
        return Played(match.deck, match.rules, len(match.seats), match.seed, moves)

    def begin(self, match: TableMatch, seat: int) -> Making:
        """Or join the one that has begun."""
        _require_open_to_review(match)
        key, guild_id = (match.id, seat), match.guild_id
        if key not in self._making:
            self._ration(guild_id, match.members[seat].id)
            self._servers.setdefault(guild_id, asyncio.Lock())
            making = self._making[key] = Making(guild_id)
            making.task = asyncio.create_task(self._make(match, seat, making))
            self._background.keep(making.task)
        return self._making[key]

    def _waiting(self, guild_id: int) -> int:
        return sum(each.guild_id == guild_id for each in self._making.values())

    def _ration(self, guild_id: int, member_id: int) -> None:
        if self._waiting(guild_id) >= MOST_WAITING:
            raise Refusal(
                "This server has {n} Reviews on the way. Try again in a minute.", n=MOST_WAITING
            )
        if until := self._limit.take(member_id):
            minutes = math.ceil((until - self._host.clock()) / 60)
            raise Refusal(
                "That is a lot of new Reviews in a short time. You can ask for another in {wait}.",
                wait=plural_phrase("{n} minute", "{n} minutes", minutes),
            )

    async def _make(self, match: TableMatch, seat: int, making: Making) -> Review:
        try:
            async with self._servers[match.guild_id]:
                game = await self.played(match)
                plan = report.plan(game.moves, seat, set(_made_by_a_stand_in(match, seat)))
                making.total, found = len(plan.numbers), []
                for first in range(0, making.total, PIECE):
                    piece = plan.numbers[first : first + PIECE]
                    found += await self._in_turn(report.verdicts, game, piece, plan.budget)
                    making.done += len(piece)
                review = await self._in_turn(report.conclude, game, seat, plan, found)
            async with self._host.database.transaction() as tx:
                body = STORED.dump_json(review).decode()
                await reviews.save(tx, match.id, seat, match.members[seat].id, body)
            return review
        finally:
            del self._making[match.id, seat]
            if not self._waiting(match.guild_id):
                del self._servers[match.guild_id]

    async def _in_turn(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        async with self._worker:
            return await self._workers.run("reviews", work, *args, **kwargs)


def _require_open_to_review(match: TableMatch) -> None:
    if not (match.over and match.started):
        raise Refusal("A game can be reviewed once it is over.")
    if match.sealed:
        raise Refusal("The Review opens when this deal is over for everyone.")


def _made_by_a_stand_in(match: TableMatch, seat: int) -> Iterator[int]:
    """The places of moves at which the seat's member was not the one choosing."""
    notes = match.details.notes
    # With the oldest notes gone, it cannot be told who made the moves before the rest.
    unknown = len(notes) == MOST_NOTES and match.seats[seat].covered
    away_from = 0 if unknown else None
    for note in notes:
        if note.seat != seat:
            continue
        if note.kind == "timeout":
            yield note.moves
        elif note.kind in ("away", "left") and away_from is None:
            away_from = note.moves
        elif note.kind in ("back", "resumed") and away_from is not None:
            yield from range(away_from, note.moves)
            away_from = None
    if away_from is not None:
        yield from range(away_from, match.details.moves)
