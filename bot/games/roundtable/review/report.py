"""A whole Review, made in pieces so that it can show progress and share a worker."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.games.chance import SeededChance
from bot.games.records import Move
from bot.games.roundtable.actions import Look, Sponsor
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.review.choices import Verdict, judge
from bot.games.roundtable.review.course import Course, course
from bot.games.roundtable.review.secrets import Secret, secrets
from bot.games.roundtable.view import View

COSTLIEST, LESSER = 3, 7  # mistakes that are shown in full, and those after them that are named
# These bound the work for a game of any length. A longer game's last choices are the ones judged.
MOST_CHOICES = 120
MOST_PLAYOUTS, MOST_FOR_ONE_CHOICE = 240_000, 6000


class Played(NamedTuple):
    """A game to review."""

    deck: Deck
    rules: str
    seats: int
    seed: str
    moves: Sequence[Move]

    def views(self, numbers: Collection[int]) -> Iterator[tuple[int, View]]:
        """What the mover saw before each of these moves."""
        game = self._start()
        for number, (seat, action) in enumerate(self.moves[: max(numbers, default=-1) + 1]):
            if number in numbers:
                yield number, game.view(seat)
            game.perform(seat, action)

    def ending(self) -> View:
        game = self._start()
        for seat, action in self.moves:
            game.perform(seat, action)
        return game.view(None)

    def _start(self) -> RoundTable:
        return RoundTable.start(self.deck, self.rules, self.seats, SeededChance(self.seed))


class Plan(NamedTuple):
    numbers: list[int]  # of the moves to judge
    budget: int  # play-outs for each
    skipped: int


@dataclass(frozen=True, slots=True)
class Review:
    seat: int
    course: Course
    judged: int
    skipped: int  # early choices of a very long game
    mistakes: tuple[Verdict, ...]  # the costliest first
    best: Verdict | None
    secrets: tuple[Secret, ...]
    lesser: tuple[Verdict, ...]


def plan(moves: Sequence[Move], seat: int, covered: Collection[int] = ()) -> Plan:
    """`covered` are the moves that a stand-in made, which are no fault of the seat's member."""
    own = [
        number
        for number, move in enumerate(moves)
        if move.seat == seat and number not in covered and not isinstance(move.action, Look)
    ]
    numbers = own[-MOST_CHOICES:]
    budget = min(MOST_FOR_ONE_CHOICE, MOST_PLAYOUTS // max(1, len(numbers)))
    return Plan(numbers, budget, len(own) - len(numbers))


def verdicts(game: Played, numbers: Collection[int], budget: int) -> list[Verdict]:
    found = (judge(view, n, game.moves[n].action, budget) for n, view in game.views(numbers))
    return [verdict for verdict in found if verdict]


def conclude(game: Played, seat: int, planned: Plan, found: Sequence[Verdict]) -> Review:
    mistakes = sorted((each for each in found if each.loss > 0), key=lambda each: -each.loss)
    good = (each for each in found if each.loss < 0)
    best = max(good, key=lambda each: (each.beats_the_knight, -each.loss), default=None)
    history = game.ending().history
    laid = {n: move.action for n, move in enumerate(game.moves) if isinstance(move.action, Sponsor)}
    hidden = [each for n, view in game.views(laid) for each in secrets(view, laid[n], history)]
    counts = len(planned.numbers), planned.skipped
    costliest, lesser = tuple(mistakes[:COSTLIEST]), tuple(mistakes[COSTLIEST:][:LESSER])
    return Review(seat, course(*game), *counts, costliest, best, tuple(hidden), lesser)


def review(game: Played, seat: int, progress: Callable[[int, int], None] | None = None) -> Review:
    """All in one go."""
    planned, found = plan(game.moves, seat), []
    for done, number in enumerate(planned.numbers, 1):
        found += verdicts(game, [number], planned.budget)
        if progress:
            progress(done, len(planned.numbers))
    return conclude(game, seat, planned, found)
