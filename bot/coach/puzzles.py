"""Each member's series of Quest-a-Thon puzzles: which comes next, and what an answer changes."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel, Field, ValidationError

from bot.coach.service import Coach, DeckGone, Studying, Unsolvable
from bot.games.catalog import default_deck
from bot.games.chance import new_seed
from bot.games.contract import Refusal
from bot.games.questathon import puzzles
from bot.games.questathon.actions import Action
from bot.games.questathon.lesson import Lesson
from bot.games.questathon.rulebook import QUESTATHON
from bot.matches.host import Host
from bot.matches.match_store import DamagedGame, NewerGame, NoSuchGame
from bot.storage import puzzlers, servers
from bot.storage.database import new_id
from bot.storage.puzzlers import Key, Record
from bot.tasks.rate_limit import RateLimit
from bot.tasks.workers import Workers

log = logging.getLogger(__name__)

OWN_EVERY = 3  # every third puzzle is one of the member's mistakes, if one is due
BACK_AFTER = 5  # puzzles, at the least, before a missed one returns
MOST_KEPT = 10  # mistakes. The oldest give way.
RUNS, RUNS_AT_ONCE, FROM_A_RUN = 10, 2, 2  # the latest runs are searched for mistakes
A_MINUTE = 20  # puzzles for one member


class Puzzle(BaseModel):
    id: int = Field(default_factory=new_id)
    lesson: Lesson
    source: Literal["new", "run", "missed"]
    rating: int | None = None  # only a new one is rated: the member may have seen another's answer
    due: int = 0  # the number of puzzles dealt from which it may come back
    answer: Action | None = None
    change: int = 0  # that the answer made to the member's rating


class Series(BaseModel):
    dealt: int = 0
    latest: Puzzle | None = None
    mistakes: list[Puzzle] = []
    searched: list[int] = []  # games


@dataclass
class Puzzler:
    key: Key
    record: Record
    version: int
    series: Series


class Puzzles:
    def __init__(self, host: Host, coach: Coach, workers: Workers) -> None:
        self._host = host
        self._coach = coach
        self._workers = workers
        self._dealing = RateLimit({60: A_MINUTE}, host.clock)

    async def latest(
        self, guild_id: int, member_id: int, puzzle_id: int
    ) -> tuple[Puzzle, int] | None:
        """That puzzle and the member's rating, unless they have since been dealt another."""
        own = await self._load(guild_id, member_id)
        puzzle = own.series.latest
        return (puzzle, own.record.rating) if puzzle and puzzle.id == puzzle_id else None

    async def deal(self, guild_id: int, member_id: int) -> tuple[Puzzle, int]:
        """With the member's rating. An unanswered puzzle stays, so that none can be skipped."""
        while True:
            own = await self._load(guild_id, member_id)
            series = own.series
            if series.latest and series.latest.answer is None:
                return series.latest, own.record.rating
            if self._dealing.take(member_id):
                raise Refusal("That is a lot of puzzles in a minute. Take a breath, then go on.")
            series.dealt += 1
            series.latest = await self._own_mistake(own) or await self._new(own.record.rating)
            if await self._save(own):
                return series.latest, own.record.rating

    async def answer(
        self, guild_id: int, member_id: int, puzzle_id: int, action: Action
    ) -> tuple[Puzzle, int] | None:
        """Only the first answer counts. None if the member has since been dealt another puzzle."""
        while True:
            own = await self._load(guild_id, member_id)
            puzzle = own.series.latest
            if puzzle is None or puzzle.id != puzzle_id:
                return None
            if puzzle.answer is None:
                _mark(own, puzzle, action)
                if not await self._save(own):
                    continue
            return puzzle, own.record.rating

    async def _new(self, rating: int) -> Puzzle:
        deck = default_deck(QUESTATHON.name)
        solution = await self._coach.built_in(puzzles.RULES)
        made = await self._workers.run("coach", puzzles.make, solution, deck, rating, new_seed())
        return Puzzle(lesson=made[0], source="new", rating=made[1])

    async def _own_mistake(self, own: Puzzler) -> Puzzle | None:
        series = own.series
        if series.dealt % OWN_EVERY:
            return None
        if all(each.source != "run" for each in series.mistakes):
            found = await self._search_runs(own)
            series.mistakes += [Puzzle(lesson=e, source="run", due=series.dealt) for e in found]
        due = min(series.mistakes, key=lambda each: each.due, default=None)
        if due is None or due.due > series.dealt:
            return None
        series.mistakes.remove(due)
        return due

    async def _search_runs(self, own: Puzzler) -> list[Lesson]:
        """A run whose deal is still open to others waits until it has closed."""
        series, reviewed = own.series, 0
        latest = await puzzlers.latest_games(self._host.database, own.key, RUNS)
        series.searched = [game for game in series.searched if game in latest]
        for game in (game for game in latest if game not in series.searched):
            lessons = []
            try:
                with suppress(DamagedGame, NewerGame, NoSuchGame, DeckGone, Unsolvable):
                    if (match := await self._host.load(game)).sealed:
                        continue
                    lessons = await self._coach.clear_mistakes(match, FROM_A_RUN)
                series.searched.append(game)
            except Studying:
                pass  # its deck is being solved, for next time
            reviewed += 1
            if lessons or reviewed == RUNS_AT_ONCE:
                return lessons
        return []

    async def _load(self, guild_id: int, member_id: int) -> Puzzler:
        key = Key(member_id, guild_id, QUESTATHON.name)
        stored = await puzzlers.load(self._host.database, key)
        record, version, body = stored or (Record(puzzles.NEWCOMER), 0, "{}")
        try:
            return Puzzler(key, record, version, Series.model_validate_json(body))
        except ValidationError:
            log.error("server=%d: a member's puzzles cannot be read, and start afresh", guild_id)
            return Puzzler(key, record, version, Series())

    async def _save(self, own: Puzzler) -> bool:
        """False if another press was saved first."""
        body = own.series.model_dump_json(by_alias=True)
        async with self._host.database.transaction() as tx:
            await servers.enrol(tx, own.key.guild_id)
            return await puzzlers.save(tx, own.key, own.record, own.version, body)


def _mark(own: Puzzler, puzzle: Puzzle, action: Action) -> None:
    series, solved = own.series, action == puzzle.lesson.best
    puzzle.answer = action
    if puzzle.rating is not None:
        before = own.record
        rating = puzzles.rated(before.rating, before.tried, puzzle.rating, solved=solved)
        puzzle.change = rating - before.rating
        own.record = Record(rating, before.tried + 1, before.solved + solved)
    if not solved:
        again = Puzzle(lesson=puzzle.lesson, source="missed", due=series.dealt + BACK_AFTER)
        series.mistakes = [*series.mistakes, again][-MOST_KEPT:]
