import pytest
from fonticon_mdi7 import MDI7

from bot.games.icons import icon_glyph, icon_names


def test_an_icon_is_the_character_that_the_font_package_gives_it():
    assert icon_glyph("chess-knight") == MDI7.chess_knight[-1]
    assert icon_glyph("import") == MDI7.import_[-1]


def test_every_icon_in_the_package_is_listed():
    names = {name.rstrip("_").replace("_", "-") for name in vars(MDI7) if name[:2] != "__"}
    assert set(icon_names()) == names


@pytest.mark.parametrize("name", ["", "swor", "chess_knight", "Sword", ".*", "sword\n"])
def test_anything_else_is_no_icon(name):
    assert icon_glyph(name) is None
