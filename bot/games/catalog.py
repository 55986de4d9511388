"""The games on offer, and the decks that ship with them."""

from functools import cache
from importlib import resources
from typing import Any

from bot.games.contract import AnyRulebook
from bot.games.decks import BaseDeck
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.i18n import Translator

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


def is_built_in(deck: BaseDeck) -> bool:
    """One that ships, or a draw from one."""
    namesakes = (each for each in shipped_decks(deck.game) if each.name == deck.name)
    return any(each.content_hash == deck.content_hash or _is_part(deck, each) for each in namesakes)


def _is_part(deck: BaseDeck, whole: BaseDeck) -> bool:
    pairs = ((getattr(deck, field), getattr(whole, field)) for field in type(deck).model_fields)
    return all(set(own) <= set(its) if isinstance(own, tuple) else own == its for own, its in pairs)


def for_deck(tr: Translator, deck: BaseDeck) -> Translator:
    """Only a built-in deck's cards are translated."""
    return tr if is_built_in(deck) else tr.as_written


def default_deck(game: str) -> Any:
    return shipped_decks(game)[0]
