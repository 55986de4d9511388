"""A solved deck: what every set of unplayed Quests is worth, and so what every choice is."""

import base64
import hashlib
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Assign, Roll, SecondWind
from bot.games.questathon.deck import Deck, Star
from bot.games.questathon.dice import DICE, STARS, Dice, without
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.solver.circuit import Circuit, Floats
from bot.games.questathon.solver.positions import positions
from bot.games.questathon.solver.quest import Figures, Paying, StarPlan, Worth, plan_quest
from bot.games.questathon.view import View
from bot.i18n import Either

MAX_QUESTS = 12
FORMAT = "questathon-solution-1"
TRIFLE = 1e-6  # of a Star: too little to change a choice, and far more than rounding


class Outlook(NamedTuple):
    """What a move leads to on average, with perfect play after it."""

    worth: float  # final Stars
    this_star: float  # the chance of meeting it, a Second Wind included
    later_quests: float  # the Stars won on them
    dice_kept: float  # at the end of this Quest


@dataclass(frozen=True, eq=False)
class Solution:
    fingerprint: str  # of the Stars and rules that were solved
    worth: Floats  # Stars to come, by set of unplayed Quests (a bit each) and dice left

    @property
    def expected_stars(self) -> float:
        """The mean score of perfect play, before the first Quest is turned over."""
        return float(self.worth[-1, DICE])

    def options(self, view: View) -> dict[Action, float]:
        """Expected final Stars for each legal move but quitting, if perfect play follows it."""
        if self.fingerprint != _fingerprint(view.deck, view.rules):
            raise ValueError("This solution is for another deck or rule set.")
        if view.decision is None:
            return {}
        plans = _plans(view.card.stars, view.rules, tuple(self._onward(view)))
        return _options(view, plans[view.star])

    def outlooks(self, view: View) -> dict[Action, Outlook]:
        """Each option's worth, and where it comes from.

        A part is found by paying a trifle more for it, and seeing how much each option gains.
        """
        options, onward = self.options(view), self._onward(view)

        def part(this_star: float, later: Floats) -> dict[Action, float]:
            pay = [1 + TRIFLE * this_star * (star == view.star) for star in range(STARS)]
            plans = plan_quest(view.card.stars, view.rules, onward + TRIFLE * later, Paying(pay))
            paid = _options(view, plans[view.star], pay[view.star])
            return {action: (paid[action] - worth) / TRIFLE for action, worth in options.items()}

        parts = (part(1, 0 * onward), part(0, onward), part(0, np.arange(DICE + 1.0)))
        return {
            action: Outlook(worth, *(round(each[action], 7) for each in parts))
            for action, worth in options.items()
        }

    def _onward(self, view: View) -> Floats:
        return np.asarray(self.worth[sum(1 << quest for quest in view.to_come)])

    def dumps(self) -> str:
        packed = zlib.compress(
            self.fingerprint.encode() + b":" + self.worth.astype("<f8").tobytes()
        )
        return f"{FORMAT}:{base64.b64encode(packed).decode()}"

    @classmethod
    def loads(cls, text: str) -> "Solution":
        version, _, packed = text.partition(":")
        if version != FORMAT:
            raise ValueError(f"This solution is not in the format {FORMAT}.")
        try:
            unpacked = zlib.decompress(base64.b64decode(packed, validate=True))  # has a checksum
            fingerprint, _, figures = unpacked.partition(b":")
            worth = np.frombuffer(figures, "<f8").reshape(-1, DICE + 1)
        except (ValueError, zlib.error) as error:
            raise ValueError("This solution is damaged.") from error
        return cls(fingerprint.decode(), worth)


def solve(
    deck: Deck, rules: str, on_progress: Callable[[int, int], None] | None = None
) -> Solution:
    """Solve a deck, telling `on_progress` how much of how much is done."""
    count = len(deck.quests)
    if count > MAX_QUESTS:
        raise Refusal(
            "Perfect play can be worked out for up to {most} Quests, and this deck has {count}.",
            most=MAX_QUESTS,
            count=count,
        )
    if rules not in QUESTATHON.rule_sets:
        known = Either(QUESTATHON.rule_sets)
        raise Refusal("The rules are {known}, not {rules}.", known=known, rules=repr(rules))

    report = on_progress or (lambda _done, _total: None)
    sets = np.arange(1 << count)
    done, total = 0, count * len(sets) // 2
    report(done, total)
    circuits = [Circuit(quest.stars, rules) for quest in deck.quests]
    worth = np.zeros((len(sets), DICE + 1))
    for size in range(1, count + 1):
        layer = sets[np.bitwise_count(sets) == size]
        for quest, circuit in enumerate(circuits):
            holding = layer[layer & (1 << quest) > 0]
            # Each Quest of a set is as likely as any other to come next.
            worth[holding] += circuit.run(worth[holding - (1 << quest)]) / size
            done += len(holding)
            report(done, total)
    return Solution(_fingerprint(deck, rules), worth)


def _options(view: View, plan: StarPlan, star_pays: float = 1) -> dict[Action, float]:
    def final(worth: Worth, supply: int = view.supply, pool: Dice = view.pool) -> float:
        return view.score + float(worth[positions().number(supply, view.lost, pool)])

    match view.decision:
        case (_, "assign"):
            return {
                Assign(way): star_pays + final(plan.afterwards, pool=without(view.pool, way))
                for way in view.ways
            }
        case (_, "second-wind"):
            return {
                SecondWind(take=True): final(plan.again.best, view.supply + len(view.pool), ()),
                SecondWind(take=False): final(plan.afterwards),
            }
        case _:
            by_dice = (plan.again if view.wind_used else plan.first).by_dice
            return {Roll(dice): final(by_dice[dice]) for dice in range(1, view.most_dice + 1)}


def _fingerprint(deck: Deck, rules: str) -> str:
    return hashlib.sha256(repr((rules, [q.stars for q in deck.quests])).encode()).hexdigest()


@lru_cache(maxsize=4)  # a few megabytes each; the moves of one Quest share a plan
def _plans(stars: tuple[Star, ...], rules: str, onward: tuple[float, ...]) -> list[StarPlan]:
    return plan_quest(stars, rules, np.array(onward), Figures())
