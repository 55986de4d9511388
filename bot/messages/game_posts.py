"""A game's own messages: its board, and the notice that tells a member that it is their move."""

from bot.matches.match import AnyMatch
from bot.messages.outbox import FALLBACK, Outbox, Post
from bot.storage import posts
from bot.storage.database import Transaction, new_id

BOARD = "board"  # it has its game's id, and the versions of its game
NOTICE = "notice"


async def opened(outbox: Outbox, tx: Transaction, match: AnyMatch) -> None:
    if not match.origin.private:
        board = _post(match, BOARD, str(match.id))._replace(id=match.id, wanted=match.version)
        await outbox.add(tx, board, match.now + FALLBACK)
        await _notify(tx, match, {})


async def changed(tx: Transaction, match: AnyMatch, notices_before: dict[str, int]) -> None:
    if not match.origin.private:
        await posts.want(tx, match.id, match.now, match.now + FALLBACK, match.version)
        await _notify(tx, match, notices_before)


async def _notify(tx: Transaction, match: AnyMatch, before: dict[str, int]) -> None:
    for about in sorted(match.notices.keys() ^ before.keys()):
        notice = _post(match, NOTICE, about)._replace(id=new_id(), parent=match.id)
        if about in before or not await posts.insert(tx, notice):
            await posts.want_follower(tx, match.guild_id, NOTICE, about)


def _post(match: AnyMatch, kind: str, about: str) -> Post:
    where = match.guild_id, kind, about, match.channel_id
    return Post(*where, language=match.details.language, touched_at=match.now)
