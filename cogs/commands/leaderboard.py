"""/leaderboard."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import discord
from discord import app_commands

from bot.decks.library import Offer
from bot.games.catalog import RULEBOOKS
from bot.games.contract import Refusal
from bot.hosting import daily
from bot.rankings import leaderboards
from bot.rankings.leaderboards import Period
from bot.rankings.scoring import ACCURACY_RUNS
from bot.storage import results, standings
from bot.storage.standings import Entry
from cogs.core.base import BaseCog
from cogs.ui.controls import MALFORMED, Number, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Menu, Option, Screen, lines, row, screen
from cogs.ui.suggest import Suggestions
from cogs.ui.text import count, member_name, ordinal, plain, small

GOLD = 0xD4A017
SOLO_GAME = "questathon"
PAGE, OVERVIEW_PAGE = 10, 5

BOARDS = {
    "all": "Every game",
    **{book.name: book.title for book in RULEBOOKS.values()},
    "daily": "The daily challenge",
    "accuracy": "Quest-a-Thon accuracy",
}
PERIODS: dict[Period, str] = {
    "all": "All time",
    "month": "This month",
    "week": "This week",
    "day": "Today",
}


class Section(NamedTuple):
    title: str
    ladder: str
    measure: Literal["stars", "points", "daily", "accuracy", "table"]
    empty: str


class Asked(NamedTuple):
    board: str
    period: Period
    page: int
    deck: str  # the start of its hash, or nothing for the default decks


class Leaderboard(BaseCog):
    @app_commands.command(description="This server's best scores and standings")
    @app_commands.describe(
        game="Leave it out to see both games", period="In UTC", deck="For a deck's own leaderboard"
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=name, value=name) for name in BOARDS if name != "all"],
        period=[
            app_commands.Choice(name=words, value=name)
            for name, words in PERIODS.items()
            if name != "day"
        ],
    )
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        game: str = "all",
        period: str | None = None,
        deck: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            key = ""
            if deck is not None:
                only = {"all": None, "daily": SOLO_GAME, "accuracy": SOLO_GAME}.get(game, game)
                offer = await self.services.library.find(reply.place.guild_id, only, deck)
                game = game if game == "accuracy" else offer.game
                key = "" if offer.source == "default" else offer.deck_hash[:12]
            chosen = next((each for each in PERIODS if each == period), _usual_period(game))
            await reply.public(await self._screen(reply, Asked(game, chosen, 0, key)))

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
        own = origin is not None and origin.user.id == reply.member.id
        await (reply.update if own else reply.in_private)(await self._screen(reply, asked))

    async def _screen(self, reply: Reply, asked: Asked) -> Screen:
        if asked.board not in BOARDS:
            raise Refusal(MALFORMED)
        offer = await self._deck(reply, asked.deck)
        size = OVERVIEW_PAGE if asked.board == "all" else PAGE
        period = leaderboards.period_key(asked.period, daily.day_of(self.host.clock()))
        blocks, more = [], False
        for section in _sections(asked.board, offer):
            where = (self.database, reply.place.guild_id, section.ladder, period)
            entries = await standings.page(*where, asked.page * size, size + 1)
            more |= len(entries) > size
            entries = entries[:size]
            if all(entry.standing.member_id != reply.member.id for entry in entries):
                entries += filter(None, [await standings.entry(*where, reply.member.id)])
            told = [await self._line(reply, section, entry, asked.period) for entry in entries]
            nobody = "No more." if asked.page else section.empty
            blocks.append(lines(f"**{section.title}**", *told or [small(nobody)]))

        deck = f" · {plain(offer.name)}" if offer else ""
        return screen(
            f"### 🏆 Leaderboard · {PERIODS[asked.period].lower()}{deck}",
            *blocks,
            None
            if offer
            else small("Games with other decks are ranked apart: use the `deck` option."),
            row(*_period_buttons(asked)),
            row(*_page_buttons(asked, more)) if more or asked.page else None,
            Menu(
                "leaderboard:board",
                "Another leaderboard",
                tuple(
                    Option(name, words, chosen=name == asked.board)
                    for name, words in BOARDS.items()
                ),
            ),
            accent=GOLD,
        )

    async def _deck(self, reply: Reply, key: str) -> Offer | None:
        if not key:
            return None
        for offer in await self.services.library.offers(reply.place.guild_id):
            if offer.deck_hash.startswith(key):
                return offer
        raise Refusal("That deck is no longer on offer in this server.")

    async def _line(self, reply: Reply, section: Section, entry: Entry, period: Period) -> str:
        own = entry.standing
        dice = f"{count(own.tiebreak, 'die', 'dice')} left"
        match section.measure:
            case "stars":
                parts = [count(own.score, "Star"), dice]
            case "points":
                parts = [count(own.score, "point")]
            case "daily":
                days = await results.dailies_played(self.database, own.guild_id, own.member_id)
                parts = [
                    count(own.score, "Star"),
                    dice if period == "day" else count(own.games, "day"),
                    f"streak {daily.streak(days, self.host.clock())}",
                ]
            case "accuracy":
                parts = [f"{own.score / 1000:.1f}%", count(own.games, "run")]
            case "table":
                parts = ["unrated" if own.mu is None else f"rating {own.score}"]
                parts += [f"{count(own.wins, 'win')} in {count(own.games, 'game')}"] * bool(
                    own.games
                )
                parts += [f"{count(own.solo_wins, 'win')} over computers"] * bool(own.solo_wins)
        you = " (you)" if own.member_id == reply.member.id else ""
        return " · ".join([f"{ordinal(entry.place)} **{member_name(entry.name)}**{you}", *parts])


def _usual_period(board: str) -> Period:
    return "day" if board == "daily" else "all"


def _sections(board: str, offer: Offer | None) -> Iterator[Section]:
    deck = offer.deck_hash if offer else ""
    if board == "daily":
        empty = f"Nobody has finished one. Try `/{SOLO_GAME} daily`."
        yield Section(BOARDS[board], leaderboards.daily_ladder(SOLO_GAME), "daily", empty)
    for book in RULEBOOKS.values():
        empty = f"No results yet. Try `/{book.name} start`."
        if board in ("all", book.name) and not book.solo:
            yield Section(book.title, leaderboards.ladder(book.name, "", deck), "table", empty)
        for rules in book.rule_sets if book.solo else ():
            title, scores = f"{book.title}, {rules}", leaderboards.ladder(book.name, rules, deck)
            if board in ("all", book.name):
                yield Section(title, scores, "stars" if book.name == SOLO_GAME else "points", empty)
            elif board == "accuracy" and book.name == SOLO_GAME:
                empty = f"Nobody has finished {ACCURACY_RUNS} ranked runs yet."
                yield Section(
                    f"{title}: accuracy", leaderboards.accuracy_ladder(scores), "accuracy", empty
                )


def _period_buttons(asked: Asked) -> list[Button]:
    return [
        Button(
            words,
            control("leaderboard:period", asked.board, period, asked.deck),
            "primary" if period == asked.period else "secondary",
            disabled=period == asked.period,
        )
        for period, words in PERIODS.items()
        if period != "day" or asked.board == "daily"
    ]


def _page_buttons(asked: Asked, more: bool) -> list[Button]:
    def to(page: int) -> str:
        return control("leaderboard:page", asked.board, asked.period, page, asked.deck)

    return [
        Button("Previous", to(max(0, asked.page - 1)), disabled=asked.page == 0),
        Button("Next", to(asked.page + 1), disabled=not more),
    ]
