"""Cards on their own: one with its particulars, or a sample of a deck."""

from collections.abc import Iterator

from bot.art.canvas import Box
from bot.art.drawing import Drawing, counted
from bot.art.masks import legible
from bot.art.roundtable.cards import full_card
from bot.art.roundtable.faces import AnyCard, effect_words, named_foes, printed
from bot.art.roundtable.hall import BRASS, GOLD, MIST, PARCHMENT, hall
from bot.games.roundtable.deck import (
    Ally,
    Amour,
    Deck,
    Event,
    Foe,
    Quest,
    Rank,
    Tournament,
    Trial,
    Weapon,
)

POWERS = {"strike": "Full rules: may remove an Ally", "look": "May look at one stage"}
SAMPLES = 10


def card(deck: Deck, name: str) -> Drawing:
    """Any Adventure, Story or rank card. Raises KeyError if the deck has none of this name."""
    cards: dict[str, AnyCard] = {rank.name: rank for rank in deck.ranks}
    shown = {**cards, **deck.story, **deck.adventure}[name]
    face, facts = printed(shown), [fact for fact in _facts(shown) if fact]
    canvas = hall(410)
    full_card(canvas, Box(22, 22, 256, 366), face)

    text = legible(shown.text, "italic")
    headline, *details = facts
    details = [detail for detail in details if legible(detail)]
    heights = (110 if len(headline) > 22 else 56, 68 * len(details), 150 if text else 0)
    squeeze = min(1, 370 / sum(heights))
    room = Box(302, (410 - sum(heights) * squeeze) / 2, 396, heights[0] * squeeze)
    canvas.text(headline, room, 36, GOLD, "title", "left")
    for detail in details:
        room = Box(room.x, room.bottom, room.w, 68 * squeeze)
        canvas.text(detail, room, 31, PARCHMENT, align="left")
    if text:
        canvas.fill(Box(room.x, room.bottom + 6, room.w, 2), BRASS)
        room = Box(room.x, room.bottom + 14, room.w, 150 * squeeze - 14)
        canvas.text(text, room, 30, MIST, "italic", "left")
    return canvas.finish(f"{face.kind.name} card: {name}.", *(f"{f}." for f in facts), shown.text)


def _facts(shown: AnyCard) -> Iterator[str]:
    """What the large number means, and then the rest. Some may be empty."""
    match shown:
        case Foe() | Weapon() | Ally() | Amour() | Rank():
            yield f"Strength {shown.strength}"
            yield from _fighting_facts(shown)
        case Trial(instead=instead):
            yield f"Bids start at {max(1, shown.minimum)}"
            yield f"At {instead.minimum} on {instead.on_quest}" if instead else ""
        case Quest():
            yield counted(shown.shields, "shield")
            yield counted(shown.stages, "stage")
            yield named_foes(shown)
        case Tournament():
            yield counted(shown.shields, "shield")
            yield f"Full rules: {counted(shown.bonus, 'shield')}, and 1 for each entrant"
        case Event():
            yield effect_words(shown.effect)


def _fighting_facts(shown: Foe | Weapon | Ally | Amour | Rank) -> Iterator[str]:
    if isinstance(shown, Rank):
        yield f"{counted(shown.shields, 'shield')} to rise"
    if isinstance(shown, Foe) and shown.named_strength is not None:
        yield f"{shown.named_strength} on a quest that names it"
    if isinstance(shown, Ally | Amour) and shown.free_bids:
        yield counted(shown.free_bids, "free bid")
    if isinstance(shown, Ally) and (instead := shown.instead):
        gains = (
            instead.strength is not None and f"Strength {instead.strength}",
            instead.free_bids is not None and counted(instead.free_bids, "free bid"),
        )
        when = (
            instead.on_quest and f"on {instead.on_quest}",
            instead.with_ally and f"with {instead.with_ally}",
        )
        yield f"{' and '.join(g for g in gains if g)} {' or '.join(w for w in when if w)}"
    if isinstance(shown, Foe | Ally) and shown.power:
        yield POWERS[shown.power]


def preview(deck: Deck) -> Drawing:
    """A card of each kind that the deck has, and second ones while there is room."""
    kinds: list[tuple[AnyCard, ...]] = [
        deck.foes[::-1],
        deck.weapons[::-1],
        deck.allies,
        deck.amours,
        deck.tests,
        deck.quests,
        deck.tournaments,
        deck.events,
        deck.ranks,
    ]
    dealt = sorted((depth, k) for k, cards in enumerate(kinds) for depth in range(len(cards)))
    faces = [printed(kinds[k][depth]) for depth, k in sorted(dealt[:SAMPLES], key=lambda d: d[1])]
    canvas = hall(84 + 206 * ((len(faces) + 4) // 5))
    canvas.text(deck.name, Box(20, 14, 680, 52), 40, GOLD, "title")
    for place, face in enumerate(faces):
        full_card(canvas, Box(16 + place % 5 * 139, 76 + place // 5 * 206, 132, 194), face)
    listed = (f"{face.kind.name}: {face.name}, {face.number}." for face in faces)
    return canvas.finish(f"A sample of the deck {deck.name}.", *listed)
