"""The cards of a file that may not be valid, so that one mistake does not hide the next."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from bot.games.deck_problems import at, remedy
from bot.games.icons import icon_glyph, icon_names
from bot.games.normalize import folded, quoted, tidy_icon, tidy_name
from bot.i18n import Phrase, phrase

MOST_IN_A_LIST = 100  # of one list; a longer list is refused for its length


class RawCard(NamedTuple):
    kind: str  # the list that it is in, such as "foes"
    place: str
    name: str | None  # None if it cannot be read
    fields: dict[str, Any]


def raw_cards(deck: dict[str, Any], kinds: Iterable[str]) -> list[RawCard]:
    return [
        RawCard(kind, f"{kind}[{number}]", readable_name(card.get("name")), card)
        for kind in kinds
        if isinstance(deck.get(kind), list)
        for number, card in enumerate(deck[kind][:MOST_IN_A_LIST])
        if isinstance(card, dict)
    ]


def readable_name(value: object) -> str | None:
    with suppress(ValueError):
        name = tidy_name(value)
        if isinstance(name, str) and len(name) <= 100:
            return name
    return None


def repeated_names(cards: list[RawCard]) -> Iterator[Phrase]:
    first: dict[str, RawCard] = {}
    for card in cards:
        if card.name and (other := first.setdefault(folded(card.name), card)) is not card:
            cause = phrase(
                "{value} is also the name of {other}; give each card a name of its own",
                value=quoted(card.name),
                other=other.place,
            )
            yield at(f"{card.place}.name", cause)


def unknown_icons(cards: list[RawCard]) -> Iterator[Phrase]:
    names: list[str] = []
    for card in cards:
        icon = tidy_icon(card.fields.get("icon"))
        if isinstance(icon, str) and (len(icon) > 100 or icon_glyph(icon) is None):
            names = names or icon_names()
            # Comparing with all 7,000 would take seconds for a deck of wrong icons.
            alike = (name for name in names if name[:2] == icon[:2] or name[-4:] == icon[-4:])
            advice = remedy(
                icon, alike, phrase('use a Material Design Icons name, such as "sword"')
            )
            cause = phrase("{value} is not an icon; {advice}", value=quoted(icon), advice=advice)
            yield at(f"{card.place}.icon", cause)
