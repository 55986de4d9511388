import codecs
import json
import unicodedata

import pytest

from bot.decks.reader import MAX_BYTES, read_deck, write_deck
from bot.games.catalog import RULEBOOKS, default_deck, shipped_decks
from tests.decks.reader.files import changed, problems, text_of

TEXT = text_of("questathon").replace("Mend the Ferry", "Réparer 渡し船 ⛵ مرحبا")
SAVED = {
    "byte-order mark": codecs.BOM_UTF8 + TEXT.encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "UTF-16 big-endian with no mark": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR with a comment": ("// mine\n" + TEXT).replace("\n", "\r").encode(),
    "tabs": TEXT.replace("  ", "\t").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "escapes": json.dumps(json.loads(TEXT)).encode(),
    "sorted fields": json.dumps(json.loads(TEXT), sort_keys=True, indent=8).encode(),
    "comments": TEXT.replace("},\n", '}, // "a" {\n /* b,\n ] */ # c\n').encode(),
    "trailing commas": TEXT.replace("]]}", ",],],}").replace("]\n}", "], // end\n}").encode(),
    "code fence": f"```json\n{TEXT}```".encode(),
    "field names in capitals": TEXT.replace('"stars"', '" Stars"').encode(),
    "$schema": TEXT.replace("{", '{"$schema": "https://example.org/a.json",', 1).encode(),
    "slots": TEXT.replace('"any"', '" ANY "').replace('"3"', "3").replace('4-"', '4 –"').encode(),
    "game title": TEXT.replace('"questathon"', '"Quest-a-Thon"').encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_deck(form):
    clean, deck = read_deck(TEXT.encode()), read_deck(SAVED[form])
    assert deck.quests[0].name == "Réparer 渡し船 ⛵ مرحبا"
    assert (deck, deck.content_hash) == (clean, clean.content_hash)


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("format", "1"),
        ("game", "Round Table"),
        ("name", "  Camelot\u200b "),
        ("opening_hand", ...),
        ("hand_limit", None),
        ("foes.0.copies", " 8"),
        ("foes.0.strength", 5.0),
        ("foes.0.icon", "mdi:Domino_Mask"),
        ("foes.0.full_only", False),
        ("foes.0.text", " "),
        ("foes.8.power", "STRIKE "),
        ("allies.1.instead.on_quest", "defend the  queen’s honor"),
        ("allies.9.full_only", " True"),
        ("quests.0.foes", "boar"),
        ("quests.1.foes", ["saxon knight", "Saxons", "SAXONS"]),
        ("quests.2.foes", []),
        ("quests.8.foes", " All"),
        ("events.1.effect.who", "Lowest Rank"),
        ("events.3.effect.do", "lose_shields"),
    ],
)
def test_any_spelling_of_a_deck_has_one_hash(place, value):
    deck = read_deck(changed("roundtable", {place: value}))
    assert deck.content_hash == default_deck("roundtable").content_hash


def test_a_changed_figure_changes_the_hash():
    deck = read_deck(changed("roundtable", {"foes.0.copies": 7}))
    assert deck.content_hash != default_deck("roundtable").content_hash


def test_comment_marks_and_curly_quotes_inside_a_text_are_kept():
    text = "“See” http://a.b/*c*/ #1, ]"
    assert read_deck(changed("questathon", {"quests.0.text": text})).quests[0].text == text


@pytest.mark.parametrize("deck", [d for game in RULEBOOKS for d in shipped_decks(game)])
def test_an_export_and_the_canonical_form_read_back_equal(deck):
    assert read_deck(write_deck(deck)) == deck
    assert read_deck(deck.canonical.encode()) == deck
    assert type(deck).model_validate_json(deck.canonical) == deck


def test_an_export_has_one_card_a_line_and_shows_the_hand_sizes():
    lines = write_deck(default_deck("roundtable")).decode().splitlines()
    assert '    {"name": "Sword", "copies": 16, "strength": 10, "icon": "sword"},' in lines
    assert '  "opening_hand": 12,' in lines


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"Island of Tilly"', "“Island of Tilly”", 4, "curly quote"),
        ('"Island of Tilly"', '"Island of Tilly”', 4, "curly quote"),
        ('"icon": "bird"', '"icon”: "bird"', 7, "curly quote"),
        ('"Island of Tilly"', "'Island of Tilly'", 4, "single quotes"),
        ('"Island of Tilly",', '"Island of Tilly"', 5, "a comma"),
        ('"Island of Tilly"', '"Island of Tilly', 4, "never closed"),
        ('"Island of Tilly"', '"Island \\of Tilly"', 4, "escape"),
        ('"format": 1,', '"format": 1,,', 2, "name belongs here"),
        ('"format": 1', '"format": NaN', 2, "not a number"),
        ('"format": 1', '"format": True', 2, "lower case"),
        ('"format": 1', '"format": ' + "9" * 5000, 2, "12 digits"),
        ('"format": 1', '"format": ' + "[" * 5000, 2, "nested over 10"),
        ('"format": 1,', '"format": 1, /*', 2, "comment is never closed"),
        ('[["4+"], ["any"]', '[[4+], ["any"]', 7, "double quotes"),
        ('["5+"]]}', '["5+"]}', 7, "does not match the [ on line 7"),
        ('"icon": "bird"', '"icon": "bird", "Icon": "bee"', 7, 'duplicate field "icon"'),
        ("  ]\n}", "", 5, "never closed"),
        ("  ]\n}", "  ]\n}\n{}", 20, "more follows"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_broken_json_is_refused_with_its_line_and_cause(old, new, line, cause):
    [problem] = problems(TEXT.replace(old, new, 1))
    assert problem.startswith((f"line {line}:", f"line {line},"))
    assert cause in problem


def test_a_legacy_encoding_is_refused_with_its_line():
    data = text_of("questathon").replace("Hens", "Hühner").encode("cp1252")
    [problem] = problems(data)
    assert problem == (
        "line 7: the file is not text, or is in a legacy encoding such as ANSI; "
        "save it as plain text in UTF-8"
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"[]", "is a list"),
        (b"<!DOCTYPE html>", "begins with {"),
        (b"{\\rtf1\\ansi", "line 1"),
        (b"\x89PNG\r\n", "not text"),
        (TEXT.encode("utf-16")[:-1], "damaged"),
        (b'{"name": "a package"}', "game: is missing"),
        (b" " * (MAX_BYTES + 1), "over 512 KiB"),
        (b'{"quests": [' + b"0," * 30_000 + b"]}", "over 10,000 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_deck_gets_one_message(data, cause):
    [problem] = problems(data)
    assert cause in problem
