"""The legend's strength, speed and liveliness: `python -m tools.benchmarks.legend`."""

import argparse
from collections import Counter
from dataclasses import replace
from functools import partial
from statistics import median
from time import process_time

from bot.games.catalog import default_deck
from bot.games.roundtable.actions import Play
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.simulation import play_game, wilson_interval
from tools.benchmarks.journal import journal


def watched(level, role, counts):
    def player(view, rng):
        start = process_time()
        move = ROUNDTABLE.players[level](view, rng)
        taken = process_time() - start
        counts.update({f"{role} moves": 1, f"{role} seconds": taken})
        counts[f"{role} slowest"] = max(counts[f"{role} slowest"], taken)
        if isinstance(move, Play) and not view.quest:
            counts.update({f"{role} jousts": 1, f"{role} empty": not move.cards})
        return move

    return player


def one_game(args, number):
    counts = Counter()
    players = {
        "own": watched(args.level, "own", counts),
        "rival": watched(args.rivals, "rival", counts),
    }
    table = ["own", *["rival"] * (args.seats - 1)]
    book, deck = replace(ROUNDTABLE, players=players), default_deck("roundtable")
    outcome = play_game(book, deck, args.rules, table, args.seed, number)
    firsts = [placing.place == 1 for placing in outcome.placings or ()]
    return {"won": any(firsts) and firsts[0] / sum(firsts), "turns": outcome.turns, **counts}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=ROUNDTABLE.players, default="legend")
    parser.add_argument("--rivals", choices=ROUNDTABLE.players, default="knight")
    parser.add_argument("--rules", choices=ROUNDTABLE.rule_sets, default="swift")
    parser.add_argument("--seats", type=int, choices=ROUNDTABLE.seats, default=4)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    name = f"{args.level}-{args.rivals}-{args.rules}-{args.seats}-{args.seed}"
    games = journal(name, args.games, partial(one_game, args))

    def total(key):
        return sum(game.get(key, 0) for game in games)

    low, high = wilson_interval(total("won"), len(games))
    print(f"{name}: won {total('won') / len(games):.1%} ({low:.1%} to {high:.1%}) of {len(games)}")
    print(f"median turns: {median(game['turns'] for game in games)}")
    for role, level in (("own", args.level), ("rival", args.rivals)):
        print(
            f"{level}: {1000 * total(f'{role} seconds') / total(f'{role} moves'):.1f} ms a move, "
            f"slowest {1000 * max(game.get(f'{role} slowest', 0) for game in games):.0f} ms; "
            f"no card in {total(f'{role} empty') / max(1, total(f'{role} jousts')):.0%} "
            f"of {total(f'{role} jousts')} tournament plays"
        )


if __name__ == "__main__":
    main()
