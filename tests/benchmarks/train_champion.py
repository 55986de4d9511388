"""Train the champion's network: imitate the knight, then improve by playing (PPO).

    OPENBLAS_NUM_THREADS=1 python -m tests.benchmarks.train_champion OUT.npz

A critic that sees every hand judges the moves in training. It is thrown away afterwards, and
the network itself only ever sees a seat's view.
"""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.roundtable.actions import Discard
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.opponents import PLAYERS, champion, facts, knight
from bot.games.roundtable.opponents.position import Position, hand_figures
from bot.games.roundtable.strength import pile_total
from tests.benchmarks.learning import Learner, new_network

PUPIL = "pupil"
GAMES_IN_A_ROUND = 100
IMITATED_GAMES = 400
TRACE = 0.8  # how far a move is judged by what followed, rather than by the critic
MARGIN = 0.5  # the reward for leading by a whole game's shields, beside 1 for the win


@dataclass(slots=True)
class Choice:
    rows: np.ndarray
    taken: int
    chance: float
    secrets: np.ndarray  # what the critic sees


def draw_table(rng):
    tables = [
        [PUPIL, "squire", "squire", "squire"],
        [PUPIL, "knight", "knight", "knight"],
        [PUPIL, PUPIL, "knight", "knight"],
        [PUPIL, *rng.choices([PUPIL, "knight", "squire"], [6, 2, 1], k=rng.choice([1, 2, 3, 3]))],
    ]
    return rng.choices(tables, [12, 28, 35, 25])[0]


def secrets(game, position, shared):
    view, known, scale = position.view, position.known, position.scale
    figures = []
    for seat in position.rivals:
        figures += hand_figures(known, tuple(game.state.knights[seat].hand))
    figures += [0] * (3 - len(position.rivals)) * len(position.hand)
    quest, totals = game.state.quest, [0]
    if quest:
        piles = quest.piles[quest.revealed :]
        totals = [pile_total(view.deck, view.quest_card, pile) for pile in piles] or totals
    best = view.strength(view.me, facts.all_in(view))
    on_quest = bool(quest) and view.me in view.contenders
    figures += [totals[0] / scale, max(totals) / scale, sum(totals) / scale / 2, on_quest]
    figures += [best / scale, on_quest * np.tanh((best + 1 - max(totals)) / known.unit)]
    return np.concatenate([shared, figures], dtype=np.float32)


def play(table, rules, seed, pick):
    """One game. Gives each pupil's choices, its share of the win and its reward."""
    rng = Random(seed)
    seats = rng.sample(table, len(table))
    game = RoundTable.start(default_deck("roundtable"), rules, len(seats), SeededChance(seed))
    choices = {seat: [] for seat, name in enumerate(seats) if name == PUPIL}
    shared = None
    while game.state.open:
        seat = min(game.state.open)
        view = game.view(seat)
        if seat not in choices or champion.is_routine(view):
            game.perform(seat, PLAYERS.get(seats[seat], knight.choose)(view, rng))
            continue
        position = Position(view)
        moves, rows = champion.weigh(position)
        rows = rows.astype(np.float32)
        taken, chance = pick(view, moves, rows, rng) if len(moves) > 1 else (0, 1)
        if taken is None:
            game.perform(seat, knight.choose(view, rng))
            continue
        if len(moves) > 1:
            shared = shared or len(position.figures())
            choices[seat].append(
                Choice(rows, taken, chance, secrets(game, position, rows[0, :shared]))
            )
        game.perform(seat, moves[taken])
    view, goal = game.view(None), position.known.goal
    needs = [facts.shields_to_win(view, seat) for seat in range(len(seats))]
    for seat, made in choices.items():
        won = (seat in view.winners) / len(view.winners)
        lead = min(needs[:seat] + needs[seat + 1 :]) - needs[seat]
        yield made, won, won + MARGIN * lead / goal


def as_the_knight(view, moves, rows, rng):
    move = knight.choose(view, rng)
    if isinstance(move, Discard):
        move = Discard(tuple(sorted(move.cards)), allies=move.allies)
    return moves.index(move) if move in moves else None, 1


def sampling(network):
    def pick(view, moves, rows, rng):
        scores = network.scores(rows)
        weights = np.exp(scores - scores.max()).tolist()
        taken = rng.choices(range(len(moves)), weights)[0]
        return taken, weights[taken] / sum(weights)

    return pick


def judge(critic, games, trace):
    """Every choice, the critic's view of it, its advantage and its value in hindsight."""
    choices = [choice for made, _, _ in games for choice in made]
    seen = np.stack([choice.secrets for choice in choices])
    values = critic.scores(seen)
    advantages = np.zeros(len(choices))
    end = 0
    for made, _, reward in games:
        start, end = end, end + len(made)
        following, advantage = reward, 0.0
        for place in range(end - 1, start - 1, -1):
            advantage = advantages[place] = following - values[place] + trace * advantage
            following = values[place]
    return choices, seen, advantages, values + advantages


def imitate(seed):
    rng = np.random.default_rng(seed)
    games = [
        game
        for number in range(IMITATED_GAMES)
        for game in play(
            [PUPIL] * 4, ("standard", "full")[number % 2], f"imitate/{seed}/{number}", as_the_knight
        )
    ]
    example = games[0][0][0]
    pupil = Learner(new_network(example.rows.shape[1], rng), rng)
    critic = Learner(new_network(len(example.secrets), rng), rng)
    for _ in range(6):
        choices, seen, _, values = judge(critic.network, games, 0.9)
        critic.fit(seen, values, 1e-3, epochs=1)
    pupil.improve(choices, None, 2e-3, epochs=4, curiosity=0.3)
    return Learner(pupil.network, rng), critic


def practise(pupil, critic, name, left):
    """One round of games and learning, gentler as less of the training is `left`."""
    rng = Random(name)
    games, results = [], []
    for number in range(GAMES_IN_A_ROUND):
        table, rules = draw_table(rng), ("standard", "full")[number % 2]
        played = list(play(table, rules, f"{name}/{number}", sampling(pupil.network)))
        games += played
        if table[1:] in (["squire"] * 3, ["knight"] * 3):
            results.append((f"{rules} v {table[1]}s", played[0][1]))
    choices, seen, advantages, values = judge(critic.network, games, TRACE)
    critic.fit(seen, values, 2e-4 + 6e-4 * left, epochs=2)
    advantages = (advantages - advantages.mean()) / advantages.std()
    pupil.improve(choices, advantages, 5e-5 + 9e-4 * left, epochs=2, curiosity=0.015 * left)
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    pupil, critic = imitate(args.seed)
    wins = defaultdict(list)
    for done in range(args.rounds):
        for table, won in practise(
            pupil, critic, f"train/{args.seed}/{done}", 1 - done / args.rounds
        ):
            wins[table].append(won)
        if done % 10 == 9 or done == args.rounds - 1:
            np.savez_compressed(args.out, **pupil.network._asdict())
            print(done + 1, *(f"{t} {fmean(wins[t]):.0%}" for t in sorted(wins)), sep="  ")
            wins.clear()


if __name__ == "__main__":
    main()
