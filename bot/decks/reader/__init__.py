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
from bot.games.contract import AnyRulebook
from bot.games.deck_problems import MOST_PROBLEMS, DeckProblems, at, either, remedy
from bot.games.decks import BaseDeck
from bot.games.normalize import quoted, tidy_game
from bot.games.raw_cards import raw_cards, repeated_names, unknown_icons
from bot.i18n import Phrase, phrase

__all__ = ["MAX_BYTES", "DeckProblems", "read_deck", "write_deck"]


def read_deck(data: bytes) -> BaseDeck:
    """The deck in a file, for any game. Raises DeckProblems with all that is wrong."""
    given, problems = parse(data)
    if not isinstance(given, dict):
        cause = phrase(
            "file: is a list; a deck is one object, in {braces}, as an export shows", braces="{ }"
        )
        raise DeckProblems([cause])
    book = _rulebook(given, problems)
    cards = raw_cards(given, _card_lists(book.name))
    checks = [
        repeated_names(cards),
        unknown_icons(cards),
        book.deck_checks.file_problems(given, cards),
    ]
    try:
        deck: BaseDeck = book.deck.model_validate({**given, "game": book.name})
    except ValidationError as failure:
        wrong_fields = field_problems(failure, deck_schema(book.name))
        raise _refusal(chain(problems, wrong_fields, *checks)) from None
    # The engine's tables are by name, so they mislead while a name is repeated.
    if not any(repeated_names(cards)):
        checks.append(book.deck_checks.problems(deck))
    refusal = _refusal(chain(problems, *checks))
    if refusal.phrases:
        raise refusal
    return deck


def _card_lists(game: str) -> list[str]:
    fields = deck_schema(game)["properties"]
    return [key for key, part in fields.items() if part.get("type") == "array"]


def _rulebook(given: dict[str, Any], problems: list[Phrase]) -> AnyRulebook:
    """The game that the deck names. Failing that, the one whose fields it has, to check on."""
    named = given.get("game")
    game = tidy_game(named)
    if isinstance(game, str) and game in RULEBOOKS:
        return RULEBOOKS[game]
    if named is None:
        problems.append(at("game", phrase("is missing; add {wanted}", wanted=either(RULEBOOKS))))
    else:
        advice = remedy(named, RULEBOOKS, phrase("use {wanted}", wanted=either(RULEBOOKS)))
        cause = phrase("{value} is not a game; {advice}", value=quoted(named), advice=advice)
        problems.append(at("game", cause))
    shared = {name: len(given.keys() & _card_lists(name)) for name in RULEBOOKS}
    if not any(shared.values()):
        raise _refusal(iter(problems))
    return RULEBOOKS[max(shared, key=shared.__getitem__)]


def _refusal(problems: Iterator[Phrase]) -> DeckProblems:
    found = list(islice(problems, MOST_PROBLEMS + 1))
    if len(found) > MOST_PROBLEMS:
        found[-1] = phrase(
            "file: has over {most} problems; mend these to see the rest", most=MOST_PROBLEMS
        )
    return DeckProblems(found)
