"""The decks that a server can play with: the shipped ones, the operator's and its own."""

import difflib
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from cachetools import LRUCache

from bot.games.catalog import RULEBOOKS, shipped_decks
from bot.games.contract import Refusal
from bot.games.decks import BaseDeck
from bot.storage import decks, servers
from bot.storage.database import Database, Reader

DECKS_A_SERVER = 25


class Offer(NamedTuple):
    game: str
    name: str
    deck_hash: str
    source: Literal["default", "shipped", "operator", "server"]


class Shelf:
    def __init__(self, database: Database, operator_decks: Sequence[BaseDeck] = ()) -> None:
        self._database = database
        self._common: dict[Offer, BaseDeck] = {}
        for game in RULEBOOKS:
            for place, deck in enumerate(shipped_decks(game)):
                self._common[_offer(deck, "shipped" if place else "default")] = deck
        self._common |= {_offer(deck, "operator"): deck for deck in operator_decks}
        self._pinned = {offer.deck_hash: deck for offer, deck in self._common.items()}
        self._recent: LRUCache[str, BaseDeck] = LRUCache(64)

    async def offers(self, guild_id: int, game: str | None = None) -> list[Offer]:
        everything = [*self._common, *await _own(self._database, guild_id)]
        return [offer for offer in everything if game in (None, offer.game)]

    async def find(self, guild_id: int, game: str | None, name: str | None) -> Offer:
        """The deck with this name, or with none the default."""
        if name is None:
            return next(offer for offer in self._common if offer.game == game)
        offers = await self.offers(guild_id, game)
        wanted = " ".join(name.split()).casefold()
        by_name = {offer.name.casefold(): offer for offer in reversed(offers)}
        by_name |= {f"{offer.game}: {offer.name}".casefold(): offer for offer in offers}
        if wanted in by_name:
            return by_name[wanted]
        near = difflib.get_close_matches(wanted, by_name, n=1)
        hint = f"Did you mean {by_name[near[0]].name}?" if near else "/decks list shows them all."
        raise Refusal(f'This server has no deck called "{name}". {hint}')

    async def deck(self, game: str, deck_hash: str) -> Any:
        deck = self._pinned.get(deck_hash) or self._recent.get(deck_hash)
        if deck is None:
            body = await decks.body(self._database, deck_hash)
            deck = self._recent[deck_hash] = RULEBOOKS[game].deck.model_validate_json(body)
        return deck

    async def add(self, guild_id: int, deck: BaseDeck) -> bool:
        """Offer a deck in one server. True if it replaced one of the same name."""
        if any(_is_named(offer, deck) for offer in self._common):
            raise Refusal(f'"{deck.name}" is a deck that every server has. Change "name" in yours.')
        async with self._database.transaction() as tx:
            own = await _own(tx, guild_id)
            replacing = any(_is_named(offer, deck) for offer in own)
            if len(own) >= DECKS_A_SERVER and not replacing:
                raise Refusal(f"A server can hold {DECKS_A_SERVER} decks. Remove one first.")
            await servers.enrol(tx, guild_id)
            await decks.keep(tx, deck.content_hash, deck.canonical)
            await decks.offer(tx, guild_id, deck.game, deck.name, deck.content_hash)
            await decks.drop_unused(tx)
        return replacing

    async def remove(self, guild_id: int, offer: Offer) -> None:
        async with self._database.transaction() as tx:
            await decks.withdraw(tx, guild_id, offer.game, offer.name)
            await decks.drop_unused(tx)


async def _own(reader: Reader, guild_id: int) -> list[Offer]:
    return [Offer(*row, "server") for row in await decks.of_server(reader, guild_id)]


def _offer(deck: BaseDeck, source: Literal["default", "shipped", "operator"]) -> Offer:
    return Offer(deck.game, deck.name, deck.content_hash, source)


def _is_named(offer: Offer, deck: BaseDeck) -> bool:
    return offer.game == deck.game and offer.name.casefold() == deck.name.casefold()
