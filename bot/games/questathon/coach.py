"""The best move and why, and how much of a finished run's score was skill."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Assign, Quit, Roll, SecondWind
from bot.games.questathon.dice import Dice, without
from bot.games.questathon.rules import Reason
from bot.games.questathon.solver import Solution
from bot.games.questathon.view import View
from bot.i18n import Figure, Phrase, mark, phrase, plural_phrase

TIE = 1e-9  # moves this close differ only by floating-point error
NOTICEABLE = 0.005  # any less would read as 0.00 Stars
COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Hint:
    action: Action
    advice: Phrase
    why: tuple[Phrase, ...]  # sentences


class Habit(Enum):
    """A kind of mistake. Early is the first half of the deck's Quests."""

    FEW_EARLY = auto()
    FEW_LATE = auto()
    MANY_EARLY = auto()
    MANY_LATE = auto()
    ASSIGNING = auto()
    SECOND_WIND = auto()
    STOPPING = auto()


@dataclass(frozen=True, slots=True)
class Leak:
    """All of a run's lesser mistakes of one kind."""

    habit: Habit
    times: int
    cost: float


@dataclass(frozen=True, slots=True)
class Mistake:
    move: int  # its place among the moves, from 0
    turn: int
    quest: int  # its place in the deck's list
    star: int  # from 0
    cost: float  # in expected Stars
    words: Phrase
    made: Action
    habit: Habit


@dataclass(frozen=True, slots=True)
class Review:
    """A score, split so that expectation + luck + decisions - unplayed = score."""

    score: int
    expectation: float
    luck: float
    decisions: float  # never above zero
    accuracy: float  # from 0 to 100
    course: tuple[float, ...]  # expected final Stars, before the first move and after each
    costliest: tuple[Mistake, ...]
    unplayed: float = 0  # to one decimal, what was still to expect when someone else ended it
    rest: tuple[Leak, ...] = ()  # all the loss that is not in `costliest`, largest first

    @property
    def shown(self) -> tuple[float, float, float]:
        """The three parts to one decimal. Luck takes up the rounding, so they still add up."""
        expectation, decisions = round(self.expectation * 10), round(self.decisions * 10)
        luck = self.score * 10 - expectation - decisions + round(self.unplayed * 10)
        return expectation / 10, luck / 10, decisions / 10


def hint(solution: Solution, view: View) -> Hint:
    options = solution.options(view)
    if not options:
        raise Refusal(Reason.OVER)
    best = best_of(options)
    expected = options.pop(best)
    outlook = phrase(
        "Perfect play from here averages {stars} Stars in all.", stars=Figure(expected)
    )
    why = [_effect(view, best), outlook]
    if options:
        runner_up = best_of(options)
        cost = expected - options[runner_up]
        if cost < TIE:
            verdict = mark("The next best, {move}, is just as good.")
        elif cost < NOTICEABLE:
            verdict = mark("The next best, {move}, costs less than 0.01 Stars.")
        else:
            verdict = mark("The next best, {move}, costs {stars} Stars.")
        why.append(phrase(verdict, move=_named(runner_up)[1], stars=_stars(cost)))
    return Hint(best, _named(best)[0], tuple(why))


def review(
    solution: Solution,
    moves: Sequence[tuple[View, Action]],
    final: View,
    *,
    cut_short: bool = False,
) -> Review:
    """Judge a finished run, given each move with the view that it was made from."""
    if final.ending is None:
        raise Refusal(Reason.NOT_OVER)
    course, mistakes, unplayed = [], [], 0.0
    for move, (view, made) in enumerate(moves):
        # The rules accept assigned dice in any order.
        action = Assign(tuple(sorted(made.dice))) if isinstance(made, Assign) else made
        options = solution.options(view)
        best = best_of(options)
        course.append(options[best])
        cost = options[best] - (view.score if isinstance(action, Quit) else options[action])
        if cut_short and isinstance(action, Quit):
            unplayed = round(cost, 1)
        elif cost >= TIE:
            words = phrase(
                _regret(action), made=_dice(action), best=_dice(best), stars=_stars(cost)
            )
            where = (move, view.turn, view.quest, view.star)
            mistakes.append(Mistake(*where, cost, words, action, _habit(view, action, best)))
    course.append(float(final.score))

    lost = sum((mistake.cost for mistake in mistakes), 0.0)
    mistakes.sort(key=lambda mistake: mistake.cost, reverse=True)
    costliest = tuple(m for m in mistakes[:COSTLIEST] if m.cost >= NOTICEABLE)
    return Review(
        score=final.score,
        expectation=solution.expected_stars,
        luck=final.score - solution.expected_stars + lost + unplayed,
        decisions=0 - lost,
        accuracy=100 * max(0.0, 1 - lost / course[0]),
        course=tuple(course),
        costliest=costliest,
        unplayed=unplayed,
        rest=_leaks(mistakes[len(costliest) :]),
    )


