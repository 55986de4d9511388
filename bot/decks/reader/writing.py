"""A deck as a file that is pleasant to edit."""

import json
from typing import Any

from bot.games.decks import BaseDeck


def write_deck(deck: BaseDeck) -> bytes:
    """One card a line. The deck's own settings are all written, so that they can be found."""
    fields = deck.model_dump(mode="json") | deck.model_dump(mode="json", exclude_defaults=True)
    lines = ",\n".join(f'  "{key}": {_value(value)}' for key, value in fields.items())
    return f"{{\n{lines}\n}}\n".encode()


def _value(value: object) -> str:
    if not value or not isinstance(value, list):
        return json.dumps(value, ensure_ascii=False)
    return "[\n" + ",\n".join(f"    {_card(card)}" for card in value) + "\n  ]"


def _card(card: dict[str, Any]) -> str:
    figures_first = sorted(card, key=lambda key: key in ("text", "icon"))
    return json.dumps({key: card[key] for key in figures_first}, ensure_ascii=False)
