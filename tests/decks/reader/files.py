"""Deck files to read, as the shipped ones with changes."""

import json
from importlib import resources

import pytest

from bot.decks.reader import DeckProblems, read_deck


def text_of(name):
    return resources.files("cards").joinpath(f"{name}.json").read_text(encoding="utf-8")


def changed(name, changes=None):
    """A shipped deck with values set by place, such as {"foes.0.copies": 2}. `...` removes."""
    deck = json.loads(text_of(name))
    for place, value in (changes or {}).items():
        *route, last = (int(step) if step.isdigit() else step for step in place.split("."))
        holder = deck
        for step in route:
            holder = holder[step]
        if value is ...:
            del holder[last]
        else:
            holder[last] = value
    return json.dumps(deck).encode()


def problems(data):
    with pytest.raises(DeckProblems) as refusal:
        read_deck(data.encode() if isinstance(data, str) else data)
    return refusal.value.problems
