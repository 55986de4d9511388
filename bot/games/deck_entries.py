"""The cards of a file that may not be valid, so that one mistake does not hide the next."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from bot.games.deck_problems import remedy
from bot.games.icons import icon_glyph, icon_names
from bot.games.normalize import folded, quoted, tidy_icon, tidy_name

MOST_ENTRIES = 100  # of one list; a longer list is refused for its length


class Entry(NamedTuple):
    kind: str  # the list that it is in, such as "foes"
    place: str
    name: str | None  # None if it cannot be read
    fields: dict[str, Any]


def entries(deck: dict[str, Any], kinds: Iterable[str]) -> list[Entry]:
    return [
        Entry(kind, f"{kind}[{number}]", readable_name(card.get("name")), card)
        for kind in kinds
        if isinstance(deck.get(kind), list)
        for number, card in enumerate(deck[kind][:MOST_ENTRIES])
        if isinstance(card, dict)
    ]


def readable_name(value: object) -> str | None:
    with suppress(ValueError):
        name = tidy_name(value)
        if isinstance(name, str) and len(name) <= 100:
            return name
    return None


def repeated_names(cards: list[Entry]) -> Iterator[str]:
    first: dict[str, Entry] = {}
    for card in cards:
        if card.name and (other := first.setdefault(folded(card.name), card)) is not card:
            yield (
                f"{card.place}.name: {quoted(card.name)} is also the name of {other.place}; "
                "give each card a name of its own"
            )


def unknown_icons(cards: list[Entry]) -> Iterator[str]:
    names: list[str] = []
    for card in cards:
        icon = tidy_icon(card.fields.get("icon"))
        if isinstance(icon, str) and (len(icon) > 100 or icon_glyph(icon) is None):
            names = names or icon_names()
            # Comparing with all 7,000 would take seconds for a deck of wrong icons.
            alike = (name for name in names if name[:2] == icon[:2] or name[-4:] == icon[-4:])
            advice = remedy(icon, alike, 'use a Material Design Icons name, such as "sword"')
            yield f"{card.place}.icon: {quoted(icon)} is not an icon; {advice}"
