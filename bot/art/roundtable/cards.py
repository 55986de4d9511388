"""A card's face at each size, and its back."""

from collections.abc import Sequence

from bot.art import masks
from bot.art.canvas import Box, Canvas, around
from bot.art.lettering import FINE_PRINT, PIECE, SMALLEST, squeezed
from bot.art.masks import ems, legible
from bot.art.roundtable.faces import KINDS, Face
from bot.art.roundtable.hall import BRASS, GOLD, INK, MIST, NIGHT, PARCHMENT, ROYAL, STEEL
from bot.games.roundtable.deck import Trial

NAMED = 80  # the width from which a card has room for its name
GAP = 5


def picture(canvas: Canvas, face: Face, cx: float, cy: float, size: float) -> None:
    for layer in face.picture:
        x, y = round(cx + layer.across * size), round(cy + layer.down * size)
        own = max(2, round(size * layer.size / 2) * 2)
        outline = masks.inked(layer.icon, own)
        canvas.stamp(outline, x - outline.width / 2, y - outline.height / 2, INK)
        canvas.icon(layer.icon, x, y, own, layer.colour)


def badge(canvas: Canvas, face: Face, cx: float, cy: float, size: float) -> None:
    """The large number. One that this quest has raised is on gold."""
    shape = face.kind.badge
    shown = size * {"heart": 1.14, "square-rounded": 1.05, "octagon": 1.16}.get(shape, 1.06)
    canvas.icon(shape, cx, cy, shown * 1.1, INK if face.raised else PARCHMENT)
    canvas.icon(shape, cx, cy, shown, GOLD if face.raised else face.kind.shade)
    lift = 0.05 if shape in ("heart", "shield") else 0
    box = around(cx, cy - lift * size, size * (0.62 if shape == "shield" else 0.82), size / 2)
    canvas.text(face.number, box, size * 0.62, INK if face.raised else PARCHMENT, "title")


def full_card(canvas: Canvas, box: Box, face: Face) -> None:
    """A card about 2 wide by 3 high, with its kind written out."""
    kind, unit = face.kind, box.w / 132
    foot = 29 * min(unit, 1.3)
    canvas.framed(box, kind.colour, GOLD, 11 * unit, max(2, round(1.5 * unit)))
    inner = box.inset(6 * unit)
    window = inner._replace(h=box.h * (0.45 if unit < 1.5 else 0.58))
    canvas.panel(window._replace(h=window.h + 12), kind.pale, 6 * unit)
    plate = Box(inner.x, window.bottom, inner.w, box.bottom - foot - window.bottom)
    canvas.fill(plate, kind.shade)
    size = window.h * 0.82
    picture(canvas, face, inner.right - size * 0.58, window.bottom - size * 0.56, size)
    badge(canvas, face, box.x + 25 * unit, box.y + 25 * unit, 42 * unit)

    kind_name = canvas.tr(kind.name)
    name, font = legible(face.name) or kind_name, unit > 1.8
    canvas.text(
        name, plate.inset(3 * unit, 2), min(26 * unit, 36), PARCHMENT, "title" if font else "body"
    )
    label = Box(inner.x + 3, plate.bottom, inner.w - 6, foot - 3)
    canvas.text(kind_name, label, foot * 0.74, PARCHMENT)


def held_card(canvas: Canvas, box: Box, face: Face, edge: str = PARCHMENT) -> None:
    """A card as it is held or played. A narrow one, as in a fan, shows no name."""
    canvas.framed(box, face.kind.colour, edge, 9, 2)
    window = box.inset(5)
    if box.w < NAMED:
        pane = window.part(0, 32, window.w, window.h - 32)
        canvas.panel(pane, face.kind.pale, 5)
        size = min(pane.w - 2, pane.h - 16)
        picture(canvas, face, pane.cx, min(pane.cy - 4, pane.y + size * 0.9), size)
        colour = GOLD if face.raised else PARCHMENT
        canvas.text(face.number, box.part(2, 3, box.w - 4, 34), 32, colour, "title")
        return
    name = legible(face.name)
    least = SMALLEST if face.kind == KINDS[Trial] else FINE_PRINT
    if not name or _is_cut(name, round(box.w) - 8, least=least):
        name = canvas.tr(face.kind.name)
    one_line = ems(name, "body") * SMALLEST * 0.8 <= box.w - 8 or len(PIECE.findall(name)) == 1
    plate = 32 if one_line else 61
    window = window._replace(h=box.h - plate - 8)
    canvas.panel(window, face.kind.pale, 5)
    size = min(window.w - 10, window.h - 8)
    cx = min(window.cx + 12, window.right - size / 2 - 3)
    picture(canvas, face, cx, window.bottom - size / 2 - 4, size)
    words = Box(box.x + 4, window.bottom, box.w - 8, plate)
    canvas.text(name, words, SMALLEST, PARCHMENT, label=_is_cut(name, round(words.w), plate))
    badge(canvas, face, box.x + 21, box.y + 19, 46)


def _is_cut(name: str, width: int, height: int = 61, least: int = SMALLEST) -> bool:
    lines, *_ = squeezed(name, "body", SMALLEST, width, height, least)
    return any(line.endswith("…") for line in lines)


def story_card(canvas: Canvas, box: Box, face: Face) -> None:
    """Without its name, which heads the message."""
    canvas.framed(box, face.kind.colour, GOLD, 10, 2)
    window = box.inset(7)._replace(h=box.h * 0.72)
    canvas.panel(window, face.kind.pale, 6)
    picture(canvas, face, box.cx, window.y + window.w * 0.48, window.w * 0.84)
    size = box.w * 0.52
    badge(canvas, face, box.cx, box.bottom - size * 0.54, size)


def spread(canvas: Canvas, box: Box, faces: Sequence[Face]) -> None:
    """Cards side by side, or as slips when they are many. Those past nine are counted."""
    width = min(112, (box.w + GAP) / max(1, len(faces)) - GAP)
    if width >= NAMED:
        for place, face in enumerate(faces):
            held_card(canvas, box.part(place * (width + GAP), 0, width, box.h), face)
        return
    across, down = (box.w + GAP) / 3, (box.h + 3) / min(3, (len(faces) + 2) // 3)
    for place, face in enumerate(faces[:9]):
        slip = box.part(place % 3 * across, place // 3 * down, across - GAP, down - 3)
        if place == 8 < len(faces) - 1:
            more(canvas, slip, len(faces) - place)
            continue
        canvas.framed(slip, face.kind.colour, PARCHMENT, 7, 2)
        token(canvas, face, slip.part(4, 4, 36, slip.h - 8))
        name = legible(face.name) or canvas.tr(face.kind.name)
        words = slip.part(43, 0, slip.w - 47, slip.h)
        tight = _is_cut(name, round(words.w), round(words.h))
        canvas.text(name, words, SMALLEST, PARCHMENT, align="left", label=tight)


def token(canvas: Canvas, face: Face, box: Box) -> None:
    """A card's picture alone."""
    canvas.panel(box, face.kind.pale, 5)
    picture(canvas, face, box.cx, box.cy, min(box.w, box.h) - 4)


def more(canvas: Canvas, box: Box, cards: int) -> None:
    canvas.framed(box, NIGHT, STEEL, 8, 2)
    canvas.text(f"+{cards}", box.inset(3), 30, MIST)


def back(canvas: Canvas, box: Box) -> None:
    canvas.framed(box, ROYAL, GOLD, 8, 2)
    canvas.framed(box.inset(6), ROYAL, BRASS, 4, 1)