def _habit(view: View, made: Action, best: Action) -> Habit:
    early = view.turn <= len(view.deck.quests) / 2
    match made, best:
        case Roll(rolled), Roll(wanted) if rolled < wanted:
            return Habit.FEW_EARLY if early else Habit.FEW_LATE
        case Roll(), _:
            return Habit.MANY_EARLY if early else Habit.MANY_LATE
        case Assign(), _:
            return Habit.ASSIGNING
        case SecondWind(), _:
            return Habit.SECOND_WIND
    return Habit.STOPPING


def _leaks(mistakes: Sequence[Mistake]) -> tuple[Leak, ...]:
    costs = {habit: [m.cost for m in mistakes if m.habit == habit] for habit in Habit}
    leaks = (Leak(habit, len(each), sum(each)) for habit, each in costs.items() if each)
    return tuple(sorted(leaks, key=lambda leak: leak.cost, reverse=True))


def best_of(options: dict[Action, float]) -> Action:
    """Of moves that tie, the first: the fewest dice to roll, or the lowest to assign."""
    most = max(options.values())
    return next(action for action, expected in options.items() if expected > most - TIE)


def _effect(view: View, action: Action) -> Phrase:
    match action:
        case Roll(dice):
            chance = view.chances[dice - 1]
            if chance == 1:
                return phrase("Your pool already meets this Star.")
            if view.chances[-1] == 0:
                return phrase("No roll can meet this Star.")
            if chance == 0:
                return phrase(
                    "That roll cannot meet this Star, but a larger one is not worth the dice."
                )
            return phrase("That roll meets this Star {share} of the time.", share=_percent(chance))
        case Assign(dice):
            left = _faces(without(view.pool, dice))
            return phrase("That meets this Star and leaves {dice} in the pool.", dice=left)
        case SecondWind(take=True):
            again = view._replace(supply=view.supply + len(view.pool), pool=())
            return plural_phrase(
                "That gives you a supply of {n} die and another try at this Star "
                "({share} with the largest roll).",
                "That gives you a supply of {n} dice and another try at this Star "
                "({share} with the largest roll).",
                again.supply,
                share=_percent(again.chances[-1]),
            )
        case _:
            kept = _faces(view.pool)
            return phrase("That gives up this Star but keeps {dice} in the pool.", dice=kept)


def _named(action: Action) -> tuple[Phrase, Phrase]:
    """As advice, and as a noun."""
    match action:
        case Roll(n):
            return plural_phrase("Roll {n} die.", "Roll {n} dice.", n), phrase("rolling {n}", n=n)
        case Assign():
            dice = _dice(action)
            return phrase("Assign {dice}.", dice=dice), phrase("assigning {dice}", dice=dice)
        case SecondWind(take=True):
            return phrase("Take your Second Wind."), phrase("taking your Second Wind")
        case _:
            return phrase("Keep the pool."), phrase("keeping the pool")


def _regret(action: Action) -> str:
    match action:
        case Roll():
            return mark("Rolled {made}; rolling {best} was worth {stars} more Stars.")
        case Assign():
            return mark("Assigned {made}; assigning {best} was worth {stars} more Stars.")
        case SecondWind(take=True):
            return mark("Took the Second Wind; keeping the pool was worth {stars} more Stars.")
        case SecondWind():
            return mark("Kept the pool; taking the Second Wind was worth {stars} more Stars.")
        case _:  # by quitting or by idling out
            return mark("Stopped early; playing on was worth {stars} more Stars.")


def _dice(action: Action) -> object:
    """How many were rolled, or which were assigned."""
    if isinstance(action, Assign):
        return _faces(action.dice)
    return action.dice if isinstance(action, Roll) else None


def _faces(dice: Dice) -> Dice | Phrase:
    return dice if len(dice) > 1 else phrase("a {face}", face=dice[0])


def _stars(stars: float) -> Figure:
    return Figure(stars, "0.0" if stars >= 0.1 else "0.00")


def _percent(chance: Fraction) -> Phrase | Figure:
    """Only what is certain or impossible reads as 100% or 0%."""
    if 0 < chance < Fraction(1, 100):
        return phrase("under 1%")
    return phrase("over 99%") if Fraction(99, 100) < chance < 1 else Figure(float(chance), "0%")
