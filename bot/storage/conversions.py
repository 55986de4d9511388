"""Steps of migrations that read JSON, which the two databases have no common SQL for.

A script runs one with `CALL name;`. Each is written against the schema of its own migration.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bot.storage.database import Transaction, marks, new_id

Message = tuple[str, str, int | None, int, int]  # kind, subject, id, chapter, and 1 if up to date


async def boards_to_posts(tx: Transaction) -> None:
    columns = (
        "id, guild_id, channel_id, touched_at, bulk, kind, about, message_id, chapter, shown,"
        " wanted, parent, due_at"
    )
    for game_id, *where, version, shown, board, sitting in await tx.fetch(
        "SELECT id, guild_id, channel_id, updated_at, version, shown, board, sitting FROM games"
        " WHERE (slot IS NOT NULL OR shown < version) AND day IS NULL AND status <> 'damaged'"
    ):
        ids, saved = _object(board), _object(sitting)
        origin = _object(json.dumps(saved.get("origin")))
        if origin.get("kind") == "race" or origin.get("private"):
            continue
        followers: list[Message] = []
        with suppress(AttributeError, KeyError, TypeError):  # a damaged list starts afresh
            followers = list(_followers(game_id, ids, saved))
        behind = shown < version or not all(each[-1] for each in followers)
        own = "board", str(game_id), ids.get("message_id"), ids.get("chapter", 0)
        rows = [(game_id, *where, 0, *own, shown, version, None, where[-1] if behind else None)]
        rows += [(new_id(), *where, 0, *each, 1, game_id, None) for each in followers]
        await tx.execute_many(f"INSERT INTO posts ({columns}) VALUES ({marks(13)})", rows)


def _followers(game_id: int, ids: dict[str, Any], sitting: dict[str, Any]) -> Iterator[Message]:
    posted = {f"{s}/{n['about']}": n["message_id"] for s, n in ids.get("notices", {}).items()}
    wanted = {
        f"{number}/{clock['decision']}/{clock['nudge']}"
        for number, seat in enumerate(sitting["seats"])
        if (clock := seat.get("clock")) and clock.get("nudge") and not clock.get("expired")
    }
    for about in wanted | posted.keys():
        current = about in wanted and about in posted
        yield "notice", f"{game_id}/{about}", posted.get(about), 0, int(current)
    for old in {each["message_id"]: each for each in ids.get("leftovers", ())}.values():
        kind = "spare" if old.get("recap_of") is None else "recap"
        yield kind, str(old["message_id"]), old["message_id"], old.get("recap_of") or 0, 0


def _object(text: str | None) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(found := json.loads(text or "{}"), dict):
            return found
    return {}
