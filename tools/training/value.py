"""Train the search's value network on imagined games: `python -m tools.training.value`."""

from collections import deque
from functools import partial
from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from numpy.random import Generator

from bot.games.catalog import default_deck, shipped_decks
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.opponents.network import Network
from bot.games.roundtable.opponents.survey import Survey
from bot.games.roundtable.rule_sets import RULE_SETS, RuleSet
from bot.games.roundtable.search.kit import Array, Kit, floats
from bot.games.roundtable.search.value import softmax
from tools.training.imagined_games import Turn, play
from tools.training.learning import Learner, new_network

TRACE = 0.6  # how far a position is judged by what followed, rather than by the network
REMEMBERED_ROUNDS = 6
# A round's tables: seats, the share of its games, and whether the deck is a changed one.
ROUND = ((4, 0.5, False), (3, 0.15, False), (2, 0.15, False), (0, 0.2, True))


def changed_deck(rng: Generator) -> Deck:
    """A shipped deck with other ranks and numbers of cards, so that custom decks are not new."""
    decks = shipped_decks("roundtable")
    fields = decks[rng.integers(len(decks))].model_dump()
    length = rng.uniform(0.4, 1.3)
    for rank in fields["ranks"]:
        rank["shields"] = max(1, round(rank["shields"] * length * rng.uniform(0.7, 1.3)))
    for kind in ("foes", "weapons", "amours", "quests", "tournaments"):
        for card in fields[kind]:
            card["copies"] = max(1, round(card["copies"] * rng.uniform(0.5, 1.7)))
    return Deck.model_validate(fields)


def targets(network: Network, turns: list[Turn], trace: float) -> list[Array]:
    """What each position proved to be worth: the result, blended with later positions' values."""
    count, seats = turns[0].won.shape
    later = np.full((count, seats), np.nan, np.float32)
    found = []
    for turn in reversed(turns):
        scores = network.scores(turn.figures.reshape(-1, turn.figures.shape[2]))
        now = softmax(scores.reshape(-1, seats))
        target = np.where(turn.won.any(1, keepdims=True), turn.won, later[turn.games])
        target = np.where(np.isnan(target), now, target)  # the game was cut off
        later[turn.games] = trace * target + (1 - trace) * now
        found.append(target)
    return found[::-1]


def _slope(wanted: Array, scores: Array) -> Array:
    slope: Array = (softmax(scores.reshape(wanted.shape)) - wanted).ravel() / len(wanted)
    return slope


def _kit(deck: Deck, rules: RuleSet) -> Kit:
    return Kit(Survey(deck.under(rules), rules), rules)


def train(
    out: Annotated[Path, typer.Argument(help="Where to save the weights, after each round.")],
    rules: Annotated[str, typer.Option(help="The rule set.")] = "standard",
    rounds: Annotated[int, typer.Option(min=1)] = 12,
    games: Annotated[int, typer.Option(min=20, help="Games in a round.")] = 8000,
    seed: int = 1,
) -> None:
    """Train the value network for one rule set."""
    rng, rule_set = np.random.default_rng(seed), RULE_SETS[rules]
    usual, learner = _kit(default_deck("roundtable"), rule_set), None
    recent: deque[list[Turn]] = deque(maxlen=REMEMBERED_ROUNDS * len(ROUND))
    for done in range(rounds):
        for seats, share, changed in ROUND:
            kit = _kit(changed_deck(rng), rule_set) if changed else usual
            recent.append(
                list(play(kit, seats or int(rng.integers(2, 5)), round(games * share), rng))
            )
        learner = learner or Learner(new_network(recent[0][0].figures.shape[2], rng), rng)
        batches = []
        for turns in recent:
            wanted = np.concatenate(targets(learner.network, turns, TRACE if done else 1))
            rows = np.concatenate([turn.figures for turn in turns])
            batches += [(rows, wanted, batch) for batch in learner.batches(len(rows), 1)]
        for place in rng.permutation(len(batches)):
            rows, wanted, batch = batches[place]
            rate = 5e-5 + 3e-3 * (1 - (done + 1) / rounds) ** 2
            flat = rows[batch].reshape(-1, rows.shape[2])
            learner.step(flat, partial(_slope, floats(wanted[batch])), rate)
        np.savez_compressed(out, **learner.network._asdict())
        typer.echo(f"Round {done + 1} of {rounds}")


if __name__ == "__main__":
    typer.run(train)
