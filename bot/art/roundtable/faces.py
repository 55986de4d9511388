"""What is printed on a card: its kind, its icon and its large number."""

from collections.abc import Collection
from typing import NamedTuple

from bot.art.masks import icon_or
from bot.art.roundtable.portraits import Layer, Portrait, portrait
from bot.games.roundtable.deck import (
    AdventureCard,
    Ally,
    Amour,
    Card,
    Deck,
    Event,
    Foe,
    Quest,
    Rank,
    StoryCard,
    Tournament,
    Trial,
    Weapon,
)
from bot.games.roundtable.strength import card_strength, foe_strength, opening_bid
from bot.i18n import Translator, mark

AnyCard = AdventureCard | StoryCard | Rank


class Kind(NamedTuple):
    name: str
    colour: str
    shade: str
    pale: str  # behind the picture
    badge: str  # the shape behind the number, so that kinds differ by more than colour
    icon: str  # for a card with none of its own


KINDS: dict[type[AnyCard], Kind] = {
    Foe: Kind(mark("Foe"), "#b0362f", "#75201e", "#f3d3b8", "decagram", "skull"),
    Trial: Kind(mark("Test"), "#7a4bab", "#4e2c75", "#e4d6ee", "octagon", "help-rhombus"),
    Weapon: Kind(mark("Weapon"), "#566d85", "#34465a", "#f8edd2", "circle", "sword"),
    Amour: Kind(mark("Amour"), "#bd4179", "#822650", "#fbe0e2", "heart", "heart"),
    Ally: Kind(mark("Ally"), "#2868b8", "#19437d", "#d5e6f5", "hexagon", "account"),
    Quest: Kind(mark("Quest"), "#2c7d4f", "#1a5233", "#e0ecc6", "shield", "map"),
    Tournament: Kind(mark("Tournament"), "#b55a1b", "#7a3a10", "#f8edd2", "shield", "flag-variant"),
    Event: Kind(mark("Event"), "#1b7c88", "#0f505a", "#d5e6f5", "square-rounded", "script-text"),
    Rank: Kind(mark("Rank"), "#8c6a24", "#5c4414", "#f8edd2", "circle", "chess-pawn"),
}


class Face(NamedTuple):
    kind: Kind
    name: str
    picture: Portrait
    number: str
    raised: bool = False  # the number is above the printed one


def every_card(deck: Deck) -> dict[Card, AnyCard]:
    return {**deck.adventure, **deck.story, **{rank.name: rank for rank in deck.ranks}}


def printed(tr: Translator, card: AnyCard) -> Face:
    kind = KINDS[type(card)]
    match card:
        case Trial():
            number = f"{max(1, card.minimum)}+"
        case Quest() | Tournament():
            number = str(card.shields)
        case Event(effect=effect):
            sign = "−" if effect.do in ("lose-shields", "discard-weapons") else "+"
            number = "×" if effect.do == "discard-allies" else f"{sign}{effect.count}"
        case _:
            number = str(card.strength)
    picture = portrait(card.name, card.icon) or (Layer(icon_or(card.icon, kind.icon), kind.colour),)
    return Face(kind, tr.card(card.name), picture, number)


def standing(
    tr: Translator, deck: Deck, name: Card, story: Card | None, in_play: Collection[Card] = ()
) -> Face:
    """An Adventure card, with the number that it has on this Story card."""
    card = deck.adventure[name]
    quest = deck.quest.get(story or "")
    match card:
        case Foe():
            number = str(foe_strength(card, quest) if quest else card.strength)
        case Trial():
            number = f"{opening_bid(card, story or '', alone=False)}+"
        case _:
            number = str(card_strength(deck, name, story, in_play))
    face = printed(tr, card)
    return face._replace(
        number=number, raised=int(number.rstrip("+")) > int(face.number.rstrip("+"))
    )
