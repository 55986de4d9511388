"""Reading and changing a competition, with the job and the posts that go with each change."""

import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.competitions import standings
from bot.competitions.kinds import DRAFT_KEPT, MENTIONS, Competition, format_of
from bot.competitions.lines import Line
from bot.games.contract import Refusal
from bot.jobs.scheduler import Scheduler
from bot.matches.deadlines import HOUR
from bot.matches.host import Host
from bot.matches.match import Member
from bot.messages.outbox import FALLBACK, Outbox, Post
from bot.storage import competitions, entries, jobs, posts, servers
from bot.storage.database import Reader, Transaction, new_id
from bot.storage.jobs import COMPETITION, Job

BOARD = "competition-board"
MOVED, DELAYED = "competition-moved", "competition-delayed"  # by an organiser, or by an outage
CALL, REMINDER, RESULT = "competition-call", "competition-reminder", "competition-result"
LOOKS = 20  # in a round, to find damaged games
BRIEF = 5  # seconds. A round's clock that stood still for less is taken not to have stopped.
GATHER, GATHER_LONG = 4, 60  # seconds for which progress gathers. Discord rations late edits.


class NoSuchCompetition(Refusal):
    def __init__(self) -> None:
        super().__init__("I no longer have that race or competition.")


class Standings(NamedTuple):
    competition: Competition
    lines: list[Line]

    @property
    def winners(self) -> list[Line]:
        return [line for line in self.lines if line.won]


async def ranked(db: Reader, competition: Competition) -> list[Line]:
    entrants = await competitions.entrants(db, competition.id)
    return standings.rank(competition, entrants, await entries.every(db, competition.id))


def next_look(competition: Competition) -> float:
    if competition.status == "draft":
        return competition.seen_at + DRAFT_KEPT
    if competition.status == "signup":
        return competition.remind_at or competition.starts_at
    if competition.stopped_at is not None:
        stopped_for = competition.seen_at - competition.stopped_at
        return competition.seen_at + min(max(stopped_for, 2 * BRIEF), HOUR)
    return min(competition.ends_at, competition.seen_at + competition.round_length / LOOKS)


def is_held_up(competition: Competition) -> bool:
    stopped_at = competition.stopped_at
    return not competition.over and competition.seen_at > (stopped_at or math.inf) + BRIEF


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
        """The entrants whom one notice mentions. Those who have withdrawn are left in peace."""
        lines = await ranked(self.database, competition)
        lines = [each for each in lines if not any(entry.withdrawn for entry in each.entries)]
        return [each.member for each in lines if each.member and each.entrant // MENTIONS == group]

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
            await jobs.drop(tx, COMPETITION, competition.id)
        else:
            due = next_look(competition)
            await jobs.put(tx, Job(competition.guild_id, COMPETITION, competition.id, due))

    async def wake_referee(self, tx: Transaction, competition: Competition) -> None:
        await jobs.put(tx, Job(competition.guild_id, COMPETITION, competition.id, self.clock()))

    async def show(self, tx: Transaction, competition: Competition, within: float = 0) -> None:
        """Bring its board up to date, or post it."""
        if board := await posts.find(tx, *_board(competition)):
            await self.outbox.revise(tx, board, within)
        else:
            await self.post(tx, competition, BOARD)

    async def await_board(self, tx: Transaction, competition: Competition) -> None:
        """An answer is about to be its board. One is posted only if a crash prevents that."""
        await self.outbox.add(tx, _post(competition, BOARD), self.clock() + FALLBACK)

    async def announce_end(self, tx: Transaction, competition: Competition) -> None:
        """The announcement follows the board, so that the board is never behind it."""
        await self.show(tx, competition)
        await self.retire_notices(tx, competition)
        organised, board = (
            format_of(competition).organised,
            await posts.find(tx, *_board(competition)),
        )
        if board and (organised or not competition.called_off):
            # A competition's finish mentions nobody, since they have been called every round.
            told = (
                [0] if organised and not competition.called_off else await _groups(tx, competition)
            )
            for group in told or [0]:
                await self.outbox.add(
                    tx, _post(competition, RESULT, group)._replace(parent=board.id)
                )

    async def announce_move(self, tx: Transaction, competition: Competition, kind: str) -> None:
        await self.retire_notices(tx, competition)
        await self.tell_entrants(tx, competition, kind, int(competition.starts_at), new_id())

    async def retire_notices(self, tx: Transaction, competition: Competition) -> None:
        """Each is deleted if it is no longer true. A call that has a thread stays."""
        for kind in (CALL, REMINDER, MOVED, DELAYED):
            for post in await posts.about_any(tx, competition.guild_id, kind, f"{competition.id}/"):
                if not post.thread_id:
                    await self.outbox.revise(tx, post)

    async def owes_calls(self, tx: Transaction, competition: Competition) -> bool:
        """Whether any of this round's entrants has yet to be told where to play."""
        about = subject_of(competition, competition.round) + "/"
        calls = await posts.about_any(tx, competition.guild_id, CALL, about)
        return any(c.due_at and not (c.thread_id if c.thread_name else c.message_id) for c in calls)

    async def post(
        self,
        tx: Transaction,
        competition: Competition,
        kind: str,
        *about: int,
        thread_name: str | None = None,
    ) -> None:
        await self.outbox.add(
            tx, _post(competition, kind, *about)._replace(thread_name=thread_name)
        )

    async def tell_entrants(
        self, tx: Transaction, competition: Competition, kind: str, *about: int
    ) -> None:
        """In as many messages as their mentions need. Each is about its group of them too."""
        for group in await _groups(tx, competition):
            await self.post(tx, competition, kind, *about, group)


async def _groups(db: Reader, competition: Competition) -> list[int]:
    entrants = await competitions.entrants(db, competition.id)
    return sorted({entrant.number // MENTIONS for entrant in entrants})


def _post(competition: Competition, kind: str, *about: int) -> Post:
    subject = competition.guild_id, kind, subject_of(competition, *about)
    return Post(*subject, competition.channel_id, language=competition.language)


def _board(competition: Competition) -> tuple[int, str, str]:
    return competition.guild_id, BOARD, str(competition.id)


def subject_of(competition: Competition, *about: int) -> str:
    return "/".join(map(str, [competition.id, *about]))


def numbers_of(post: Post) -> list[int]:
    """The competition's id, and whatever else the post is about."""
    return [int(part) for part in post.about.split("/")]
