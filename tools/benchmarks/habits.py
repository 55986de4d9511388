"""Whether a simple habit beats the computers: `python -m tools.benchmarks.habits`.

Each habit takes one seat against a table of one level. Those defined here are kept out of the
champion's training, which cannot import them.
"""

import argparse
from dataclasses import replace

from bot.games.catalog import default_deck
from bot.games.roundtable.actions import Pass, Play, Sponsor
from bot.games.roundtable.opponents import arms, layouts
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.suggestions import suggest_sponsoring
from bot.games.simulation import simulate
from tools.training.habits import (
    LEAGUE,
    go_all_in,
    refuse,
    with_habits,
)


def play_nothing(view):
    return None if view.final else Play()


def try_a_little(view):
    """The cheapest play that tops every rival's standing strength by a weapon."""
    aim = 10 + max(view.strength(seat) for seat in view.contenders if seat != view.me)
    return next((Play(way.cards) for way in arms.ways_to_play(view) if way.total > aim), None)


def hoard(view):
    """Spend nothing on a small prize, unless it wins the game."""
    prize = view.quest_prize if view.quest else view.prize
    return play_nothing(view) if prize < min(3, view.shields_to_win(view.me)) else None


def stop_giving_halfway(view):
    goal = view.deck.goal
    nearest = min(view.shields_to_win(seat) for seat in range(len(view.knights)))
    return Pass() if nearest <= goal / 2 else None


def lay_bare_foes(view):
    layout = layouts.frame(view, steep=True, test_at=1)
    return Sponsor(layout) if layout else Pass()


def lay_what_is_suggested(view):
    layout = suggest_sponsoring(view).layout
    return Sponsor(layout) if layout else Pass()


HELD_OUT = {
    "hoards for big prizes": with_habits(stage=hoard, tournament=hoard),
    "sits out tournaments": with_habits(tournament=play_nothing),
    "tries a little in tournaments": with_habits(tournament=try_a_little),
    "never sponsors, all-in in tournaments": with_habits(sponsor=refuse, tournament=go_all_in),
    "stops sponsoring halfway": with_habits(sponsor=stop_giving_halfway),
    "always lays its best foes bare": with_habits(sponsor=lay_bare_foes),
    "always lays the suggestion": with_habits(sponsor=lay_what_is_suggested),
}
HABITS = LEAGUE | HELD_OUT
BOOK = replace(ROUNDTABLE, players={**ROUNDTABLE.players, **HABITS})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=["knight", "champion"], default="knight")
    parser.add_argument("--rules", nargs="+", choices=BOOK.rule_sets, default=BOOK.rule_sets)
    parser.add_argument("--seats", nargs="+", type=int, choices=BOOK.seats, default=BOOK.seats)
    parser.add_argument("--games", type=int, default=240)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    deck = default_deck("roundtable")
    tables = [(rules, seats) for rules in args.rules for seats in args.seats]
    print("| habit |", *(f"`{rules}`, {seats} |" for rules, seats in tables))
    print("|---" * (len(tables) + 1) + "|")
    for habit in HABITS:
        shares = []
        for rules, seats in tables:
            players = [habit, *[args.level] * (seats - 1)]
            report = simulate(BOOK, deck, rules, players, args.games, args.seed)
            shares.append(f"{100 * report.wins[0] / args.games:.0f} |")
        print(f"| {habit} |", *shares, flush=True)


if __name__ == "__main__":
    main()
