"""The messages that the bot keeps, and how far each has got."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from bot.storage.database import Reader, Transaction, marks
from bot.storage.shards import Shards

# Why it is waiting: a permission is missing, the server has all the threads that it may, or
# Discord gave some other refusal.
Problem = Literal["permission", "threads", "refused"]


class Post(NamedTuple):
    guild_id: int
    kind: str
    about: str  # its subject, such as a day or a game. There is one post of a kind about each.
    channel_id: int
    thread_name: str | None = None  # of a public thread to open under it
    send_by: float | None = None  # after which it is no longer worth sending
    bulk: int = 0  # 1 if many servers get one at once, so that all else goes first
    language: str | None = None  # of the member who called for it
    parent: int | None = None  # it is written after that post, as part of the same job
    message_id: int | None = None
    thread_id: int | None = None
    chapter: int = 0  # that its message shows. Each chapter has a message of its own.
    id: int = 0
    wanted: int = 1  # the version that it should show
    shown: int = 0  # and the version that it does
    due_at: float | None = None  # when it is next written. None if it is up to date.
    touched_at: float = 0.0  # when it was last up to date, or else when it was stored
    tried_at: float | None = None  # since when a copy may have been sent, with its id not saved
    problem: Problem | None = None
    refused_at: float | None = None  # when that problem began


COLUMNS = ", ".join(Post._fields)
SUBJECT = "guild_id = ? AND kind = ? AND about = ?"
REDRAW_BOARDS = (
    "UPDATE posts SET shown = 0, due_at = touched_at"
    " WHERE id IN (SELECT id FROM games WHERE slot IS NOT NULL)"
)
# A post that has been refused keeps the time of its next try.
SOONER = (
    "touched_at = CASE WHEN due_at IS NULL THEN ? ELSE touched_at END,"
    " due_at = CASE WHEN due_at IS NULL OR (due_at > ? AND problem IS NULL) THEN ? ELSE due_at END"
)


async def _where(db: Reader, condition: str, *values: object) -> list[Post]:
    rows = await db.fetch(f"SELECT {COLUMNS} FROM posts WHERE {condition}", *values)
    return [Post(*row) for row in rows]


async def insert(tx: Transaction, post: Post) -> bool:
    """False if there already is one of its kind about the same thing."""
    sql = f"INSERT INTO posts ({COLUMNS}) VALUES ({marks(len(post))}) ON CONFLICT DO NOTHING"
    return bool(await tx.execute(sql, *post))


async def find(db: Reader, guild_id: int, kind: str, about: str) -> Post | None:
    return next(iter(await _where(db, SUBJECT, guild_id, kind, about)), None)


async def find_message(db: Reader, guild_id: int, kind: str, message_id: int) -> Post | None:
    found = await _where(
        db, "guild_id = ? AND kind = ? AND message_id = ?", guild_id, kind, message_id
    )
    return next(iter(found), None)


async def about_any(db: Reader, guild_id: int, kind: str, prefix: str) -> list[Post]:
    return await _where(
        db, "guild_id = ? AND kind = ? AND about LIKE ?", guild_id, kind, f"{prefix}%"
    )


async def with_followers(db: Reader, post_id: int) -> list[Post]:
    """The post, then those of its followers that are out of date."""
    found = await _where(db, "id = ? OR (parent = ? AND shown < wanted)", post_id, post_id)
    return sorted(found, key=lambda post: post.id != post_id)


async def waiting(db: Reader, guild_id: int) -> list[Post]:
    return await _where(db, "guild_id = ? AND problem IS NOT NULL", guild_id)


async def want(tx: Transaction, post_id: int, now: float, due_at: float, version: int = 0) -> None:
    """Ask for that version, or with none for the next."""
    wanted = "?" if version else "wanted + 1 + ?"
    sql = f"UPDATE posts SET wanted = {wanted}, {SOONER} WHERE id = ?"
    await tx.send(sql, version, now, due_at, due_at, post_id)


async def make_due(tx: Transaction, post_id: int, now: float, due_at: float) -> None:
    await tx.execute(f"UPDATE posts SET {SOONER} WHERE id = ?", now, due_at, due_at, post_id)


async def want_follower(tx: Transaction, guild_id: int, kind: str, about: str) -> None:
    await tx.execute(f"UPDATE posts SET wanted = wanted + 1 WHERE {SUBJECT}", guild_id, kind, about)


async def save_message(tx: Transaction, post: Post) -> None:
    await tx.execute(
        "UPDATE posts SET message_id = ?, thread_id = COALESCE(?, thread_id), chapter = ?,"
        " shown = ? WHERE id = ?",
        *(post.message_id, post.thread_id, post.chapter, post.shown, post.id),
    )


async def save_thread(tx: Transaction, post_id: int, thread_id: int) -> None:
    await tx.execute("UPDATE posts SET thread_id = ? WHERE id = ?", thread_id, post_id)


async def mark_shown(
    tx: Transaction, versions: Mapping[int, int], now: float, again_at: float
) -> None:
    """One that has changed since that version is due again."""
    await tx.execute_many(
        "UPDATE posts SET shown = ?, touched_at = ?, tried_at = NULL, problem = NULL,"
        " refused_at = NULL, due_at = CASE WHEN wanted > ? THEN CAST(? AS DOUBLE PRECISION) END"
        " WHERE id = ?",
        [(shown, now, shown, again_at, post_id) for post_id, shown in sorted(versions.items())],
    )


async def put_off(tx: Transaction, post: Post) -> None:
    await tx.execute(
        "UPDATE posts SET due_at = ?, tried_at = ?, problem = ?, refused_at = ? WHERE id = ?",
        *(post.due_at, post.tried_at, post.problem, post.refused_at, post.id),
    )


async def retry_refused(tx: Transaction, guild_id: int, now: float) -> None:
    sql = "UPDATE posts SET due_at = ?, refused_at = ? WHERE guild_id = ? AND problem IS NOT NULL"
    await tx.execute(sql, now, now, guild_id)


async def redirect(tx: Transaction, guild_id: int, about: str, channel_id: int, now: float) -> None:
    """Those about one subject that have been refused in another channel, and their followers."""
    refused = "guild_id = ? AND about = ? AND problem IS NOT NULL AND message_id IS NULL"
    for (post_id,) in await tx.fetch(f"SELECT id FROM posts WHERE {refused}", guild_id, about):
        sql = "UPDATE posts SET channel_id = ? WHERE id = ? OR parent = ?"
        await tx.execute(sql, channel_id, post_id, post_id)
        await tx.execute("UPDATE posts SET due_at = ? WHERE id = ?", now, post_id)


async def recover(tx: Transaction, shards: Shards, now: float) -> None:
    """After a restart, any post that is out of date may have been sent without its id saved."""
    await tx.execute(
        "UPDATE posts SET tried_at = COALESCE(tried_at, touched_at),"
        " due_at = CASE WHEN due_at < ? THEN due_at ELSE ? END"
        f" WHERE due_at IS NOT NULL AND {shards.condition}",
        *(now, now),
    )


async def drop(tx: Transaction, post: Post) -> None:
    """One that has changed since it was read is kept, with no message."""
    if not await tx.execute("DELETE FROM posts WHERE id = ? AND wanted = ?", post.id, post.wanted):
        await tx.execute("UPDATE posts SET message_id = NULL WHERE id = ?", post.id)


async def drop_untouched(tx: Transaction, guild_id: int, since: float) -> None:
    """Not those that are still to be written, nor those of a game or a competition that is open."""
    await tx.execute(
        "DELETE FROM posts WHERE guild_id = ? AND touched_at < ? AND shown >= wanted"
        " AND NOT EXISTS (SELECT 1 FROM games g WHERE g.guild_id = posts.guild_id"
        " AND slot IS NOT NULL AND (g.id IN (posts.id, posts.parent) OR g.channel_id = thread_id))"
        " AND NOT EXISTS (SELECT 1 FROM competitions c WHERE c.guild_id = posts.guild_id"
        " AND c.status IN ('signup', 'running') AND posts.about LIKE c.id || '%')",
        guild_id,
        since,
    )
