"""/leaderboard."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import discord
from discord import app_commands

from bot.decks.library import DeckLibrary, Offer
from bot.games.contract import Refusal
from bot.i18n import Translator, mark
from bot.rankings.leaderboards import Period
from bot.rankings.service import RankedMember, Rankings
from cogs.commands import hall_of_fame
from cogs.commands.hall_of_fame import FAME, GOLD, Hall
from cogs.core.base import BaseCog
from cogs.matches.starting import suggest_decks
from cogs.presenting.presenter import Presenters, Section
from cogs.ui.controls import MALFORMED, Number, control, handles
from cogs.ui.reply import Reply
from cogs.ui.rows import whole_row, with_gaps
from cogs.ui.screen import Button, Menu, Option, Screen, lines, row, screen
from cogs.ui.suggest import Suggestions
from cogs.ui.text import plain, small

PAGE, OVERVIEW_PAGE = 10, 5
PERIODS: dict[Period, tuple[str, str]] = {  # a button's label, and the heading
    "all": (mark("All time"), mark("Leaderboard · all time")),
    "month": (mark("This month"), mark("Leaderboard · this month")),
    "week": (mark("This week"), mark("Leaderboard · this week")),
    "day": (mark("Today"), mark("Leaderboard · today")),
}
Chosen = Literal[Period, "usual"]


class Asked(NamedTuple):
    board: str
    chosen: Chosen
    page: int
    deck: str  # the start of its hash, or nothing for the default decks

    @property
    def period(self) -> Period:
        """Only a daily's board has a day."""
        if self.chosen == "usual" or self.chosen == "day":
            return "day" if is_daily(self.board) else "all"
        return self.chosen


def is_daily(board: str) -> bool:
    return board.endswith("daily")


