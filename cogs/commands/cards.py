"""Finding a card by name among all the decks that a server has."""

import difflib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.decks.library import DeckLibrary
from bot.games.contract import Refusal
from bot.games.decks import BaseDeck
from bot.games.normalize import folded, holds, picked, quoted
from bot.i18n import Either, phrase
from cogs.matches.presenter import AnyPresenter


class Listed(NamedTuple):
    label: str  # names the deck too, unless that is a default
    name: str
    deck: BaseDeck


async def cards_on_offer(
    library: DeckLibrary, presenters: Mapping[str, AnyPresenter], guild_id: int
) -> list[Listed]:
    cards = []
    for offer in await library.offers(guild_id):
        deck = await library.deck_of(offer)
        suffix = "" if offer.source == "default" else f" ({offer.name})"
        names = presenters[offer.game].card_names(deck)
        cards += [Listed(name + suffix, name, deck) for name in names]
    return cards


def find_card(cards: Sequence[Listed], typed: str) -> Listed:
    """By label, by name, or by a part of only one name. Of namesakes, the first deck's."""
    wanted = folded(typed)
    by_name = {folded(card.name): card for card in reversed(cards)}
    if exact := picked(cards, typed, lambda c: c.label) or picked(cards, typed, lambda c: c.name):
        return exact[0]
    partly = sorted(name for name in by_name if holds(name, typed))
    if len(partly) == 1:
        return by_name[partly[0]]
    near = [by_name[name].name for name in partly or difflib.get_close_matches(wanted, by_name)]
    hint = phrase("Did you mean {name}?", name=Either(near[:3])) if near else ""
    raise Refusal("No card is called {name}. {hint}", name=quoted(typed), hint=hint)
