"""What a channel hears of a table besides its board: invitations, a link to it, and its result.

The last two are for threads that the bot opened. The parent of any other has asked for nothing.
"""

from bot.matches.match import AnyMatch, Place
from bot.messages.outbox import Outbox, Post
from bot.storage import posts
from bot.storage.database import Reader, Transaction, new_id

LINK_POST = "table"  # the thread is opened under it, and so has its message's id
RESULT_POST = "table-result"  # about a game
INVITATION = "invitation"  # about a game, and then a number of its own
TO_OPEN = 90  # seconds, after which a link that has no table is taken down


async def add_link(outbox: Outbox, parent: Place, language: str) -> Post:
    """Before its message is sent, so that no crash can leave that behind."""
    link_id = new_id()
    link = Post(parent.guild_id, LINK_POST, str(link_id), parent.channel_id, id=link_id)
    async with outbox.database.transaction() as tx:
        await outbox.add(tx, link._replace(language=language), outbox.clock() + TO_OPEN)
    return link


def invitation(match: AnyMatch, channel_id: int) -> Post:
    post_id = new_id()
    return Post(match.guild_id, INVITATION, f"{match.id}/{post_id}", channel_id, id=post_id)


async def parent_of(db: Reader, guild_id: int, thread_id: int) -> int | None:
    link = await posts.find_message(db, guild_id, LINK_POST, thread_id)
    return link.channel_id if link else None


def is_news(match: AnyMatch) -> bool:
    """A link shows who sits at its table, and whether that is open."""
    return not match.book.solo and (match.over or not match.details.moves)


async def changed(outbox: Outbox, tx: Transaction, match: AnyMatch) -> None:
    if not is_news(match):
        return
    if match.status != "lobby":
        for post in await posts.about_any(tx, match.guild_id, INVITATION, f"{match.id}/"):
            await outbox.revise(tx, post)
    if link := await posts.find_message(tx, match.guild_id, LINK_POST, match.channel_id):
        await posts.save_thread(tx, link.id, match.channel_id)
        await outbox.revise(tx, link)
        if match.status == "finished":
            result = Post(match.guild_id, RESULT_POST, str(match.id), link.channel_id)
            await outbox.add(tx, result._replace(language=match.details.language))
