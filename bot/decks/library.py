"""The decks that a server can play with: the shipped ones, the operator's and its own."""

import difflib
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from cachetools import LRUCache

from bot.games.catalog import RULEBOOKS, shipped_decks
from bot.games.contract import AnyRulebook, DeckT, Refusal, Rulebook
from bot.games.decks import BaseDeck
from bot.games.normalize import folded, picked, quoted
from bot.i18n import ENGLISH, Either, Translator, phrase
from bot.storage import decks, servers
from bot.storage.database import Database, Reader

DECKS_A_SERVER = 25


class Offer(NamedTuple):
    game: str
    name: str
    deck_hash: str
    source: Literal["default", "shipped", "operator", "server"]

    def title(self, tr: Translator) -> str:
        return tr.card(self.name) if self.source in ("default", "shipped") else self.name

    def full_name(self, tr: Translator = ENGLISH) -> str:
        """Each game may have a deck of the same name."""
        return f"{self.game}: {self.title(tr)}"


class DeckLibrary:
    def __init__(
        self,
        database: Database,
        operator_decks: Sequence[BaseDeck] = (),
        withdrawn: Callable[[int, str], None] = lambda *_: None,
    ) -> None:
        """`withdrawn` is told a server's id and the hash of a deck that it no longer offers."""
        self.database = database
        self._common: dict[Offer, BaseDeck] = {}
        for game in RULEBOOKS:
            for place, deck in enumerate(shipped_decks(game)):
                self._common[_offer(deck, "shipped" if place else "default")] = deck
        self._common |= {_offer(deck, "operator"): deck for deck in operator_decks}
        self._pinned = {offer.deck_hash: deck for offer, deck in self._common.items()}
        self._withdrawn = withdrawn
        self._recent: LRUCache[str, BaseDeck] = LRUCache(64)

    async def offers(self, guild_id: int, game: str | None = None) -> list[Offer]:
        """A server keeps its own deck when the operator later offers one of the same name."""
        own = await _own(self.database, guild_id)
        common = [each for each in self._common if not any(_rivals(each, one) for one in own)]
        return [offer for offer in (*common, *own) if game in (None, offer.game)]

    async def find(
        self, guild_id: int, game: str | None, name: str | None, tr: Translator = ENGLISH
    ) -> Offer:
        """The deck with this name, as written or translated. With none, the default."""
        if name is None:
            return next(offer for offer in self._common if offer.game == game)
        offers, wanted = await self.offers(guild_id, game), folded(name)
        found = _called(offers, game, name, ENGLISH) or _called(offers, game, name, tr)
        if len(found) > 1:
            both = Either(f'"{offer.full_name(tr)}"' for offer in found)
            raise Refusal("More than one deck has that name. Choose {both}.", both=both)
        if found:
            return found[0]
        names = {folded(each): each for offer in offers for each in (offer.name, offer.title(tr))}
        near = difflib.get_close_matches(wanted, names, n=1)
        hint = phrase("/decks list shows them all.")
        hint = phrase("Did you mean {name}?", name=names[near[0]]) if near else hint
        raise Refusal("This server has no deck called {name}. {hint}", name=quoted(name), hint=hint)

    def pool(self, book: AnyRulebook) -> Offer | None:
        shipped = (o for o in self._common if (o.game, o.source) == (book.name, "shipped"))
        return next(
            (offer for offer in shipped if book.pool and offer.name == book.pool.name), None
        )

    async def deck(self, book: Rulebook[DeckT, Any, Any, Any], deck_hash: str) -> DeckT:
        deck = self._pinned.get(deck_hash) or self._recent.get(deck_hash)
        if not isinstance(deck, book.deck):
            body = await decks.body(self.database, deck_hash)
            deck = self._recent[deck_hash] = book.deck.model_validate_json(body)
        return deck

    async def deck_of(self, offer: Offer) -> BaseDeck:
        deck: BaseDeck = await self.deck(RULEBOOKS[offer.game], offer.deck_hash)
        return deck

    async def require_room(self, guild_id: int, deck: BaseDeck) -> Offer | None:
        """Refuse now a deck that `add` would refuse. Gives the one that it would replace."""
        return await self._replaced_by(self.database, guild_id, deck)

    async def add(self, guild_id: int, deck: BaseDeck) -> bool:
        """Offer a deck in one server. True if it replaced one of the same name."""
        async with self.database.transaction() as tx:
            if replaced := await self._replaced_by(tx, guild_id, deck):
                await decks.withdraw(tx, guild_id, replaced.game, replaced.name)
            await servers.enrol(tx, guild_id)
            await decks.keep(tx, deck.content_hash, deck.canonical)
            await decks.offer(tx, guild_id, deck.game, deck.name, deck.content_hash)
            await decks.drop_unused(tx)
        if replaced and replaced.deck_hash != deck.content_hash:
            self._withdrawn(guild_id, replaced.deck_hash)
        return replaced is not None

    async def remove(self, guild_id: int, offer: Offer) -> None:
        async with self.database.transaction() as tx:
            await decks.withdraw(tx, guild_id, offer.game, offer.name)
            await decks.drop_unused(tx)
        self._withdrawn(guild_id, offer.deck_hash)

    async def _replaced_by(self, reader: Reader, guild_id: int, deck: BaseDeck) -> Offer | None:
        own = await _own(reader, guild_id)
        if replaced := next((offer for offer in own if _rivals(offer, deck)), None):
            return replaced
        if any(_rivals(offer, deck) for offer in self._common):
            raise Refusal(
                '"{name}" is a deck that every server has. Change "name" in yours.', name=deck.name
            )
        if len(own) >= DECKS_A_SERVER:
            raise Refusal("A server can hold {n} decks. Remove one first.", n=DECKS_A_SERVER)
        return None


def _called(offers: Sequence[Offer], game: str | None, name: str, tr: Translator) -> list[Offer]:
    by_name = picked(offers, name, lambda offer: offer.title(tr))
    in_full = picked(offers, name, lambda offer: offer.full_name(tr))
    # Autocomplete gives the full name only where the game is not known.
    return (by_name or in_full) if game else (in_full or by_name)


async def _own(reader: Reader, guild_id: int) -> list[Offer]:
    return [Offer(*row, "server") for row in await decks.of_server(reader, guild_id)]


def _offer(deck: BaseDeck, source: Literal["default", "shipped", "operator"]) -> Offer:
    return Offer(deck.game, deck.name, deck.content_hash, source)


def _rivals(offer: Offer, other: Offer | BaseDeck) -> bool:
    """Whether a member could not tell the two apart by name."""
    return offer.game == other.game and folded(offer.name) == folded(other.name)
