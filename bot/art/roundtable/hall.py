"""The colours and furnishings of the hall."""

from bot.art import masks
from bot.art.canvas import WIDTH, Box, Canvas
from bot.art.heraldry import EMBLEMS
from bot.art.masks import legible
from bot.art.palette import Palette
from bot.art.roundtable.faces import KINDS
from bot.art.roundtable.portraits import TINTS
from bot.i18n import Translator

Names = tuple[str, ...]  # by seat

NIGHT = "#171e33"
SLATE = "#283452"
STEEL = "#4c5c82"
DUSK = "#8493b8"
MIST = "#b4bfd8"
PARCHMENT = "#f8edd2"
INK = "#2c1f16"
GOLD = "#ecbd52"
BRASS = "#9c7630"
PASSED = "#257a4a"
FALLEN = "#a82f2f"
ROYAL = "#2a3f8f"
PURPLE = "#6a48b0"
WOOD = "#4a2f1d"
PALETTE = Palette(
    inks=(PARCHMENT, GOLD, NIGHT, INK, MIST),
    grounds=(
        *(SLATE, STEEL, DUSK, BRASS, PASSED, FALLEN, ROYAL, PURPLE, WOOD, *TINTS),
        *(colour for emblem in EMBLEMS for colour in (emblem.field, emblem.charge, emblem.line)),
        *(colour for kind in KINDS.values() for colour in (kind.colour, kind.shade, kind.pale)),
    ),
)


def hall(tr: Translator, height: float) -> Canvas:
    """Dark cloth with a gilt border."""
    canvas = Canvas(tr, height, NIGHT, PALETTE)
    for y in (0, canvas.height - 4):
        canvas.fill(Box(0, y, WIDTH, 4), BRASS)
    for x in (0, WIDTH - 4):
        canvas.fill(Box(x, 0, 4, canvas.height), BRASS)
    return canvas


def arms(canvas: Canvas, seat: int, cx: float, cy: float, size: float) -> None:
    emblem = EMBLEMS[seat]
    canvas.icon("shield", cx, cy, size, GOLD)
    canvas.icon("shield", cx, cy, size * 0.89, emblem.field)
    canvas.icon(emblem.icon, cx, cy - size * 0.02, size * 0.52, emblem.charge)


def sunburst(canvas: Canvas, box: Box, cx: float, colour: str, rays: str) -> None:
    canvas.fill(box, colour)
    canvas.stamp(masks.rays(round(box.w), round(box.h), round(cx - box.x)), box.x, box.y, rays)


def written_name(tr: Translator, names: Names, seat: int) -> str:
    """The emblem stands in for a name that the fonts cannot write."""
    return (legible(names[seat]) if names else "") or tr(EMBLEMS[seat].name)


def emblems(tr: Translator, seats: tuple[int, ...]) -> str:
    """For alt text, which holds no member's name."""
    return tr.list(tr(EMBLEMS[seat].name) for seat in seats)
