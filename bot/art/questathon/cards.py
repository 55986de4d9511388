"""Quest cards, on the table and on their own."""

from collections.abc import Sequence

from bot.art.canvas import Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.lettering import FINE_PRINT
from bot.art.masks import icon_or, legible
from bot.art.questathon.dice import slot
from bot.art.questathon.island import (
    CORAL,
    DEEP,
    DUNE,
    FADED,
    GLOW,
    GOLD,
    INK,
    PALM,
    PAPER,
    SAND,
    palms,
    sheet,
    shore,
)
from bot.games.questathon.deck import Deck, Quest, Star
from bot.games.questathon.dice import STARS, Dice, faces
from bot.i18n import Either, Translator

HEADER = 84
SAMPLES = 4


def quest_card(
    canvas: Canvas,
    box: Box,
    quest: Quest,
    assigned: Sequence[Dice] = (),
    in_play: int | None = None,
) -> None:
    sheet(canvas, box, DEEP, 4)
    _header(canvas, box, quest, HEADER)
    height = (box.h - HEADER - 14) / STARS
    for number, star in enumerate(quest.stars):
        row = box.part(10, HEADER + 5 + number * height, box.w - 20, height)
        dice = assigned[number] if number < len(assigned) else None
        if number == in_play:
            canvas.framed(row, GLOW, CORAL, 12)
        elif number and number - 1 != in_play:
            canvas.fill(Box(row.x + 8, row.y - 1, row.w - 16, 2), SAND)
        _star_row(canvas, row, number, star, dice, in_play=number == in_play)


def _header(canvas: Canvas, box: Box, quest: Quest, height: int) -> None:
    canvas.panel(box._replace(h=height), DEEP, 16)
    canvas.fill(box.part(0, height - 16, box.w, 16), DEEP)
    cx, cy = box.x + height / 2 + 4, box.y + height / 2
    canvas.disc(cx, cy, height - 16, GOLD)
    canvas.disc(cx, cy, height - 24, PAPER)
    canvas.icon(icon_or(quest.icon, "island"), cx, cy, height * 0.54, CORAL)
    title = box.part(height + 4, 4, box.w - height - 12, height - 8)
    canvas.text(
        legible(canvas.tr.card(quest.name)) or canvas.tr("Quest"),
        title,
        height * 0.42,
        PAPER,
        "body",
        "left",
    )


def _star_row(
    canvas: Canvas, row: Box, number: int, star: Star, dice: Dice | None, *, in_play: bool
) -> None:
    """`dice` is None for a Star that is not settled, and empty for one that was missed."""
    tr, cx = canvas.tr, row.x + 42
    canvas.icon("star", cx, row.cy - 1, 78, INK if dice else CORAL if in_play else FADED)
    canvas.icon("star", cx, row.cy - 1, 66, GOLD if dice else DUNE if dice == () else PAPER)
    canvas.text(str(number + 1), around(cx, row.cy + 1, 32), 30, INK, "title")
    size = 70 if len(star) < 4 else 64
    for place, wanted in enumerate(star):
        x = row.x + 84 + size / 2 + place * (size + 6)
        slot(canvas, x, row.cy, size, wanted, dice[place] if dice else None)
    if dice is None and len(star) == 1:
        hint = row.part(98 + size, 0, row.w - size - 150, row.h)
        canvas.text(_hint(tr, star[0]), hint, 34, FADED, "italic", "left")
    if in_play:
        canvas.icon("arrow-left-bold", row.right - 28, row.cy, 48, CORAL)
    elif dice is not None:
        icon, colour = ("check-bold", PALM) if dice else ("close-thick", FADED)
        canvas.icon(icon, row.right - 28, row.cy, 44, colour)


def _hint(tr: Translator, wanted: str) -> str:
    """What a lone slot asks for, in the room that it leaves."""
    fit = faces(wanted)
    if len(fit) > 3:
        return tr("{low} to {high}", low=fit[0], high=fit[-1])
    return tr.list(Either(fit)) if len(fit) > 1 else tr("exactly {face}", face=fit[0])


def describe(tr: Translator, quest: Quest) -> str:
    written = ([tr("any") if slot == "any" else slot for slot in star] for star in quest.stars)
    slots = enumerate(map(", ".join, written), 1)
    stars = (tr("Star {n} takes {slots}.", n=n, slots=wanted) for n, wanted in slots)
    return f"{tr.card(quest.name)}. {' '.join(stars)}"


def card(tr: Translator, deck: Deck, index: int) -> Drawing:
    """One Quest, by its place in the deck's list."""
    quest = deck.quests[index]
    canvas = shore(tr, 410, 84, 130, sun=480)
    canvas.smallest = FINE_PRINT
    palms(canvas, 600, 160, 140)
    if text := legible(tr.card(quest.text), "italic"):
        quest_card(canvas, Box(16, 20, 380, 368), quest)
        note = Box(410, 160, 294, 228)
        sheet(canvas, note)
        canvas.text(text, note.inset(14, 10), 30, INK, "italic")
    else:
        quest_card(canvas, Box(140, 20, 440, 368), quest)
    return canvas.finish(tr("Quest card:"), describe(tr, quest), tr.card(quest.text))


def preview(tr: Translator, deck: Deck) -> Drawing:
    """A sample of the deck's Quests."""
    shown = deck.quests[:SAMPLES]
    canvas = shore(tr, 112 + 266 * ((len(shown) + 1) // 2), 72, 104)
    canvas.smallest = FINE_PRINT
    palms(canvas, 652, 76, 66)
    canvas.text(tr.card(deck.name), Box(20, 6, 440, 62), 38, INK, "title", "left")
    size = tr.plural("{n} Quest", "{n} Quests", len(deck.quests))
    canvas.text(size, Box(470, 6, 140, 62), 30, INK, align="right")
    for place, quest in enumerate(shown):
        box = Box(16 + place % 2 * 352, 108 + place // 2 * 266, 336, 252)
        sheet(canvas, box, DEEP, 4)
        _header(canvas, box, quest, 72)
        for number, star in enumerate(quest.stars):
            cy = box.y + 104 + number * 57
            canvas.icon("star", box.x + 40, cy, 50, GOLD)
            for column, wanted in enumerate(star):
                slot(canvas, box.x + 104 + column * 60, cy, 52, wanted)
    sample = tr("A sample of {deck}, a deck of {quests}.", deck=tr.card(deck.name), quests=size)
    return canvas.finish(sample, *(describe(tr, quest) for quest in shown))
