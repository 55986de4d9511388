"""One spelling for each value in a deck, however it was typed."""

import json
import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar, overload

from bot.i18n import Phrase, phrase
from bot.i18n.letters import BLANK_LETTERS, bare, without_strays

T = TypeVar("T")

LOOKALIKES = str.maketrans("‘’\u2010\u2011–—−", "''-----")
LINE_BREAK = re.compile(r"[\n\r\v\f\x85\u2028\u2029]")
# Controls, direction overrides, and halves of a character that was cut in two.
UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# What is left of UTF-8 that was once opened in a legacy encoding.
GARBLED = re.compile(r"\ufffd|Ã[\xa1-\xaa\xac-\xba\xbc]|â€")


def folded(name: str) -> str:
    """What two names share when a player could not tell them apart by typing."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(LOOKALIKES)
    return " ".join("".join(c for c in plain if unicodedata.category(c) != "Cf").split())


def picked(items: Sequence[T], typed: str, name: Callable[[T], str]) -> list[T]:
    """Those of that name; or failing any, those that differ only in punctuation or accents."""
    for same in (folded, bare):
        wanted = same(typed)
        if found := [item for item in items if wanted and same(name(item)) == wanted]:
            return found
    return []


def holds(name: str, typed: str) -> bool:
    return folded(typed) in folded(name) or "" != bare(typed) in bare(name)


@overload
def quoted(value: str) -> str: ...
@overload
def quoted(value: object) -> str | Phrase: ...
def quoted(value: object) -> str | Phrase:
    """A value from a file, made short and safe to show in a message."""
    if isinstance(value, list | dict):
        return phrase("a list" if isinstance(value, list) else "an object")
    if isinstance(value, str) and len(value) > 40:
        value = value[:39] + "…"
    return printable(json.dumps(value, ensure_ascii=False, default=str))


def printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def tidy_text(value: object) -> object:
    if type(value) is int:
        return str(value)
    if not isinstance(value, str):
        return value
    text = " ".join(without_strays(value).split())
    if len(text) <= 1000:  # a long run of accents is slow, and is refused for its length anyway
        text = unicodedata.normalize("NFC", text)
    if found := UNSHOWABLE.search(text):
        code = f"U+{ord(found[0]):04X}"
        raise ValueError(
            phrase("holds the control or direction character {code}; remove it", code=code)
        )
    if found := GARBLED.search(text):
        raise ValueError(
            phrase(
                "{value} is a letter garbled by a wrong encoding; "
                "type it again and save the file as UTF-8",
                value=quoted(found[0]),
            )
        )
    return text


def tidy_name(value: object) -> object:
    if isinstance(value, str) and LINE_BREAK.search(value):
        raise ValueError(phrase("holds a line break; write the name on one line"))
    name = tidy_text(value)
    if isinstance(name, str) and not any(map(_visible, name)):
        raise ValueError(phrase("is blank; write a name"))
    return name


def _visible(character: str) -> bool:
    kind = unicodedata.category(character)
    return kind[0] not in "MZ" and kind != "Cf" and character not in BLANK_LETTERS


def tidy_keyword(value: object) -> object:
    """Lower case with hyphens, so that "Lowest Rank" is "lowest-rank"."""
    if not isinstance(value, str) or len(value) > 100:
        return value
    return "-".join(re.findall(r"[^\s_-]+", folded(value)))


def tidy_game(value: object) -> object:
    """The games' names are one word each, though their titles are not."""
    keyword = tidy_keyword(value)
    return keyword.replace("-", "") if isinstance(keyword, str) else keyword


def tidy_icon(value: object) -> object:
    keyword = tidy_keyword(value)
    return re.sub(r"^mdi[-:]", "", keyword) or None if isinstance(keyword, str) else keyword


def tidy_number(value: object) -> int:
    """Stricter than pydantic, which reads true and "1.000" as 1."""
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e12:
        return int(value)
    if isinstance(value, str) and re.fullmatch(r"[+-]?\d{1,12}", value.strip()):
        return int(value.strip())
    raise ValueError(
        phrase("{value} is not a whole number; write one in digits, such as 3", value=quoted(value))
    )


def tidy_flag(value: object) -> object:
    return value.strip() if isinstance(value, str) else value
