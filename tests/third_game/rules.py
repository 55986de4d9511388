"""Three Dice: roll three times and add them up."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from bot.games.contract import Decision, Placing, Refusal, Rulebook
from bot.games.decks import BaseCard, BaseDeck


class Deck(BaseDeck):
    game: Literal["threedice"]
    charms: tuple[BaseCard, ...]


@dataclass
class State:
    dice: list[int] = field(default_factory=list)
    stopped: bool = False


class View(NamedTuple):
    turn: int
    dice: tuple[int, ...]


class Game:
    turn = 1

    def __init__(self, _deck, _rules, state, chance):
        self.state, self.chance = state, chance

    def decisions(self):
        return {} if self.result() else {0: Decision(len(self.state.dice), "roll")}

    def apply(self, _seat, action):
        if self.result():
            raise Refusal("It is over.")
        if action["do"] == "stop":
            self.state.stopped = True
        else:
            self.state.dice += [self.chance.numbers(1, 6, len(self.state.dice))[0] + 1]
        return []

    def view(self, _seat):
        return View(self.turn, tuple(self.state.dice))

    def result(self):
        over = self.state.stopped or len(self.state.dice) == 3
        return (Placing(1, sum(self.state.dice), 0),) if over else None


THREE_DICE = Rulebook(
    name="threedice",
    title="Three Dice",
    rule_sets=("standard",),
    seats=range(1, 2),
    deck=Deck,
    state=TypeAdapter(State),
    action=TypeAdapter(dict[str, str]),
    start=lambda deck, rules, _seats, chance: Game(deck, rules, State(), chance),
    resume=Game,
    players={"random": lambda _view, _rng: {"do": "roll"}},
    resignation={"do": "stop"},
)
