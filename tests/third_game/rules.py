"""Three Dice: two players take turns to roll, three times each. The higher total wins."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from bot.games.contract import Decision, DeckChecks, Level, Placing, Refusal, Rulebook
from bot.games.decks import BaseCard, BaseDeck
from bot.i18n import phrase


class Deck(BaseDeck):
    game: Literal["threedice"]
    charms: tuple[BaseCard, ...]


def deck_problems(deck):
    if len(deck.charms) % 2:
        yield phrase("charms: two players cannot share an odd number; add or remove one")


@dataclass
class Roll:
    kind: Literal["roll"] = "roll"


@dataclass
class State:
    dice: list[int] = field(default_factory=list)


class View(NamedTuple):
    turn: int
    totals: tuple[int, int]


class Game:
    def __init__(self, _deck, _rules, state, chance):
        self.state, self.chance = state, chance

    @property
    def turn(self):
        return len(self.state.dice) + 1

    def decisions(self):
        return {} if self.result() else {len(self.state.dice) % 2: Decision(self.turn, "roll")}

    def apply(self, seat, _action):
        if seat not in self.decisions():
            raise Refusal("It is not your roll.")
        self.state.dice += [self.chance.numbers(1, 6, self.turn)[0] + 1]
        return []

    def view(self, _seat):
        return View(self.turn, (sum(self.state.dice[::2]), sum(self.state.dice[1::2])))

    def result(self):
        totals = self.view(None).totals
        placings = tuple(Placing(1 + (total < max(totals)), total, 0) for total in totals)
        return placings if len(self.state.dice) == 6 else None


THREE_DICE = Rulebook(
    name="threedice",
    title="Three Dice",
    rule_sets=("standard",),
    seats=range(2, 3),
    deck=Deck,
    state=TypeAdapter(State),
    action=TypeAdapter(Roll),
    start=lambda deck, rules, _seats, chance: Game(deck, rules, State(), chance),
    resume=Game,
    players={"random": lambda _view, _rng: Roll()},
    levels={"random": Level(lambda _view, _rng: Roll(), "Roller", "It rolls", 1000)},
    stand_in="random",
    deck_checks=DeckChecks(problems=deck_problems),
)
