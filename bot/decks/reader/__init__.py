"""The one reader of deck files from outside, and their writer."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from pydantic import ValidationError

from bot.decks.reader.fields import field_problems
from bot.decks.reader.schema import deck_schema
from bot.decks.reader.syntax import MAX_BYTES, parse
from bot.decks.reader.writing import write_deck
from bot.games.catalog import RULEBOOKS
from bot.games.deck_entries import entries, repeated_names, unknown_icons
from bot.games.deck_problems import MOST_PROBLEMS, DeckProblems, either, remedy
from bot.games.decks import BaseDeck
from bot.games.normalize import quoted, tidy_game
from bot.games.roundtable import playable, references
from bot.games.roundtable.deck import Deck as RoundTableDeck

__all__ = ["MAX_BYTES", "DeckProblems", "read_deck", "write_deck"]


def read_deck(data: bytes) -> BaseDeck:
    """The deck in a file, for either game. Raises DeckProblems with all that is wrong."""
    given, problems = parse(data)
    if not isinstance(given, dict):
        raise DeckProblems(["file: is a list; a deck is one object, in { }, as an export shows"])
    game = _game(given, problems)
    model, schema = RULEBOOKS[game].deck, deck_schema(game)
    lists = [key for key, part in schema["properties"].items() if part["type"] == "array"]
    cards = entries(given, lists)

    checks: list[Iterator[str]] = [repeated_names(cards), unknown_icons(cards)]
    if model is RoundTableDeck:
        references.respell(cards)
        checks += [
            references.dangling(cards),
            references.idle_fields(cards),
            playable.unshowable_names(cards),
            playable.miscounts(given, cards),
        ]
    try:
        deck: BaseDeck = model.model_validate({**given, "game": game})
    except ValidationError as failure:
        raise _refusal(chain(problems, field_problems(failure, schema), *checks)) from None
    # The engine's tables are by name, so they mislead while a name is repeated.
    if isinstance(deck, RoundTableDeck) and not any(repeated_names(cards)):
        checks.append(playable.unfinishable(deck))
    refusal = _refusal(chain(problems, *checks))
    if refusal.problems:
        raise refusal
    return deck


def _game(given: dict[str, Any], problems: list[str]) -> str:
    """The game that the deck names. Failing that, the one whose fields it has, to check on."""
    named = given.get("game")
    game = tidy_game(named)
    if isinstance(game, str) and game in RULEBOOKS:
        return game
    if named is None:
        problems.append(f"game: is missing; add {either(RULEBOOKS)}")
    else:
        advice = remedy(named, RULEBOOKS, f"use {either(RULEBOOKS)}")
        problems.append(f"game: {quoted(named)} is not a game; {advice}")
    if "quests" not in given and "ranks" not in given:
        raise _refusal(iter(problems))
    return "roundtable" if given.keys() & {"ranks", *playable.ADVENTURE} else "questathon"


def _refusal(problems: Iterator[str]) -> DeckProblems:
    found = list(islice(problems, MOST_PROBLEMS + 1))
    if len(found) > MOST_PROBLEMS:
        found[-1] = f"file: has over {MOST_PROBLEMS} problems; mend these to see the rest"
    return DeckProblems(found)
