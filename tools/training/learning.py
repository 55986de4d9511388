"""Gradient descent for the champion's network: imitation, PPO, and a critic's regression."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from bot.games.roundtable.opponents.network import Matrix, Network

BATCH = 512  # decisions in one step
CLIP = 0.2
HIDDEN = (64, 32)


class Choice(NamedTuple):
    rows: Matrix  # one for each move on offer
    taken: int
    chance: float  # with which it was taken
    secrets: Matrix  # what the critic sees


def new_network(inputs: int, rng: Generator) -> Network:
    first, second = HIDDEN
    parts = (
        rng.normal(0, (1 / inputs) ** 0.5, (inputs, first)),
        np.zeros(first),
        rng.normal(0, (2 / first) ** 0.5, (first, second)),
        np.zeros(second),
        rng.normal(0, 0.01, second),
        np.zeros(inputs),
    )
    return Network(*(part.astype(np.float32) for part in parts))


class Learner:
    """A network and its Adam optimiser."""

    def __init__(self, network: Network, rng: Generator) -> None:
        self.network, self.rng = network, rng
        self.means = [np.zeros_like(part) for part in network]
        self.squares = [np.zeros_like(part) for part in network]
        self.steps = 0

    def step(self, rows: Matrix, slope_of: Callable[[Matrix], Matrix], rate: float) -> None:
        """Go downhill, where `slope_of(scores)` is the slope of the loss at each row's score."""
        net = self.network
        first, second, scores = net.layers(rows)
        slope = slope_of(scores).astype(np.float32)
        at_second = np.outer(slope, net.last) * (second > 0)
        at_first = at_second @ net.second.T * (first > 0)
        gradients = (
            rows.T @ at_first,
            at_first.sum(0),
            first.T @ at_second,
            at_second.sum(0),
            slope @ second,
            slope @ rows,
        )
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, gradient, mean, square in zip(
            net, gradients, self.means, self.squares, strict=True
        ):
            mean[...] += 0.1 * (gradient - mean)
            square[...] += 0.001 * (gradient**2 - square)
            part[...] -= rate * (mean / (square**0.5 + 1e-8) + 0.01 * part)

    def batches(self, count: int, epochs: int) -> Iterator[NDArray[np.int64]]:
        for _ in range(epochs):
            yield from np.array_split(self.rng.permutation(count), max(1, count // BATCH))

    def fit(self, rows: Matrix, targets: Matrix, rate: float, epochs: int) -> None:
        for batch in self.batches(len(rows), epochs):
            self.step(rows[batch], partial(_error_slope, targets[batch]), rate)

    def improve(
        self,
        choices: list[Choice],
        advantages: Matrix | None,
        rate: float,
        epochs: int,
        curiosity: float,
    ) -> None:
        """PPO on these choices; with no advantages, imitate them. Curiosity rewards entropy."""
        for batch in self.batches(len(choices), epochs):
            chosen = [choices[place] for place in batch]
            gains = None if advantages is None else advantages[batch]
            rows = np.concatenate([choice.rows for choice in chosen])
            self.step(rows, _policy_slope(chosen, gains, curiosity), rate)


def _error_slope(wanted: Matrix, scores: Matrix) -> Matrix:
    return (scores - wanted) / len(scores)


def _policy_slope(
    choices: list[Choice], advantages: Matrix | None, curiosity: float
) -> Callable[[Matrix], Matrix]:
    sizes = np.array([len(choice.rows) for choice in choices])
    starts = sizes.cumsum() - sizes
    taken = starts + [choice.taken for choice in choices]

    def across(reduce: np.ufunc, values: Matrix) -> Matrix:
        return reduce.reduceat(values, starts).repeat(sizes)

    def slope_of(scores: Matrix) -> Matrix:
        logs = scores - across(np.maximum, scores)
        logs -= np.log(across(np.add, np.exp(logs)))
        chances = np.exp(logs)
        if advantages is None:
            pull = np.ones(len(choices))
        else:
            ratio = chances[taken] / [choice.chance for choice in choices]
            clipped = np.where(advantages > 0, ratio > 1 + CLIP, ratio < 1 - CLIP)
            pull = np.where(clipped, 0, advantages * np.minimum(ratio, 3))
        slope: Matrix = chances * pull.repeat(sizes)
        slope[taken] -= pull
        slope += curiosity * chances * (logs - across(np.add, chances * logs))
        return slope / len(choices)

    return slope_of
