"""Fitting words into the room that there is."""

import re
from functools import lru_cache

from bot.art.masks import Font, ems, legible

SMALLEST = 28  # 9 pixels on a phone that is 360 wide
FINE_PRINT = 20  # for pictures whose words are also in the text beside them
LEADING = 1.08
NARROWEST = 0.7  # of their width, to which letters are squeezed so that a word stays whole
# A line may break at a space or after a hyphen, but punctuation that French sets apart stays put.
PIECE = re.compile(
    r"( ?)((?:« )?\S+?(?:(?<=[^\W\d]{3})-(?=[^\W\d]{3})|(?= |$))(?: [%:;!?»](?= |$))*)"
)


def _writable(text: str, font: Font) -> tuple[str, Font]:
    """The body font stands in for the title font, since it also has Greek and Cyrillic."""
    if font == "title" and len(legible(text, font)) < len(legible(text, "body")):
        font = "body"
    return legible(text, font), font


@lru_cache(maxsize=512)
def fitted(
    text: str, font: Font, size: int, width: int, height: int, smallest: int = SMALLEST
) -> tuple[tuple[str, ...], Font, int]:
    """Lines, font and size: wrapped, then made smaller, and only then cut short."""
    text, font = _writable(text, font)
    # A figure is no use cut short, so it may shrink further than words.
    least = min(size, smallest if any(map(str.isalpha, text)) else FINE_PRINT // 2)
    for tried in range(size, least - 1, -1):
        lines = _wrapped(text, font, width / tried)
        most = max(1, int(height / (tried * LEADING)))
        if len(lines) <= most and all(ems(line, font) * tried <= width for line in lines):
            return tuple(lines), font, tried
    if font == "title":  # the body font is much narrower
        return fitted(text, "body", size, width, height, smallest)
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] if len(lines) >= most else []
    return tuple(_cut(line, font, width / least) for line in lines), font, least


def squeezed(
    text: str, font: Font, size: int, width: int, height: int, smallest: int = SMALLEST
) -> tuple[tuple[str, ...], Font, int]:
    """As `fitted`, but with lines that are too wide, and must be squeezed, rather than cut."""
    plain = fitted(text, font, size, width, height, smallest)
    if not any(line.endswith("…") for line in plain[0]):
        return plain
    narrow = fitted(
        text,
        "body" if font == "title" else font,
        plain[2],
        int(width / NARROWEST),
        height,
        smallest,
    )
    return plain if any(line.endswith("…") for line in narrow[0]) else narrow


def _wrapped(text: str, font: Font, room: float) -> list[str]:
    lines: list[str] = []
    for gap, word in PIECE.findall(text):
        if lines and ems(lines[-1] + gap + word, font) <= room:
            lines[-1] += gap + word
        else:
            lines.append(word)
    return lines


def _cut(line: str, font: Font, room: float) -> str:
    if ems(line, font) <= room:
        return line
    kept = ""
    for character in line:
        room -= ems(character, font)
        if room < ems("…", font):
            break
        kept += character
    return kept.rstrip() + "…"
