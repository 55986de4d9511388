from dataclasses import replace

import pytest

from bot.games import simulation
from bot.games.catalog import RULEBOOKS, default_deck
from bot.games.contract import Decision, Measures, Placing, Refusal
from bot.games.roundtable.deck import Deck
from bot.games.simulation import simulate, wilson_interval

BOOK, DECK = RULEBOOKS["roundtable"], default_deck("roundtable")
TABLE = ["knight", "random", "squire"]


class Auction:
    """Each seat names a number, and the highest wins."""

    turn = 1

    def __init__(self, deck, rules, seats, chance):
        self.seats, self.named = seats, []

    def decisions(self):
        seat = len(self.named)
        return {seat: Decision(seat, "name")} if seat < self.seats else {}

    def view(self, seat):
        return seat

    def apply(self, seat, number):
        self.named.append(number)

    def result(self):
        return tuple(Placing(1 + sum(m > n for m in self.named), n, 0) for n in self.named)


AUCTION = replace(
    BOOK,
    start=Auction,
    measures=Measures(answerable_ahead=lambda _, number: number == 1),
    players={"low": lambda *_: 1, "high": lambda *_: 9, "seat": lambda seat, _: seat},
)


def auction(players, games):
    return simulate(AUCTION, DECK, "standard", players, games, 0)


def test_figures_follow_the_listed_players_wherever_they_sit():
    report = auction(["low", "high", "low"], 4)
    assert report.wins == (0, 4, 0)
    assert report.scores == ((1,) * 4, (9,) * 4, (1,) * 4)
    assert (report.games, report.mean_turns, report.mean_decisions) == (4, 1, 3)


def test_an_answer_given_ahead_saves_a_wait_unless_it_is_the_first_of_the_turn():
    report = auction(["low", "low", "low"], 1)
    assert (report.mean_waits, report.mean_waits_answering_ahead) == (3, 1)
    assert auction(["high", "high", "high"], 1).mean_waits_answering_ahead == 3


def test_decisions_that_are_open_together_are_one_wait():
    class Sealed(Auction):
        def decisions(self):
            return {seat: Decision(seat, "name") for seat in range(len(self.named), self.seats)}

    report = simulate(replace(AUCTION, start=Sealed), DECK, "standard", ["high"] * 3, 1, 0)
    assert (report.mean_decisions, report.mean_waits) == (3, 1)


def test_seating_rotates():
    report = auction(["seat"] * 3, 3)
    assert report.scores == ((0, 1, 2), (1, 2, 0), (2, 0, 1))
    assert report.wins == (1, 1, 1)


def test_a_shared_win_is_split():
    assert auction(["high", "low", "high"], 3).wins == (1.5, 0, 1.5)


def test_the_same_seed_plays_the_same_games():
    first, again, other = (simulate(BOOK, DECK, "full", TABLE, 4, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.slow
def test_the_number_of_jobs_changes_nothing():
    table, played = [*TABLE, "champion"], []
    shared = simulate(BOOK, DECK, "full", table, 5, 1, lambda: played.append(1), jobs=2)
    assert shared == simulate(BOOK, DECK, "full", table, 5, 1)
    assert len(played) == 5


def test_a_player_s_use_of_chance_does_not_move_the_cards():
    def restless(view, rng):
        rng.random()
        return BOOK.players["squire"](view, rng)

    book = replace(BOOK, players={**BOOK.players, "squire": restless})
    assert simulate(book, DECK, "full", TABLE, 3, 1) == simulate(BOOK, DECK, "full", TABLE, 3, 1)


def test_a_game_that_never_ends_is_cut_off_with_no_winner(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 300)
    # Squires never sponsor a prize that would promote a rival.
    deck = Deck.model_validate(DECK.model_dump() | {"tournaments": [], "events": []})
    report = simulate(BOOK, deck, "standard", ["squire"] * 2, 2, 1)
    assert (report.unfinished, report.wins, report.scores) == (2, (0, 0), ((), ()))
    assert report.mean_decisions == 300


@pytest.mark.parametrize(
    ("wins", "games", "expected"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilson_s(wins, games, expected):
    assert wilson_interval(wins, games) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("rules", "players", "games", "reason"),
    [
        ("house", TABLE, 1, "standard, full or swift"),
        ("full", ["knight", "wizard"], 1, "no player 'wizard'"),
        ("full", ["knight"], 1, "seats 2, 3 or 4, not 1"),
        ("full", TABLE, 0, "at least one game"),
    ],
)
def test_an_impossible_run_is_refused_with_the_reason(rules, players, games, reason):
    with pytest.raises(Refusal, match=reason):
        simulate(BOOK, DECK, rules, players, games, 1)
