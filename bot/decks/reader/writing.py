"""A deck as a file that is pleasant to edit."""

from bot.games.decks import BaseDeck
from bot.games.records import laid_out


def write_deck(deck: BaseDeck) -> bytes:
    """One card a line. The deck's own settings are all written, so that they can be found."""
    fields = deck.model_dump(mode="json") | deck.model_dump(mode="json", exclude_defaults=True)
    for cards in fields.values():
        for card in cards if isinstance(cards, list) else ():
            card.update({key: card.pop(key) for key in ("text", "icon") if key in card})  # go last
    return f"{laid_out(fields)}\n".encode()
