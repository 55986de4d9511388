"""Finding a card by name among all the decks that a server has."""

import difflib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.decks.library import DeckLibrary
from bot.games.catalog import for_deck
from bot.games.contract import Refusal
from bot.games.decks import BaseDeck
from bot.games.normalize import folded, holds, picked, quoted
from bot.i18n import Either, Translator
from cogs.presenting.presenter import AnyPresenter


class Listed(NamedTuple):
    """A card as one language names it."""

    label: str  # names the deck too, unless that is a default
    title: str
    name: str  # as its deck writes it
    deck: BaseDeck


async def cards_on_offer(
    tr: Translator, library: DeckLibrary, presenters: Mapping[str, AnyPresenter], guild_id: int
) -> list[Listed]:
    cards = []
    for offer in await library.offers(guild_id):
        deck = await library.deck_of(offer)
        suffix = "" if offer.source == "default" else f" ({offer.title(tr)})"
        title, names = for_deck(tr, deck).card, presenters[offer.game].card_names(deck)
        cards += [Listed(title(name) + suffix, title(name), name, deck) for name in names]
    return cards


def find_card(cards: Sequence[Listed], typed: str) -> Listed:
    """By label, by title, or by a part of only one title. Of namesakes, the first deck's."""
    if exact := picked(cards, typed, lambda c: c.label) or picked(cards, typed, lambda c: c.title):
        return exact[0]
    by_title = {folded(card.title): card for card in reversed(cards)}
    partly = sorted(title for title in by_title if holds(title, typed))
    if len({by_title[title].name for title in partly}) == 1:
        return by_title[partly[0]]
    near = partly or difflib.get_close_matches(folded(typed), by_title)
    if not near:
        raise Refusal("No card is called {name}.", name=quoted(typed))
    titles = Either(by_title[title].title for title in near[:3])
    raise Refusal("No card is called {name}. Did you mean {near}?", name=quoted(typed), near=titles)
