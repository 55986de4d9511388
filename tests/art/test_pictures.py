"""What holds for every picture."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from io import BytesIO

import pytest
from PIL import Image, ImageColor

from bot.art import canvas, masks, questathon, roundtable
from bot.art.heraldry import EMBLEMS
from bot.art.questathon import island
from bot.art.roundtable import hall
from bot.games.catalog import shipped_decks
from bot.games.icons import icon_glyph
from bot.games.roundtable.history import Revealed
from bot.games.roundtable.outcomes import outcomes
from bot.i18n import ENGLISH
from tests.art.scenes import crowded_table, largest_questathon_deck, positions


def every_phase():
    """A picture of each kind of position that some seeded games reach."""
    found = {}
    for run in positions("questathon", "second-wind", 1, 3):
        view = run.view(0)
        phase = (view.decision and view.decision.kind, view.star, len(view.pool))
        found[phase] = partial(questathon.board, ENGLISH, view)
    for rules, seats in (("standard", 2), ("full", 4)):
        for game in positions("roundtable", rules, seats, 3):
            view = game.view(0)
            found[view.step, type(view.story_card)] = partial(roundtable.board, ENGLISH, view)
            found["hand", len(set(view.hand)) // 3] = partial(roundtable.hand, ENGLISH, view)
            if isinstance(last := view.history[-1], Revealed):
                draw = partial(roundtable.reveal, ENGLISH, view.deck, view.card, last)
                found["reveal", last.stage] = draw
        for ended in outcomes(view.history):
            if ended.end and ended.concerns(0):
                kind = (0 in ended.promoted, 0 in ended.winners, ended.sponsor, bool(ended.reveals))
                found[kind] = partial(roundtable.outcome, ENGLISH, view.deck, ended, 0, "Done")
    return list(found.values())


def extremes():
    table, quests = crowded_table(), largest_questathon_deck()
    deck, run = table.deck, next(positions("questathon", "standard", 1, 0, quests)).view(0)
    kinds = (deck.ranks, deck.foes, deck.allies, deck.tests, deck.quests, deck.events)
    return [
        partial(roundtable.board, ENGLISH, table),
        partial(roundtable.board, ENGLISH, table._replace(winners=(0, 1, 2, 3))),
        partial(roundtable.board, ENGLISH, table._replace(card=None, final=True, quest=None)),
        *(
            partial(roundtable.hand, ENGLISH, table._replace(hand=table.hand[:size]))
            for size in (0, 1, 15, 16, 44, 45, 80)
        ),
        partial(roundtable.reveal, ENGLISH, deck, table.card, table.history[-1]),
        partial(roundtable.preview, ENGLISH, deck),
        *(partial(roundtable.card, ENGLISH, deck, cards[0].name) for cards in kinds),
        partial(questathon.board, ENGLISH, run._replace(turn=60, pool=(2,) * 12)),
        partial(questathon.board, ENGLISH, run._replace(ending="quit")),
        partial(questathon.card, ENGLISH, quests, 59),
        partial(questathon.preview, ENGLISH, quests),
        partial(questathon.chart, ENGLISH, [0.0], []),
        partial(questathon.chart, ENGLISH, [180 - move / 2 for move in range(360)], [358, 0, 357]),
    ]


@pytest.mark.parametrize("pictures", [every_phase, extremes])
def test_a_picture_is_a_small_png_no_taller_than_wide_with_alt_text(pictures):
    for draw in pictures():
        png, alt = draw()
        image = Image.open(BytesIO(png))
        assert (image.format, image.mode) == ("PNG", "P")
        assert image.height <= image.width == 720
        assert len(png) <= 150_000
        assert 10 < len(alt) <= 1024


def test_words_stay_inside_the_picture_and_every_icon_and_colour_exists(monkeypatch):
    stamp, icon = canvas.Canvas.stamp, masks.icon
    colours = {*island.PALETTE.colours, *hall.PALETTE.colours}

    def checked_stamp(self, mask, x, y, colour):
        left, top, right, bottom = mask.getbbox()
        assert min(x + left, y + top) >= -1
        assert x + right <= canvas.WIDTH + 1
        assert y + bottom <= self.height + 1
        assert colour in colours
        stamp(self, mask, x, y, colour)

    def checked_icon(name, size):
        assert icon_glyph(name) or ":" in name, name  # any other kind raises if it is unknown
        return icon(name, size)

    monkeypatch.setattr(canvas.Canvas, "stamp", checked_stamp)
    monkeypatch.setattr(masks, "icon", checked_icon)
    for draw in every_phase() + extremes():
        draw()


@pytest.mark.slow
def test_no_words_of_a_shipped_deck_are_cut_short(monkeypatch):
    line, written = masks.line, set()
    monkeypatch.setattr(masks, "line", lambda *args: written.add(args[0]) or line(*args))
    for deck in shipped_decks("questathon"):
        run = next(positions("questathon", "standard", 1, 0, deck)).view(0)
        for index in range(len(deck.quests)):
            questathon.card(ENGLISH, deck, index)
            questathon.board(ENGLISH, run._replace(quest=index))
    for deck in shipped_decks("roundtable"):
        view = next(positions("roundtable", "full", 2, 0, deck)).view(0)
        for name in (*deck.adventure, *deck.story, *(rank.name for rank in deck.ranks)):
            roundtable.card(ENGLISH, deck, name)
        for name in deck.story:
            roundtable.board(ENGLISH, view._replace(card=name, quest=None))
        names = tuple(deck.adventure)
        for hand in (names[::3], names[1::3], names[2::3], names):
            roundtable.hand(ENGLISH, view._replace(hand=hand))
    assert "Excalibur" in written
    assert [text for text in written if "…" in text] == []


def test_the_pictures_of_a_game_can_be_read_on_a_narrow_phone(monkeypatch):
    line, sizes = masks.line, {}
    monkeypatch.setattr(masks, "line", lambda *args: sizes.update({args: args[2]}) or line(*args))
    for draw in every_phase():
        draw()
    shown_at = 235 / canvas.WIDTH  # in a message on a screen that is 360 wide
    assert [text for text, size in sizes.items() if size * shown_at < 9] == []


def test_threads_with_a_cold_cache_draw_the_same_pictures():
    jobs = extremes()[:6] * 2
    expected = [draw() for draw in jobs]
    masks.STENCILS.clear()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda draw: draw(), jobs)) == expected


def test_the_cache_of_stencils_stays_within_its_bytes():
    drawn = [masks.disc(size) for size in range(300, 330)]
    assert sum(mask.width * mask.height for mask in drawn) > masks.CACHE_BYTES
    assert sum(mask.width * mask.height for mask in masks.STENCILS.values()) <= masks.CACHE_BYTES


@pytest.mark.parametrize("palette", [island.PALETTE, hall.PALETTE])
def test_a_palette_keeps_its_flat_colours(palette):
    for colour in palette.colours:
        kept = palette.applied(Image.new("RGB", (1, 1), colour)).convert("RGB").getpixel((0, 0))
        assert kept == pytest.approx(ImageColor.getrgb(colour), abs=6)


def test_seats_differ_by_more_than_colour():
    assert [emblem.name for emblem in EMBLEMS] == ["Sun", "Moon", "Pine", "Anchor"]
    assert len({emblem.icon for emblem in EMBLEMS}) == len({e.emoji for e in EMBLEMS}) == 4


def test_heraldry_needs_no_pillow():
    script = "import sys, bot.art.heraldry, bot.art.drawing; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
