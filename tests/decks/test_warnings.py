"""Figures that are legal, but surely a slip."""

import pytest

from bot.decks import trial
from bot.decks.reader import read_deck
from bot.games.catalog import RULEBOOKS, shipped_decks
from tests.decks.reader.files import changed


def warnings(game, changes):
    return list(map(str, RULEBOOKS[game].deck_checks.warnings(read_deck(changed(game, changes)))))


@pytest.mark.parametrize("game", RULEBOOKS)
def test_no_shipped_deck_has_a_warning(game):
    for deck in shipped_decks(game):
        assert list(RULEBOOKS[game].deck_checks.warnings(deck)) == []


@pytest.mark.parametrize(
    ("place", "value", "said"),
    [
        ("foes.1.named_strength", 0, 'foes[1].named_strength: "Boar" fights at 0, not 5'),
        ("foes.2.named_strength", 2, '"Saxons" fights at 2, not 10'),
        ("foes.0.strength", 0, 'foes[0].strength: "Thieves" adds nothing'),
        ("foes.1.named_strength", ..., '"Boar Hunt" names "Boar", which changes nothing'),
        ("weapons.0.strength", 0, 'weapons[0].strength: "Dagger" adds nothing'),
        ("amours.0", {"name": "Amour", "strength": 0}, '"Amour" adds nothing'),
        ("allies.0.strength", ..., '"Sir Galahad" adds nothing'),
        ("allies.1.instead.strength", 0, '"Sir Lancelot" drops from 15 to 0'),
        ("ranks.2.strength", 2, '"Champion Knight" is weaker than "Knight"'),
        ("opening_hand", 15, "15 is over the hand_limit of 12"),
        ("quests.0.shields", 0, 'quests[0].shields: "Boar Hunt" pays nothing'),
        ("tournaments.0.shields", 0, '"Tournament at Camelot" pays nothing'),
    ],
)
def test_a_round_table_slip_is_named_with_its_card(place, value, said):
    (warning,) = warnings("roundtable", {place: value})
    assert said in warning


def test_a_prize_beyond_the_whole_goal_is_a_slip():
    (warning,) = warnings("roundtable", {"ranks.2.shields": 5, "quests.0.shields": 20})
    assert '"Boar Hunt" pays 20, and a win takes only 17' in warning


@pytest.mark.parametrize("slot", ["2-", "6+"])
def test_a_range_of_one_face_is_a_slip(slot):
    (warning,) = warnings("questathon", {"quests.1.name": "Ford", "quests.1.stars.2": [slot] * 2})
    assert warning.startswith(f'quests[1].stars[2]: "{slot}" on "Ford" takes only a {slot[0]}')


def test_a_report_begins_with_its_warnings_and_counts_those_beyond_its_limit(monkeypatch):
    monkeypatch.setattr(trial, "ENOUGH_ROUNDS", 1)
    changes = {f"quests.{number}.stars.0": ["6+"] for number in range(trial.MOST_WARNINGS + 2)}
    report = list(map(str, trial.examine(read_deck(changed("questathon", changes)))))
    assert all(line.startswith("Warning: quests[") for line in report[: trial.MOST_WARNINGS])
    assert report[trial.MOST_WARNINGS] == "And 2 more warnings."
