"""Gradient descent for the champion's network: imitation, PPO, and a critic's regression."""

import numpy as np

from bot.games.roundtable.opponents.network import Network

BATCH = 512  # decisions in one step
CLIP = 0.2


def new_network(inputs, rng, hidden=(64, 32)):
    first, second = hidden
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

    def __init__(self, network, rng):
        self.network, self.rng = network, rng
        self.means = [np.zeros_like(part) for part in network]
        self.squares = [np.zeros_like(part) for part in network]
        self.steps = 0

    def step(self, rows, slope_of, rate):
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

    def batches(self, count, epochs):
        for _ in range(epochs):
            yield from np.array_split(self.rng.permutation(count), max(1, count // BATCH))

    def fit(self, rows, targets, rate, epochs):
        for batch in self.batches(len(rows), epochs):
            wanted = targets[batch]
            self.step(rows[batch], lambda got, wanted=wanted: (got - wanted) / len(got), rate)

    def improve(self, choices, advantages, rate, epochs, curiosity):
        """PPO on these choices; with no advantages, imitate them. Curiosity rewards entropy."""
        for batch in self.batches(len(choices), epochs):
            chosen = [choices[place] for place in batch]
            gains = None if advantages is None else advantages[batch]
            rows = np.concatenate([choice.rows for choice in chosen])
            self.step(rows, _policy_slope(chosen, gains, curiosity), rate)


def _policy_slope(choices, advantages, curiosity):
    sizes = np.array([len(choice.rows) for choice in choices])
    starts = sizes.cumsum() - sizes
    taken = starts + [choice.taken for choice in choices]

    def across(reduce, values):
        return reduce.reduceat(values, starts).repeat(sizes)

    def slope_of(scores):
        logs = scores - across(np.maximum, scores)
        logs -= np.log(across(np.add, np.exp(logs)))
        chances = np.exp(logs)
        if advantages is None:
            pull = np.ones(len(choices))
        else:
            ratio = chances[taken] / [choice.chance for choice in choices]
            clipped = np.where(advantages > 0, ratio > 1 + CLIP, ratio < 1 - CLIP)
            pull = np.where(clipped, 0, advantages * np.minimum(ratio, 3))
        slope = chances * pull.repeat(sizes)
        slope[taken] -= pull
        slope += curiosity * chances * (logs - across(np.add, chances * logs))
        return slope / len(choices)

    return slope_of
