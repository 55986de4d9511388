"""Who has asked to be told by DM that a game awaits them, and what they have been told."""

from collections.abc import Collection
from typing import NamedTuple

from bot.storage import jobs
from bot.storage.database import Reader, Transaction, marks
from bot.storage.jobs import NOT_SUSPENDED, Job

ALERT = "alert"  # a job whose key is the member
DELAY = 120  # seconds after a change, so that someone who is at the table is not sent for


class Alert(NamedTuple):
    member_id: int
    guild_id: int  # the DM's home, so that one process alone writes there
    language: str
    message_id: int | None = None
    told: str = ""  # the keys of the waits that the message lists, between spaces


async def read(db: Reader, member_id: int) -> Alert | None:
    sql = f"SELECT {', '.join(Alert._fields)} FROM alerts WHERE member_id = ?"
    return next((Alert(*row) for row in await db.fetch(sql, member_id)), None)


async def add(tx: Transaction, alert: Alert) -> None:
    into = f"alerts ({', '.join(Alert._fields)}) VALUES ({marks(len(alert))})"
    await tx.execute(f"INSERT INTO {into} ON CONFLICT DO NOTHING", *alert)


async def save_told(tx: Transaction, alert: Alert) -> None:
    sql = "UPDATE alerts SET message_id = ?, told = ? WHERE member_id = ?"
    await tx.execute(sql, alert.message_id, alert.told, alert.member_id)


async def drop(tx: Transaction, member_id: int) -> None:
    await tx.execute("DELETE FROM alerts WHERE member_id = ?", member_id)
    await jobs.drop(tx, ALERT, member_id)


async def check_soon(tx: Transaction, member_ids: Collection[int], now: float) -> list[Job]:
    """What awaits these members may have changed. Gives the jobs of those who asked to hear."""
    if not member_ids:
        return []
    sql = f"SELECT guild_id, member_id FROM alerts WHERE member_id IN ({marks(len(member_ids))})"
    rows = await tx.fetch(f"{sql} ORDER BY member_id", *member_ids)
    due = [Job(home, ALERT, member_id, now + DELAY) for home, member_id in rows]
    for job in due:
        await jobs.put(tx, job)
    return due


async def timed_games(db: Reader, member_id: int) -> list[int]:
    """The member's games in play, in any server that has the bot."""
    rows = await db.fetch(
        "SELECT t.id FROM seats JOIN games t ON t.id = seats.game_id WHERE seats.member_id = ?"
        f" AND t.status = 'playing' AND t.guild_id > 0 AND {NOT_SUSPENDED}",
        member_id,
    )
    return [game_id for (game_id,) in rows]


async def unbegun_rounds(db: Reader, member_id: int) -> list[int]:
    """The competitions in whose present round the member has no game yet."""
    rows = await db.fetch(
        "SELECT t.id FROM entrants e JOIN competitions t ON t.id = e.competition_id"
        " JOIN entries r ON r.competition_id = t.id AND r.round = t.round AND r.entrant = e.number"
        " WHERE e.member_id = ? AND t.status = 'running' AND r.outcome = 'open'"
        f" AND r.game_id IS NULL AND {NOT_SUSPENDED}",
        member_id,
    )
    return [competition_id for (competition_id,) in rows]
