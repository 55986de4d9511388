"""What the deck reader tells a member is all in the catalogue."""

import pickle
import re

import pytest

from bot.decks import trial
from bot.decks.reader import DeckProblems, read_deck
from tests.decks.reader.files import changed
from tests.i18n import made_up

# What is quoted from the file, and the route to it.
FROM_THE_FILE = re.compile(r'^[\w.,\[\] ]+: |"[^"]*"|U\+\w+|\w+\[\d+\][\w.]*', re.ASCII)
BROKEN = [
    b"",
    b"%PDF",
    b"[]",
    b'{"name": "\xe9"}',
    b'{"a": 1, "a": [1}',
    b'{"a" 1}',
    b'{"game": "chess"}',
    changed("questathon", {"quests.0.stars.0": ["7", []], "quests.1.stars": ..., "quests.2": 1}),
    changed("questathon", {"name": "x" * 41, "quests.0.icon": "", "quests.1.stars": [["3"]]}),
    changed("roundtable", {"foes.0.copies": 99, "foes.1.name": " ", "foes.2.icon": "swrod"}),
    changed("roundtable", {"foes.0.strength": {}, "foes.0.power": "fly", "ranks": 3, "fose": 1}),
    changed(
        "roundtable", {"quests.0.foes": ["Nobody"], "allies.0.instead": {}, "events.0.effect": ...}
    ),
    changed("roundtable", {"tournaments": [], "hand_limit": 1}),
]


@pytest.fixture(scope="module")
def english():
    tr = made_up.speaking(made_up.pseudo("ru", made_up.in_script(made_up.CYRILLIC)))

    def find(phrases):
        lines = [tr(each) for each in pickle.loads(pickle.dumps(phrases))]  # as from a worker
        return [line for line in lines if re.search("[A-Za-z]", FROM_THE_FILE.sub("", line))]

    return find


@pytest.mark.parametrize("data", BROKEN, ids=range(len(BROKEN)))
def test_a_refused_decks_problems(english, data):
    with pytest.raises(DeckProblems) as refused:
        read_deck(data)
    assert english(refused.value.phrases) == []


def test_an_accepted_decks_report(english, monkeypatch):
    monkeypatch.setattr(trial, "ENOUGH_ROUNDS", 1)
    assert english(trial.examine(read_deck(changed("roundtable-lunch")))) == []
