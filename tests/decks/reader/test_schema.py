import json

import pytest
from jsonschema import Draft202012Validator

from bot.decks.reader.schema import schema_text
from bot.games.catalog import RULEBOOKS
from tests.decks.reader.files import changed, text_of


def validator(game):
    schema = json.loads(text_of(f"schemas/{game}.schema"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


@pytest.mark.parametrize("game", RULEBOOKS)
def test_the_published_schema_is_the_one_that_the_models_make(game):
    published = json.loads(text_of(f"schemas/{game}.schema"))
    assert published == json.loads(schema_text(game)), "python -m bot.decks.reader.schema"


@pytest.mark.parametrize("name", ["questathon", "roundtable", "roundtable-lunch"])
def test_a_shipped_deck_meets_its_schema(name):
    deck = json.loads(changed(name, {"$schema": "schema.json"}))
    assert list(validator(deck["game"]).iter_errors(deck)) == []


@pytest.mark.parametrize(
    ("game", "place", "value"),
    [
        ("questathon", "quests.0.stars.0.0", "7+"),
        ("questathon", "quests.0.name", "a" * 41),
        ("roundtable", "foes.0.copies", 51),
        ("roundtable", "foes.0.strenght", 5),
        ("roundtable", "events.0.effect.do", "explode"),
    ],
)
def test_an_editor_can_catch_a_mistake_from_the_schema(game, place, value):
    assert not validator(game).is_valid(json.loads(changed(game, {place: value})))


@pytest.mark.parametrize("game", RULEBOOKS)
def test_every_field_has_a_description_for_editors_to_show(game):
    schema = validator(game).schema
    for part in (schema, *schema["$defs"].values()):
        assert all(field["description"] for field in part["properties"].values())
