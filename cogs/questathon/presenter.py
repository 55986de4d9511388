"""Quest-a-Thon, for the parts of the bot that show any game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any

from bot.art import questathon as art
from bot.art.drawing import Drawing
from bot.coach.service import RunMatch
from bot.games.contract import Game
from bot.games.questathon.actions import Action
from bot.games.questathon.deck import Deck
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.view import View
from bot.i18n import Translator, mark
from cogs.matches.presenter import HelpPage, Presenter, Section
from cogs.questathon import guide, ladders, screens, wording
from cogs.ui.screen import Picture, Screen, lines, screen
from cogs.ui.text import plain, small


class QuestathonPresenter(Presenter[Deck, Action, View]):
    book = QUESTATHON
    other_boards = MappingProxyType(ladders.BOARDS)
    intro = mark(
        "🏝️ **The Annual Quest-a-Thon** is a solo dice game of a few minutes. Learn it with "
        "`/questathon tutorial`, then `/questathon start`, or take on the `/questathon daily`."
    )

    def board(self, tr: Translator, match: RunMatch) -> Screen:
        return screens.board(match)

    def help_pages(self, tr: Translator) -> Mapping[str, HelpPage]:
        return guide.PAGES

    def phase_rules(self, tr: Translator, rules: str, phase: str) -> str | None:
        return guide.phase_rules(rules, phase)

    def sections(self, tr: Translator, deck_hash: str) -> Iterable[Section]:
        return ladders.sections(tr, deck_hash)

    def frame(
        self, tr: Translator, match: RunMatch, game: Game[Action, View], events: Sequence[Any]
    ) -> Screen:
        view = game.view(0)
        return screen(
            Picture(partial(art.board, tr, view)),
            lines(wording.position(view), wording.last_roll(view)),
            view.ending and f"**{wording.score(view)}.** {wording.ENDINGS[view.ending]}",
            accent=screens.SAND,
        )

    def card_names(self, deck: Deck) -> list[str]:
        return [quest.name for quest in deck.quests]

    def card(self, tr: Translator, deck: Deck, name: str) -> Screen:
        place = self.card_names(deck).index(name)
        quest = deck.quests[place]
        stars = [f"Star {n} needs {wording.needs(star)}" for n, star in enumerate(quest.stars, 1)]
        return screen(
            f"### {plain(name)}",
            Picture(partial(art.card, tr, deck, place)),
            lines(plain(quest.text), *stars, small(f"Quest-a-Thon · {plain(deck.name)}")),
            accent=screens.SAND,
        )

    def preview(self, tr: Translator, deck: Deck) -> Drawing:
        return art.preview(tr, deck)