@dataclass(eq=False)
class Leaderboard(BaseCog):
    presenters: Presenters
    library: DeckLibrary
    rankings: Rankings
    hall: Hall

    def __post_init__(self) -> None:
        super().__post_init__()
        games = self.presenters.items()
        self._titles = {"all": mark("Every game")} | {name: game.book.title for name, game in games}
        self._games = {name: name for name, _ in games}  # by board
        for name, game in games:
            self._titles |= game.other_boards
            self._games |= dict.fromkeys(game.other_boards, name)
        boards = [app_commands.Choice(name=name, value=name) for name in (*self._games, FAME)]
        app_commands.choices(game=boards)(self.leaderboard)

    @app_commands.command(description="This server's best scores and standings")
    @app_commands.describe(
        game="Leave it out to see both games",
        period="In this server's time zone",
        deck="For a deck's own leaderboard",
    )
    @app_commands.choices(
        period=[app_commands.Choice(name=PERIODS[p][0], value=p) for p in PERIODS if p != "day"]
    )
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: str = "all",
        period: str | None = None,
        deck: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            key, library = "", self.library
            if deck is not None:
                offer = await library.find(
                    reply.place.guild_id, self._games.get(game), deck, reply.tr
                )
                game = offer.game if game == "all" else game
                key = "" if offer.source == "default" else offer.deck_hash[:12]
            chosen: Chosen = next((each for each in PERIODS if each == period), "usual")
            asked = Asked(game, chosen, 0, key)
            await reply.public(await self._screen(reply, asked, public=True))

    @leaderboard.autocomplete("deck")
    async def deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        game = self._games.get(interaction.namespace.game)
        return await suggest_decks(self.library, interaction, game, typed)

    @handles("leaderboard:period", repeatable=True)
    async def on_period(self, reply: Reply, board: str, period: Period, deck: str) -> None:
        await self._turn_to(reply, Asked(board, period, 0, deck))

    @handles("leaderboard:page", repeatable=True)
    async def on_page(
        self, reply: Reply, board: str, period: Chosen, page: Number, deck: str
    ) -> None:
        await self._turn_to(reply, Asked(board, period, page, deck))

    @handles("leaderboard:board")
    async def on_board(self, reply: Reply, period: Chosen, deck: str) -> None:
        await self._turn_to(reply, Asked("".join(reply.values), period, 0, deck))

    async def _turn_to(self, reply: Reply, asked: Asked) -> None:
        """The caller turns the pages of their own message. Anyone else gets a private copy."""
        origin = reply.clicked.interaction_metadata if reply.clicked else None
        if asked.board == FAME:  # beside the leaderboards, since it has no way back to them
            await reply.private(await self._screen(reply, asked, public=False))
        elif origin and origin.user.id == reply.member.id and not reply.on_private_message:
            await reply.update(await self._screen(reply, asked, public=True))
        else:
            await reply.in_private(await self._screen(reply, asked, public=False))

    async def _screen(self, reply: Reply, asked: Asked, *, public: bool) -> Screen:
        tr, reader = (reply.public_tr, None) if public else (reply.tr, reply.member.id)
        if asked.board == FAME:
            return await self.hall.page(tr, reply.place.guild_id)
        if asked.board not in self._titles:
            raise Refusal(MALFORMED)
        offer = await self._deck(reply, asked.deck)
        sections = self._sections(tr, offer)
        boards = [b for b in self._titles if b in sections or (b == "all" and not offer)]
        if asked.board not in boards:
            raise Refusal(
                "That leaderboard counts only the built-in deck. Ask again without a deck."
            )
        overview = asked.board == "all"
        size = OVERVIEW_PAGE if overview else PAGE
        places = range(asked.page * size, (asked.page + 1) * size)
        blocks, more = [], False
        for board in self._overview(reply) if overview else [asked.board]:
            for section in sections.get(board, ()):
                entries, further = await self.rankings.page(
                    reply.place.guild_id, section.ladder, asked.period, places, reply.member.id
                )
                more |= further
                rows = {each.place: await self._line(tr, reader, section, each) for each in entries}
                note = section.legend if rows else tr("No more.") if asked.page else section.empty
                blocks.append(lines(f"**{section.title}**", *with_gaps(rows), note and small(note)))

        deck = f" · {plain(offer.title(tr))}" if offer else ""
        apart = small(tr("Other decks are ranked apart: use `deck`."))
        options = tuple(Option(b, tr(self._titles[b]), chosen=b == asked.board) for b in boards)
        options += () if offer else (Option(FAME, tr(hall_of_fame.TITLE)),)
        switch = control("leaderboard:board", asked.chosen, asked.deck)
        return screen(
            f"### 🏆 {tr(PERIODS[asked.period][1])}{deck}",
            *blocks,
            None if offer or is_daily(asked.board) else apart,
            row(*_period_buttons(tr, asked)),
            row(*_page_buttons(tr, asked, more)) if more or asked.page else None,
            Menu(switch, tr("Another leaderboard"), options) if len(options) > 1 else None,
            accent=GOLD,
        )

    def _overview(self, reply: Reply) -> list[str]:
        """A chat has no tables for several members, and is mostly there for its dailies."""
        if not reply.place.home.is_chat:
            return list(self.presenters)
        solo = [name for name, game in self.presenters.items() if game.book.solo]
        return [*filter(is_daily, self._games), *solo]

    def _sections(self, tr: Translator, offer: Offer | None) -> dict[str, list[Section]]:
        """By board. Another deck has only the ladders that are named after it."""
        found: dict[str, list[Section]] = {}
        for name, game in self.presenters.items():
            for section in game.sections(tr, offer.deck_hash if offer else ""):
                if not offer or (offer.game == name and offer.deck_hash in section.ladder):
                    found.setdefault(section.board, []).append(section)
        return found

    async def _deck(self, reply: Reply, key: str) -> Offer | None:
        if not key:
            return None
        for offer in await self.library.offers(reply.place.guild_id):
            if offer.deck_hash.startswith(key):
                return offer
        raise Refusal("That deck is no longer on offer in this server.")

    async def _line(
        self, tr: Translator, reader: int | None, section: Section, entry: RankedMember
    ) -> str:
        standing = entry.standing
        figures = section.figures(standing)
        if is_daily(section.board):
            game = self._games[section.board]
            streak = await self.rankings.streak(standing.guild_id, standing.member_id, game)
            figures += [f"🔥{streak}"] if streak else []
        return whole_row(tr, entry.place, entry.name, figures, own=standing.member_id == reader)


def _period_buttons(tr: Translator, asked: Asked) -> list[Button]:
    return [
        Button(
            tr(label),
            control("leaderboard:period", asked.board, period, asked.deck),
            "primary" if period == asked.period else "secondary",
            disabled=period == asked.period,
        )
        for period, (label, _) in PERIODS.items()
        if period != "day" or is_daily(asked.board)
    ]


def _page_buttons(tr: Translator, asked: Asked, more: bool) -> list[Button]:
    def to(page: int) -> str:
        return control("leaderboard:page", asked.board, asked.chosen, page, asked.deck)

    return [
        Button(tr("Previous"), to(max(0, asked.page - 1)), disabled=asked.page == 0),
        Button(tr("Next"), to(asked.page + 1), disabled=not more),
    ]
