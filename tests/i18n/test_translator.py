import pytest

from bot.i18n import ENGLISH, Either, phrase, plural_phrase


def test_a_value_is_never_read_for_placeholders():
    assert ENGLISH("{name} won.", name="{name} {0} %s") == "{name} {0} %s won."


@pytest.mark.parametrize(("n", "words"), [(0, "0 dice"), (1, "1 die"), (2, "2 dice")])
def test_the_count_chooses_the_form(n, words):
    assert ENGLISH.plural("{n} die", "{n} dice", n) == words


def test_a_phrase_can_hold_lists_and_other_phrases():
    later = phrase(
        "{who} may take {what}.",
        who=["Ann", "Ben", "Cat"],
        what=Either([plural_phrase("{n} die", "{n} dice", 2), "a card"]),
    )
    assert ENGLISH(later) == "Ann, Ben and Cat may take 2 dice or a card."


def test_ordinals():
    places = " ".join(map(ENGLISH.ordinal, (1, 2, 3, 4, 11, 12, 13, 21, 112)))
    assert places == "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"
