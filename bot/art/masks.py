"""Words, icons and curves as greyscale stencils, drawn large once and scaled down smooth."""

import math
import unicodedata
from functools import cache, lru_cache
from importlib.metadata import distribution
from threading import Lock
from typing import Literal

import fontpkg  # type: ignore[import-untyped]
from cachetools import LRUCache, cached
from PIL import Image, ImageDraw, ImageFont

from bot.games.icons import icon_glyph

Font = Literal["title", "body", "italic", "icons"]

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


@cache
def _font(font: Font, size: int) -> ImageFont.FreeTypeFont:
    if font == "icons":
        package = distribution("fonticon-materialdesignicons7")
        path = str(package.locate_file("fonticon_mdi7/fonts/materialdesignicons-webfont.ttf"))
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
    large = Image.new("L", (master, master))
    with _font_lock:
        middle = (master / 2, master / 2)
        ImageDraw.Draw(large).text(
            middle, icon_glyph(name) or "", 255, _font("icons", master), "mm"
        )
    return large.resize((size, size), Image.Resampling.HAMMING)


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
