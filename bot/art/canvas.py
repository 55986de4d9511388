"""A picture being drawn, in flat colours that a palette PNG keeps well."""

from collections.abc import Sequence
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from bot.art import masks
from bot.art.drawing import Drawing, alt_text
from bot.art.lettering import FINE_PRINT, LEADING, SMALLEST, squeezed
from bot.art.masks import Font
from bot.art.palette import Palette
from bot.i18n import Translator

WIDTH = 720
SMALL_PANEL = 4000  # pixels, up to which one stencil is quicker than three fills and four corners
CAPITAL = {"title": 0.7, "body": 0.62, "italic": 0.62}  # heights in ems, for centring a line

Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w, self.h)

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        """A box placed from this one's top left corner."""
        return Box(self.x + x, self.y + y, w, h)


def around(cx: float, cy: float, w: float, h: float | None = None) -> Box:
    h = w if h is None else h
    return Box(cx - w / 2, cy - h / 2, w, h)


class Canvas:
    def __init__(self, tr: Translator, height: float, colour: str, palette: Palette) -> None:
        self.tr = tr
        self.height = round(height)
        self.smallest = SMALLEST
        self._palette = palette
        self._image = Image.new("RGB", (WIDTH, self.height), colour)
        self._draw = ImageDraw.Draw(self._image)

    def fill(self, box: Box, colour: str) -> None:
        self._image.paste(colour, (round(box.x), round(box.y), round(box.right), round(box.bottom)))

    def stamp(self, mask: Image.Image, x: float, y: float, colour: str) -> None:
        self._draw.bitmap((round(x), round(y)), mask, colour)

    def panel(self, box: Box, colour: str, radius: float = 10) -> None:
        """A rectangle with round corners."""
        left, top, right, bottom = round(box.x), round(box.y), round(box.right), round(box.bottom)
        bend = max(1, min(round(radius), (right - left) // 2, (bottom - top) // 2))
        if (right - left) * (bottom - top) <= SMALL_PANEL:
            self.stamp(masks.rounded(right - left, bottom - top, bend), left, top, colour)
            return
        paste = self._image.paste
        paste(colour, (left + bend, top, right - bend, top + bend))
        paste(colour, (left, top + bend, right, bottom - bend))
        paste(colour, (left + bend, bottom - bend, right - bend, bottom))
        places = ((x, y) for y in (top, bottom - bend) for x in (left, right - bend))
        for place, corner in zip(places, masks.corners(bend), strict=True):
            self._draw.bitmap(place, corner, colour)

    def framed(self, box: Box, colour: str, edge: str, radius: float = 10, line: int = 3) -> None:
        self.panel(box, edge, radius)
        self.panel(box.inset(line), colour, radius - line)

    def disc(self, cx: float, cy: float, diameter: float, colour: str) -> None:
        size = round(diameter)
        self.stamp(masks.disc(size), cx - size / 2, cy - size / 2, colour)

    def line(self, points: Sequence[tuple[float, float]], width: int, colour: str) -> None:
        left, top = (min(axis) - width for axis in zip(*points, strict=True))
        right, bottom = (max(axis) + width for axis in zip(*points, strict=True))
        large = Image.new("L", (2 * round(right - left), 2 * round(bottom - top)))
        doubled = [(2 * (x - left), 2 * (y - top)) for x, y in points]
        ImageDraw.Draw(large).line(doubled, 255, 2 * width, "curve")
        self.stamp(large.reduce(2), left, top, colour)

    def icon(self, name: str, cx: float, cy: float, size: float, colour: str) -> None:
        size = round(size)
        self.stamp(masks.icon(name, size), cx - size / 2, cy - size / 2, colour)

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: str,
        font: Font = "body",
        align: Align = "centre",
        *,
        label: bool = False,
    ) -> float:
        """Write as large as fits, up to `size`, midway down the box. Gives the width taken.

        A `label` is a word of ours in a tight place, whose translation may shrink further.
        """
        room = round(box.w), round(box.h)
        smallest = FINE_PRINT if label else self.smallest
        lines, font, size = squeezed(text, font, round(size), *room, smallest)
        middle = box.cy - (len(lines) - 1) * size * LEADING / 2
        widest = 0.0
        for line in lines:
            mask, width = masks.line(line, font, size), masks.ems(line, font) * size
            if width > box.w + 1:
                mask = mask.resize((max(1, round(mask.width * box.w / width)), mask.height))
                width = box.w
            x = {"left": box.x, "centre": box.cx - width / 2, "right": box.right - width}[align]
            y = middle + (CAPITAL[font] / 2 - masks.ASCENT) * size
            self.stamp(mask, x - masks.MARGIN * size, y, colour)
            middle += size * LEADING
            widest = max(widest, width)
        return widest

    def finish(self, *sentences: str) -> Drawing:
        """The picture, with these sentences as its alt text."""
        png = BytesIO()
        self._palette.applied(self._image).save(png, "PNG", compress_level=1)
        return Drawing(png.getvalue(), alt_text(*sentences))
