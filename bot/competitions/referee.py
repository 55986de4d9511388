"""The one job of each competition, which starts it, keeps its time and ends its rounds."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.competitions import store
from bot.competitions.games import excused
from bot.competitions.kinds import REMINDER, Competition, at_tables
from bot.competitions.rounds import Rounds
from bot.competitions.store import JOB, CompetitionStore, NoSuchCompetition
from bot.hosting import deadlines
from bot.hosting.host import Host
from bot.hosting.match import AnyMatch, Reason
from bot.hosting.match_store import DamagedGame, NoSuchGame
from bot.hosting.origin import Refereed
from bot.hosting.scheduler import Scheduler
from bot.storage import competitions, entries, jobs
from bot.storage.database import Transaction
from bot.storage.jobs import Job

TOO_LATE = 5 * deadlines.MINUTE  # for a start, after which its entrants will have wandered off


class Referee:
    def __init__(
        self, host: Host, scheduler: Scheduler, stored: CompetitionStore, rounds: Rounds
    ) -> None:
        self._host = host
        self._outages = scheduler.outages
        self._store = stored
        self._rounds = rounds
        scheduler.handlers[JOB] = self._attend

    async def _attend(self, job: Job) -> None:
        await self._outages.listen(job.guild_id)
        since, now = self._outages.over_since(job.guild_id, job.key), self._host.clock()
        if since is None:  # the job is taken up again when its shard is back
            return
        if job.due_at < now - deadlines.LATE and since < job.due_at:  # the bot itself was held up
            since = now
        try:
            await self._advance(job, since)
        except NoSuchCompetition:
            async with self._store.holding(job.guild_id) as tx:
                await jobs.drop(tx, JOB, job.key)

    async def _advance(self, job: Job, awake_since: float) -> None:
        async with self._store.changing(job.guild_id, job.key) as (tx, competition):
            if competition.status in ("draft", "signup"):
                await self._before_start(tx, competition, awake_since)
                return
            was, interrupted = competition.ends_at, competition.seen_at < awake_since
            if competition.status == "running":
                _keep_time(competition, self._host.clock(), awake_since)
                await competitions.save(tx, competition)
            await _settle_unplayable(tx, competition)
        number = competition.round

        if _time_is_up(competition):
            reason: Reason = "moderator" if competition.status == "cancelled" else "day-over"
            await self._change_games(competition, lambda match: match.close(reason))
        elif competition.ends_at != was:
            await self._change_games(competition, partial(_move_end, to=competition.ends_at))

        async with self._store.changing(job.guild_id, job.key) as (tx, competition):
            await _settle_unplayable(tx, competition)
            awaited = await entries.any_open(tx, competition.id, competition.round)
            if awaited and _time_is_up(competition):  # cancelled just now, or a game was opening
                await self._store.hasten(tx, competition)
            elif competition.over:
                await entries.unseal(tx, competition.id, number)
                await self._store.save(tx, competition)
            elif awaited:
                await self._store.save(tx, competition)
                if interrupted:  # its end may have moved, or a runner's last move gone unshown
                    await self._store.show(tx, competition)
            else:
                await self._rounds.move_on(tx, competition)

    async def _before_start(
        self, tx: Transaction, competition: Competition, awake_since: float
    ) -> None:
        now, race = self._host.clock(), competition.kind == "race"
        missed = awake_since + deadlines.GRACE if race else awake_since - TOO_LATE
        if store.next_look(competition) > now:
            await self._store.save(tx, competition)
        elif competition.status == "draft":
            await competitions.delete(tx, competition.id)
            await jobs.drop(tx, JOB, competition.id)
        elif competition.starts_at < missed:
            competition.starts_at = now + REMINDER
            if not race:
                await self._rounds.remind(tx, competition)
            await self._store.save(tx, competition)
            await self._store.show(tx, competition)
        elif competition.starts_at > now:
            await self._rounds.remind(tx, competition)
            await self._store.save(tx, competition)
        elif race:
            lapsed = await competitions.count_entrants(tx, competition.id) < 2
            await self._rounds.end(tx, competition, "too-few" if lapsed else "cancelled")
        elif awake_since > now - deadlines.GRACE:  # the server may still be out of reach
            await jobs.put(
                tx, Job(competition.guild_id, JOB, competition.id, now + deadlines.GRACE)
            )
        else:
            await self._rounds.start(tx, competition)

    async def _change_games(
        self, competition: Competition, act: Callable[[AnyMatch], None]
    ) -> None:
        found = await entries.of_round(self._host.database, competition.id, competition.round)
        for game_id in {e.game_id for e in found if e.game_id and e.outcome == "open"}:
            with suppress(DamagedGame, NoSuchGame):
                await self._host.load_or_set_aside(game_id)
                await self._host.change(game_id, act)


def _keep_time(competition: Competition, now: float, awake_since: float) -> None:
    """An outage gives back all the time since the bot was last known to be up.

    One that falls between two looks is let pass, unless it comes in the round's last stretch.
    """
    look = store.next_look(competition)
    mattered = look < awake_since or look == competition.ends_at
    if mattered and competition.seen_at < min(awake_since, competition.ends_at):
        competition.ends_at += awake_since - competition.seen_at
        competition.ends_at = max(competition.ends_at, awake_since + deadlines.GRACE)
    competition.seen_at = now


def _time_is_up(competition: Competition) -> bool:
    return competition.over or competition.seen_at >= competition.ends_at


def _move_end(match: AnyMatch, to: float) -> None:
    if isinstance(match.origin, Refereed):
        match.origin.ends_at = to


async def _settle_unplayable(tx: Transaction, competition: Competition) -> None:
    """Games that are lost, and those that can no longer be opened."""
    at = competition.id, competition.round
    awaited = [entry for entry in await entries.of_round(tx, *at) if entry.outcome == "open"]
    lost, unopened = await entries.lost_games(tx, *at), [e for e in awaited if not e.game_id]
    settled = excused(competition, [entry for entry in awaited if entry.game_id in lost])
    if at_tables(competition):
        settled += excused(competition, unopened if _time_is_up(competition) else [])
    else:
        known = {entrant.number for entrant in await competitions.entrants(tx, competition.id)}
        for entry in unopened:
            if _time_is_up(competition) or entry.entrant not in known:
                entry.outcome = "absent"
                settled.append(entry)
    await entries.save(tx, settled)
