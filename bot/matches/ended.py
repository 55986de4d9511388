"""A server's latest finished games, without the cost of loading each."""

from contextlib import suppress
from typing import NamedTuple

from pydantic import ValidationError

from bot.decks.library import DeckLibrary
from bot.games.catalog import RULEBOOKS
from bot.games.decks import BaseDeck
from bot.matches.details import MatchDetails
from bot.storage import games
from bot.storage.games import Listing, Player


class Ended(NamedTuple):
    listing: Listing
    players: list[Player]
    deck: BaseDeck | None  # None for the default
    early: bool


async def latest_ended(library: DeckLibrary, guild_id: int, limit: int) -> list[Ended]:
    listings = await games.latest_ended(library.database, guild_id, limit)
    players = await games.players(library.database, guild_id, [each.id for each in listings])
    ended = []
    for listing in listings:
        with suppress(ValidationError, LookupError):  # a damaged game has no replay
            ended.append(await _read(library, listing, players[listing.id]))
    return ended


async def _read(library: DeckLibrary, listing: Listing, players: list[Player]) -> Ended:
    book, details = RULEBOOKS[listing.game], MatchDetails.model_validate_json(listing.sitting)
    deck = None if details.default_deck else await library.deck(book, listing.deck_hash)
    last = listing.last_move and book.action.validate_json(listing.last_move)
    resigned = book.resignation is not None and last == book.resignation
    early = resigned or details.reason is not None
    return Ended(listing, players, deck, early)
