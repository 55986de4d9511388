"""A card's face at two sizes, and its back."""

from collections.abc import Sequence

from bot.art.canvas import Box, Canvas, around
from bot.art.masks import ems, legible
from bot.art.roundtable.faces import Face
from bot.art.roundtable.hall import BRASS, GOLD, INK, MIST, NIGHT, PARCHMENT, ROYAL, STEEL

NARROWEST_TILE, WIDEST_TILE = 56, 346
NAME, FIGURE = 30, 38  # sizes on a tile
NEW = "star-four-points"


def badge(canvas: Canvas, face: Face, cx: float, cy: float, size: float) -> None:
    shape = face.kind.badge
    size *= {"heart": 1.1, "square-rounded": 1.05, "octagon": 1.1}.get(shape, 1)
    canvas.icon(shape, cx, cy, size, GOLD)
    canvas.icon(shape, cx, cy, size * 0.9, PARCHMENT)
    lift = 0.05 if shape in ("heart", "shield") else 0
    box = around(cx, cy - lift * size, size * (0.56 if shape == "shield" else 0.64), size / 2)
    canvas.text(face.number, box, size * 0.54, INK, "title")


def full_card(canvas: Canvas, box: Box, face: Face) -> None:
    """A card about 2 wide by 3 high."""
    kind, unit = face.kind, box.w / 132
    foot = 29 * min(unit, 1.3)
    canvas.framed(box, kind.colour, GOLD, 11 * unit, max(2, round(1.5 * unit)))
    inner = box.inset(6 * unit)
    window = inner._replace(h=box.h * (0.41 if unit < 1.5 else 0.48))
    canvas.panel(window._replace(h=window.h + 12), kind.shade, 6 * unit)
    plate = Box(inner.x, window.bottom, inner.w, box.bottom - foot - window.bottom)
    canvas.fill(plate, PARCHMENT)
    size = min(66 * unit, window.h * 0.82)
    canvas.icon(face.icon, inner.right - size / 2 - 2, window.bottom - size * 0.54, size, PARCHMENT)
    badge(canvas, face, box.x + 33 * unit, box.y + 36 * unit, 66 * unit)

    words = plate.inset(3 * unit, 2)
    kind_name = canvas.tr(kind.name)
    name = legible(face.name) or kind_name
    canvas.text(name, words, min(26 * unit, 38), INK, "title" if unit > 1.8 else "body")
    label = Box(inner.x + 3, plate.bottom, inner.w - 6, foot - 3)
    canvas.text(kind_name, label, foot * 0.74, PARCHMENT)


def tile_width(face: Face, count: int = 1) -> float:
    """The room that a tile needs to show its name."""
    top = 52 + ems(face.number, "title") * FIGURE + (18 + 18 * len(str(count))) * (count > 1)
    return min(WIDEST_TILE, max(top + 10, ems(legible(face.name), "body") * NAME + 18))


def tile(canvas: Canvas, box: Box, face: Face, count: int = 1, *, new: bool = False) -> None:
    """A small card, with its name if there is room."""
    canvas.framed(box, face.kind.colour, GOLD, 8, 2)
    plate = box.part(4, box.h - 38, box.w - 8, 34)
    canvas.panel(plate, GOLD if new else PARCHMENT, 5)
    top = box.part(6, 2, box.w - 12, box.h - 40)
    if box.w < tile_width(face, count) - 1:
        canvas.icon(face.icon, top.cx, top.cy, 36, PARCHMENT)
        canvas.text(face.number, plate.inset(2, 0), NAME, INK, "title")
        return
    canvas.text(legible(face.name) or canvas.tr(face.kind.name), plate.inset(3, 0), NAME, INK)
    canvas.icon(face.icon, top.x + 18, top.cy, 36, PARCHMENT)
    canvas.text(face.number, top.part(40, 0, top.w - 40, top.h), FIGURE, PARCHMENT, "title", "left")
    if count > 1:
        canvas.text(f"×{count}", top, NAME, GOLD, align="right")
    if new:
        canvas.disc(box.right - 6, box.y + 4, 26, NIGHT)
        canvas.icon(NEW, box.right - 6, box.y + 4, 28, GOLD)


def tiles(canvas: Canvas, box: Box, faces: Sequence[Face]) -> None:
    """Cards side by side, named if all can be. Those that do not fit are counted at the end."""
    widths = [tile_width(face) for face in faces]
    room = int((box.w + 4) // (NARROWEST_TILE + 4))
    if sum(widths) + 4 * len(widths) > box.w + 4:
        widths = [min(88, (box.w + 4) / min(len(faces), room) - 4)] * min(len(faces), room)
    x = box.x
    for place, width in enumerate(widths):
        spot = Box(x, box.y, width, box.h)
        if place == len(widths) - 1 < len(faces) - 1:
            more(canvas, spot, len(faces) - place)
        else:
            tile(canvas, spot, faces[place])
        x += width + 4


def more(canvas: Canvas, box: Box, cards: int) -> None:
    canvas.framed(box, NIGHT, STEEL, 8, 2)
    canvas.text(f"+{cards}", box.inset(3), NAME, MIST)


def back(canvas: Canvas, box: Box) -> None:
    canvas.framed(box, ROYAL, GOLD, 8, 2)
    canvas.framed(box.inset(6), ROYAL, BRASS, 4, 1)
