"""Messages that the bot posts by itself, and how far each has got."""

from typing import NamedTuple

from bot.storage.database import Reader, Transaction, marks


class Post(NamedTuple):
    guild_id: int
    kind: str
    about: str  # a day, or a game's id: one post of each kind is made about it
    channel_id: int
    thread_name: str | None = None  # of a public thread to open under it
    send_by: float | None = None  # after which it is no longer worth sending
    bulk: int = 0  # 1 if many servers get one at once, so that all else goes first
    message_id: int | None = None
    thread_id: int | None = None
    # The rest is the outbox's own.
    id: int = 0
    revision: int = 0  # how often what it shows has changed
    tried_at: float | None = None  # when it was first sent, perhaps with no answer
    touched_at: float = 0.0


COLUMNS = ", ".join(Post._fields)
SUBJECT = "guild_id = ? AND kind = ? AND about = ?"


async def insert(tx: Transaction, post: Post) -> bool:
    """False if there already is one of its kind about the same thing."""
    sql = f"INSERT INTO posts ({COLUMNS}) VALUES ({marks(len(post))}) ON CONFLICT DO NOTHING"
    return bool(await tx.execute(sql, *post))


async def find(db: Reader, guild_id: int, kind: str, about: str) -> Post | None:
    rows = await db.fetch(f"SELECT {COLUMNS} FROM posts WHERE {SUBJECT}", guild_id, kind, about)
    return Post(*rows[0]) if rows else None


async def revise(tx: Transaction, guild_id: int, kind: str, about: str, now: float) -> Post | None:
    sql = f"UPDATE posts SET revision = revision + 1, touched_at = ? WHERE {SUBJECT}"
    rows = await tx.fetch(f"{sql} RETURNING {COLUMNS}", now, guild_id, kind, about)
    return Post(*rows[0]) if rows else None


async def adopt(
    tx: Transaction, guild_id: int, kind: str, about: str, message_id: int | None
) -> Post | None:
    """None if it has a message already, or one may be on its way."""
    rows = await tx.fetch(
        f"UPDATE posts SET message_id = ? WHERE {SUBJECT}"
        f" AND message_id IS NULL AND tried_at IS NULL RETURNING {COLUMNS}",
        *(message_id, guild_id, kind, about),
    )
    return Post(*rows[0]) if rows else None


async def attempt(tx: Transaction, post_id: int, now: float) -> Post | None:
    """Note that it is being sent, and give it as it was before."""
    rows = await tx.fetch(
        f"UPDATE posts SET touched_at = ? WHERE id = ? RETURNING {COLUMNS}", now, post_id
    )
    await tx.execute(
        "UPDATE posts SET tried_at = ? WHERE id = ? AND tried_at IS NULL", now, post_id
    )
    return Post(*rows[0]) if rows else None


async def save_ids(tx: Transaction, post: Post) -> bool:
    """Says whether what it shows has changed again since it was read."""
    rows = await tx.fetch(
        "UPDATE posts SET message_id = COALESCE(?, message_id), thread_id = COALESCE(?, thread_id)"
        " WHERE id = ? RETURNING revision",
        post.message_id,
        post.thread_id,
        post.id,
    )
    return bool(rows) and rows[0][0] != post.revision


async def drop_untouched(tx: Transaction, guild_id: int, since: float) -> None:
    await tx.execute(
        "DELETE FROM posts WHERE guild_id = ? AND touched_at < ?"
        " AND NOT EXISTS (SELECT 1 FROM jobs WHERE key = posts.id)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE guild_id = posts.guild_id"
        " AND slot IS NOT NULL AND channel_id = posts.thread_id)",
        guild_id,
        since,
    )
