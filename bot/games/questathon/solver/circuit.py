"""A Quest's arithmetic, written down once to be run for thousands of sets of later Quests.

Sums that have the same terms are written only once, which merges every pool that plays alike.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from bot.games.questathon.deck import Star
from bot.games.questathon.dice import DICE
from bot.games.questathon.solver.positions import Numbers, positions
from bot.games.questathon.solver.quest import plan_quest

Floats = NDArray[np.float64]
Operation = Literal["plus-star", "mean", "best"]

INPUTS = DICE + 1  # the first nodes: what later Quests are worth with 0 to 12 dice
ZERO = 0  # having no dice is worth nothing, so that node also pads a short list of options
BATCH = 64  # sets of later Quests run together; more would fall out of the processor's cache


@dataclass(frozen=True, slots=True)
class Step:
    """One operation giving consecutive nodes. Only the first nodes of a `best` use every term."""

    operation: Operation
    start: int
    terms: list[Numbers]


class Circuit:
    def __init__(self, stars: tuple[Star, ...], rules: str) -> None:
        recorder = _Recorder()
        opening = plan_quest(stars, rules, np.arange(INPUTS), recorder)[0].first.best
        starts = [positions().number(dice, DICE - dice, ()) for dice in range(INPUTS)]
        self._steps, self._outputs, self._nodes = recorder.needed_for(opening[starts])

    def run(self, onward: Floats) -> Floats:
        """From what later Quests are worth, to what they are worth with this one first.

        Both have a row for each set of later Quests and a column for each number of dice.
        """
        batches = np.array_split(onward, -(-len(onward) // BATCH))
        return np.concatenate([self._run_batch(batch) for batch in batches])

    def _run_batch(self, onward: Floats) -> Floats:
        nodes = np.empty((self._nodes, len(onward)))
        nodes[:INPUTS] = onward.T
        for step in self._steps:
            first, *others = step.terms
            result = nodes[step.start : step.start + len(first)]
            # Unless it may clip, `take` writes to a buffer and copies that.
            nodes[: step.start].take(first, axis=0, out=result, mode="clip")
            combine = np.maximum if step.operation == "best" else np.add
            for term in others:
                part = result[: len(term)]
                combine(part, nodes.take(term, axis=0), out=part)
            if step.operation == "mean":
                result *= 1 / len(step.terms)
            elif step.operation == "plus-star":
                result += 1
        return nodes[self._outputs].T


class _Recorder:
    """Arithmetic that gives each distinct sum a node number instead of working it out."""

    def __init__(self) -> None:
        self._sums: list[tuple[Operation, int, Numbers]] = []  # first node; a column of terms each
        self._nodes = INPUTS

    def plus_star(self, worth: Numbers) -> Numbers:
        return self._record("plus-star", worth[None])

    def mean(self, outcomes: Numbers) -> Numbers:
        return self._record("mean", np.sort(outcomes, axis=0))

    def best(self, count: int, chooser: Numbers, options: Numbers) -> Numbers:
        pairs = np.sort(chooser * self._nodes + options)
        chooser, options = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], self._nodes)
        chooser, options = chooser[options != ZERO], options[options != ZERO]
        place = np.arange(len(chooser)) - chooser.searchsorted(chooser)
        terms = np.full((place.max(initial=1) + 1, count), ZERO)
        terms[place, chooser] = options
        best: Numbers = terms[0].copy()
        has_choice = terms[1] != ZERO
        best[has_choice] = self._record("best", terms[:, has_choice])
        return best

    def _record(self, operation: Operation, terms: Numbers) -> Numbers:
        # Descending from the last term puts the longest lists of options first.
        order = np.lexsort(-terms)
        terms = terms[:, order]
        is_new = np.diff(terms, prepend=-1).any(axis=0)
        nodes = np.empty_like(order)
        nodes[order] = self._nodes + is_new.cumsum() - 1
        self._sums.append((operation, self._nodes, terms[:, is_new]))
        self._nodes += int(is_new.sum())
        return nodes

    def needed_for(self, outputs: Numbers) -> tuple[list[Step], Numbers, int]:
        """The steps that the outputs rest on, the outputs' new numbers, and the count of nodes."""
        needed = np.arange(self._nodes) < INPUTS
        needed[outputs] = True
        kept = []
        for operation, start, terms in reversed(self._sums):
            used = terms[:, needed[start : start + terms.shape[1]]]
            needed[used] = True
            if used.size:
                kept.append((operation, start, used))

        renumbered = needed.cumsum() - 1
        steps = []
        for operation, start, used in reversed(kept):
            rows = [row[row != ZERO] if operation == "best" else row for row in used]
            first_node = int(renumbered[start - 1]) + 1
            steps.append(Step(operation, first_node, [renumbered[row] for row in rows if row.size]))
        return steps, renumbered[outputs], int(needed.sum())
