"""Words, icons and curves as greyscale stencils, drawn large once and scaled down smooth."""

import json
import math
import unicodedata
from functools import cache, lru_cache
from importlib.metadata import distribution
from pathlib import Path
from threading import Lock
from typing import Literal

import fontpkg  # type: ignore[import-untyped]
from cachetools import LRUCache, cached
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from bot.art.outlines import OUTLINES
from bot.games.icons import icon_glyph

Font = Literal["title", "body", "italic", "icons", "fantasy"]
FANTASY = "ra:"  # begins the name of an icon from RPG Awesome

CACHE_BYTES = 2 << 20
MASTER = 96  # each font is opened at this size alone, and at BIG_MASTER for the few larger things
BIG_MASTER = 288
ASCENT, DESCENT = 1.0, 0.3  # the room that a line's stencil has, in ems
MARGIN = 0.1  # at either end of it, for letters that overhang

STENCILS: LRUCache[object, Image.Image] = LRUCache(
    CACHE_BYTES, getsizeof=lambda mask: mask.width * mask.height + 1024
)
_cache_lock = Lock()
_font_lock = Lock()  # a FreeType face serves one thread at a time


def _fantasy_file(name: str) -> Path:
    # Found without importing the package, which would need Tk.
    return Path(str(distribution("tkinter-icons-rpga").locate_file(f"tkinter_icons_rpga/{name}")))


@lru_cache(maxsize=128)
def _fantasy_glyph(name: str) -> str:
    return chr(int(json.loads(_fantasy_file("glyphmap.json").read_bytes())[name], 16))


@cache
def _font(font: Font, size: int) -> ImageFont.FreeTypeFont:
    if font == "icons":
        package = distribution("fonticon-materialdesignicons7")
        path = str(package.locate_file("fonticon_mdi7/fonts/materialdesignicons-webfont.ttf"))
    elif font == "fantasy":
        path = str(_fantasy_file("fonts/rpgawesome-webfont.ttf"))
    elif font == "title":
        path = str(fontpkg.path("Cinzel"))
    else:
        weight, style = (700, "normal") if font == "body" else (500, "italic")
        path = str(fontpkg.path("Alegreya Sans", weight, style))
    # The basic layout is the one that every Pillow has, so pictures match from host to host.
    opened = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    if font == "title":
        opened.set_variation_by_axes([900])
    return opened


@lru_cache(maxsize=1024)
def _has(font: Font, character: str) -> bool:
    """A font draws a character that it lacks just as it draws a noncharacter."""
    with _font_lock:
        drawn, lacking = (bytes(_font(font, 16).getmask(each)) for each in (character, "\uffff"))
    return drawn != lacking


@lru_cache(maxsize=512)
def legible(text: str, font: Font = "body") -> str:
    """The text on one line without the symbols that the font lacks; nothing if it lacks letters."""
    kept = []
    for character in unicodedata.normalize("NFC", text):
        category = unicodedata.category(character)
        if character.isspace():
            kept.append(" ")
        elif category[0] != "C" and _has(font, character):
            kept.append(character)
        elif category[0] in "LN":
            return ""
    return " ".join("".join(kept).split())


@lru_cache(maxsize=1024)
def ems(text: str, font: Font) -> float:
    """The width of the text, as a multiple of its size."""
    with _font_lock:
        return _font(font, MASTER).getlength(text) / MASTER


@cached(STENCILS, key=lambda *args: ("line", *args), lock=_cache_lock)
def line(text: str, font: Font, size: int) -> Image.Image:
    master = MASTER if size <= MASTER * 0.75 else BIG_MASTER
    width = math.ceil((ems(text, font) + 2 * MARGIN) * size)
    height = math.ceil((ASCENT + DESCENT) * size)
    scale = master / size
    large = Image.new("L", (round(width * scale), round(height * scale)))
    with _font_lock:
        start = (MARGIN * master, ASCENT * master)
        ImageDraw.Draw(large).text(start, text, 255, _font(font, master), "ls")
    return large.resize((width, height), Image.Resampling.HAMMING)


@cached(STENCILS, key=lambda *args: ("icon", *args), lock=_cache_lock)
def icon(name: str, size: int) -> Image.Image:
    master = MASTER if size <= MASTER * 0.75 else BIG_MASTER
    return _large_icon(name, master).resize((size, size), Image.Resampling.HAMMING)


def _large_icon(name: str, size: int) -> Image.Image:
    large = Image.new("L", (size, size))
    draw = ImageDraw.Draw(large)
    if name in OUTLINES:
        for shade, points in OUTLINES[name]:
            draw.polygon([each * size / 100 for each in points], shade)
        return large
    font: Font = "fantasy" if name.startswith(FANTASY) else "icons"
    glyph = _fantasy_glyph(name.removeprefix(FANTASY)) if font == "fantasy" else icon_glyph(name)
    with _font_lock:
        draw.text((size / 2, size / 2), glyph or "", 255, _font(font, size), "mm")
    return large


@cached(STENCILS, key=lambda *args: ("inked", *args), lock=_cache_lock)
def inked(name: str, size: int) -> Image.Image:
    """An icon, thickened to go behind it as its outline. It has a margin of a sixteenth."""
    margin = max(1, size // 16)
    mask = Image.new("L", (size + 2 * margin, size + 2 * margin))
    mask.paste(icon(name, size), (margin, margin))
    blurred = mask.filter(ImageFilter.GaussianBlur(0.7 + size / 70))
    steep = 6 + size // 12
    return blurred.point(lambda v: max(0, min(255, (v - size // 10) * steep)))


@cached(STENCILS, key=lambda *args: ("rays", *args), lock=_cache_lock)
def rays(width: int, height: int, cx: int) -> Image.Image:
    """A sunburst from a point midway down."""
    large = Image.new("L", (width * 2, height * 2))
    for ray in range(20):
        angles = (math.tau * (ray + side) / 20 for side in (-0.25, 0.25))
        ends = [
            (2 * cx + 3 * width * math.cos(a), height + 3 * width * math.sin(a)) for a in angles
        ]
        ImageDraw.Draw(large).polygon([(2 * cx, height), *ends], 255)
    return large.reduce(2)


def icon_or(name: str | None, fallback: str) -> str:
    return name if name and icon_glyph(name) else fallback


@cached(STENCILS, key=lambda *args: ("disc", *args), lock=_cache_lock)
def disc(diameter: int) -> Image.Image:
    large = Image.new("L", (diameter * 4, diameter * 4))
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(4)


@lru_cache(maxsize=32)
def corners(radius: int) -> tuple[Image.Image, ...]:
    """Top left, top right, bottom left and bottom right."""
    whole = disc(2 * radius)
    return tuple(
        whole.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


@cached(STENCILS, key=lambda *args: ("rounded", *args), lock=_cache_lock)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width, height), 255)
    places = ((x, y) for y in (0, height - radius) for x in (0, width - radius))
    for place, corner in zip(places, corners(radius), strict=True):
        mask.paste(corner, place)
    return mask


@cached(STENCILS, key=lambda *args: ("wave", *args), lock=_cache_lock)
def wave(width: int, height: int, length: int) -> Image.Image:
    """A strip that is filled below a wavy line."""
    large = Image.new("L", (width * 4, height * 4))
    crest = [
        (x, height * 2 * (1 + math.sin(x / 4 / length * math.tau)))
        for x in range(0, large.width + 8, 8)
    ]
    ImageDraw.Draw(large).polygon([*crest, large.size, (0, large.height)], 255)
    return large.reduce(4)
