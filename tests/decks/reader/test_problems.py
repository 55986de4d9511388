import pickle

import pytest

from bot.decks.reader import DeckProblems, read_deck
from bot.i18n import phrase
from tests.decks.reader.files import changed, problems


@pytest.mark.parametrize(
    ("place", "value", "expected"),
    [
        (
            "quests.3.stars.1.0",
            "7+",
            'quests[3].stars[1]: "7+" is not a slot; use 2 to 6, with + or -, or "any"',
        ),
        ("quests.0.stars.0.0", True, "quests[0].stars[0]: true is not a slot"),
        ("quests.0.stars.0.0", "3 4", 'quests[0].stars[0]: "3 4" is not a slot'),
        ("quests.0.stars", [["3"]], "quests[0].stars: lists 1; list exactly 3"),
        ("quests.0.stars", [["3"]] * 4, "quests[0].stars: lists 4; list exactly 3"),
        ("quests.0.stars.1", [], "quests[0].stars[1]: lists 0; list 1 to 4"),
        ("quests.0.stars.1", "3", 'quests[0].stars[1]: "3" does not fit here; use a list'),
        ("quests.0.stars", ..., "quests[0].stars: is missing; add a list"),
        ("quests.0", "Ferry", 'quests[0]: "Ferry" does not fit here; use fields in { }'),
        ("quests.0.icon", "fery", 'quests[0].icon: "fery" is not an icon; did you mean "ferry"?'),
        ("quests.0.text", "a" * 201, "quests[0].text: has 201 characters; shorten it to 200"),
        ("quests.0.text", "cafÃ©", 'quests[0].text: "Ã©" is a letter garbled'),
        ("quests.1.name", "mend the FERRY", 'quests[1].name: "mend the FERRY" is also the name'),
        ("quests.1.name", "Mend the Ferry\u200e", 'quests[1].name: "Mend the Ferry\\u200e" is al'),
        ("quests", [], "quests: lists 0; list 1 to 60"),
        ("name", "a\nb", "name: holds a line break"),
        ("name", "a\u202eb", "name: holds the control or direction character U+202E"),
        ("name", "a\x1bb", "name: holds the control or direction character U+001B"),
        ("name", "a\ud83d", "name: holds the control or direction character U+D83D"),
        ("name", " \u200d\u3164", "name: is blank"),
        ("format", 2, "format: 2 is not known; use 1"),
        ("game", "questaton", 'game: "questaton" is not a game; did you mean "questathon"?'),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_one_mistake_in_a_questathon_deck_is_one_problem(place, value, expected):
    [problem] = problems(changed("questathon", {place: value}))
    assert problem.startswith(expected)


@pytest.mark.parametrize(
    ("place", "value", "expected"),
    [
        ("foes.0.copies", 51, "51 is out of range; use a whole number from 1 to 50"),
        ("foes.0.copies", True, "true is not a whole number"),
        ("foes.0.strength", "1.000", '"1.000" is not a whole number'),
        ("foes.0.strength", 2.5, "2.5 is not a whole number"),
        ("foes.0.strength", 1e300, "1e+300 is not a whole number"),
        ("foes.0.full_only", "maybe", "use true or false"),
        ("foes.0.power", "look", 'use "strike"'),
        ("foes.0.name", "Thieves, Two", 'holds ",", which separates cards'),
        ("weapons.0.name", "Sword + 1", 'holds "+"'),
        ("weapons.0.name", "squire", "is also the name of ranks[0]"),
        ("quests.0.foes", "Bore", "is not among the foes"),
        ("quests.0.foes", {}, 'a list of names, or "all"'),
        ("quests.1.foes.0", "Saxon", 'did you mean "Saxons"?'),
        ("quests.1.foes.0", [], "use text in double quotes"),
        ("allies.4.instead.with_ally", "Queen Isolt", 'did you mean "Queen Iseult"?'),
        ("allies.4.instead.with_ally", "sir tristan", "is this Ally itself"),
        ("allies.4.instead", {"strength": 5}, "never applies"),
        ("allies.4.instead", {"with_ally": "Merlin"}, "changes nothing"),
        ("tests.3.instead.on_quest", "Pox", "is not among the quests"),
        ("events.1.effect.who", "lowest", 'did you mean "lowest-rank"?'),
        ("events.1.effect.do", "explode", '"discard-weapons" or "quest-bonus"'),
        ("events.0.effect.who", "drawer", 'has no meaning for "quest-bonus"'),
        ("events.2.effect.count", 2, 'has no meaning for "discard-allies"'),
        ("events.1.effect.else_foes", 2, 'has no meaning for "draw"'),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_one_mistake_in_a_round_table_deck_is_one_problem_at_its_place(place, value, expected):
    [problem] = problems(changed("roundtable", {place: value}))
    steps = (f"[{step}]" if step.isdigit() else f".{step}" for step in place.split("."))
    assert problem.startswith("".join(steps)[1:] + ": ")
    assert expected in problem


def test_a_misspelt_field_is_one_problem_with_its_near_miss():
    data = changed("roundtable", {"foes.0.strength": ..., "foes.0.strenght": 5})
    assert problems(data) == ['foes[0].strenght: is not a field here; did you mean "strength"?']


def test_every_kind_of_problem_is_reported_at_once():
    mistakes = {
        "game": "roundtabel",
        "ranks.0.shields": 0,
        "foes.1.strength": "lots",
        "weapons.1.name": "Dagger",
        "weapons.2.icon": "swrod",
        "quests.5.foes.0": "Dargon",
        **{f"foes.{number}.copies": 50 for number in range(8)},
    }
    data = changed("roundtable", mistakes).replace(b'"format": 1', b'"format": 1, "format": 1')
    assert [problem.split(":")[0] for problem in problems(data)] == [
        "line 1",
        "game",
        "ranks[0].shields",
        "foes[1].strength",
        "weapons[1].name",
        "weapons[2].icon",
        "quests[5].foes[0]",
        "foes, weapons, allies, amours, tests",
    ]


def test_a_flood_of_problems_is_cut_short():
    found = problems(changed("questathon", {f"field{number}": 1 for number in range(500)}))
    assert len(found) == 101
    assert found[-1] == "file: has over 100 problems; mend these to see the rest"


def test_a_story_card_may_hold_a_comma_and_a_joined_emoji():
    name = "Pox, Again 🧙\u200d♀️"
    assert name in read_deck(changed("roundtable", {"events.3.name": name})).story


def test_problems_cross_a_process_boundary():
    assert pickle.loads(pickle.dumps(DeckProblems([phrase("a"), phrase("b")]))).problems == [
        "a",
        "b",
    ]
