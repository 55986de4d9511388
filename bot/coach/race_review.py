"""Who chose best in a race: each run's accuracy, worked out once the race is over."""

from contextlib import suppress

from bot.coach.service import Coach
from bot.competitions.race_rating import REVIEW_JOB
from bot.competitions.service import Competitions
from bot.competitions.store import NoSuchCompetition
from bot.games.contract import Refusal
from bot.jobs.scheduler import Scheduler
from bot.matches.deadlines import HOUR, MINUTE
from bot.matches.host import Host
from bot.matches.match_store import DamagedGame, NoSuchGame
from bot.storage import entries, jobs
from bot.storage.entries import RoundEntry
from bot.storage.jobs import Job


class RaceReview:
    def __init__(
        self, host: Host, scheduler: Scheduler, competitions: Competitions, coach: Coach
    ) -> None:
        self._host = host
        self._store = competitions.store
        self._coach = coach
        scheduler.handlers[REVIEW_JOB] = self._review

    async def _review(self, job: Job) -> None:
        runs, ready = await entries.of_round(self._host.database, job.key, 1), True
        try:
            for run in runs:
                await self._grade(run)
        except Refusal:  # the deck is still being solved, or never can be
            ready = False
        async with self._store.holding(job.guild_id) as tx:
            await jobs.drop(tx, REVIEW_JOB, job.key)
            with suppress(NoSuchCompetition):
                race, now = await self._store.load(job.guild_id, job.key, tx), self._host.clock()
                if ready:
                    await entries.save(tx, runs)
                    await self._store.show(tx, race)
                elif now < race.ends_at + HOUR:
                    await jobs.put(tx, job._replace(due_at=now + MINUTE))

    async def _grade(self, run: RoundEntry) -> None:
        """Only a run that was played out, since a few good moves are no match for many."""
        with suppress(DamagedGame, NoSuchGame):
            match = await self._host.load(run.game_id) if run.game_id else None
            if match and match.game.view(0).ending != "quit":
                run.accuracy = (await self._coach.review(match)).accuracy
