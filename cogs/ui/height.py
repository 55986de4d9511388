"""About how tall a screen is on a phone 390 pixels wide, so that it can be made to fit.

Counting characters is rough, but it follows a language whose words are longer.
"""

import re
import textwrap
from collections.abc import Iterable
from functools import lru_cache

from cogs.ui.screen import Block, Caption, Log, Menu, Picture, Row, Rule, Screen

SCREENFUL = 619  # what the demo shows of a channel
FRAME = 88  # the sender's name, the margins, and "Only you can see this"
WIDTH, GAP = 280, 8
LINE, SMALL_LINE, BUTTON, MENU = 22, 19, 32, 40
LETTERS, SMALL_LETTERS = 36, 41  # to a line

_UNSEEN = re.compile(r"\]\(https://\S+\)|^(-#|###) |[*`\\\u200b\u2068\u2069]")
_TIME, _DATE = re.compile(r"<t:\d+:\w>"), re.compile(r"<t:\d+:f>")
_EMOJI = re.compile("[\u2190-\u2bff\U0001f000-\U0001ffff]\ufe0f?")


def first_that_fits(screens: Iterable[Screen]) -> Screen:
    """Or else the last."""
    for shown in screens:
        if height(shown) <= SCREENFUL:
            break
    return shown


def height(shown: Screen) -> int:
    """With its picture."""
    return FRAME + sum(own + GAP for block in shown.blocks if (own := _height(block))) - GAP


def text_height(text: str) -> int:
    return sum(map(_line_height, text.split("\n"))) if text else 0


@lru_cache(maxsize=1024)
def _line_height(line: str) -> int:
    letters, each = (SMALL_LETTERS, SMALL_LINE) if line.startswith("-# ") else (LETTERS, LINE)
    seen = _DATE.sub("January 2, 2026 at 12:00 AM", _UNSEEN.sub("", line))
    seen = _EMOJI.sub("MM", _TIME.sub("in 20 minutes", seen))
    return each * max(1, len(textwrap.wrap(seen, letters)))


def _height(block: Block) -> int:
    match block:
        case str():
            return text_height(block)
        case Caption():
            return text_height(block.brief)
        case Log():
            return text_height("\n".join(block.lines) if block.brief is None else block.brief)
        case Picture():
            return round(WIDTH * block.aspect)
        case Row():
            return _row_height(block)
        case Menu():
            return MENU
        case Rule():
            return 1
    return 2 * LINE


def _row_height(row: Row) -> int:
    lines, used = 1, 0
    for button in row.buttons:
        width = max(60, 24 + 7 * len(button.label))
        if used and used + width > WIDTH:
            lines, used = lines + 1, 0
        used += width + GAP
    return lines * (BUTTON + GAP) - GAP
