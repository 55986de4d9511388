"""Small pieces of wording, and making members' text harmless."""

import math
import re
import unicodedata
from functools import lru_cache

from bot.i18n import Translator
from bot.i18n.letters import legible

NAMELESS = "👤"  # for a name that shows as nothing, or that a server's AutoMod refuses
# Unicode's isolates. They mark a member's name, and keep its direction from leaking out.
OPEN, CLOSE = "\u2068", "\u2069"
_NAME = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#]|^\s*[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
# Where a mention, link or emoji code would begin. A zero-width space stops it.
_LIVE = re.compile(r"(?<=@)|(?<=:)(?=\S)|(?<=\w\.)(?=[^\W\d])")


@lru_cache(maxsize=2048)
def plain(text: str) -> str:
    """Text that shows as written: no formatting, mention, link or change of direction."""
    text = _MARKDOWN.sub(lambda mark: f"\\{mark[0].lstrip()}", _STEERING.sub(" ", text).strip())
    return _LIVE.sub("\u200b", text)


@lru_cache(maxsize=2048)
def card_words(tr: Translator, words: str) -> str:
    """A card's name or text, for the text of a message."""
    return plain(tr.card(words))


@lru_cache(maxsize=2048)
def member_name(tr: Translator, name: str) -> str:
    return f"{OPEN}{plain(name) if legible(name) else tr('Someone')}{CLOSE}"


def label_name(name: str) -> str:
    """A member's name for a button or menu, where Discord applies no formatting."""
    return f"{OPEN}{_STEERING.sub(' ', name).strip() if legible(name) else NAMELESS}{CLOSE}"


@lru_cache(maxsize=1024)
def with_names(text: str, *, shown: bool = True) -> str:
    """Settle the marked names: isolates stay only around right-to-left ones."""

    def settle(found: re.Match[str]) -> str:
        if not shown:
            return NAMELESS
        rightwards = all(unicodedata.bidirectional(c) not in ("R", "AL") for c in found[1])
        return found[1] if rightwards else found[0]

    return _NAME.sub(settle, text) if OPEN in text else text


def countdown(when: float) -> str:
    """Discord shows "in 2 hours", and later "2 hours ago".

    So unless the message is redrawn by then, the words around it must fit both: "Deadline: …".
    """
    return f"<t:{int(when)}:R>"


def date_and_time(when: float) -> str:
    """In each reader's own time zone."""
    return f"<t:{int(when)}:f>"


def time_of_day(when: float) -> str:
    """In each reader's own time zone, rounded up to the minute."""
    return f"<t:{math.ceil(when / 60) * 60}:t>"


def small(text: str) -> str:
    return f"-# {text}"


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways that Discord may count."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clipped(text: str, room: int) -> str:
    if 2 * len(text) <= room or length(text) <= room:
        return text
    return text.encode("utf-16-le", "replace")[: 2 * (room - 1)].decode("utf-16-le", "ignore") + "…"
