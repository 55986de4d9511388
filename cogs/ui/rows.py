"""A leaderboard's entries, and names that are shortened where room is limited."""

import unicodedata
from collections.abc import Sequence

from bot.i18n import Translator
from cogs.ui.text import member_name

GAP = "⋮"  # where places are skipped


def whole_row(
    tr: Translator, place: int | None, name: str, figures: Sequence[str], *, own: bool
) -> str:
    """The name is whole, so the line may wrap. `own` is only for a screen that one member sees."""
    name = f"**{member_name(tr, name)}**"
    name = tr("{name} (you)", name=name) if own else name
    return " · ".join([f"{tr.ordinal(place)} {name}" if place else name, *figures])


def with_gaps(rows: dict[int, str]) -> list[str]:
    """Rows by place, in order."""
    told: list[str] = []
    for place in sorted(rows):
        told += [GAP, rows[place]] if told and place - 1 not in rows else [rows[place]]
    return told


def shortened(name: str, room: float) -> str:
    """In the middle, since it is their ends that tell namesakes apart."""
    head, tail = name[: len(name) // 2], name[len(name) // 2 :]
    while _width(name) > room:
        head, tail = (head[:-1], tail) if len(head) > len(tail) else (head, tail[1:])
        name = f"{head.rstrip()}…{tail.lstrip()}"
    return name


def _width(text: str) -> float:
    return sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    if unicodedata.category(letter) == "So":  # emoji
        return 2.6
    if unicodedata.east_asian_width(letter) in "WF" or letter in "WMmw@%":
        return 2
    return 0.6 if letter in " ·().,iljtfrI/" else 1.4 if letter.isupper() else 1.15
