"""Games, with their seats, moves and drafts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.storage import members
from bot.storage.database import Conflict, Reader, Transaction, marks


class GameRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    game: str
    rules: str
    deck_hash: str
    seed: str
    day: str | None
    slot: str | None
    status: str
    version: int
    due_at: float | None
    updated_at: float
    sitting: str
    state: str | None


class Member(NamedTuple):
    id: int
    name: str


class Stored(NamedTuple):
    row: GameRow
    members: dict[int, Member]  # by seat
    drafts: dict[int, str]  # by decision
    text_only: set[int]  # the ids of its members who have chosen text


class Listing(NamedTuple):
    id: int
    game: str
    rules: str
    day: str | None
    updated_at: float
    deck_hash: str
    sitting: str
    last_move: str | None


class Player(NamedTuple):
    name: str
    place: int | None  # None where there is no result
    score: int | None


COLUMNS = ", ".join(GameRow._fields)
# A game comes in a row for each member. Only the first carries its two long columns.
_FIRST = "s.seat IS NULL OR s.seat = (SELECT MIN(seat) FROM seats WHERE game_id = g.id)"
_OF_GAME = ", ".join(
    f"CASE WHEN {_FIRST} THEN g.{column} END" if column in ("sitting", "state") else f"g.{column}"
    for column in GameRow._fields
)


async def load(db: Reader, game_id: int) -> Stored | None:
    """In one query, so that the parts agree."""
    rows = await db.fetch(
        f"SELECT s.seat, s.member_id, m.name, m.text_only, d.decision, d.body, {_OF_GAME}"
        " FROM games g"
        " LEFT JOIN seats s ON s.game_id = g.id"
        " LEFT JOIN members m ON m.member_id = s.member_id AND m.guild_id = g.guild_id"
        " LEFT JOIN drafts d ON d.game_id = g.id AND d.seat = s.seat"
        " WHERE g.id = ?",
        game_id,
    )
    if not rows:
        return None
    stored = Stored(GameRow(*next(row for row in rows if row[-2] is not None)[6:]), {}, {}, set())
    for seat, member_id, name, text_only, decision, draft, *_ in rows:
        if seat is not None:
            stored.members[seat] = Member(member_id, name or "")
        if text_only:
            stored.text_only.add(member_id)
        if draft is not None:
            stored.drafts[decision] = draft
    return stored


async def insert(tx: Transaction, row: GameRow) -> None:
    await tx.execute(f"INSERT INTO games ({COLUMNS}) VALUES ({marks(len(row))})", *row)


async def update(tx: Transaction, row: GameRow) -> None:
    """Save the next version of a game, unless someone else already has."""
    changed = await tx.execute(
        "UPDATE games SET slot = ?, status = ?, version = ?, due_at = ?, updated_at = ?,"
        " sitting = ?, state = ? WHERE id = ? AND version = ?",
        *row[GameRow._fields.index("slot") :],
        row.id,
        row.version - 1,
    )
    if not changed:
        raise Conflict(f"game {row.id} is no longer at version {row.version - 1}")


async def save_setup(tx: Transaction, row: GameRow) -> None:
    sql = "UPDATE games SET rules = ?, deck_hash = ? WHERE id = ?"
    await tx.execute(sql, row.rules, row.deck_hash, row.id)


async def seat_members(tx: Transaction, row: GameRow, seats: Mapping[int, Member]) -> None:
    await tx.execute("DELETE FROM seats WHERE game_id = ?", row.id)
    await tx.execute_many(
        "INSERT INTO seats (game_id, seat, member_id) VALUES (?, ?, ?)",
        [(row.id, seat, member.id) for seat, member in seats.items()],
    )
    await members.keep(tx, row.guild_id, seats.values())


async def save_ender(tx: Transaction, row: GameRow, moderator: Member) -> None:
    await tx.execute("INSERT INTO endings (game_id, member_id) VALUES (?, ?)", row.id, moderator.id)
    await members.keep(tx, row.guild_id, [moderator])


async def ender(db: Reader, row: GameRow) -> Member | None:
    rows = await db.fetch(
        "SELECT m.member_id, m.name FROM endings e JOIN members m ON m.member_id = e.member_id"
        " WHERE e.game_id = ? AND m.guild_id = ?",
        row.id,
        row.guild_id,
    )
    return Member(*rows[0]) if rows else None


async def add_move(tx: Transaction, game_id: int, number: int, seat: int, action: str) -> None:
    sql = "INSERT INTO moves (game_id, number, seat, action) VALUES (?, ?, ?, ?)"
    await tx.send(sql, game_id, number, seat, action)


async def moves(db: Reader, game_id: int) -> list[tuple[int, str]]:
    sql = "SELECT seat, action FROM moves WHERE game_id = ? ORDER BY number"
    return [(seat, action) for seat, action in await db.fetch(sql, game_id)]


async def set_aside(tx: Transaction, game_id: int) -> None:
    """Close a game that cannot be read, freeing its channel. Its state stays for mending."""
    await tx.execute(
        "UPDATE games SET status = 'damaged', slot = NULL, due_at = NULL WHERE id = ?",
        game_id,
    )
    await tx.execute("DELETE FROM jobs WHERE key = ?", game_id)


async def in_slot(db: Reader, guild_id: int, slot: str) -> int | None:
    rows = await db.fetch("SELECT id FROM games WHERE guild_id = ? AND slot = ?", guild_id, slot)
    return int(rows[0][0]) if rows else None


async def open_in(db: Reader, guild_id: int, channel_id: int | None = None) -> list[int]:
    """A server's open games, or those that are played in one of its channels."""
    rows = await db.fetch(
        "SELECT id, channel_id, day FROM games WHERE guild_id = ? AND slot IS NOT NULL", guild_id
    )
    return [
        game_id
        for game_id, channel, day in rows
        if channel_id is None or (channel == channel_id and day is None)
    ]


