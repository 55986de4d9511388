"""What a channel shows of a table in one of its threads: a link with Join, and then the result."""

from contextlib import suppress

from bot.i18n import Translator
from bot.matches import directory
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.matches.match_store import DamagedGame, NoSuchGame
from bot.messages.outbox import Post
from bot.messages.table_posts import LINK_POST, RESULT_POST
from bot.rankings import places
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.presenting.wording import all_named, named, setup
from cogs.ui.controls import control
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import small


def join_button(tr: Translator, match: AnyMatch) -> Button:
    return Button(tr("Join"), control(f"{match.book.name}:sit", match.id), "success")


def summary(tr: Translator, match: AnyMatch) -> str:
    """Who sits at a table in a thread, and whether there is room."""
    free, thread = _free_seats(match), f"<#{match.channel_id}>"
    room = tr.plural("{n} free seat in {thread}", "{n} free seats in {thread}", free, thread=thread)
    return lines(
        all_named(tr, match, range(len(match.seats))),
        room if free else tr("Watch in {thread}", thread=thread),
    )


def _free_seats(match: AnyMatch) -> int:
    return match.book.seats[-1] - len(match.seats) if match.status == "lobby" else 0


class TableLinks:
    def __init__(self, host: Host, writer: Writer) -> None:
        self._host = host
        writer.kinds |= {
            LINK_POST: PostKind(self._link, retires=True),
            RESULT_POST: PostKind(self._result),
        }

    async def _link(self, tr: Translator, post: Post) -> Screen | None:
        if post.thread_id is None:  # no table was ever opened under it
            return None
        tables = await directory.tables(self._host, post.guild_id)
        here = [table.id for table in tables if table.channel_id == post.thread_id]
        if not (found := await directory.load(self._host, here)):
            return screen(small(tr("This table has closed.")))
        match = found[0]
        return screen(
            lines(f"### {tr(match.book.title)}", summary(tr, match)),
            row(join_button(tr, match)) if _free_seats(match) else None,
            small(setup(tr, match)),
        )

    async def _result(self, tr: Translator, post: Post) -> Screen | None:
        with suppress(NoSuchGame, DamagedGame):
            match = await self._host.load(int(post.about))
            placed = sorted((place, seat) for seat, place in enumerate(places.by_seat(match)))
            told = [f"{tr.ordinal(place)} {named(tr, match, seat)}" for place, seat in placed]
            where = tr("The game is in {thread}.", thread=f"<#{match.channel_id}>")
            return screen(lines(f"### 🏆 {tr(match.book.title)}", *told, small(where)))
        return None
