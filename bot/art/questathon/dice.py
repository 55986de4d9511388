"""Dice, and the slots that they sit in."""

from bot.art.canvas import Canvas, around
from bot.art.questathon.island import BLUSH, CORAL, DEEP, DUNE, GOLD, INK, PAPER, SEA, WHITE

CENTRE, SLANT, CROSS = [(0, 0)], [(-1, 1), (1, -1)], [(-1, -1), (1, 1)]
PIPS = {
    1: CENTRE,
    2: SLANT,
    3: SLANT + CENTRE,
    4: SLANT + CROSS,
    5: SLANT + CROSS + CENTRE,
    6: [*SLANT, *CROSS, (-1, 0), (1, 0)],
}


def die(canvas: Canvas, cx: float, cy: float, size: int, face: int, colour: str = WHITE) -> None:
    """A die that has been rolled. A 1 is red, for it is lost."""
    ink, colour = (CORAL, BLUSH) if face == 1 else (INK, colour)
    cx, cy = round(cx), round(cy)
    box = around(cx, cy, size)
    canvas.panel(box._replace(h=size + size // 14), ink, size / 5)
    canvas.panel(box.inset(2), colour, size / 5 - 2)
    pip, step = 2 * round(size * (0.14 if face == 1 else 0.1)), round(size * 0.25)
    for across, down in PIPS[face]:
        canvas.disc(cx + across * step, cy + down * step, pip, ink)


def unrolled_die(canvas: Canvas, cx: float, cy: float, size: int) -> None:
    canvas.icon("cube", cx, cy, size * 1.25, DEEP)
    canvas.icon("cube-outline", cx, cy, size * 1.25, SEA)


def slot(
    canvas: Canvas, cx: float, cy: float, size: int, wanted: str, face: int | None = None
) -> None:
    """A slot that says what it takes, or holds its die."""
    box = around(cx, cy, size)
    words = wanted.replace("-", "−")
    if face is None:
        canvas.framed(box, PAPER, SEA, size / 5)
        if wanted == "any":
            canvas.text(canvas.tr("any"), box.inset(3), size * 0.48, DEEP, label=True)
        else:
            canvas.text(words, box.inset(5), size * 0.62, DEEP, "title")
    else:
        canvas.framed(box, GOLD, DUNE, size / 5, 1)
        die(canvas, cx, cy - 2, size - 12, face)
