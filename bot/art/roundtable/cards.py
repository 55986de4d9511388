"""A card's face at three sizes, and its back."""

from collections.abc import Sequence

from bot.art.canvas import Box, Canvas, around
from bot.art.lettering import SMALLEST
from bot.art.masks import ems, legible
from bot.art.roundtable.faces import Face
from bot.art.roundtable.hall import BRASS, GOLD, INK, MIST, NIGHT, PARCHMENT, ROYAL, STEEL

NARROWEST_TILE = 50
NEW = "star-four-points"


def badge(canvas: Canvas, face: Face, cx: float, cy: float, size: float) -> None:
    shape = face.kind.badge
    size *= {"heart": 1.1, "square-rounded": 1.05, "octagon": 1.1}.get(shape, 1)
    canvas.icon(shape, cx, cy, size, GOLD)
    canvas.icon(shape, cx, cy, size * 0.9, PARCHMENT)
    lift = 0.05 if shape in ("heart", "shield") else 0
    box = around(cx, cy - lift * size, size * (0.56 if shape == "shield" else 0.64), size / 2)
    canvas.text(face.number, box, size * 0.54, INK, "title")


def full_card(canvas: Canvas, box: Box, face: Face, count: int = 1, note: str = "") -> None:
    """A card about 2 wide by 3 high. `note` is a line under its name."""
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
    if note:
        words = words._replace(h=words.h - 22)
        canvas.text(note, Box(words.x, words.bottom - 2, words.w, 22), 21, kind.shade, "italic")
    kind_name = canvas.tr(kind.name)
    name = legible(face.name) or kind_name
    canvas.text(name, words, min(26 * unit, 38), INK, "title" if unit > 1.8 else "body")
    label = Box(inner.x + 3, plate.bottom, inner.w - 6, foot - 3)
    if count > 1:
        taken = canvas.text(f"×{count}", label, 27, PARCHMENT, "title", "right")
        canvas.text(kind_name, label._replace(w=label.w - taken), 22, PARCHMENT, align="left")
    else:
        canvas.text(kind_name, label, foot * 0.74, PARCHMENT)


def tile(canvas: Canvas, box: Box, face: Face) -> None:
    """A card in a row of played cards, with its name if there is room."""
    canvas.framed(box, face.kind.colour, GOLD, 8, 2)
    name = legible(face.name)
    if name and box.w >= max(96, ems(name, "body") * SMALLEST + 13):
        top = box.part(0, 2, box.w, box.h - 32)
        canvas.icon(face.icon, top.cx - 25, top.cy, 38, PARCHMENT)
        canvas.text(face.number, around(top.cx + 20, top.cy, 50, 40), 34, PARCHMENT, "title")
        plate = box.part(4, box.h - 30, box.w - 8, 26)
        canvas.panel(plate, PARCHMENT, 5)
        canvas.text(name, plate.inset(2, 0), 22, INK)
    else:
        canvas.icon(face.icon, box.cx, box.y + box.h * 0.29, 34, PARCHMENT)
        plate = box.part(4, box.h - 34, box.w - 8, 30)
        canvas.panel(plate, PARCHMENT, 5)
        canvas.text(face.number, plate.inset(2, 0), 28, INK, "title")


def tiles(canvas: Canvas, box: Box, faces: Sequence[Face]) -> None:
    """Cards side by side. Those that do not fit are counted at the end."""
    room = int((box.w + 4) // (NARROWEST_TILE + 4))
    shown = faces if len(faces) <= room else faces[: room - 1]
    step = min(140, (box.w + 4) / max(1, min(len(faces), room)))
    for place, face in enumerate(shown):
        tile(canvas, box.part(place * step, 0, step - 4, box.h), face)
    if len(shown) < len(faces):
        rest = box.part(len(shown) * step, 0, step - 4, box.h)
        canvas.framed(rest, NIGHT, STEEL, 8, 2)
        canvas.text(canvas.tr("{n} more", n=len(faces) - len(shown)), rest.inset(2), 24, MIST)


def strip(canvas: Canvas, box: Box, face: Face, count: int, *, new: bool) -> None:
    """A card as one line of a list, for a hand too large to spread out."""
    canvas.panel(box, face.kind.colour, 7)
    size = min(box.h - 6, 36)
    canvas.icon(face.icon, box.x + 3 + size / 2, box.cy, size, PARCHMENT)
    canvas.text(face.number, box.part(size + 4, 0, 38, box.h), 28, PARCHMENT, "title")
    plate = box.part(size + 44, 2, box.w - size - 46, box.h - 4)
    canvas.panel(plate, GOLD if new else PARCHMENT, 5)
    words = plate.inset(4, -2)
    if new:
        canvas.icon(NEW, words.x + 6, words.cy, 20, INK)
        words = words.part(16, 0, words.w - 16, words.h)
    if count > 1:
        taken = canvas.text(f"×{count}", words, 24, face.kind.shade, "title", "right")
        words = words._replace(w=words.w - taken - 2)
    canvas.text(face.name, words, 23, INK, align="left")


def back(canvas: Canvas, box: Box) -> None:
    canvas.framed(box, ROYAL, GOLD, 8, 2)
    canvas.framed(box.inset(6), ROYAL, BRASS, 4, 1)
