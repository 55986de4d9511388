"""Round Table, for the parts of the bot that show any game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.art import roundtable as art
from bot.art.drawing import Drawing
from bot.games.contract import AnyGame
from bot.games.roundtable.deck import DealtCard, Deck
from bot.games.roundtable.view import View
from bot.hosting.match import Match
from bot.i18n import ENGLISH
from cogs.matches.presenter import Presenter
from cogs.roundtable import board, guide, narration, situation
from cogs.roundtable.cardtext import AnyCard, describe
from cogs.ui.screen import Picture, Screen, lines, screen
from cogs.ui.text import count, grouped, plain, small


class RoundTablePresenter(Presenter):
    help_pages = guide.PAGES

    async def board(self, match: Match) -> Screen:
        return board.board(match)

    def chapter(self, match: Match) -> int:
        """The lobby, each Story turn, then the result."""
        return match.turn + (match.status == "finished")

    def recap(self, match: Match, chapter: int) -> Screen:
        return board.recap(match, chapter)

    def phase_rules(self, rules: str, phase: str) -> str | None:
        return guide.phase_rules(rules, phase)

    def frame(self, match: Match, game: AnyGame, events: Sequence[Any]) -> Screen:
        table: View = game.view(None)
        own: list[View] = [game.view(seat) for seat in range(len(match.seats))]
        hands = [
            f"{narration.named(match, view.me)} · {situation.standing(view, view.me)} · "
            f"{situation.in_play(view, view.me)}\n{small(grouped(view.hand) or 'No cards')}"
            + (f"\n🔒 Playing {grouped(view.sealed.cards) or 'nothing'}" if view.sealed else "")
            for view in own
        ]
        return screen(
            f"**{situation.title(table)}**",
            Picture(partial(art.board, ENGLISH, table)),
            narration.log(match, events),
            situation.stages(own[table.quest.sponsor]) if table.quest else None,
            *hands,
            accent=board.CRIMSON,
        )

    def card_names(self, deck: Deck) -> list[str]:
        return list(_cards(deck))

    def card(self, deck: Deck, name: str) -> Screen:
        card = _cards(deck)[name]
        notes = ["Round Table", plain(deck.name)]
        if isinstance(card, DealtCard):
            notes.append(count(card.copies, "copy", "copies"))
            notes += ["full rules only"] if card.full_only else []
        return screen(
            f"### {plain(name)}",
            Picture(partial(art.card, ENGLISH, deck, name)),
            lines(describe(card), card.text and f"*{plain(card.text)}*", small(" · ".join(notes))),
            accent=board.CRIMSON,
        )

    def preview(self, deck: Deck) -> Drawing:
        return art.preview(ENGLISH, deck)


def _cards(deck: Deck) -> dict[str, AnyCard]:
    return {**deck.adventure, **deck.story, **{rank.name: rank for rank in deck.ranks}}
