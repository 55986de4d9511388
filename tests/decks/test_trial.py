import pickle

import pytest

from bot.decks import trial
from bot.decks.reader import DeckProblems, read_deck
from bot.games.catalog import RULEBOOKS, default_deck, shipped_decks
from bot.games.roundtable.deck import Rank
from bot.games.simulation import play_game, simulate
from tests.decks.reader.files import changed


def examine(name, changes=None):
    report = trial.examine(read_deck(changed(name, changes)))
    return [str(line) for line in pickle.loads(pickle.dumps(report))]  # as from a worker


@pytest.fixture(autouse=True)
def short_trial(monkeypatch):
    monkeypatch.setattr(trial, "ENOUGH_ROUNDS", 2)
    monkeypatch.setattr(trial, "MOST_CPU_SECONDS", 600)


def test_a_round_table_report_gives_the_length_of_each_table_and_repeats():
    examined = examine("roundtable-lunch")
    goal, standard, full, swift, sample = examined
    assert goal == "13 shields to win."
    assert standard.startswith("Standard rules, with 115 Adventure and 25 Story cards: ")
    assert full.startswith("Full rules, with 125 Adventure")
    assert swift.startswith("Swift rules, with 9 shields to win: ")
    assert all(f"for {seats} players" in full for seats in (2, 3, 4))
    assert "2 simulated games" in sample
    assert examined == examine("roundtable-lunch")


def test_a_questathon_report_names_the_hardest_star_with_its_exact_chance():
    report = examine("questathon")
    assert report[0] == "12 Quests, with 36 Stars to win."
    # Two sixes among three dice: 16 rolls of 216.
    assert "Star 3 of Relight the Lighthouse, met 7.4%" in report[3]


def test_harder_stars_show_as_a_lower_score():
    def score(slots):
        quests = [{"name": f"Quest {number}", "stars": [slots] * 3} for number in range(5)]
        return float(examine("questathon", {"quests": quests})[1].split()[2])

    assert score(["6", "6", "6"]) < 3 < 8 < score(["any"])


def test_a_deck_whose_games_never_finish_is_refused():
    ruin = {"name": "Ruin", "copies": 20, "effect": {"do": "lose-shields", "count": 10}}
    with pytest.raises(DeckProblems, match="had no winner after 400 turns"):
        examine("roundtable", {"ranks.0.shields": 50, "events": [ruin]})


def test_a_deck_that_only_a_later_rule_set_cannot_finish_is_accepted_with_a_warning(monkeypatch):
    monkeypatch.setattr(Rank, "cheap_cost", 50)
    monkeypatch.setattr(trial, "MOST_TURNS", 40)
    warning, _, standard, full, _ = examine("roundtable-lunch", {"name": "Out of Reach"})
    assert warning.startswith("Warning: ranks: a simulated game of 2 players under the swift rules")
    assert (standard.split()[0], full.split()[0]) == ("Standard", "Full")


def test_one_long_game_is_dealt_again_and_refuses_no_deck(monkeypatch):
    monkeypatch.setattr(trial, "ENOUGH_ROUNDS", 1)
    book, deck = RULEBOOKS["roundtable"], read_deck(changed("roundtable-lunch"))
    tables = [(rules, ["knight"] * seats) for rules in book.rule_sets for seats in book.seats]
    longest = max(play_game(book, deck, *table, 0, 0).decisions for table in tables)
    monkeypatch.setattr(trial, "MOST_MOVES", longest - 1)
    assert str(trial.examine(deck)[0]) == "13 shields to win."
    monkeypatch.setattr(trial, "DEALS", 1)
    with pytest.raises(DeckProblems, match="had no winner"):
        trial.examine(deck)


def test_the_trial_stops_at_its_allowance_of_moves(monkeypatch):
    monkeypatch.setattr(trial, "ENOUGH_MOVES", 1)
    assert "1 simulated game," in examine("questathon")[-1]


def test_a_deck_too_slow_for_one_round_of_games_is_refused(monkeypatch):
    monkeypatch.setattr(trial, "MOST_CPU_SECONDS", -1)
    with pytest.raises(DeckProblems, match="need too long"):
        examine("roundtable")


@pytest.mark.parametrize("rules", ["standard", "full"])
@pytest.mark.slow
def test_lunch_break_is_about_half_as_long_as_camelot(rules):
    [lunch] = [deck for deck in shipped_decks("roundtable") if deck.name == "Lunch Break"]
    short, long = (
        simulate(RULEBOOKS["roundtable"], deck, rules, ["knight"] * 3, 80, seed=1)
        for deck in (lunch, default_deck("roundtable"))
    )
    assert 0.4 < short.mean_turns / long.mean_turns < 0.65
    assert 0.4 < short.mean_decisions / long.mean_decisions < 0.65
