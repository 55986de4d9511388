"""The best move and why, and how much of a finished run's score was skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Assign, Quit, Roll, SecondWind
from bot.games.questathon.dice import Dice, without
from bot.games.questathon.solver import Solution
from bot.games.questathon.view import View

TIE = 1e-9  # moves this close differ only by floating-point error
NOTICEABLE = 0.005  # any less would read as 0.00 Stars
COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    advice: str
    why: str


@dataclass(frozen=True, slots=True)
class Mistake:
    move: int  # its place among the moves, from 0
    turn: int
    quest: int  # its place in the deck's list
    star: int  # from 0
    cost: float  # in expected Stars
    words: str


@dataclass(frozen=True, slots=True)
class Review:
    """A score, split so that expectation + luck + decisions = score."""

    score: int
    expectation: float
    luck: float
    decisions: float  # never above zero
    accuracy: float  # from 0 to 100
    course: tuple[float, ...]  # expected final Stars, before the first move and after each
    costliest: tuple[Mistake, ...]

    @property
    def shown(self) -> tuple[str, str, str]:
        """The three parts to one decimal. Luck takes up the rounding, so they still add up."""
        expectation, decisions = round(self.expectation * 10), round(self.decisions * 10)
        luck = self.score * 10 - expectation - decisions
        return f"{expectation / 10:.1f}", f"{luck / 10:+.1f}", f"{decisions / 10:+.1f}"


def hint(solution: Solution, view: View) -> Hint:
    options = solution.options(view)
    if not options:
        raise Refusal("This run is over.")
    best = _best(options)
    expected = options.pop(best)
    why = f"{_effect(view, best)}, and perfect play from here averages {expected:.1f} Stars in all."
    if options:
        runner_up = _best(options)
        cost = expected - options[runner_up]
        if cost < TIE:
            verdict = "is just as good"
        elif cost < NOTICEABLE:
            verdict = "costs less than 0.01 Stars"
        else:
            verdict = f"costs {_stars(cost)} Stars"
        why += f" The next best, {_doing(runner_up)}, {verdict}."
    return Hint(best, _advice(best), why)


def review(solution: Solution, moves: Sequence[tuple[View, Action]], final: View) -> Review:
    """Judge a finished run, given each move with the view that it was made from."""
    if final.ending is None:
        raise Refusal("A run can be reviewed only once it is over.")
    course, mistakes = [], []
    for move, (view, made) in enumerate(moves):
        # The rules accept assigned dice in any order.
        action = Assign(tuple(sorted(made.dice))) if isinstance(made, Assign) else made
        options = solution.options(view)
        best = _best(options)
        course.append(options[best])
        cost = options[best] - (view.score if isinstance(action, Quit) else options[action])
        if cost >= TIE:
            better = "playing on" if isinstance(action, Quit) else _doing(best)
            words = f"{_done(action)}; {better} was worth {_stars(cost)} more Stars."
            mistakes.append(Mistake(move, view.turn, view.quest, view.star, cost, words))
    course.append(float(final.score))

    lost = sum((mistake.cost for mistake in mistakes), 0.0)
    mistakes.sort(key=lambda mistake: mistake.cost, reverse=True)
    return Review(
        score=final.score,
        expectation=solution.expected_stars,
        luck=final.score - solution.expected_stars + lost,
        decisions=0 - lost,
        accuracy=100 * max(0.0, 1 - lost / course[0]),
        course=tuple(course),
        costliest=tuple(m for m in mistakes[:COSTLIEST] if m.cost >= NOTICEABLE),
    )


def _best(options: dict[Action, float]) -> Action:
    """Of moves that tie, the first: the fewest dice to roll, or the lowest to assign."""
    most = max(options.values())
    return next(action for action, expected in options.items() if expected > most - TIE)


def _effect(view: View, action: Action) -> str:
    match action:
        case Roll(dice):
            chance = view.chances[dice - 1]
            if chance == 1:
                return "Your pool already meets this Star"
            if chance == 0:
                if view.chances[-1] == 0:
                    return "No roll can meet this Star"
                return "That roll cannot meet this Star, but a larger one is not worth the dice"
            return f"That roll meets this Star {_percent(chance)} of the time"
        case Assign(dice):
            return f"That meets this Star and leaves {_faces(without(view.pool, dice))} in the pool"
        case SecondWind(take=True):
            again = view._replace(supply=view.supply + len(view.pool), pool=())
            return (
                f"That gives you a supply of {again.supply} dice and another try at this Star "
                f"({_percent(again.chances[-1])} with the largest roll)"
            )
        case _:
            return f"That gives up this Star but keeps {_faces(view.pool)} in the pool"


def _advice(action: Action) -> str:
    match action:
        case Roll(dice):
            return "Roll 1 die." if dice == 1 else f"Roll {dice} dice."
        case Assign(dice):
            return f"Assign {_faces(dice)}."
        case SecondWind(take=True):
            return "Take your Second Wind."
        case _:
            return "Keep the pool."


def _doing(action: Action) -> str:
    match action:
        case Roll(dice):
            return f"rolling {dice}"
        case Assign(dice):
            return f"assigning {_faces(dice)}"
        case SecondWind(take=True):
            return "taking your Second Wind"
        case _:
            return "keeping the pool"


def _done(action: Action) -> str:
    match action:
        case Roll(dice):
            return f"You rolled {dice}"
        case Assign(dice):
            return f"You assigned {_faces(dice)}"
        case SecondWind(take):
            return "You took your Second Wind" if take else "You kept the pool"
        case _:
            return "You stopped early"  # by quitting or by idling out


def _faces(dice: Dice) -> str:
    *others, last = map(str, dice)
    return f"{', '.join(others)} and {last}" if others else f"a {last}"


def _stars(stars: float) -> str:
    return f"{stars:.1f}" if stars >= 0.1 else f"{stars:.2f}"


def _percent(chance: Fraction) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    if 0 < chance < Fraction(1, 100):
        return "under 1%"
    return "over 99%" if Fraction(99, 100) < chance < 1 else f"{float(chance):.0%}"
