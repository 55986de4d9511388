"""Round Table, for the parts of the bot that show any game."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any

from bot.art import roundtable as art
from bot.art.drawing import Drawing
from bot.art.roundtable.faces import every_card
from bot.games.contract import Game
from bot.games.roundtable import history as h
from bot.games.roundtable.actions import Action
from bot.games.roundtable.deck import DealtCard, Deck
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark
from cogs.presenting.presenter import HelpPage, Section, TablePresenter
from cogs.presenting.wording import named, names_to_draw
from cogs.roundtable import alone, board, guide, narration, situation
from cogs.roundtable.cardtext import describe, grouped
from cogs.roundtable.drafts import drafted
from cogs.roundtable.match import CRIMSON, SeenTable
from cogs.roundtable.panel import panel
from cogs.ui.screen import Button, Caption, Picture, Screen, lines, screen
from cogs.ui.text import card_words, small

NEWS = (h.TestRevealed, h.Revealed, h.FinalBegan)
QUESTIONS = {
    "sponsor": mark("Will you sponsor the quest?"),
    "join": mark("Will you join the quest?"),
    "enter": mark("Will you enter the tournament?"),
    "play": mark("Which cards will you play?"),
    "bid": mark("What will you bid?"),
    "pay": mark("Which cards will you give up for your bid?"),
    "trim": mark("Your hand is too large: which cards will you discard?"),
    "tribute": mark("Which cards will you give up to the Event?"),
}


class RoundTablePresenter(TablePresenter[Deck, Action, View]):
    book = ROUNDTABLE
    questions = QUESTIONS
    competitions = MappingProxyType(
        {"tournament": mark("Round Table tournament"), "night": mark("Game night")}
    )
    other_boards = MappingProxyType(alone.BOARDS)
    daily = alone.STYLE
    intro = mark("🏰 **Quests of the Round Table** is a card game of hidden hands, for 2 to 4.")

    def starters(self, tr: Translator) -> list[Button]:
        return [
            Button(tr("Learn"), "roundtable:lesson:"),
            Button(tr("Today's daily"), "roundtable:daily", "success"),
            Button(tr("Quick game"), "roundtable:quick", "primary"),
            Button(tr("Table for friends"), "roundtable:table", "primary"),
        ]

    def sections(self, tr: Translator, deck_hash: str) -> Iterable[Section]:
        return [*super().sections(tr, deck_hash), *alone.sections(tr)]

    def board(self, tr: Translator, match: SeenTable) -> Screen:
        return board.board(tr, match)

    def panel(self, tr: Translator, match: SeenTable) -> Screen:
        return panel(tr, match)

    def drafted(self, match: SeenTable) -> Action | None:
        return drafted(match)

    def chapter(self, match: SeenTable) -> int:
        """The lobby, each Story turn, then the result. A new board would bury a lone player's
        panel, so theirs stays one message until the result."""
        if match.lone and match.status != "finished":
            return 0
        return match.turn + (match.status == "finished")

    def news(self, match: SeenTable) -> int:
        history = match.view.history if match.turn else ()
        return sum(isinstance(happening, NEWS) for happening in history)

    def recap(self, tr: Translator, match: SeenTable, chapter: int) -> Screen:
        return board.recap(tr, match, chapter)

    def look_ups(self, tr: Translator, match: SeenTable) -> list[Button]:
        return board.look_ups(tr, match)

    def help_pages(self, tr: Translator) -> Mapping[str, HelpPage]:
        return guide.pages(tr)

    def phase_rules(self, tr: Translator, rules: str, phase: str) -> str | None:
        return guide.phase_rules(tr, rules, phase)

    def frame(
        self, tr: Translator, match: SeenTable, game: Game[Action, View], events: Sequence[Any]
    ) -> Screen:
        table = game.view(None)
        own = [game.view(seat) for seat in range(len(match.seats))]
        if not (events or any(view.caught_up for view in own)):  # before the first move
            events = table.history
        stages = situation.stages(tr, own[table.quest.sponsor]) if table.quest else None
        in_brief = narration.Narrator(tr, match, narration.Detail.OUTCOMES).in_brief(events)
        draw = partial(art.open_hands, tr, own, names_to_draw(tr, match))
        hands = (_open_hand(tr, match, view) for view in own)
        return screen(
            f"**{situation.title(tr, table)}**",
            Picture(draw, art.open_hands_aspect(len(own))),
            narration.log(tr, match, events, lines(*in_brief)),
            Caption(lines(situation.seats(tr, match, table), stages, *hands)),
            accent=CRIMSON,
        )

    def card_names(self, deck: Deck) -> list[str]:
        return list(every_card(deck))

    def card(self, tr: Translator, deck: Deck, name: str) -> Screen:
        card = every_card(deck)[name]
        notes = [tr("Round Table"), card_words(tr, deck.name)]
        if isinstance(card, DealtCard):
            notes.append(tr.plural("{n} copy", "{n} copies", card.copies))
            notes += [tr("full rules only")] if card.full_only else []
        flavour = card.text and f"*{card_words(tr, card.text)}*"
        return screen(
            f"### {card_words(tr, name)}",
            Picture(partial(art.card, tr, deck, name)),
            lines(describe(tr, card), flavour, small(" · ".join(notes))),
            accent=CRIMSON,
        )

    def preview(self, tr: Translator, deck: Deck) -> Drawing:
        return art.preview(tr, deck)


def _open_hand(tr: Translator, match: SeenTable, view: View) -> str:
    held = small(f"{named(tr, match, view.me)}: {grouped(tr, view.hand) or tr('No cards')}")
    if view.sealed is None:
        return held
    cards = grouped(tr, view.sealed.cards)
    return lines(held, tr("🔒 Playing {cards}", cards=cards) if cards else tr("🔒 Playing nothing"))
