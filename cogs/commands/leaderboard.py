"""/leaderboard."""

from typing import NamedTuple

import discord
from discord import app_commands

from bot.decks.library import Offer
from bot.games.contract import Refusal
from bot.i18n import Translator, mark
from bot.rankings.leaderboards import Period
from bot.rankings.service import Entry
from cogs.core.base import BaseCog
from cogs.core.wiring import Services
from cogs.matches.presenter import Section
from cogs.ui.controls import MALFORMED, Number, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Menu, Option, Screen, lines, row, screen
from cogs.ui.suggest import Suggestions
from cogs.ui.text import member_name, plain, small

GOLD = 0xD4A017
PAGE, OVERVIEW_PAGE = 10, 5
PERIODS: dict[Period, tuple[str, str]] = {  # a button's label, and the heading
    "all": (mark("All time"), mark("Leaderboard · all time")),
    "month": (mark("This month"), mark("Leaderboard · this month")),
    "week": (mark("This week"), mark("Leaderboard · this week")),
    "day": (mark("Today"), mark("Leaderboard · today")),
}


class Asked(NamedTuple):
    board: str
    period: Period
    page: int
    deck: str  # the start of its hash, or nothing for the default decks


class Leaderboard(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        games = services.presenters.items()
        self._titles = {"all": mark("Every game")} | {name: game.book.title for name, game in games}
        self._games = {name: name for name, _ in games}  # by board
        for name, game in games:
            self._titles |= game.other_boards
            self._games |= dict.fromkeys(game.other_boards, name)
        boards = [app_commands.Choice(name=name, value=name) for name in self._games]
        app_commands.choices(game=boards)(self.leaderboard)

    @app_commands.command(description="This server's best scores and standings")
    @app_commands.describe(
        game="Leave it out to see both games", period="In UTC", deck="For a deck's own leaderboard"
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
            key, library = "", self.services.library
            if deck is not None:
                offer = await library.find(reply.place.guild_id, self._games.get(game), deck)
                game = offer.game if game in ("all", "daily") else game
                key = "" if offer.source == "default" else offer.deck_hash[:12]
            chosen = next((each for each in PERIODS if each == period), _usual_period(game))
            asked = Asked(game, chosen, 0, key)
            await reply.public(await self._screen(reply.public_tr, reply, asked))

    @leaderboard.autocomplete("deck")
    async def deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest_decks(interaction, None, typed)

    @handles("leaderboard:period")
    async def on_period(self, reply: Reply, board: str, period: Period, deck: str) -> None:
        await self._turn_to(reply, Asked(board, period, 0, deck))

    @handles("leaderboard:page")
    async def on_page(
        self, reply: Reply, board: str, period: Period, page: Number, deck: str
    ) -> None:
        await self._turn_to(reply, Asked(board, period, page, deck))

    @handles("leaderboard:board")
    async def on_board(self, reply: Reply) -> None:
        board = "".join(reply.values)
        await self._turn_to(reply, Asked(board, _usual_period(board), 0, ""))

    async def _turn_to(self, reply: Reply, asked: Asked) -> None:
        """The caller turns the pages of their own message. Anyone else gets a private copy."""
        origin = reply.clicked.interaction_metadata if reply.clicked else None
        if origin and origin.user.id == reply.member.id and not reply.on_private_message:
            await reply.update(await self._screen(reply.public_tr, reply, asked))
        else:
            await reply.in_private(await self._screen(reply.tr, reply, asked))

    async def _screen(self, tr: Translator, reply: Reply, asked: Asked) -> Screen:
        if asked.board not in self._titles:
            raise Refusal(MALFORMED)
        offer = await self._deck(reply, asked.deck)
        size = OVERVIEW_PAGE if asked.board == "all" else PAGE
        places = range(asked.page * size, (asked.page + 1) * size)
        blocks, more = [], False
        for name, game in self.services.presenters.items():
            for section in game.sections(tr, offer.deck_hash if offer else ""):
                if section.board != (name if asked.board == "all" else asked.board):
                    continue
                entries, further = await self.services.rankings.page(
                    reply.place.guild_id, section.ladder, asked.period, places, reply.member.id
                )
                more |= further
                told = [await self._line(tr, reply, section, entry) for entry in entries]
                nobody = tr("No more.") if asked.page else section.empty
                blocks.append(lines(f"**{section.title}**", *told or [small(nobody)]))

        deck = f" · {plain(offer.name)}" if offer else ""
        apart = small(tr("Games with other decks are ranked apart: use the `deck` option."))
        boards = [
            Option(b, tr(title), chosen=b == asked.board) for b, title in self._titles.items()
        ]
        return screen(
            f"### 🏆 {tr(PERIODS[asked.period][1])}{deck}",
            *blocks,
            None if offer else apart,
            row(*_period_buttons(tr, asked)),
            row(*_page_buttons(tr, asked, more)) if more or asked.page else None,
            Menu("leaderboard:board", tr("Another leaderboard"), tuple(boards)),
            accent=GOLD,
        )

    async def _deck(self, reply: Reply, key: str) -> Offer | None:
        if not key:
            return None
        for offer in await self.services.library.offers(reply.place.guild_id):
            if offer.deck_hash.startswith(key):
                return offer
        raise Refusal("That deck is no longer on offer in this server.")

    async def _line(self, tr: Translator, reply: Reply, section: Section, entry: Entry) -> str:
        own, name = entry.standing, f"**{member_name(tr, entry.name)}**"
        parts = section.figures(own)
        if section.board == "daily":
            streak = await self.services.rankings.streak(own.guild_id, own.member_id)
            parts.append(tr("streak {n}", n=streak or 0))
        name = tr("{name} (you)", name=name) if own.member_id == reply.member.id else name
        return " · ".join([f"{tr.ordinal(entry.place)} {name}", *parts])


def _usual_period(board: str) -> Period:
    return "day" if board == "daily" else "all"


def _period_buttons(tr: Translator, asked: Asked) -> list[Button]:
    return [
        Button(
            tr(label),
            control("leaderboard:period", asked.board, period, asked.deck),
            "primary" if period == asked.period else "secondary",
            disabled=period == asked.period,
        )
        for period, (label, _) in PERIODS.items()
        if period != "day" or asked.board == "daily"
    ]


def _page_buttons(tr: Translator, asked: Asked, more: bool) -> list[Button]:
    def to(page: int) -> str:
        return control("leaderboard:page", asked.board, asked.period, page, asked.deck)

    return [
        Button(tr("Previous"), to(max(0, asked.page - 1)), disabled=asked.page == 0),
        Button(tr("Next"), to(asked.page + 1), disabled=not more),
    ]
