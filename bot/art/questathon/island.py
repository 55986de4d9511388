"""The colours and scenery of the island."""

from bot.art import masks
from bot.art.canvas import WIDTH, Box, Canvas
from bot.art.palette import Palette
from bot.i18n import Translator

INK = "#43281a"
FADED = "#80603f"
PAPER = "#fffaec"
SAND = "#f5dca6"
DUNE = "#e0bc7c"
SKY = ("#f79a5e", "#fab570", "#fdd08a")
SUN = "#fff0b8"
SEA = "#15808c"
DEEP = "#0c5563"
FOAM = "#c4ece2"
PALM = "#2a7048"
CORAL = "#c2412b"
BLUSH = "#fbd5c4"
GOLD = "#f5b11e"
GLOW = "#ffe9a0"
WHITE = "#ffffff"
PALETTE = Palette(
    inks=(INK, PAPER, DEEP, CORAL, GOLD, PALM),
    grounds=(FADED, SAND, DUNE, *SKY, SUN, SEA, FOAM, BLUSH, GLOW, WHITE),
)


def shore(tr: Translator, height: float, horizon: int, beach: int, sun: int = 440) -> Canvas:
    """Evening sky down to the horizon, sea down to the beach, and then sand."""
    canvas = Canvas(tr, height, SAND, PALETTE)
    canvas.fill(Box(0, 0, WIDTH, horizon), SKY[0])
    for band, colour in enumerate(SKY[1:], 1):
        top = horizon * band // 3
        canvas.stamp(masks.wave(WIDTH, 8, 200 + 90 * band), 0, top - 8, colour)
        canvas.fill(Box(0, top, WIDTH, horizon - top), colour)
    canvas.disc(sun, horizon, min(horizon * 1.4, 150), SUN)
    canvas.fill(Box(0, horizon, WIDTH, beach - horizon), SEA)
    canvas.fill(Box(0, beach, WIDTH, 80), SAND)
    canvas.stamp(masks.wave(WIDTH, 8, 90), 0, beach - 13, FOAM)
    canvas.fill(Box(0, beach - 5, WIDTH, 5), FOAM)
    canvas.stamp(masks.wave(WIDTH, 8, 120), 0, beach - 8, SAND)
    return canvas


def palms(canvas: Canvas, x: float, ground: float, size: float) -> None:
    canvas.icon("palm-tree", x, ground - size * 0.41, size, PALM)
    canvas.icon("palm-tree", x + size * 0.55, ground - size * 0.28, size * 0.68, PALM)


def sheet(canvas: Canvas, box: Box, edge: str = DUNE, line: int = 2) -> None:
    """Paper lying on the sand."""
    canvas.panel(Box(box.x, box.bottom - 28, box.w, 33), DUNE, 16)
    canvas.framed(box, PAPER, edge, 16, line)
