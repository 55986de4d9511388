"""Whether a Review's chart is honest: `python -m tools.benchmarks.win_chances`.

Every seat's chance before every turn is set against who went on to win.
"""

import argparse
from functools import partial
from random import Random

import numpy as np

from bot.games.catalog import shipped_decks
from bot.games.chance import SeededChance
from bot.games.records import Move
from bot.games.roundtable.review.course import course
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.search.value import softmax
from tools.benchmarks.journal import journal


def one_game(args, deck, rules, number):
    seed, seats, rng = f"chances/{args.seed}/{rules}/{number}", 2 + number % 3, Random(number)
    players = [ROUNDTABLE.players[rng.choice(args.levels)] for _ in range(seats)]
    game, moves = ROUNDTABLE.start(deck, rules, seats, SeededChance(seed)), []
    while awaited := game.decisions():
        seat = min(awaited)
        moves.append(Move(seat, players[seat](game.view(seat), rng)))
        game.perform(*moves[-1])
    *chances, won = course(deck, rules, seats, seed, moves).chances
    shields, before_turns = [0] * seats, []
    for happening in game.state.history:
        if happening.type == "turn":
            before_turns.append([each / deck.under(game.rules).goal for each in shields])
        elif happening.type == "shields":
            shields[happening.seat] += happening.change
    return {"chances": chances, "shields": before_turns, "won": won}


def by_shields_alone(games, won):
    """The Brier score of a logistic forecast, its slope and bend fitted to these very games."""
    tables = [np.array(game["shields"]) for game in games]
    grouped = [[t for t in tables if t.shape[1] == seats] for seats in ROUNDTABLE.seats]
    stacks = [np.concatenate(group) for group in grouped if group]

    def score(slope, bend):
        said = [softmax(slope * each + bend * each**2).ravel() for each in stacks]
        return np.mean((np.concatenate(said) - won) ** 2)

    return min(score(slope, bend) for slope in range(13) for bend in range(-2, 9))


def report(title, games):
    games = sorted(games, key=lambda game: len(game["won"]))
    said = np.concatenate([np.ravel(game["chances"]) for game in games])
    won = np.concatenate([np.tile(game["won"], len(game["chances"])) for game in games])
    tenths = np.minimum(9, (said * 10).astype(int))
    gaps = [100 * (won - said)[tenths == tenth].mean() for tenth in np.unique(tenths)]
    print(
        f"{title}, {len(games)} games. Real less forecast, by tenth:", *(f"{g:+.1f}" for g in gaps)
    )
    brier = np.mean((said - won) ** 2)
    print(f"  Brier score {brier:.4f}; by shields alone {by_shields_alone(games, won):.4f}")


def main():
    decks = {deck.name: deck for deck in shipped_decks("roundtable")}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deck", choices=decks, default="Camelot")
    parser.add_argument("--levels", nargs="+", choices=ROUNDTABLE.players, default=["knight"])
    parser.add_argument("--games", type=int, default=600, help="under each rule set")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    every = []
    for rules in ROUNDTABLE.rule_sets:
        name = "-".join(["chances", args.deck, *args.levels, rules, str(args.seed)])
        games = journal(name, args.games, partial(one_game, args, decks[args.deck], rules))
        report(rules, games)
        every += games
    report("all", every)


if __name__ == "__main__":
    main()