async def open_for(db: Reader, member_id: int) -> list[int]:
    rows = await db.fetch(
        "SELECT g.id FROM seats s JOIN games g ON g.id = s.game_id"
        " WHERE s.member_id = ? AND g.slot IS NOT NULL",
        member_id,
    )
    return [game_id for (game_id,) in rows]


async def holds_channel_games(db: Reader, guild_id: int, member_id: int, count: int) -> bool:
    """Whether the member sits at that many open games which take up a channel's slot."""
    sql = (  # from the open games, since a member's own seats pile up for ever
        "SELECT 1 FROM games g WHERE guild_id = ? AND slot IS NOT NULL"
        " AND slot LIKE game || '/' || channel_id || '%'"
        f" AND ? IN (SELECT member_id FROM seats WHERE game_id = g.id) LIMIT 1 OFFSET {count - 1}"
    )
    return bool(await db.fetch(sql, guild_id, member_id))


async def latest_ended(db: Reader, guild_id: int, limit: int) -> list[Listing]:
    rows = await db.fetch(
        f"SELECT {', '.join(Listing._fields[:-1])},"
        " (SELECT action FROM moves WHERE game_id = id ORDER BY number DESC LIMIT 1)"
        " FROM games WHERE guild_id = ? AND slot IS NULL"
        " AND status <> 'damaged' AND state IS NOT NULL ORDER BY updated_at DESC LIMIT ?",
        guild_id,
        limit,
    )
    return [Listing(*row) for row in rows]


async def players(db: Reader, guild_id: int, game_ids: Sequence[int]) -> dict[int, list[Player]]:
    found: dict[int, list[Player]] = {game_id: [] for game_id in game_ids}
    if game_ids:
        for game_id, *player in await db.fetch(
            "SELECT s.game_id, m.name, r.place, r.score FROM seats s"
            " JOIN members m ON m.member_id = s.member_id"
            " LEFT JOIN results r ON r.game_id = s.game_id AND r.seat = s.seat"
            f" WHERE m.guild_id = ? AND s.game_id IN ({marks(len(game_ids))}) ORDER BY s.seat",
            guild_id,
            *game_ids,
        ):
            found[game_id].append(Player(*player))
    return found


async def save_draft(tx: Transaction, game_id: int, seat: int, decision: int, body: str) -> None:
    await tx.execute(
        "INSERT INTO drafts (game_id, seat, decision, body) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (game_id, seat)"
        " DO UPDATE SET decision = excluded.decision, body = excluded.body",
        game_id,
        seat,
        decision,
        body,
    )


async def drop_drafts(tx: Transaction, game_id: int) -> None:
    await tx.execute("DELETE FROM drafts WHERE game_id = ?", game_id)
