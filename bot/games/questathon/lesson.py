"""A position with every option worked out, and why one option beats another."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.questathon.actions import Action, Roll
from bot.games.questathon.coach import best_of
from bot.games.questathon.dice import STARS
from bot.games.questathon.solver import Outlook, Solution
from bot.games.questathon.view import View


class Lead(NamedTuple):
    """The best move's lead over another, in expected Stars to two decimals. The parts add up."""

    total: float
    this_star: float
    later_stars: float  # of this Quest
    later_quests: float


@dataclass(frozen=True)
class Lesson:
    """It holds all that is needed to judge an answer, so it can be stored without its solution."""

    view: View
    options: tuple[tuple[Action, Outlook], ...]

    @classmethod
    def of(cls, solution: Solution, view: View) -> "Lesson":
        return cls(view, tuple(solution.outlooks(view).items()))

    @property
    def worths(self) -> dict[Action, float]:
        return {action: outlook.worth for action, outlook in self.options}

    @property
    def best(self) -> Action:
        return best_of(self.worths)

    def outlook(self, action: Action) -> Outlook:
        return dict(self.options)[action]

    def cost(self, action: Action) -> float:
        return max(0.0, self.outlook(self.best).worth - self.outlook(action).worth)

    def lead_over(self, other: Action) -> Lead:
        best, worse = self.outlook(self.best), self.outlook(other)
        total = round(100 * self.cost(other))
        now = round(100 * (best.this_star - worse.this_star))
        later = round(100 * (best.later_quests - worse.later_quests))
        if self.view.star == STARS - 1:
            later = total - now
        return Lead(total / 100, now / 100, (total - now - later) / 100, later / 100)

    def rolls_more_than(self, other: Action) -> bool:
        best = self.best
        return isinstance(best, Roll) and isinstance(other, Roll) and best.dice > other.dice
