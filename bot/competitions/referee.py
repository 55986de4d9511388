"""The one job of each competition, which starts it, keeps its time and ends its rounds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.competitions import store
from bot.competitions.games import excused
from bot.competitions.kinds import REMINDER, Competition, at_tables, format_of
from bot.competitions.rounds import Rounds
from bot.competitions.store import BRIEF, CompetitionStore, NoSuchCompetition
from bot.jobs.scheduler import Scheduler
from bot.matches import deadlines
from bot.matches.details import Reason
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.matches.origin import Refereed
from bot.storage import competitions, entries, jobs, servers
from bot.storage.database import Transaction
from bot.storage.jobs import COMPETITION, Job

TOO_LATE = 5 * deadlines.MINUTE  # for a start, after which its entrants will have wandered off


class Referee:
    def __init__(
        self, host: Host, scheduler: Scheduler, stored: CompetitionStore, rounds: Rounds
    ) -> None:
        self._host = host
        self._outages = scheduler.outages
        self._store = stored
        self._rounds = rounds
        scheduler.handlers[COMPETITION] = self._attend

    async def _attend(self, job: Job) -> None:
        await self._outages.check(job.guild_id)
        if (since := self._outages.over_since(job.guild_id, job.key)) is None:
            return  # the job is taken up again when its shard is back
        try:
            await self._advance(job, since)
        except NoSuchCompetition:
            async with self._store.holding(job.guild_id) as tx:
                await jobs.drop(tx, COMPETITION, job.key)

    async def _advance(self, job: Job, awake_since: float) -> None:
        async with self._store.changing(job.guild_id, job.key) as (tx, competition):
            out = self._outages.is_lost(job.guild_id) or await servers.has_left(tx, job.guild_id)
            if competition.status == "signup" and out:  # its job is brought forward on the return
                await jobs.put(tx, job._replace(due_at=self._host.clock() + deadlines.DAY))
                return
            if competition.status in ("draft", "signup"):
                await self._before_start(tx, competition, awake_since)
                return
            was = competition.ends_at
            if competition.status == "running":
                await self._keep_time(tx, competition, out=out)
            await _settle_unplayable(tx, competition)
        number = competition.round
        if _time_is_up(competition):
            reason: Reason = "cancelled" if competition.called_off else "day-over"
            await self._change_games(competition, lambda match: match.close(reason))
        elif abs(competition.ends_at - was) > BRIEF:
            await self._change_games(competition, partial(_move_end, to=competition.ends_at))

        async with self._store.changing(job.guild_id, job.key) as (tx, competition):
            await _settle_unplayable(tx, competition)
            awaited = await entries.any_open(tx, competition.id, competition.round)
            # It was called off or owed time just now, or a game was opening.
            if awaited and (_time_is_up(competition) or competition.owed):
                await self._store.wake_referee(tx, competition)
            elif competition.over:
                await entries.unseal(tx, competition.id, number)
                await self._store.save(tx, competition)
            elif awaited or out:
                await self._store.save(tx, competition)
            else:
                await self._rounds.move_on(tx, competition)

    async def _keep_time(self, tx: Transaction, competition: Competition, *, out: bool) -> None:
        """A round's clock runs only while its entrants can play it."""
        now, shown = self._host.clock(), (competition.ends_at, store.is_held_up(competition))
        competition.ends_at, competition.owed = competition.ends_at + competition.owed, 0
        if out or await self._store.owes_calls(tx, competition):
            competition.stopped_at = competition.stopped_at or now
        elif competition.stopped_at is not None:
            stopped_for, competition.stopped_at = now - competition.stopped_at, None
            competition.ends_at += stopped_for if abs(stopped_for) > BRIEF else 0
        competition.seen_at = now
        await competitions.save(tx, competition)
        if shown != (competition.ends_at, store.is_held_up(competition)):
            await self._store.show(tx, competition)

    async def _before_start(
        self, tx: Transaction, competition: Competition, awake_since: float
    ) -> None:
        now, organised = self._host.clock(), format_of(competition).organised
        missed = awake_since - TOO_LATE if organised else awake_since + deadlines.GRACE
        ahead = competition.seen_at - now
        if competition.status == "signup" and ahead > deadlines.LATE:  # timed by a wrong clock
            await self._put_off(tx, competition, competition.starts_at - ahead)
        elif store.next_look(competition) > now:
            await self._store.save(tx, competition)
        elif competition.status == "draft":
            await competitions.delete(tx, competition.id)
            await jobs.drop(tx, COMPETITION, competition.id)
        elif competition.starts_at < missed:
            await self._put_off(tx, competition, now)
        elif competition.starts_at > now:
            await self._rounds.remind(tx, competition)
            await self._store.save(tx, competition)
        elif not organised:
            lapsed = await competitions.count_entrants(tx, competition.id) < 2
            await self._rounds.call_off(tx, competition, "too-few" if lapsed else "cancelled")
        elif awake_since > now - deadlines.GRACE:  # the server may still be out of reach
            later = now + deadlines.GRACE
            await jobs.put(tx, Job(competition.guild_id, COMPETITION, competition.id, later))
        else:
            await self._rounds.start(tx, competition)

    async def _put_off(self, tx: Transaction, competition: Competition, to: float) -> None:
        competition.seen_at = now = self._host.clock()
        competition.starts_at = max(to, now + REMINDER)
        await self._rounds.open_signup(tx, competition)
        await self._store.show(tx, competition)
        if format_of(competition).organised:
            await self._store.announce_move(tx, competition, store.DELAYED)

    async def _change_games(
        self, competition: Competition, act: Callable[[AnyMatch], None]
    ) -> None:
        found = await entries.of_round(self._host.database, competition.id, competition.round)
        for game_id in {e.game_id for e in found if e.game_id and e.outcome == "open"}:
            await self._host.change_unless_lost(game_id, act)


def _time_is_up(competition: Competition) -> bool:
    running = competition.stopped_at is None
    return competition.over or (running and competition.seen_at >= competition.ends_at)


def _move_end(match: AnyMatch, to: float) -> None:
    if isinstance(match.origin, Refereed):
        match.origin.ends_at = to


async def _settle_unplayable(tx: Transaction, competition: Competition) -> None:
    """Entrants who are gone, games that are lost, and those that can no longer be opened."""
    at = competition.id, competition.round
    if not competition.over:
        for line in await store.ranked(tx, competition):
            if line.member is None and not line.entries[0].withdrawn:
                await entries.withdraw(tx, competition.id, line.entrant)
    awaited = [entry for entry in await entries.of_round(tx, *at) if entry.outcome == "open"]
    lost = await entries.lost_games(tx, *at)
    settled = excused(competition, [entry for entry in awaited if entry.game_id in lost])
    unopened = [entry for entry in awaited if not entry.game_id and _time_is_up(competition)]
    if at_tables(competition):
        settled += excused(competition, unopened)
    else:
        settled += [replace(entry, outcome="absent") for entry in unopened]
    await entries.save(tx, settled)
