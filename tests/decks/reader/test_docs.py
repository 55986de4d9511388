"""The examples and tables in docs/decks.md are true."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from bot.decks import trial
from bot.decks.reader import read_deck
from bot.decks.reader.schema import deck_schema
from bot.games.catalog import RULEBOOKS
from bot.games.roundtable.deck import Deed, Who
from tests.decks.reader.files import problems
from tests.decks.reader.test_schema import validator

PAGE = (Path(__file__).parents[3] / "docs" / "decks.md").read_text(encoding="utf-8")
*GOOD, BAD = re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize(
    ("game", "example"), list(zip(RULEBOOKS, GOOD, strict=True)), ids=RULEBOOKS
)
def test_each_games_example_is_accepted(game, example, monkeypatch):
    monkeypatch.setattr(trial, "ENOUGH_ROUNDS", 2)
    deck = read_deck(example.encode())
    assert deck.game == game
    assert trial.examine(deck)
    assert validator(game).is_valid(json.loads(example))


def test_the_bad_example_gets_the_problems_shown():
    [shown] = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    assert problems(BAD) == shown.splitlines()


def test_the_page_names_every_field_and_keyword():
    words = {*get_args(Deed), *get_args(Who)}
    for schema in map(deck_schema, RULEBOOKS):
        words.update(*(part["properties"] for part in (schema, *schema["$defs"].values())))
    assert [word for word in words if f"`{word}`" not in PAGE and f'"{word}"' not in PAGE] == []


def test_the_page_gives_the_length_of_each_list():
    listed = {kind: int(most) for kind, most in re.findall(r"`(\w+)`\** \| (\d+) \|", PAGE)}
    fields = deck_schema("roundtable")["properties"]
    assert listed == {kind: part["maxItems"] for kind, part in fields.items() if "maxItems" in part}
