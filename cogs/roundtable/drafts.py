"""A half-built choice: the menus that a decision needs, their ticks, and the move they make."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot.games.contract import Refusal
from bot.games.roundtable import legality, options
from bot.games.roundtable.actions import Action, Bid, Discard, Join, Pass, Play, Sponsor, Strike
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.ready import ready_bids
from bot.games.roundtable.suggestions import SponsorAdvice
from cogs.roundtable import offers
from cogs.roundtable.match import SeenTable
from cogs.ui.controls import MALFORMED
from cogs.ui.screen import OPTIONS

TICKS = TypeAdapter(dict[str, list[str]])
CHOOSING_CARDS = ("play", "pay", "trim", "tribute")
COPIES = 5  # of one Ally in a menu. More can be played by typing.


class Question(NamedTuple):
    """One thing to choose. It takes several menus when it has more answers than one can hold."""

    name: str
    answers: dict[str, Any]  # by the value that Discord sends back
    many: bool = True

    @property
    def pages(self) -> list[list[str]]:
        values = list(self.answers)
        return [values[first : first + OPTIONS] for first in range(0, len(values), OPTIONS)]


class Draft:
    """Ticks are kept as menu values. One that is no longer on offer simply stops counting."""

    def __init__(self, match: SeenTable) -> None:
        self.match, self.view = match, match.view
        decision, self.kind = self.view.awaited[self.view.me]
        try:
            self.ticks = TICKS.validate_json(match.drafts.get(decision, ""))
        except ValidationError:  # none yet, or one that is damaged and not worth a stuck panel
            self.ticks = {}
            if self.kind == "sponsor":
                self.lay(self.advice.layout or ())

    def dumps(self) -> str:
        return TICKS.dump_json(self.ticks).decode()

    def tick(self, name: str, page: int, values: Sequence[str]) -> None:
        if stage := re.fullmatch(r"(?:foe|weapons)(\d)", name):  # which another panel has open
            self.ticks["stage"] = [stage[1]]
        question = next((each for each in self.questions() if each.name == name), None)
        offered = question.pages[page] if question and page < len(question.pages) else []
        if not question or not offered or not set(values) <= set(offered):
            raise Refusal(MALFORMED)
        if not question.many and len(values) != 1:
            raise Refusal(MALFORMED)
        elsewhere = [value for value in self.ticks.get(name, []) if value not in offered]
        self.ticks[name] = [*(elsewhere if question.many else []), *dict.fromkeys(values)]

    def ticked(self, question: Question) -> list[str]:
        return [value for value in question.answers if value in self.ticks.get(question.name, ())]

    def chosen(self, question: Question) -> tuple[Any, ...]:
        return tuple(question.answers[value] for value in self.ticked(question))

    def questions(self) -> list[Question]:
        own: dict[str, Callable[[], list[Question]]] = {
            "bid": lambda: [self._bids()],
            "sponsor": self._stage_questions,
        }
        main = [self._cards()] if self.kind in CHOOSING_CARDS else own.get(self.kind, list)()
        return [each for each in (*main, self._allies(), self._strikes()) if each.answers]

    def ready(self) -> list[Action]:
        """The moves that one press makes, until the member chooses cards or a bid of their own."""
        if self.kind == "play" and not self.cards:
            return [
                Play(each.cards, self.strikes) for each in offers.plays(self.match, self.strikes)
            ]
        if self.kind == "bid" and "bid" not in self.ticks:
            return [*ready_bids(self.view, self.aside, self.strikes)]
        if self.kind in CHOOSING_CARDS and not self.begun:
            return [offers.knights_move(self.match)]
        return []

    @property
    def aside(self) -> Cards:
        """The Allies, and any Amour, that go into play with the move."""
        return self.chosen(self._allies())

    @property
    def strikes(self) -> tuple[Strike, ...]:
        pairs = zip(options.strikers(self.view), self.chosen(self._strikes()), strict=False)
        return tuple(Strike(card, seat, ally) for card, (seat, ally) in pairs)

    @property
    def cards(self) -> Cards:
        return self.chosen(self._cards())

    @property
    def debt(self) -> options.Debt:
        return options.debt(self.view, self.aside + tuple(strike.card for strike in self.strikes))

    @cached_property
    def advice(self) -> SponsorAdvice:
        return offers.sponsoring(self.match)

    @property
    def can_sponsor(self) -> bool:
        return self.advice.layout is not None

    @property
    def editing(self) -> int | None:
        """The stage that a sponsor has opened."""
        return next(iter(self.chosen(self._stages())), None)

    @property
    def layout(self) -> Layout:
        return tuple(self._pile(stage) for stage in range(self.view.quest_card.stages))

    def yes(self) -> Action:
        allies, strikes = self._just_allies(), self.strikes
        match self.kind:
            case "play":
                return Play(self.cards, strikes)
            case "sponsor":
                return Sponsor(self.layout, allies=allies, strikes=strikes)
            case "join" | "enter":
                return Join(allies=allies, strikes=strikes)
            case "bid":
                least = options.legal_bids(self.view).start
                amount = next(iter(self.chosen(self._bids())), least)
                amour = next((card for card in self.aside if card in self.view.deck.amour), None)
                return Bid(amount, amour, allies=allies, strikes=strikes)
            case _:
                return Discard(self.cards, allies=allies, strikes=strikes)

    def no(self) -> Action:
        return Pass(allies=self._just_allies(), strikes=self.strikes)

    def _just_allies(self) -> Cards:
        return tuple(card for card in self.aside if card in self.view.deck.ally)

    def _values(self, cards: Iterable[Card], most: int = 1) -> dict[str, Card]:
        """A value for each copy: the card's place in the deck, then which copy it is."""
        return {
            f"{self.view.deck.order[card]}.{copy}": card
            for card, held in Counter(cards).items()
            for copy in range(1, min(held, most) + 1)
        }

    def _cards(self) -> Question:
        if self.kind == "play":
            return Question("cards", self._values(options.playable(self.view), COPIES))
        owed, among = self.debt
        return Question("cards", self._values(among, owed))

    def _allies(self) -> Question:
        return Question("allies", self._values(options.asides(self.view), COPIES))

    def _strikes(self) -> Question:
        targets = options.targets(self.view) if options.strikers(self.view) else []
        order = self.view.deck.order
        return Question(
            "strikes", {f"{seat}.{order[ally]}": (seat, ally) for seat, ally in targets}
        )

    def _bids(self) -> Question:
        bids = options.legal_bids(self.view, self.aside, self.strikes)[: 2 * OPTIONS]
        return Question("bid", {str(bid): bid for bid in bids}, many=False)

    def _stages(self) -> Question:
        stages = range(self.view.quest_card.stages)
        return Question("stage", {str(stage): stage for stage in stages}, many=False)

    def _foes(self, stage: int) -> Question:
        deck = self.view.deck
        cards = (card for card in self.view.hand if card in deck.foe or card in deck.test)
        return Question(f"foe{stage}", self._values(cards), many=False)

    def _weapons(self, stage: int) -> Question:
        armed = not any(card in self.view.deck.test for card in self.chosen(self._foes(stage)))
        cards = (card for card in self.view.hand if armed and card in self.view.deck.weapon)
        return Question(f"weapons{stage}", self._values(cards))

    def _pile(self, stage: int) -> Cards:
        return self.chosen(self._foes(stage)) + self.chosen(self._weapons(stage))

    def _stage_questions(self) -> list[Question]:
        if not self.can_sponsor:
            return []
        if self.editing is None:
            return [self._stages()]
        return [self._stages(), self._foes(self.editing), self._weapons(self.editing)]

    def lay(self, layout: Layout) -> None:
        for stage, (foe, *weapons) in enumerate(layout):
            self.ticks[f"foe{stage}"] = list(self._values([foe]))
            self.ticks[f"weapons{stage}"] = list(self._values(weapons))

    @property
    def begun(self) -> bool:
        """Whether the member has made a choice of their own. Only looking at a stage is none."""
        if self.kind == "sponsor":
            laid, suggested = self.layout, self.advice.layout or ()
            return bool(suggested) and [*map(sorted, laid)] != [*map(sorted, suggested)]
        if self.kind in CHOOSING_CARDS:
            return bool(self.cards or self.aside or self.strikes)
        return "bid" in self.ticks


def drafted(match: SeenTable) -> Action | None:
    """What to play for a member who chose, and never confirmed."""
    if match.awaited[match.view.me].number not in match.drafts:
        return None
    draft = Draft(match)
    try:
        legality.check(draft.view, draft.yes())
    except Refusal:
        return None
    return draft.yes() if draft.begun else None


def seal(action: Action) -> int:
    """Lets a button make only the move that its own panel showed."""
    return zlib.crc32(repr(action).encode()) % 1_000_000
