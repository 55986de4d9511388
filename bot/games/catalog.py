"""The games on offer, and the decks that ship with them."""

from functools import cache
from importlib import resources
from typing import Any

from bot.games.contract import AnyRulebook
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.roundtable.rulebook import ROUNDTABLE

RULEBOOKS: dict[str, AnyRulebook] = {book.name: book for book in (QUESTATHON, ROUNDTABLE)}


@cache
def shipped_decks(game: str) -> tuple[Any, ...]:
    """The decks in cards/: `<game>.json`, which is the default, then each `<game>-*.json`."""
    files = {file.name: file for file in resources.files("cards").iterdir()}
    extras = sorted(name for name in files if name.startswith(f"{game}-"))
    model = RULEBOOKS[game].deck
    return tuple(
        model.model_validate_json(files[name].read_bytes()) for name in (f"{game}.json", *extras)
    )


def default_deck(game: str) -> Any:
    return shipped_decks(game)[0]
