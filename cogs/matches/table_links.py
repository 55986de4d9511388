"""What a channel shows of a table in one of its threads: a link with Join, and then the result."""

from contextlib import suppress

from bot.hosting import directory
from bot.hosting.host import Host
from bot.hosting.match import AnyMatch
from bot.hosting.match_store import DamagedGame, NoSuchGame
from bot.hosting.outbox import Post
from bot.hosting.table_posts import LINK_POST, RESULT_POST
from bot.i18n import Translator
from bot.rankings import rating
from cogs.matches.posts import Poster, PostKind
from cogs.matches.wording import all_named, named, setup
from cogs.ui.controls import control
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import small


def join_button(tr: Translator, match: AnyMatch) -> Button:
    return Button(tr("Join"), control(f"{match.book.name}:sit", match.id), "success")


class TableLinks:
    def __init__(self, host: Host, poster: Poster) -> None:
        self._host = host
        poster.kinds |= {LINK_POST: PostKind(self._link), RESULT_POST: PostKind(self._result)}

    async def _link(self, tr: Translator, post: Post) -> Screen:
        tables = await directory.tables(self._host, post.guild_id)
        here = [table.id for table in tables if table.channel_id == post.thread_id]
        if not (found := await directory.load(self._host, here)):
            return screen(small(tr("This table has closed.")))
        match, thread = found[0], f"<#{post.thread_id}>"
        free = match.book.seats[-1] - len(match.seats) if match.status == "lobby" else 0
        state = tr.plural(
            "{n} free seat in {thread}", "{n} free seats in {thread}", free, thread=thread
        )
        return screen(
            lines(
                f"### {tr(match.book.title)}",
                all_named(tr, match, range(len(match.seats))),
                state if free else tr("Watch in {thread}", thread=thread),
            ),
            row(join_button(tr, match)) if free else None,
            small(setup(tr, match)),
        )

    async def _result(self, tr: Translator, post: Post) -> Screen | None:
        with suppress(NoSuchGame, DamagedGame):
            match = await self._host.load(int(post.about))
            placings = match.game.result() or ()
            places = {seat: placing.place for seat, placing in enumerate(placings)}
            places |= rating.places(match, placings)
            told = [
                f"{tr.ordinal(min(places[seat], len(places)))} {named(tr, match, seat)}"
                for seat in sorted(places, key=places.__getitem__)
            ]
            where = tr("The game is in {thread}.", thread=f"<#{match.channel_id}>")
            return screen(lines(f"### 🏆 {tr(match.book.title)}", *told, small(where)))
        return None
