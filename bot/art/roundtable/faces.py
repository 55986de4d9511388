"""What is printed on a card: its kind, its icon and its large number."""

from collections.abc import Collection
from typing import NamedTuple

from bot.art.drawing import counted
from bot.art.masks import icon_or
from bot.games.roundtable.deck import (
    AdventureCard,
    Ally,
    Amour,
    Card,
    Deck,
    Effect,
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

AnyCard = AdventureCard | StoryCard | Rank


class Kind(NamedTuple):
    name: str
    colour: str
    shade: str
    badge: str  # the shape behind the number, so that kinds differ by more than colour
    icon: str  # for a card with none of its own


KINDS: dict[type[AnyCard], Kind] = {
    Foe: Kind("Foe", "#b0362f", "#75201e", "decagram", "skull"),
    Trial: Kind("Test", "#7a4bab", "#4e2c75", "octagon", "help-rhombus"),
    Weapon: Kind("Weapon", "#566d85", "#34465a", "circle", "sword"),
    Amour: Kind("Amour", "#bd4179", "#822650", "heart", "heart"),
    Ally: Kind("Ally", "#2868b8", "#19437d", "hexagon", "account"),
    Quest: Kind("Quest", "#2c7d4f", "#1a5233", "shield", "map"),
    Tournament: Kind("Tournament", "#b55a1b", "#7a3a10", "shield", "flag-variant"),
    Event: Kind("Event", "#1b7c88", "#0f505a", "square-rounded", "script-text"),
    Rank: Kind("Rank", "#8c6a24", "#5c4414", "circle", "chess-pawn"),
}
WHO = {
    "everyone": "Everyone",
    "drawer": "The drawer",
    "others": "Everyone but the drawer",
    "lowest-rank": "Everyone of the lowest rank",
    "highest-rank": "Everyone of the highest rank",
    "last-place": "Everyone in last place",
}


class Face(NamedTuple):
    kind: Kind
    name: str
    icon: str
    number: str


def printed(card: AnyCard) -> Face:
    kind = KINDS[type(card)]
    match card:
        case Trial():
            number = f"{max(1, card.minimum)}+"
        case Quest() | Tournament():
            number = str(card.shields)
        case Event(effect=effect):
            sign = "−" if effect.do in ("lose-shields", "discard-weapons") else "+"
            number = "All" if effect.do == "discard-allies" else f"{sign}{effect.count}"
        case _:
            number = str(card.strength)
    return Face(kind, card.name, icon_or(card.icon, kind.icon), number)


def standing(deck: Deck, name: Card, story: Card | None, in_play: Collection[Card] = ()) -> Face:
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
    return printed(card)._replace(number=number)


def effect_words(effect: Effect) -> str:
    who, shields = WHO[effect.who], counted(effect.count, "shield")
    match effect.do:
        case "draw":
            return f"{who} draws {counted(effect.count, 'card')}"
        case "gain-shields":
            return f"{who} gains {shields}"
        case "lose-shields":
            return f"{who} loses {shields}"
        case "discard-allies":
            return f"{who} discards all Allies in play"
        case "discard-weapons":
            instead = f", or else {counted(effect.else_foes, 'foe')}" if effect.else_foes else ""
            return f"{who} discards {counted(effect.count, 'weapon')}{instead}"
        case "quest-bonus":
            return f"The next to finish a quest gain {shields} more"


def named_foes(quest: Quest) -> str:
    if quest.foes == "all":
        return "Every foe is named"
    return f"Named: {', '.join(quest.foes)}" if quest.foes else ""
