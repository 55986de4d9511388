"""Quest-a-Thon, for the parts of the bot that show any game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any

from bot.art import questathon as art
from bot.art.drawing import Drawing
from bot.games.contract import Game
from bot.games.questathon.actions import Action
from bot.games.questathon.deck import Deck
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.view import View
from bot.i18n import Translator, mark
from cogs.presenting.presenter import DailyStyle, HelpPage, Presenter, Section
from cogs.presenting.wording import player, rules_button
from cogs.questathon import guide, leaderboards, screens, wording
from cogs.questathon.match import SeenRun
from cogs.questathon.race import QuestathonRace
from cogs.ui.screen import Button, Caption, Picture, Screen, lines, screen
from cogs.ui.text import card_words, small


class QuestathonPresenter(Presenter[Deck, Action, View]):
    book = QUESTATHON
    other_boards = MappingProxyType(leaderboards.BOARDS)
    competitions = MappingProxyType({"annual": mark("Annual Quest-a-Thon")})
    race = QuestathonRace()
    score_legend = mark("⭐ Stars · 🎲 dice left")
    daily = DailyStyle(
        mark("Quest-a-Thon"),
        "🏝️",
        mark("Twelve Quests, and the same dice for everyone here."),
        lambda _tr, stars, dice: leaderboards.score_figures(stars, dice),
        score_legend,
        mark("A tie goes to more dice left, then to whoever finished first."),
    )
    intro = mark("🏝️ **The Annual Quest-a-Thon** is a solo dice game of a few minutes.")

    def starters(self, tr: Translator) -> list[Button]:
        return [
            Button(tr("Learn"), "questathon:tutorial:0"),
            Button(tr("Today's daily"), "questathon:daily", "success"),
            Button(tr("New run"), "questathon:begin", "primary"),
            Button(tr("Puzzles"), "questathon:puzzle"),
        ]

    def board(self, tr: Translator, match: SeenRun) -> Screen:
        return screens.board(tr, match)

    def score_figures(self, score: int, tiebreak: int) -> str:
        return leaderboards.score_figures(score, tiebreak)

    def help_pages(self, tr: Translator) -> Mapping[str, HelpPage]:
        return guide.pages(tr)

    def phase_rules(self, tr: Translator, rules: str, phase: str) -> str | None:
        return guide.phase_rules(tr, rules, phase)

    def look_ups(self, tr: Translator, match: SeenRun) -> list[Button]:
        return [rules_button(tr, match, match.awaited[0].kind if match.awaited else "roll")]

    def sections(self, tr: Translator, deck_hash: str) -> Iterable[Section]:
        return leaderboards.sections(tr, deck_hash)

    def frame(
        self, tr: Translator, match: SeenRun, game: Game[Action, View], events: Sequence[Any]
    ) -> Screen:
        view = game.view(0)
        return screen(
            Picture(partial(art.board, tr, view)),
            Caption(wording.position(tr, view)),
            wording.last_roll(tr, view, player(tr, match, 0)),
            view.ending and f"**{wording.score(tr, view)}.** {tr(wording.ENDINGS[view.ending])}",
            accent=screens.SAND,
        )

    def card_names(self, deck: Deck) -> list[str]:
        return [quest.name for quest in deck.quests]

    def card(self, tr: Translator, deck: Deck, name: str) -> Screen:
        place = self.card_names(deck).index(name)
        quest = deck.quests[place]
        stars = [
            tr("Star {n} needs {dice}", n=n, dice=wording.needs(tr, star))
            for n, star in enumerate(quest.stars, 1)
        ]
        source = small(f"{tr('Quest-a-Thon')} · {card_words(tr, deck.name)}")
        return screen(
            f"### {card_words(tr, name)}",
            Picture(partial(art.card, tr, deck, place)),
            lines(card_words(tr, quest.text), *stars, source),
            accent=screens.SAND,
        )

    def preview(self, tr: Translator, deck: Deck) -> Drawing:
        return art.preview(tr, deck)
