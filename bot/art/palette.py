"""A game's 256 colours. Mapping to a known palette costs a fifth of finding one per picture."""

from collections.abc import Sequence
from functools import cached_property
from threading import Lock

from PIL import Image, ImageColor

MIXES = (0.2, 0.4, 0.6, 0.8)


class Palette:
    """Flat colours, and mixes of them with the `inks` for the smooth edges of words and icons."""

    def __init__(self, inks: Sequence[str], grounds: Sequence[str]) -> None:
        self.colours = tuple(dict.fromkeys([*inks, *grounds]))
        self._inks = inks
        self._lock = Lock()  # Pillow fills a look-up table inside the palette as it goes

    def applied(self, image: Image.Image) -> Image.Image:
        with self._lock:
            return image.quantize(palette=self._swatch, dither=Image.Dither.NONE)

    @cached_property
    def _swatch(self) -> Image.Image:
        flat = [ImageColor.getrgb(colour) for colour in self.colours]
        mixes = bytes(
            round(a + (b - a) * share)
            for ink in map(ImageColor.getrgb, self._inks)
            for ground in flat
            for share in MIXES
            for a, b in zip(ink, ground, strict=True)
        )
        chosen = Image.frombytes("RGB", (len(mixes) // 3, 1), mixes).quantize(256 - len(flat))
        swatch = Image.new("P", (1, 1))
        swatch.putpalette([part for rgb in flat for part in rgb] + (chosen.getpalette() or []))
        return swatch
