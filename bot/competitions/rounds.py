"""From one round to the next. Each step is part of its caller's transaction."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from bot.competitions import pairing, race_rating, store, weekly
from bot.competitions.kinds import (
    QUIET_WEEKS,
    REMINDER,
    Competition,
    final_round,
    format_of,
    last_round,
)
from bot.competitions.lines import Line
from bot.competitions.store import CompetitionStore
from bot.games.chance import new_seed
from bot.rankings import leaderboards, rating
from bot.servers import server_settings
from bot.storage import alerts, entries, titles
from bot.storage import standings as stored_standings
from bot.storage.competitions import CalledOff
from bot.storage.database import Transaction, new_id
from bot.storage.entries import RoundEntry
from bot.storage.titles import Title


class Rounds:
    def __init__(
        self, stored: CompetitionStore, thread_name: Callable[[Competition, int], str]
    ) -> None:
        self._store = stored
        self._thread_name = thread_name

    async def open_signup(self, tx: Transaction, competition: Competition) -> None:
        competition.status, reminder = "signup", competition.starts_at - REMINDER
        due = format_of(competition).organised and reminder > self._store.clock()
        competition.remind_at = reminder if due else None
        await self._store.save(tx, competition)

    async def remind(self, tx: Transaction, competition: Competition) -> None:
        competition.remind_at = None
        await self._store.tell_entrants(tx, competition, store.REMINDER, int(competition.starts_at))

    async def start(self, tx: Transaction, competition: Competition) -> None:
        ranked = await store.ranked(tx, competition)
        if len(ranked) < format_of(competition).least:
            await self.call_off(tx, competition, "too-few")
            return
        competition.status, competition.starts_at = "running", self._store.clock()
        competition.rounds = competition.rounds or pairing.swiss_rounds(len(ranked))
        await self._deal(tx, competition, ranked)

    async def move_on(self, tx: Transaction, competition: Competition) -> None:
        """Every entry of the round has been settled."""
        await entries.unseal(tx, competition.id, competition.round)
        ranked = await store.ranked(tx, competition)
        if competition.round < last_round(competition) and sum(not e.out for e in ranked) > 1:
            await self._deal(tx, competition, ranked)
            return
        competition.status, competition.ends_at = "finished", self._store.clock()
        record = _crown if format_of(competition).organised else race_rating.record
        await record(tx, competition, await store.ranked(tx, competition))
        await self._end(tx, competition)

    async def call_off(self, tx: Transaction, competition: Competition, why: CalledOff) -> None:
        """It ranks nobody, and gives no title and no rating."""
        competition.status, competition.ends_at = why, self._store.clock()
        await self._end(tx, competition)
        if competition.round:
            await self._store.wake_referee(tx, competition)  # to close its games

    async def _end(self, tx: Transaction, competition: Competition) -> None:
        await self._store.save(tx, competition)
        if competition.status != "deleted":
            await self._store.announce_end(tx, competition)
        if competition.weekly_at and competition.status not in ("cancelled", "deleted"):
            await self._repeat(tx, competition)

    async def _repeat(self, tx: Transaction, last: Competition) -> None:
        quiet = 0 if last.status == "finished" else last.quiet_weeks + 1
        if quiet >= QUIET_WEEKS:
            return
        zone = (await server_settings.stored(tx, last.guild_id)).calendar.zone
        following = replace(last, id=new_id(), quiet_weeks=quiet, round=0, stopped_at=None)
        weekly.move_to_next_week(following, zone, self._store.clock())
        await self.open_signup(tx, following)
        await self._store.show(tx, following)

    async def _deal(self, tx: Transaction, competition: Competition, ranked: list[Line]) -> None:
        now = self._store.clock()
        competition.round, competition.seed = competition.round + 1, new_seed()
        competition.seen_at, competition.ends_at = now, now + competition.round_length
        competition.stopped_at, competition.owed = now, 0  # until its calls have been posted
        tables = await _tables(tx, competition, ranked)
        await self._store.save(tx, competition)
        await entries.save(
            tx,
            [
                RoundEntry(competition.id, competition.round, entrant, number, seat)
                for number, table in enumerate(tables, 1)
                for seat, entrant in enumerate(table)
            ],
        )
        await self._store.show(tx, competition)
        await self._store.retire_notices(tx, competition)
        await alerts.check_soon(tx, [line.member.id for line in ranked if line.member], now)
        for number in range(1, len(tables) + 1):
            thread = (
                self._thread_name(competition, number) if format_of(competition).tables else None
            )
            about = competition.round, number
            await self._store.post(tx, competition, store.CALL, *about, thread_name=thread)


async def _tables(
    tx: Transaction, competition: Competition, ranked: Sequence[Line]
) -> list[list[int]]:
    playing, rng = [line for line in ranked if not line.out], Random(competition.seed)
    kind, final = format_of(competition), competition.round == final_round(competition)
    ratings = {e.entrant: await _rating(tx, competition, e) for e in playing if kind.tables}
    tables = kind.groups(playing, ratings, rng, final=final)
    for table in tables if kind.tables else ():
        rng.shuffle(table)
    return tables


async def _rating(tx: Transaction, competition: Competition, line: Line) -> int:
    where = competition.guild_id, leaderboards.ladder(competition.game), ["all"]
    [own] = await stored_standings.read(tx, *where, line.member.id if line.member else 0)
    return rating.shown(own)


async def _crown(tx: Transaction, competition: Competition, ranked: Sequence[Line]) -> None:
    won = competition.kind, competition.id, competition.name, competition.ends_at
    for line in ranked:
        if line.won and line.member:
            await titles.add(tx, Title(competition.guild_id, line.member.id, *won))
