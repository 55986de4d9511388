import json
from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from bot.decks.reader import DeckProblems, read_deck
from bot.games.catalog import RULEBOOKS
from bot.games.chance import SeededChance
from bot.games.roundtable.deck import Deed, Who
from tests.decks.reader.files import changed, problems

BOOK = RULEBOOKS["roundtable"]
NO_ALLIES = {"allies": [], "tests": []}
POX = {"name": "Pox", "effect": {"do": "lose-shields"}}


def cards(kind, count, **fields):
    return [{"name": f"{kind} {number}", **fields} for number in range(count)]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"opening_hand": 25, "weapons": []}, "takes 100 Adventure cards, and the standard rul"),
        ({"weapons": cards("Axe", 7, strength=5, copies=50)}, "make 426 Adventure cards"),
        ({"tournaments": cards("Joust", 3, shields=1, bonus=0, copies=50)}, "make 174 Story"),
        ({"allies": cards("Sir " + "x" * 33, 20)}, "too many for a hand to fit"),
        ({"allies": cards("Sir", 2, copies=31)}, "allies: make 62 Ally cards"),
        ({"amours.0.copies": 20, "amours.0.free_bids": 20}, "413 free bids"),
        ({"hand_limit": 4}, "quests[9].stages: nobody could lay 5 under the full rules"),
        ({"quests": [], "tournaments": [], **NO_ALLIES}, "none pays a shield under the standard"),
        ({"events": [{**POX, "copies": 50}, {**POX, "name": "Flu", "copies": 2}]}, "52 of the 69"),
        ({"tournaments": [], "events": [POX]}, "play would stall"),
        (
            {"foes": [], "quests": cards("Hunt", 1, stages=2, shields=2), **NO_ALLIES},
            "quests[0].stages: nobody could lay 2 under the standard rules",
        ),
        (
            {"quests": [], **NO_ALLIES, **{f"tournaments.{n}.full_only": True for n in range(4)}},
            "none pays a shield under the standard",
        ),
        (
            {
                **dict.fromkeys(("foes", "weapons", "amours", "tests", "quests"), ()),
                "allies": cards("Sir", 1, copies=50),
            },
            "hands could run dry",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_deck_that_cannot_be_dealt_shown_or_finished_is_refused(changes, expected):
    [problem] = problems(changed("roundtable", changes))
    assert expected in problem


@pytest.mark.parametrize(
    "changes",
    [
        {"tournaments": []},
        {"events": []},
        {"quests": [], **NO_ALLIES},
        {"opening_hand": 25, "weapons.2.copies": 1},  # exactly 100 cards
    ],
)
def test_a_deck_may_do_without_what_play_does_not_need(changes):
    assert read_deck(changed("roundtable", changes)).name == "Camelot"


def meagre_deck(rng):
    """So few cards that hands and piles run dry."""

    def some(kind, most, **fields):
        return [
            {"name": f"{kind} {number}", "copies": rng.choice([1, 1, 2, 6])}
            | {"full_only": rng.random() < 0.1}
            | {key: rng.choice(values) for key, values in fields.items()}
            for number in range(rng.randint(0, most))
        ]

    effects = [{"do": do, "who": who} for do in get_args(Deed)[:-1] for who in get_args(Who)]
    return {
        "format": 1,
        "game": "roundtable",
        "name": "Meagre",
        "opening_hand": rng.randint(1, 2),
        "hand_limit": rng.randint(1, 8),
        "ranks": [{"name": "Squire", "strength": 5, "shields": 20}],
        "foes": some("Foe", 4, strength=[0, 5, 50]),
        "weapons": some("Weapon", 2, strength=[0, 10]),
        "allies": some("Ally", 3, strength=[0, 10]),
        "tests": some("Test", 1, minimum=[0, 20]),
        "quests": some("Quest", 2, stages=[1, 2, 3, 6], shields=[0, 1]),
        "tournaments": some("Tournament", 1, shields=[0, 1], bonus=[0]),
        "events": some("Event", 3, effect=effects + [{"do": "quest-bonus"}, {"do": "draw"}] * 10),
    }


class WatchedChance(SeededChance):
    """Fails, where the engine would otherwise hang, if one move keeps reshuffling the Story."""

    passes = 0

    def shuffled(self, cards, *purpose):
        self.passes += purpose[0] == "story"
        assert self.passes <= 8
        return super().shuffled(cards, *purpose)


def test_no_accepted_deck_lets_one_move_run_through_the_story_more_than_eight_times():
    rng, decks = Random(7), []
    while len(decks) < 60:
        with suppress(DeckProblems):
            decks.append(read_deck(json.dumps(meagre_deck(rng)).encode()))
    assert any(not deck.tournaments for deck in decks)
    for number, deck in enumerate(decks):
        for rules in BOOK.rule_sets:
            chance = WatchedChance(str(number))
            game = BOOK.start(deck, rules, rng.randint(2, 4), chance)
            for _ in range(80):
                if game.result():
                    break
                chance.passes, seat = 0, min(game.decisions())
                game.apply(seat, BOOK.players["random"](game.view(seat), rng))
