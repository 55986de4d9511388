"""Quest-a-Thon, for the parts of the bot that show any game."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from bot.art import questathon as art
from bot.art.drawing import Drawing
from bot.games.contract import AnyGame
from bot.games.questathon.deck import Deck
from bot.games.questathon.view import View
from bot.hosting import daily
from bot.hosting.match import Match
from bot.i18n import ENGLISH
from bot.storage import results
from bot.storage.database import Database
from cogs.matches.presenter import Presenter
from cogs.questathon import guide, screens, wording
from cogs.ui.screen import Picture, Screen, lines, screen
from cogs.ui.text import plain, small


class QuestathonPresenter(Presenter):
    help_pages = guide.PAGES

    def __init__(self, database: Database) -> None:
        self._database = database

    async def board(self, match: Match) -> Screen:
        return screens.board(match, streak=await self.streak(match))

    async def streak(self, match: Match) -> int:
        """As of a finished daily's own day, however late it is looked at."""
        if not (match.day and match.over and match.members):
            return 0
        days = await results.dailies_played(self._database, match.guild_id, match.members[0].id)
        return daily.streak(days, daily.start_of(date.fromisoformat(match.day)))

    def phase_rules(self, rules: str, phase: str) -> str | None:
        return guide.phase_rules(rules, phase)

    def frame(self, match: Match, game: AnyGame, events: Sequence[Any]) -> Screen:
        view: View = game.view(0)
        return screen(
            Picture(partial(art.board, ENGLISH, view)),
            lines(wording.position(view), wording.last_roll(view)),
            view.ending and f"**{wording.score(view)}.** {wording.ENDINGS[view.ending]}",
            accent=screens.SAND,
        )

    def card_names(self, deck: Deck) -> list[str]:
        return [quest.name for quest in deck.quests]

    def card(self, deck: Deck, name: str) -> Screen:
        place = self.card_names(deck).index(name)
        quest = deck.quests[place]
        stars = [f"Star {n} needs {wording.needs(star)}" for n, star in enumerate(quest.stars, 1)]
        return screen(
            f"### {plain(name)}",
            Picture(partial(art.card, ENGLISH, deck, place)),
            lines(plain(quest.text), *stars, small(f"Quest-a-Thon · {plain(deck.name)}")),
            accent=screens.SAND,
        )

    def preview(self, deck: Deck) -> Drawing:
        return art.preview(ENGLISH, deck)
