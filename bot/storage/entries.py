"""Each entrant's part in each round of a competition: where they play, and how it went."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, fields
from typing import Literal

from bot.storage.database import Reader, Transaction, marks

# A forfeit played and then left, an absentee never came, and an excused entrant had no chance to.
Outcome = Literal["open", "played", "forfeit", "absent", "excused"]


@dataclass(slots=True)
class RoundEntry:
    competition_id: int
    round: int
    entrant: int
    table_number: int  # for runs, the group that is called by one message
    seat: int
    game_id: int | None = None
    outcome: Outcome = "open"
    place: int = 0  # at a table
    score: int = 0  # a run's own, or a table's points
    tiebreak: int = 0
    turn: int = 0  # how far it got
    accuracy: float | None = None  # of a race's run that was played out
    withdrawn: int = 0  # 1 in every round, for an entrant who withdrew before the end
    played_out: int = 0  # 1 if its game reached its own end


NAMES = [column.name for column in fields(RoundEntry)]
IN_ROUND = "FROM entries WHERE competition_id = ? AND round = ?"
SELECT = f"SELECT {', '.join(NAMES)}"


async def save(tx: Transaction, entries: Iterable[RoundEntry]) -> None:
    await tx.execute_many(
        f"INSERT INTO entries ({', '.join(NAMES)}) VALUES ({marks(len(NAMES))})"
        " ON CONFLICT (competition_id, round, entrant) DO UPDATE SET "
        + ", ".join(f"{name} = excluded.{name}" for name in NAMES[3:]),
        [astuple(entry) for entry in entries],
    )


async def withdraw(tx: Transaction, competition_id: int, entrant: int) -> None:
    """Nobody waits for a game that they have not begun."""
    await tx.execute(
        "UPDATE entries SET withdrawn = 1, outcome ="
        " CASE WHEN outcome = 'open' AND game_id IS NULL THEN 'absent' ELSE outcome END"
        " WHERE competition_id = ? AND entrant = ?",
        *(competition_id, entrant),
    )


async def every(db: Reader, competition_id: int) -> list[RoundEntry]:
    sql = f"{SELECT} FROM entries WHERE competition_id = ? ORDER BY round, entrant"
    return [RoundEntry(*row) for row in await db.fetch(sql, competition_id)]


async def of_round(db: Reader, competition_id: int, number: int) -> list[RoundEntry]:
    rows = await db.fetch(f"{SELECT} {IN_ROUND} ORDER BY entrant", competition_id, number)
    return [RoundEntry(*row) for row in rows]


async def of_table(db: Reader, competition_id: int, number: int, table: int) -> list[RoundEntry]:
    sql = f"{SELECT} {IN_ROUND} AND table_number = ? ORDER BY seat"
    return [RoundEntry(*row) for row in await db.fetch(sql, competition_id, number, table)]


async def of_game(db: Reader, competition_id: int, number: int, game_id: int) -> list[RoundEntry]:
    sql = f"{SELECT} {IN_ROUND} AND game_id = ?"
    return [RoundEntry(*row) for row in await db.fetch(sql, competition_id, number, game_id)]


async def of_entrant(
    db: Reader, competition_id: int, number: int, entrant: int
) -> RoundEntry | None:
    rows = await db.fetch(f"{SELECT} {IN_ROUND} AND entrant = ?", competition_id, number, entrant)
    return RoundEntry(*rows[0]) if rows else None


async def any_open(db: Reader, competition_id: int, number: int) -> bool:
    sql = f"SELECT 1 {IN_ROUND} AND outcome = 'open' LIMIT 1"
    return bool(await db.fetch(sql, competition_id, number))


async def lost_games(db: Reader, competition_id: int, number: int) -> set[int]:
    """Those that are awaited and will never end, since they were set aside or deleted."""
    rows = await db.fetch(
        f"SELECT game_id {IN_ROUND} AND outcome = 'open' AND game_id IS NOT NULL AND NOT EXISTS"
        " (SELECT 1 FROM games g WHERE g.id = entries.game_id AND g.status <> 'damaged')",
        competition_id,
        number,
    )
    return {game_id for (game_id,) in rows}


async def unseal(tx: Transaction, competition_id: int, number: int) -> None:
    """Free the slots of a round's runs. The new version stops a save from putting one back."""
    await tx.execute(
        "UPDATE games SET slot = NULL, version = version + 1"
        f" WHERE slot IS NOT NULL AND id IN (SELECT game_id {IN_ROUND})",
        competition_id,
        number,
    )
