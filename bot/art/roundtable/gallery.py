"""Cards on their own: one with its particulars, or a sample of a deck."""

from collections.abc import Iterator

from bot.art.canvas import Box
from bot.art.drawing import Drawing
from bot.art.lettering import FINE_PRINT
from bot.art.masks import legible
from bot.art.roundtable import words
from bot.art.roundtable.cards import full_card
from bot.art.roundtable.faces import AnyCard, every_card, printed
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
from bot.i18n import Translator, mark

POWERS = {"strike": mark("Full rules: may remove an Ally"), "look": mark("May look at one stage")}
SAMPLES = 10


def card(tr: Translator, deck: Deck, name: str) -> Drawing:
    """Any Adventure, Story or rank card. Raises KeyError if the deck has none of this name."""
    shown = every_card(deck)[name]
    face, facts = printed(tr, shown), [fact for fact in _facts(tr, shown) if fact]
    canvas = hall(tr, 410)
    canvas.smallest = FINE_PRINT
    full_card(canvas, Box(22, 22, 256, 366), face)

    text = legible(tr.card(shown.text), "italic")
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
    title = tr("{kind} card: {name}.", kind=tr(face.kind.name), name=face.name)
    return canvas.finish(title, *(f"{fact}." for fact in facts), tr.card(shown.text))


def _facts(tr: Translator, shown: AnyCard) -> Iterator[str]:
    """What the large number means, and then the rest. Some may be empty."""
    match shown:
        case Foe() | Weapon() | Ally() | Amour() | Rank():
            yield tr("Strength {n}", n=shown.strength)
            yield from _fighting_facts(tr, shown)
        case Trial(instead=instead):
            yield tr("Bids start at {n}", n=max(1, shown.minimum))
            if instead:
                yield tr("At {n} on {quest}", n=instead.minimum, quest=tr.card(instead.on_quest))
        case Quest():
            yield tr(words.shields(shown.shields))
            yield tr(words.stages(shown.stages))
            yield words.named_foes(tr, shown)
        case Tournament():
            yield tr(words.shields(shown.shields))
            yield tr(
                "Full rules: {prize}, and 1 for each entrant", prize=words.shields(shown.bonus)
            )
        case Event():
            yield words.effect(tr, shown.effect).removesuffix(".")


def _fighting_facts(tr: Translator, shown: Foe | Weapon | Ally | Amour | Rank) -> Iterator[str]:
    if isinstance(shown, Rank):
        yield tr("{shields} to rise", shields=words.shields(shown.shields))
    if isinstance(shown, Foe) and shown.named_strength is not None:
        yield tr("{n} on a quest that names it", n=shown.named_strength)
    if isinstance(shown, Ally | Amour) and shown.free_bids:
        yield tr("Full rules: {bids}", bids=words.free_bids(shown.free_bids))
    if isinstance(shown, Ally):
        yield from words.instead(tr, shown, tr.card)
    if isinstance(shown, Foe | Ally) and shown.power:
        yield tr(POWERS[shown.power])


def preview(tr: Translator, deck: Deck) -> Drawing:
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
    faces = [
        printed(tr, kinds[k][depth]) for depth, k in sorted(dealt[:SAMPLES], key=lambda d: d[1])
    ]
    canvas = hall(tr, 84 + 206 * ((len(faces) + 4) // 5))
    canvas.smallest = FINE_PRINT
    canvas.text(tr.card(deck.name), Box(20, 14, 680, 52), 40, GOLD, "title")
    for place, face in enumerate(faces):
        full_card(canvas, Box(16 + place % 5 * 139, 76 + place // 5 * 206, 132, 194), face)
    listed = (f"{tr(face.kind.name)}: {face.name}, {face.number}." for face in faces)
    return canvas.finish(tr("A sample of the deck {deck}.", deck=tr.card(deck.name)), *listed)
