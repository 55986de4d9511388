"""Whatever it is given, the reader returns a deck that reads back equal, or tidy problems."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.decks.reader import DeckProblems, read_deck, write_deck
from tests.decks.reader.files import changed, text_of

FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=150)
GAMES = ("questathon", "roundtable")

words = st.sampled_from(["all", "any", "3", "Boar", "draw", "name", "strength", "\ud83d", "a[0]"])
texts = words | st.text(st.characters(), max_size=8)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 60) | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=5,
)


def places(value, route=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield ".".join(map(str, (*route, key)))
            yield from places(inner, (*route, key))


PLACES = [(game, place) for game in GAMES for place in places(json.loads(text_of(game)))]


def check(data):
    try:
        deck = read_deck(data)
    except DeckProblems as refusal:
        found = refusal.problems
    else:
        assert read_deck(write_deck(deck)).canonical == deck.canonical
        assert type(deck).model_validate_json(deck.canonical) == deck
        return
    assert found
    for problem in found:
        assert problem.isprintable()
        assert len(problem) < 300
        assert "; " in problem, "each problem has a remedy"


@FUZZ
@given(st.binary(max_size=40) | st.text('{}[]:,"\\/*#1e-. \n“a', max_size=30).map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    check(data)
    check(b'{"game": "roundtable", "ranks": ' + data)


@FUZZ
@given(st.sampled_from(PLACES), values | st.just(...))
def test_any_value_in_any_place_is_read_or_refused(where, value):
    game, place = where
    check(changed(game, {place: value}))


@FUZZ
@given(st.sampled_from(GAMES), st.integers(0, 8000), st.integers(0, 9), st.text(max_size=3))
def test_any_slip_of_the_keyboard_is_read_or_refused(game, start, cut, typed):
    text = text_of(game)
    start %= len(text)
    check((text[:start] + typed + text[start + cut :]).encode())
