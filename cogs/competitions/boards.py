"""Reading what a race or a competition shows just now: its board, and its full standings."""

from dataclasses import dataclass

from bot.competitions.kinds import LONGEST_NAME, Competition, format_of
from bot.competitions.service import Competitions
from bot.competitions.store import BOARD, NoSuchCompetition, numbers_of
from bot.decks.library import DeckLibrary
from bot.i18n import Translator
from bot.messages.outbox import Post
from cogs.competitions import screens
from cogs.competitions.race_screens import RaceScreens
from cogs.competitions.wording import Setting, standing_row
from cogs.delivery.channel import link
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.presenting.presenter import Presenters
from cogs.ui.reply import Reply
from cogs.ui.screen import Screen, lines, screen
from cogs.ui.text import clipped, plain, small

IN_GAMES, LISTED_NAME = 3, 28  # lines in /games, and characters of a name in a list


@dataclass
class CompetitionBoards:
    presenters: Presenters
    library: DeckLibrary
    competitions: Competitions
    writer: Writer

    def __post_init__(self) -> None:
        self._store, self._progress = self.competitions.store, self.competitions.progress
        self.writer.kinds[BOARD] = PostKind(self.show, reposts=True)

    async def setting(self, competition: Competition) -> Setting:
        presenter = self.presenters[competition.game]
        deck = await self.library.deck(presenter.book, competition.deck_hash)
        pool, offer = presenter.book.pool, self.library.pool(presenter.book)
        if pool and offer and offer.deck_hash == competition.deck_hash:
            deck = pool.draw(deck, 0)  # any draw has the name and the length of the real one
        return Setting(presenter, deck)

    def title(self, tr: Translator, competition: Competition, room: int = LONGEST_NAME) -> str:
        race = self.presenters[competition.game].race
        if race and not format_of(competition).organised:
            return tr(race.title)
        return plain(clipped(competition.name, room))

    async def link(self, competition: Competition) -> str:
        post = await self._store.board(competition)
        return link(competition.guild_id, competition.channel_id, post and post.message_id)

    async def linked(self, tr: Translator, competition: Competition) -> str:
        return f"[{self.title(tr, competition, LISTED_NAME)}]({await self.link(competition)})"

    async def entered_by(self, reply: Reply) -> list[str]:
        """The member's lines in /games."""
        tr, entered = reply.tr, await self._store.entered_by(reply.place.guild_id, reply.member.id)
        told = [
            f"{await self.linked(tr, each)} · {screens.state(tr, each)}"
            for each in entered[:IN_GAMES]
        ]
        if more := len(entered[IN_GAMES:]):
            told.append(small(tr("And {n} more.", n=more)))
        return told

    async def bring(self, reply: Reply, competition: Competition) -> None:
        if post := await self._store.board(competition):
            try:
                await self.writer.bring(reply, post.id)
            finally:  # if the answer failed, it is posted through the channel
                await self.writer.write(post.id)

    async def answer(self, reply: Reply, competition: Competition, done: str) -> None:
        """By updating its board, if the press was on that, or else with those words."""
        post = await self._store.board(competition)
        if not (post and await self.writer.answer(reply, post.id)):
            await reply.in_private(done)

    async def show(self, tr: Translator, post: Post) -> Screen | None:
        [competition_id] = numbers_of(post)
        self._progress.drawing(competition_id)
        try:
            return await self.board(tr, await self._store.load(post.guild_id, competition_id))
        except NoSuchCompetition:
            return None

    async def board(self, tr: Translator, competition: Competition) -> Screen:
        standings = await self._store.standings(competition.guild_id, competition.id)
        setting, status = await self.setting(competition), standings.competition.status
        if format_of(competition).organised:
            return screens.board(tr, setting, standings)
        race = RaceScreens(tr, setting, standings)
        if status == "signup":
            return race.signup()
        if status == "running":
            return race.running(await self._progress.runners(standings))
        if status == "finished":
            leading = await self._progress.leading_views(standings)
            return race.finish(await self._progress.runners(standings), leading)
        return race.closed()

    async def standings(
        self, tr: Translator, competition: Competition, member_id: int, page: int | None
    ) -> Screen:
        """With no page, the one that the member is on."""
        standings = await self._store.standings(competition.guild_id, competition.id)
        competition, setting = standings.competition, await self.setting(competition)
        title = self.title(tr, competition)
        if competition.called_off:
            return screen(lines(f"### {title}", screens.outcome(tr, standings)))
        if not format_of(competition).organised and competition.status == "running":
            runners = await self._progress.runners(standings)
            members = [runner.member for runner in runners]
            rows = RaceScreens(tr, setting, standings).rows(runners)
        else:
            members = [line.member for line in standings.lines]
            rows = []
        own = next((n for n, each in enumerate(members) if each and each.id == member_id), None)
        last = max(len(members) - 1, 0) // screens.PAGE
        page = min((own or 0) // screens.PAGE if page is None else page, last)
        places = range(len(members))[page * screens.PAGE :][: screens.PAGE]
        shown = [
            rows[n]
            if rows
            else standing_row(tr, standings, setting, standings.lines[n], own=n == own)
            for n in places
        ]
        return screens.standings_page(tr, setting, competition, title, shown, (page, last))
