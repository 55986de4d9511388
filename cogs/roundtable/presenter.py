"""Round Table, for the parts of the bot that show any game."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from bot.art import roundtable as art
from bot.art.drawing import Drawing
from bot.games.contract import Game
from bot.games.roundtable import history as h
from bot.games.roundtable.actions import Action
from bot.games.roundtable.deck import DealtCard, Deck
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark
from cogs.matches.presenter import HelpPage, TablePresenter
from cogs.matches.wording import named
from cogs.roundtable import board, guide, narration, situation
from cogs.roundtable.cardtext import AnyCard, describe
from cogs.roundtable.match import TableMatch
from cogs.roundtable.panel import panel
from cogs.ui.screen import Picture, Screen, lines, screen
from cogs.ui.text import count, grouped, plain, small

NEWS = (h.Sponsored, h.TestRevealed, h.Revealed, h.FinalBegan)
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
    levels = board.LEVELS
    questions = QUESTIONS
    intro = mark(
        "🏰 **Quests of the Round Table** is a card game for 2 to 4. `/roundtable start` opens a "
        "lobby for friends, and `/roundtable start computers: 3` lets you play now."
    )

    def board(self, tr: Translator, match: TableMatch) -> Screen:
        return board.board(match)

    def panel(self, tr: Translator, match: TableMatch, seat: int) -> Screen:
        return panel(match, seat)

    def chapter(self, match: TableMatch) -> int:
        """The lobby, each Story turn, then the result."""
        return match.turn + (match.status == "finished")

    def news(self, match: TableMatch) -> int:
        history = match.game.view(None).history if match.started else ()
        return sum(isinstance(happening, NEWS) for happening in history)

    def recap(self, tr: Translator, match: TableMatch, chapter: int) -> Screen:
        return board.recap(match, chapter)

    def help_pages(self, tr: Translator) -> Mapping[str, HelpPage]:
        return guide.PAGES

    def phase_rules(self, tr: Translator, rules: str, phase: str) -> str | None:
        return guide.phase_rules(rules, phase)

    def frame(
        self, tr: Translator, match: TableMatch, game: Game[Action, View], events: Sequence[Any]
    ) -> Screen:
        table = game.view(None)
        own = [game.view(seat) for seat in range(len(match.seats))]
        hands = [
            f"{named(tr, match, view.me)} · {situation.standing(view, view.me)} · "
            f"{situation.in_play(view, view.me)}\n{small(grouped(view.hand) or 'No cards')}"
            + (f"\n🔒 Playing {grouped(view.sealed.cards) or 'nothing'}" if view.sealed else "")
            for view in own
        ]
        return screen(
            f"**{situation.title(table)}**",
            Picture(partial(art.board, tr, table)),
            narration.log(match, events),
            situation.stages(own[table.quest.sponsor]) if table.quest else None,
            *hands,
            accent=board.CRIMSON,
        )

    def card_names(self, deck: Deck) -> list[str]:
        return list(_cards(deck))

    def card(self, tr: Translator, deck: Deck, name: str) -> Screen:
        card = _cards(deck)[name]
        notes = ["Round Table", plain(deck.name)]
        if isinstance(card, DealtCard):
            notes.append(count(card.copies, "copy", "copies"))
            notes += ["full rules only"] if card.full_only else []
        return screen(
            f"### {plain(name)}",
            Picture(partial(art.card, tr, deck, name)),
            lines(describe(card), card.text and f"*{plain(card.text)}*", small(" · ".join(notes))),
            accent=board.CRIMSON,
        )

    def preview(self, tr: Translator, deck: Deck) -> Drawing:
        return art.preview(tr, deck)


def _cards(deck: Deck) -> dict[str, AnyCard]:
    return {**deck.adventure, **deck.story, **{rank.name: rank for rank in deck.ranks}}
