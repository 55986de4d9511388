"""The changes that no member asks for: computers' moves, and what a deadline brings."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import Any

from bot.games.contract import AnyRulebook, Refusal
from bot.jobs.scheduler import Scheduler
from bot.matches import deadlines
from bot.matches.host import Host
from bot.matches.match import AnyMatch, Stale
from bot.matches.match_store import COMPUTER_JOB, DamagedGame, NoSuchGame
from bot.matches.match_view import AnyMatchView
from bot.storage import jobs
from bot.storage.database import StorageError
from bot.storage.jobs import DEADLINE, Job
from bot.tasks.workers import Workers

log = logging.getLogger(__name__)

SEARCH_PATIENCE = 3  # seconds
MOST_SEARCHES = 8


class GameJobs:
    def __init__(
        self,
        host: Host,
        scheduler: Scheduler,
        workers: Workers,
        drafted: Callable[[AnyMatchView], object | None],
    ) -> None:
        self._host = host
        self._scheduler = scheduler
        self._workers = workers
        self._searches = 0  # running or waiting
        self._drafted = drafted  # the move that a seat's draft makes, if it is whole and legal
        scheduler.handlers |= {DEADLINE: self._deadline, COMPUTER_JOB: self._computer}

    def expect(self, match: AnyMatch) -> None:
        """Tell the scheduler of the jobs that were saved with it."""
        if match.automatic_turn():
            self._scheduler.expect(Job(match.guild_id, COMPUTER_JOB, match.id, match.now))
        if (due := deadlines.due_at(match)) is not None:
            self._scheduler.expect(Job(match.guild_id, DEADLINE, match.id, due))

    async def _deadline(self, job: Job) -> None:
        with suppress(NoSuchGame, DamagedGame):  # purged in the meantime, or now set aside
            await self._host.load_or_set_aside(job.key)
            await self._scheduler.outages.check(job.guild_id)
            while (since := self._scheduler.outages.over_since(job.guild_id, job.key)) is not None:
                match = await self._host.change(job.key, partial(deadlines.tick, awake_since=since))
                due = deadlines.due_at(match)
                if due is None or due > self._host.clock():
                    return

    async def _computer(self, job: Job) -> None:
        with suppress(NoSuchGame, DamagedGame):
            match = await self._host.load_or_set_aside(job.key)
            if not match.automatic_turn():  # the job is left over, and would be found for ever
                async with self._host.database.transaction() as tx:
                    await jobs.finish(tx, job)
                match = await self._host.load(job.key)
            while turn := match.automatic_turn():
                with suppress(Stale):
                    await self._move_for(match, *turn)
                # Afresh, since a member's move in the meantime would have found this job running.
                match = await self._host.load(job.key)

    async def _move_for(self, match: AnyMatch, seat: int, level: str) -> None:
        decision, view = match.game.decisions()[seat].number, match.game.view(seat)

        def move(action: object, fresh: AnyMatch) -> None:
            fresh.require_decision(seat, decision)
            # The member may be back, or another seat's move may have changed what is legal.
            if fresh.automatic_turn() != (seat, level) or fresh.game.view(seat) != view:
                raise Stale("")
            self._stand_in(fresh, seat, action)

        try:
            action = await self._think(match.book, level, view)
            await self._host.change(match.id, partial(move, action))
        except (Stale, StorageError, NoSuchGame):
            raise
        except Exception as error:
            # A poor move is better than a stuck table. A refusal's words could name hidden cards.
            trace = not isinstance(error, Refusal)
            log.error("%s: %s failed, and moves at random", match, level, exc_info=trace)
            action = _choose(match.book.players["random"], view)
            await self._host.change(match.id, partial(move, action))

    async def _think(self, book: AnyRulebook, level: str, view: object) -> object:
        """A slow player has a lane of its own. If that is crowded or late, its understudy moves."""
        understudy = book.levels[level].understudy if level in book.levels else None
        if understudy and self._searches < MOST_SEARCHES:
            self._searches += 1
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(SEARCH_PATIENCE):
                        return await self._workers.run(
                            "searches", _choose, book.players[level], view
                        )
            finally:
                self._searches -= 1
        return await self._workers.run("moves", _choose, book.players[understudy or level], view)

    def _stand_in(self, match: AnyMatch, number: int, action: object) -> None:
        """What a member had chosen, and not yet confirmed, goes before a computer's choice."""
        seat = match.seats[number]
        own = self._drafted(match.seen_by(number)) if seat.human else None
        if seat.present:
            match.note("timeout" if own is None else "timeout-draft", number)
        match.move(number, action if own is None else own, covered=seat.human and own is None)


def _choose(player: Callable[[Any, Random], Any], view: object) -> Any:
    return player(view, Random())
