"""Reading and changing a competition, with the job and the posts that go with each change."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.competitions import standings
from bot.competitions.kinds import DRAFT_KEPT, MENTIONS, Competition
from bot.competitions.standings import Line
from bot.games.contract import Refusal
from bot.hosting.deadlines import HOUR
from bot.hosting.host import Host
from bot.hosting.match import Member
from bot.hosting.outbox import LEASE, Outbox, Post
from bot.hosting.scheduler import Scheduler
from bot.storage import competitions, entries, jobs, servers
from bot.storage.database import Reader, Transaction
from bot.storage.jobs import Job

JOB = "competition"
BOARD = "competition-board"
MOVED = "competition-moved"
CALL, REMINDER, RESULT = "competition-call", "competition-reminder", "competition-result"
LOOKS = 20  # in a round. They find damaged games, and measure an outage.
GATHER, GATHER_LONG = 4, 60  # seconds for which progress gathers. Discord rations late edits.


class NoSuchCompetition(Refusal):
    def __init__(self) -> None:
        super().__init__("I no longer have that race or competition.")


class Standings(NamedTuple):
    competition: Competition
    lines: list[Line]

    @property
    def winners(self) -> list[Line]:
        return standings.winners(self.competition, self.lines)


async def ranked(db: Reader, competition: Competition) -> list[Line]:
    entrants = await competitions.entrants(db, competition.id)
    return standings.rank(competition, entrants, await entries.every(db, competition.id))


def next_look(competition: Competition) -> float:
    if competition.status == "draft":
        return competition.seen_at + DRAFT_KEPT
    if competition.status == "signup":
        return competition.remind_at or competition.starts_at
    return min(competition.ends_at, competition.seen_at + competition.round_length / LOOKS)


def gathering(competition: Competition) -> int:
    return GATHER_LONG if competition.round_length > HOUR else GATHER


class CompetitionStore:
    def __init__(self, host: Host, scheduler: Scheduler, outbox: Outbox) -> None:
        self.database, self.clock = host.database, host.clock
        self.outbox = outbox
        self._scheduler = scheduler

    async def load(
        self, guild_id: int, competition_id: int, tx: Transaction | None = None
    ) -> Competition:
        competition = await competitions.load(tx or self.database, competition_id)
        if competition is None or competition.guild_id != guild_id:
            raise NoSuchCompetition
        return competition

    async def standings(self, guild_id: int, competition_id: int) -> Standings:
        competition = await self.load(guild_id, competition_id)
        return Standings(competition, await ranked(self.database, competition))

    async def listed(self, guild_id: int) -> list[Competition]:
        return await competitions.of_server(self.database, guild_id, "signup", "running")

    async def entered_by(self, guild_id: int, member_id: int) -> list[Competition]:
        return await competitions.of_member(self.database, guild_id, member_id)

    async def count(self, competition: Competition) -> int:
        return await competitions.count_entrants(self.database, competition.id)

    async def group(self, competition: Competition, group: int) -> list[Member]:
        """The entrants whom one reminder mentions."""
        entrants = await competitions.entrants(self.database, competition.id)
        return [each.member for each in entrants if each.number // MENTIONS == group]

    async def board(self, competition: Competition) -> Post | None:
        return await self.outbox.find(*_board(competition))

    @asynccontextmanager
    async def holding(self, guild_id: int) -> AsyncIterator[Transaction]:
        async with self.database.transaction() as tx:
            await servers.enrol(tx, guild_id)
            await servers.hold(tx, guild_id)
            yield tx
        self._scheduler.look()

    @asynccontextmanager
    async def changing(
        self, guild_id: int, competition_id: int
    ) -> AsyncIterator[tuple[Transaction, Competition]]:
        async with self.holding(guild_id) as tx:
            yield tx, await self.load(guild_id, competition_id, tx)

    async def save(self, tx: Transaction, competition: Competition) -> None:
        """With its next job."""
        await competitions.save(tx, competition)
        if competition.over:
            await jobs.drop(tx, JOB, competition.id)
        else:
            due = next_look(competition)
            await jobs.put(tx, Job(competition.guild_id, JOB, competition.id, due))

    async def hasten(self, tx: Transaction, competition: Competition) -> None:
        await jobs.put(tx, Job(competition.guild_id, JOB, competition.id, self.clock()))

    async def show(self, tx: Transaction, competition: Competition, within: float = 0) -> None:
        """Bring its board up to date, or post it."""
        if not await self.outbox.add(tx, Post(*_board(competition), competition.channel_id)):
            await self.outbox.revise(tx, *_board(competition), within)

    async def await_board(self, tx: Transaction, competition: Competition) -> None:
        """An answer is about to be its board. One is posted only if a crash prevents that."""
        board = Post(*_board(competition), competition.channel_id)
        await self.outbox.add(tx, board, self.clock() + LEASE)

    async def adopt_board(
        self, tx: Transaction, competition: Competition, message_id: int | None
    ) -> None:
        await self.outbox.adopt(tx, *_board(competition), message_id)

    async def post(
        self,
        tx: Transaction,
        competition: Competition,
        kind: str,
        *about: int,
        thread_name: str | None = None,
    ) -> None:
        subject = competition.guild_id, kind, subject_of(competition, *about)
        await self.outbox.add(tx, Post(*subject, competition.channel_id, thread_name))

    async def tell_entrants(
        self, tx: Transaction, competition: Competition, kind: str, *about: int
    ) -> None:
        """In as many messages as their mentions need. Each is about its group of them too."""
        entrants = await competitions.entrants(tx, competition.id)
        for group in sorted({entrant.number // MENTIONS for entrant in entrants}):
            await self.post(tx, competition, kind, *about, group)


def _board(competition: Competition) -> tuple[int, str, str]:
    return competition.guild_id, BOARD, str(competition.id)


def subject_of(competition: Competition, *about: int) -> str:
    return "/".join(map(str, [competition.id, *about]))


def numbers_of(post: Post) -> list[int]:
    """The competition's id, and whatever else the post is about."""
    return [int(part) for part in post.about.split("/")]
