"""Competitions, races among them, and who has entered each."""

from dataclasses import astuple, dataclass, fields
from typing import Literal, NamedTuple

from bot.storage import members
from bot.storage.database import Reader, Transaction, marks
from bot.storage.games import Member

Kind = Literal["race", "annual", "tournament", "night"]
# "unseated" means that Discord never let a round begin, and "deleted" that its channel has gone.
CalledOff = Literal["too-few", "cancelled", "unseated", "deleted"]
Status = Literal["draft", "signup", "running", "finished", CalledOff]


@dataclass
class Competition:
    id: int
    guild_id: int
    channel_id: int
    kind: Kind
    name: str
    game: str
    rules: str
    deck_hash: str
    default_deck: int
    pace: Literal["live", "relaxed"]
    rounds: int  # before any final. 0 leaves it to the size of the field.
    round_length: int  # seconds
    starts_at: float  # or, for a race, when its sign-up lapses
    weekly_at: float | None = None  # the time that repeats, whenever this one really starts
    quiet_weeks: int = 0  # in a row before it, that had too few entrants
    status: Status = "draft"
    remind_at: float | None = None
    round: int = 0
    seed: str = ""  # of this round
    ends_at: float = 0.0  # when this round ends, or when it all did
    seen_at: float = 0.0  # when its clock was last read, or when a race's sign-up last changed
    unrated: str | None = None  # why a race moved no rating
    weekly_from: float | None = None  # the last weekly start that fell at its usual time
    owed: float = 0.0  # seconds of an outage that are yet to be added to this round
    stopped_at: float | None = None  # since when this round's clock has stood still
    language: str | None = None  # of the member who opened it

    @property
    def over(self) -> bool:
        return self.status not in ("draft", "signup", "running")

    @property
    def called_off(self) -> bool:
        return self.over and self.status != "finished"


class Entrant(NamedTuple):
    number: int  # in the order of signing up
    member: Member
    rating: tuple[int, int] | None  # before and after a race


NAMES = [column.name for column in fields(Competition)]
SELECT = f"SELECT {', '.join(f'c.{name}' for name in NAMES)} FROM competitions c"
ENTRANTS = (
    "SELECT e.number, e.member_id, m.name, e.rating_before, e.rating_after"
    " FROM entrants e JOIN competitions c ON c.id = e.competition_id"
    " JOIN members m ON m.member_id = e.member_id AND m.guild_id = c.guild_id"
    " WHERE e.competition_id = ?"
)


async def save(tx: Transaction, competition: Competition) -> None:
    await tx.execute(
        f"INSERT INTO competitions ({', '.join(NAMES)}) VALUES ({marks(len(NAMES))})"
        f" ON CONFLICT (id) DO UPDATE SET {', '.join(f'{n} = excluded.{n}' for n in NAMES[1:])}",
        *astuple(competition),
    )


async def delete(tx: Transaction, competition_id: int) -> None:
    await tx.execute("DELETE FROM competitions WHERE id = ?", competition_id)


async def load(db: Reader, competition_id: int) -> Competition | None:
    rows = await db.fetch(f"{SELECT} WHERE c.id = ?", competition_id)
    return Competition(*rows[0]) if rows else None


async def of_server(db: Reader, guild_id: int, *statuses: Status) -> list[Competition]:
    """The soonest first."""
    where = f"c.guild_id = ? AND c.status IN ({marks(len(statuses))})"
    rows = await db.fetch(f"{SELECT} WHERE {where} ORDER BY c.starts_at, c.id", guild_id, *statuses)
    return [Competition(*row) for row in rows]


async def of_member(db: Reader, guild_id: int, member_id: int) -> list[Competition]:
    """The open ones that they have entered and not left, the soonest first."""
    rows = await db.fetch(
        f"{SELECT} JOIN entrants e ON e.competition_id = c.id WHERE c.guild_id = ?"
        " AND c.status IN ('signup', 'running') AND e.member_id = ? AND NOT EXISTS"
        " (SELECT 1 FROM entries r WHERE r.competition_id = c.id AND r.entrant = e.number"
        " AND r.withdrawn = 1)"
        " ORDER BY c.starts_at, c.id",
        guild_id,
        member_id,
    )
    return [Competition(*row) for row in rows]


async def entered_anywhere(db: Reader, member_id: int) -> list[Competition]:
    rows = await db.fetch(
        f"{SELECT} JOIN entrants e ON e.competition_id = c.id"
        " WHERE e.member_id = ? AND c.status IN ('signup', 'running')",
        member_id,
    )
    return [Competition(*row) for row in rows]


async def entrants(db: Reader, competition_id: int) -> list[Entrant]:
    rows = await db.fetch(f"{ENTRANTS} ORDER BY e.number", competition_id)
    return [_entrant(*row) for row in rows]


async def entrant(db: Reader, competition_id: int, member_id: int) -> Entrant | None:
    rows = await db.fetch(f"{ENTRANTS} AND e.member_id = ?", competition_id, member_id)
    return _entrant(*rows[0]) if rows else None


def _entrant(number: int, member_id: int, name: str, before: int | None, after: int) -> Entrant:
    rating = None if before is None else (before, after)
    return Entrant(number, Member(member_id, name), rating)


async def count_entrants(db: Reader, competition_id: int) -> int:
    sql = "SELECT COUNT(*) FROM entrants WHERE competition_id = ?"
    return int((await db.fetch(sql, competition_id))[0][0])


async def add_entrant(tx: Transaction, competition: Competition, member: Member) -> None:
    sql = "SELECT COALESCE(MAX(number), 0) FROM entrants WHERE competition_id = ?"
    [(last,)] = await tx.fetch(sql, competition.id)
    sql = "INSERT INTO entrants (competition_id, number, member_id) VALUES (?, ?, ?)"
    await tx.execute(sql, competition.id, last + 1, member.id)
    await members.keep(tx, competition.guild_id, [member])


async def remove_entrant(tx: Transaction, competition_id: int, number: int) -> None:
    sql = "DELETE FROM entrants WHERE competition_id = ? AND number = ?"
    await tx.execute(sql, competition_id, number)


async def save_rating(
    tx: Transaction, competition_id: int, number: int, before: int, after: int
) -> None:
    await tx.execute(
        "UPDATE entrants SET rating_before = ?, rating_after = ?"
        " WHERE competition_id = ? AND number = ?",
        *(before, after, competition_id, number),
    )


async def rated_parties(db: Reader, guild_id: int, since: float, turn: int) -> list[set[int]]:
    """For each race that has been rated since then, the members who got as far as that turn."""
    parties: dict[int, set[int]] = {}
    for race, member_id in await db.fetch(
        "SELECT c.id, e.member_id FROM competitions c JOIN entrants e ON e.competition_id = c.id"
        " JOIN entries r ON r.competition_id = c.id AND r.round = 1 AND r.entrant = e.number"
        " WHERE c.guild_id = ? AND c.status = 'finished' AND c.ends_at >= ?"
        " AND e.rating_after IS NOT NULL AND r.turn >= ?",
        *(guild_id, since, turn),
    ):
        parties.setdefault(race, set()).add(member_id)
    return list(parties.values())
