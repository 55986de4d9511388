"""Train the champion's network: imitate the knight, then improve against a league (PPO).

A critic that sees every hand judges the moves in training. It is thrown away afterwards, and
the network itself only ever sees a seat's view.
"""

from collections import defaultdict, deque
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated

import numpy as np
import typer

from bot.games.catalog import default_deck
from bot.games.roundtable.opponents.network import Matrix, Network
from tools.training import league
from tools.training.league import Lesson, Pick
from tools.training.learning import Learner, new_network

TRACE = 0.8  # how far a move is judged by what followed, rather than by the critic
FIRST_ROUNDS = 4  # which are imitated, and from which the critic first learns
REMEMBERED_ROUNDS = 8  # by the critic


def play_round(
    name: str, schedule: list[str], pick: Pick, wins: dict[str, list[float]]
) -> list[Lesson]:
    rng, lessons = Random(name), []
    for number, rules in enumerate(schedule):
        table = league.draw_table(rng)
        lessons += league.play(default_deck("roundtable"), rules, table, f"{name}/{number}", pick)
        if table[1:] == ["knight"] * 3:
            wins[rules].append(lessons[-1].won)
    return lessons


def judge(critic: Network, lessons: list[Lesson]) -> tuple[Matrix, Matrix, Matrix]:
    """For every choice: the critic's view of it, its advantage and its value in hindsight."""
    seen = np.stack([choice.secrets for lesson in lessons for choice in lesson.choices])
    values = critic.scores(seen).tolist()
    advantages = np.zeros(len(seen))
    end = 0
    for lesson in lessons:
        start, end = end, end + len(lesson.choices)
        following, advantage = lesson.reward, 0.0
        for place in range(end - 1, start - 1, -1):
            advantage = advantages[place] = following - values[place] + TRACE * advantage
            following = values[place]
    return seen, advantages, advantages + values


def begin(
    known: Network | None, schedule: list[str], seed: int
) -> tuple[Learner, Learner, list[Lesson]]:
    """A pupil that plays as `known` does, or else as the knight, and a critic for it."""
    rng = np.random.default_rng(seed)
    pick = league.sampling(known) if known else league.as_the_knight
    lessons = play_round(f"begin/{seed}", FIRST_ROUNDS * schedule, pick, defaultdict(list))
    choices = [choice for lesson in lessons for choice in lesson.choices]
    critic = Learner(new_network(len(choices[0].secrets), rng), rng)
    for _ in range(12):
        seen, _, values = judge(critic.network, lessons)
        critic.fit(seen, values, 1e-3, epochs=1)
    if known is None:
        known = new_network(choices[0].rows.shape[1], rng)
        Learner(known, rng).improve(choices, None, 2e-3, epochs=4, curiosity=0.3)
    return Learner(known, rng), critic, lessons


def train(
    out: Annotated[Path, typer.Argument(help="Where to save the weights, every five rounds.")],
    resume: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Weights to go on from.")
    ] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 400,
    games: Annotated[int, typer.Option(min=1, help="Games in a round.")] = 96,
    seed: int = 1,
    rules: Annotated[str, typer.Option(help="Rule sets to play in turn.")] = "standard,full",
) -> None:
    """Train the champion, and print its share of wins against three knights as it goes."""
    schedule = list(islice(cycle(rules.split(",")), games))
    known = None
    if resume:
        with resume.open("rb") as file:
            known = Network(*(part.astype(np.float32) for part in Network.load(file)))
    pupil, critic, first = begin(known, schedule, seed)
    recent = deque([first], REMEMBERED_ROUNDS)
    wins: dict[str, list[float]] = defaultdict(list)
    for done in range(1, rounds + 1):
        left = 1 - (done - 1) / rounds
        lessons = play_round(f"train/{seed}/{done}", schedule, league.sampling(pupil.network), wins)
        _, advantages, _ = judge(critic.network, lessons)
        advantages = (advantages - advantages.mean()) / advantages.std()
        choices = [choice for lesson in lessons for choice in lesson.choices]
        pupil.improve(choices, advantages, 1e-4 + 9e-4 * left, epochs=3, curiosity=0.01 * left)
        recent.append(lessons)
        seen, _, values = judge(critic.network, [lesson for each in recent for lesson in each])
        critic.fit(seen, values, 2e-4 + 4e-4 * left, epochs=1)
        if done % 5 == 0 or done == rounds:
            np.savez_compressed(out, **pupil.network._asdict())
            shares = (f"{name} {fmean(wins[name]):.0%}" for name in sorted(wins))
            typer.echo("  ".join([str(done), *shares]))
            wins.clear()


if __name__ == "__main__":
    typer.run(train)
