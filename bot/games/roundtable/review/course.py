"""Every seat's chance of winning, turn by turn, with all the hands face up."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games.chance import Chance, SeededChance
from bot.games.records import Move
from bot.games.roundtable.deck import Card, Deck
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.history import Happening, TurnBegan
from bot.games.roundtable.opponents.card_counting import read_history
from bot.games.roundtable.search import value
from bot.games.roundtable.search.kit import kit_for
from bot.games.roundtable.search.tables import Tables
from bot.games.roundtable.state import State

Chances = tuple[float, ...]  # by seat


@dataclass(frozen=True, slots=True)
class TurningPoint:
    turn: int
    card: Card
    seat: int
    before: float
    after: float


@dataclass(frozen=True, slots=True)
class Course:
    turns: int
    chances: tuple[Chances, ...]  # before each turn, and then the result if the game had one
    turning_point: TurningPoint | None


class _Watched(RoundTable):
    """It takes a reading as each turn begins, since one move can run through several turns."""

    def __init__(self, deck: Deck, rules: str, state: State, chance: Chance) -> None:
        super().__init__(deck, rules, state, chance)
        self.chances: list[Chances] = []

    def tell(self, happening: Happening) -> None:
        if isinstance(happening, TurnBegan):
            view, self._last_view = self.view(None), None
            kit = kit_for(view)
            table = Tables.public(kit, view, read_history(view, kit.known).given, 1)
            table.hands[0] = [kit.row(tuple(knight.hand)) for knight in self.state.knights]
            story = value.story_to_come(kit, view, with_this_card=True)
            self.chances.append(tuple(value.win_chances(table, view.drawer, story)[0].tolist()))
        super().tell(happening)


def course(deck: Deck, rules: str, seats: int, seed: str, moves: Sequence[Move]) -> Course:
    game = _Watched.start(deck, rules, seats, SeededChance(seed))
    assert isinstance(game, _Watched)
    for seat, action in moves:
        game.perform(seat, action)
    chances, winners = game.chances, game.state.winners
    if winners:
        chances.append(tuple((seat in winners) / len(winners) for seat in range(seats)))
    cards = [each.card for each in game.state.history if isinstance(each, TurnBegan)]
    swings = [
        TurningPoint(turn, card, seat, before[seat], after[seat])
        for turn, (card, before, after) in enumerate(
            zip(cards, chances, chances[1:], strict=False), 1
        )
        for seat in winners or range(seats)
    ]
    turning_point = max(swings, key=lambda each: each.after - each.before, default=None)
    return Course(
        len(cards), tuple(tuple(round(c, 4) for c in turn) for turn in chances), turning_point
    )
