"""From one round to the next. Each step is part of its caller's transaction."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from random import Random

from bot.competitions import pairing, race_rating, standings, store, weekly
from bot.competitions.kinds import (
    FORMATS,
    MENTIONS,
    QUIET_WEEKS,
    REMINDER,
    Competition,
    at_tables,
    final_round,
    last_round,
)
from bot.competitions.standings import Line
from bot.competitions.store import CompetitionStore
from bot.games.chance import new_seed
from bot.hosting import server_settings
from bot.hosting.deadlines import HOUR
from bot.rankings import leaderboards, rating
from bot.storage import entries, titles
from bot.storage import standings as ladders
from bot.storage.competitions import Status
from bot.storage.database import Transaction
from bot.storage.entries import Entry
from bot.storage.titles import Title


class Rounds:
    def __init__(
        self, stored: CompetitionStore, thread_name: Callable[[Competition, int], str]
    ) -> None:
        self.on_finish: list[Callable[[Transaction, Competition], Awaitable[None]]] = []
        self._store = stored
        self._thread_name = thread_name

    async def open_signup(self, tx: Transaction, competition: Competition) -> None:
        competition.status, reminder = "signup", competition.starts_at - REMINDER
        due = competition.kind != "race" and reminder > self._store.clock()
        competition.remind_at = reminder if due else None
        await self._store.save(tx, competition)

    async def remind(self, tx: Transaction, competition: Competition) -> None:
        competition.remind_at = None
        await self._store.tell_entrants(tx, competition, store.REMINDER, int(competition.starts_at))

    async def start(self, tx: Transaction, competition: Competition) -> None:
        ranked = await store.ranked(tx, competition)
        if len(ranked) < FORMATS[competition.kind].least:
            await self.end(tx, competition, "too-few")
            return
        competition.status, competition.starts_at = "running", self._store.clock()
        competition.rounds = competition.rounds or pairing.swiss_rounds(len(ranked))
        await self._deal(tx, competition, ranked)

    async def move_on(self, tx: Transaction, competition: Competition) -> None:
        """Every entry of the round has been settled."""
        await entries.unseal(tx, competition.id, competition.round)
        ranked = await store.ranked(tx, competition)
        seated = any(line.entries[-1].game_id for line in ranked if _in_round(line, competition))
        left = sum(not line.out for line in ranked)
        if at_tables(competition) and not seated and left > 1:
            await self.end(tx, competition, "unseated")
        elif competition.round < last_round(competition) and left > 1:
            await self._deal(tx, competition, ranked)
        else:
            await self.end(tx, competition, "finished")

    async def end(self, tx: Transaction, competition: Competition, status: Status) -> None:
        now = self._store.clock()
        competition.status, competition.ends_at = status, now
        race = competition.kind == "race"
        if status == "finished":
            ranked = await store.ranked(tx, competition)
            await (race_rating.record if race else _crown)(tx, competition, ranked)
            for hook in self.on_finish:
                await hook(tx, competition)
        await self._store.save(tx, competition)
        await self._store.show(tx, competition)
        # A short race's board is still in view. Any other has been buried.
        if not race or (status == "finished" and competition.round_length > HOUR):
            await self._store.post(tx, competition, store.RESULT)
        if competition.weekly_at and status != "cancelled":
            await self._repeat(tx, competition)

    async def _repeat(self, tx: Transaction, last: Competition) -> None:
        quiet = 0 if last.status == "finished" else last.quiet_weeks + 1
        if quiet >= QUIET_WEEKS:
            return
        zone = (await server_settings.stored(tx, last.guild_id)).calendar.zone
        following = replace(last, id=secrets.randbits(53), quiet_weeks=quiet, round=0)
        weekly.move_to_next_week(following, zone, self._store.clock())
        await self.open_signup(tx, following)
        await self._store.show(tx, following)

    async def _deal(self, tx: Transaction, competition: Competition, ranked: list[Line]) -> None:
        now = self._store.clock()
        competition.round, competition.seed = competition.round + 1, new_seed()
        competition.seen_at, competition.ends_at = now, now + competition.round_length
        tables = await _tables(tx, competition, ranked)
        await self._store.save(tx, competition)
        await entries.save(
            tx,
            [
                Entry(competition.id, competition.round, entrant, number, seat)
                for number, table in enumerate(tables, 1)
                for seat, entrant in enumerate(table)
            ],
        )
        await self._store.show(tx, competition)
        for number in range(1, len(tables) + 1):
            thread = self._thread_name(competition, number) if at_tables(competition) else None
            about = competition.round, number
            await self._store.post(tx, competition, store.CALL, *about, thread_name=thread)


def _in_round(line: Line, competition: Competition) -> bool:
    return bool(line.entries) and line.entries[-1].round == competition.round


async def _tables(
    tx: Transaction, competition: Competition, ranked: Sequence[Line]
) -> list[list[int]]:
    playing, rng = [line for line in ranked if not line.out], Random(competition.seed)
    if not at_tables(competition):
        numbers = sorted(line.entrant for line in playing)
        return [numbers[first : first + MENTIONS] for first in range(0, len(numbers), MENTIONS)]
    if competition.round == final_round(competition):
        tables = [[line.entrant for line in playing[: pairing.FULL]]]
    elif competition.kind == "night":
        rng.shuffle(playing)
        ratings = {line.entrant: await _rating(tx, competition, line) for line in playing}
        tables = pairing.balanced(sorted(ratings, key=lambda entrant: -ratings[entrant]))
    else:
        earlier = standings.tables_of([entry for line in ranked for entry in line.entries])
        tables = pairing.swiss({line.entrant: line.score for line in playing}, earlier, rng)
    for table in tables:
        rng.shuffle(table)
    return tables


async def _rating(tx: Transaction, competition: Competition, line: Line) -> int:
    where = competition.guild_id, leaderboards.ladder(competition.game), ["all"]
    [own] = await ladders.read(tx, *where, line.member.id if line.member else 0)
    return rating.shown(own)


async def _crown(tx: Transaction, competition: Competition, ranked: Sequence[Line]) -> None:
    won = competition.kind, competition.id, competition.name, competition.ends_at
    for line in standings.winners(competition, ranked):
        if line.member:
            await titles.add(tx, Title(competition.guild_id, line.member.id, *won))
