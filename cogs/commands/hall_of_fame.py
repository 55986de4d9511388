"""The hall of fame in /leaderboard, past seasons' final tables, and word of a season's end."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from zlib import crc32

from bot.decks.library import DeckLibrary
from bot.games.contract import Refusal
from bot.i18n import Translator, mark
from bot.messages.outbox import Post
from bot.rankings.archive import SEASON, Archive, Title
from bot.rankings.seasons import SEASON_POST
from bot.servers.server_settings import SettingsStore
from cogs.core.base import BaseCog
from cogs.delivery.post_kinds import PostKind
from cogs.delivery.writer import Writer
from cogs.presenting.presenter import AnyPresenter, Presenters, Section
from cogs.ui.controls import Number, control, handles, one_number
from cogs.ui.reply import Reply
from cogs.ui.rows import whole_row
from cogs.ui.screen import OPTIONS, Button, Menu, Option, Row, Screen, lines, row, screen
from cogs.ui.text import member_name, plain, small

FAME, TITLE = "hall-of-fame", mark("Hall of fame")
GOLD = 0xD4A017
TITLES_A_PAGE, PLACES_A_PAGE = 6, 10


@dataclass
class Hall:
    """The list of titles, which /leaderboard and /stats show too."""

    presenters: Presenters
    archive: Archive
    settings: SettingsStore

    async def page(self, tr: Translator, guild_id: int, page: int = 0) -> Screen:
        found = await self.archive.hall(guild_id, page * TITLES_A_PAGE, TITLES_A_PAGE + 1)
        told = [
            lines(f"👑 **{member_name(tr, name)}**", small(self.title_words(tr, title)))
            for name, title in found[:TITLES_A_PAGE]
        ]
        nobody = small(
            tr("Nobody yet. Its places go to seasons' champions and competitions' winners.")
        )
        # A menu holds 25, so later pages offer older seasons.
        newest = next((title.number for _, title in found if title.kind == SEASON and page), None)
        seasons = tuple(
            Option(str(number), tr("Season {n}", n=number), tr("Ended {day}", day=tr.date(day)))
            for number, ended_at in await self.archive.seasons(guild_id, OPTIONS, newest)
            for day in [self._last_day(guild_id, ended_at)]
        )
        return screen(
            f"### 🏆 {tr(TITLE)}",
            lines(*told) or nobody,
            _pages(tr, "fame:page", page, len(found) > TITLES_A_PAGE),
            Menu("fame:season", tr("A season's final tables"), seasons) if seasons else None,
            accent=GOLD,
        )

    def title_words(self, tr: Translator, title: Title) -> str:
        if title.kind == SEASON:
            sections = _sections(tr, self.presenters.values())
            names = (section.title for section in sections if section.ladder == title.name)
            words = tr("Season {n}: {ladder}", n=title.number, ladder=next(names, title.name))
        else:
            words = tr("Winner of {name}", name=plain(title.name))
        return f"{words} · {tr.date(self._last_day(title.guild_id, title.won_at))}"

    def _last_day(self, guild_id: int, ended_at: float) -> date:
        """What ends at midnight belongs to the day before."""
        return self.settings.of(guild_id).calendar.day_of(ended_at - 1)


@dataclass(eq=False)
class HallOfFame(BaseCog):
    presenters: Presenters
    library: DeckLibrary
    archive: Archive
    hall: Hall
    writer: Writer

    def __post_init__(self) -> None:
        super().__post_init__()
        self.writer.kinds[SEASON_POST] = PostKind(self._announcement)

    @handles("fame:page", repeatable=True)
    async def on_page(self, reply: Reply, page: Number) -> None:
        await reply.in_private(await self.hall.page(reply.tr, reply.place.guild_id, page))

    @handles("fame:season")
    async def on_season(self, reply: Reply) -> None:
        await self.on_table(reply, one_number(reply), "", 0)

    @handles("fame:ladder")
    async def on_ladder(self, reply: Reply, season: Number) -> None:
        await self.on_table(reply, season, "".join(reply.values), 0)

    @handles("fame:table", repeatable=True)
    async def on_table(self, reply: Reply, season: Number, key: str, page: Number) -> None:
        tr, guild_id, archive = reply.tr, reply.place.guild_id, self.archive
        sections = await self._kept(tr, guild_id, season)
        if not sections:
            raise Refusal("None of that season's tables can be shown any more.")
        key = key if key in sections else next(iter(sections))
        section, skip = sections[key], page * PLACES_A_PAGE
        entries = await archive.table(guild_id, season, section.ladder, skip, PLACES_A_PAGE + 1)
        told = [
            whole_row(tr, place, name, section.figures(own), own=own.member_id == reply.member.id)
            for place, name, own in entries[:PLACES_A_PAGE]
        ]
        options = [Option(k, each.title, chosen=k == key) for k, each in sections.items()]
        more = len(entries) > PLACES_A_PAGE
        shown = screen(
            f"### 🏆 {tr('Season {n}: final tables', n=season)}",
            Menu(control("fame:ladder", season), tr("Another table"), tuple(options[:OPTIONS])),
            lines(*told, section.legend and small(section.legend)),
            _pages(tr, control("fame:table", season, key), page, more),
            row(Button(tr(TITLE), "fame:page:0")),
            accent=GOLD,
        )
        await reply.in_private(shown)

    async def _kept(self, tr: Translator, guild_id: int, season: int) -> dict[str, Section]:
        """By a key that is short enough for a control."""
        games = self.presenters
        found = {section.ladder: section for section in _sections(tr, games.values())}
        for offer in await self.library.offers(guild_id):
            for section in games[offer.game].sections(tr, offer.deck_hash):
                titled = section._replace(title=f"{offer.title(tr)}: {section.title}")
                found.setdefault(section.ladder, titled)
        kept = await self.archive.ladders(guild_id, season)
        return {f"{crc32(name.encode()):x}": each for name, each in found.items() if name in kept}

    async def _announcement(self, tr: Translator, post: Post) -> Screen:
        season = int(post.about)
        names = {s.ladder: s.title for s in _sections(tr, self.presenters.values())}
        told = [
            lines(f"👑 **{member_name(tr, name)}**", small(names.get(title.name, title.name)))
            for name, title in await self.archive.champions(post.guild_id, season)
        ]
        return screen(
            f"### 🏆 {tr('Season {n} is over', n=season)}",
            lines(*told),
            tr("Season {n} has begun, and every leaderboard is open again.", n=season + 1),
            row(
                Button(tr("Final tables"), control("fame:table", season, "", 0)),
                Button(tr(TITLE), "fame:page:0"),
            ),
            accent=GOLD,
        )


def _sections(tr: Translator, games: Iterable[AnyPresenter]) -> list[Section]:
    return [section for game in games for section in game.sections(tr, "")]


def _pages(tr: Translator, name: str, page: int, more: bool) -> Row | None:
    return row(
        Button(tr("Previous"), control(name, page - 1)) if page else None,
        Button(tr("Next"), control(name, page + 1)) if more else None,
    )
