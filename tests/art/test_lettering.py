from random import Random

import pytest

from bot.art.lettering import LEADING, NARROWEST, fitted, squeezed
from bot.art.masks import ems, legible


@pytest.mark.parametrize("text", ["猪狩り", "Sir 騎士", "فارس", "שלום"])
def test_text_in_a_script_that_the_fonts_lack_is_left_out(text):
    assert fitted(text, "title", 30, 300, 40)[0] == ()


def test_emoji_and_control_characters_are_dropped_and_the_words_kept():
    assert legible("Red 🐉\u200d\n Dragon\x00") == "Red Dragon"


def test_a_combining_accent_joins_its_letter():
    assert legible("E\u0301pe\u0301e") == "Épée"


def test_the_body_font_writes_what_the_title_font_cannot():
    assert fitted("Меч", "title", 30, 300, 40) == (("Меч",), "body", 30)


def test_words_wrap_before_they_shrink_and_shrink_before_they_are_cut():
    assert fitted("Saxon Knight", "body", 30, 120, 70) == (("Saxon", "Knight"), "body", 30)
    lines, _, size = fitted("Saxon Knight", "body", 36, 160, 36)
    assert lines == ("Saxon Knight",)
    assert size < 36
    assert fitted("Saxon Knight", "body", 30, 80, 30)[0][0].endswith("…")


def test_a_figure_shrinks_rather_than_lose_a_digit():
    assert fitted("14319", "title", 40, 40, 40)[0] == ("14319",)


def test_fitted_text_never_leaves_its_box():
    rng = Random(0)
    for _ in range(100):
        text = "".join(rng.choices("WMil aeo", k=rng.randint(1, 60)))
        width, height = rng.randint(40, 400), rng.randint(24, 120)
        lines, font, size = fitted(text, rng.choice(["title", "body"]), 24, width, height)
        assert all(ems(line, font) * size <= width + 1 for line in lines)
        assert len(lines) <= max(1, height / (size * LEADING))


@pytest.mark.parametrize("font", ["title", "body", "italic"])
@pytest.mark.parametrize(
    "letters",
    ["äöüß", "áéíóúñ¿¡ºª", "àâæçèêëîïôœùûÿ", "ãõ", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя№"],
)
def test_every_letter_and_quotation_mark_of_our_languages_is_drawn(font, letters):
    quotes = "«»\u2039\u203a„“”\u201a‘’–—…·×−%"
    for text in (f"a{letters}{quotes}", f"A{letters.upper()}{quotes}"):
        assert fitted(text, font, 30, 3000, 40)[0] == (text,)


def test_babels_narrow_spaces_are_drawn_as_spaces():
    assert legible("1\u202f234,5\u00a0%\u2009!") == "1 234,5 % !"


def test_a_line_breaks_after_a_hyphen_and_never_before_french_punctuation():
    assert fitted("Sachsen-Ritter", "body", 30, 130, 70)[0] == ("Sachsen-", "Ritter")
    assert fitted("Quête : « Graal »", "body", 30, 130, 70)[0] == ("Quête :", "« Graal »")


def test_a_long_word_is_squeezed_before_it_is_cut():
    room = int(ems("Sachsenritter", "body") * 28 * (NARROWEST + 0.02))
    assert squeezed("Sachsenritter", "body", 30, room, 34) == (("Sachsenritter",), "body", 28)
    assert squeezed("Sachsenritter", "body", 30, room // 2, 34)[0][0].endswith("…")
