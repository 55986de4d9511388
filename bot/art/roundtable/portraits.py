"""The pictures on the cards: tinted icons, one over another."""

from functools import cache
from typing import NamedTuple

from bot.games.catalog import shipped_decks

IRON = "#aab6c4"
BLACK = "#3a3a44"
BROWN = "#8a5a32"
RED = "#c8372d"
GREEN = "#3f9a4a"
BLUE = "#3f86d6"
VIOLET = "#8a5cc8"
YELLOW = "#ecbd52"
ROSE = "#e8628f"
BONE = "#fff6e0"
TINTS = (IRON, BLACK, BROWN, RED, GREEN, BLUE, VIOLET, YELLOW, ROSE, BONE)


class Layer(NamedTuple):
    """Its size, and its place from the middle, are shares of the picture's size."""

    icon: str
    colour: str
    size: float = 1
    across: float = 0
    down: float = 0


Portrait = tuple[Layer, ...]


def _one(icon: str, colour: str) -> Portrait:
    return (Layer(icon, colour),)


def _with(icon: str, colour: str, token: str, tint: str) -> Portrait:
    return Layer(icon, colour, 0.92, -0.05, -0.04), Layer(token, tint, 0.52, 0.27, 0.26)


def _knight(colour: str, token: str, tint: str) -> Portrait:
    return _with("ra:knight-helmet", colour, token, tint)


def _crowned(colour: str) -> Portrait:
    return Layer("ra:knight-helmet", colour, 0.8, 0, 0.12), Layer(
        "ra:crown", YELLOW, 0.72, 0, -0.26
    )


def _queen(colour: str) -> Portrait:
    return Layer("face-woman", colour, 0.86, 0, 0.13), Layer(
        "ra:queen-crown", YELLOW, 0.54, 0, -0.3
    )


def _lists(icon: str, colour: str) -> Portrait:
    return _with(icon, colour, "ra:crossed-swords", YELLOW)


BOAR = (Layer("own:boar", BROWN), Layer("own:tusk", BONE))
DRAGON = _one("ra:wyvern", RED)
BEAST = _one("ra:sea-serpent", VIOLET)
GREEN_KNIGHT = _knight(GREEN, "ra:axe", IRON)
PORTRAITS: dict[str, Portrait] = {
    "Squire": _one("ra:round-shield", BROWN),
    "Knight": _one("ra:knight-helmet", IRON),
    "Champion Knight": _crowned(YELLOW),
    "Thieves": _with("ra:hood", BLACK, "sack", YELLOW),
    "Boar": BOAR,
    "Saxons": _with("ra:crossed-axes", IRON, "ra:round-shield", RED),
    "Robber Knight": _knight(BROWN, "sack", YELLOW),
    "Saxon Knight": _with("ra:helmet", IRON, "ra:round-shield", RED),
    "Evil Knight": (
        Layer("ra:horns", BONE, 0.9, 0, -0.14),
        Layer("ra:knight-helmet", RED, 0.8, 0, 0.12),
    ),
    "Black Knight": _one("ra:knight-helmet", BLACK),
    "Green Knight": GREEN_KNIGHT,
    "Mordred": _one("ra:cloak-and-dagger", VIOLET),
    "Giant": _one("ra:muscle-fat", BROWN),
    "Dragon": DRAGON,
    "Dagger": (Layer("ra:plain-dagger", IRON, 0.8),),
    "Horse": _one("horse", BROWN),
    "Sword": _one("ra:broadsword", IRON),
    "Battle-ax": _one("ra:battered-axe", IRON),
    "Lance": (Layer("own:pennon", RED), Layer("own:lance", IRON)),
    "Excalibur": (Layer("ra:sun", BONE), Layer("ra:relic-blade", YELLOW)),
    "Sir Galahad": _knight(BONE, "shield-cross", RED),
    "Sir Lancelot": _knight(BLUE, "ra:lion", YELLOW),
    "King Arthur": _crowned(IRON),
    "Sir Gawain": _knight(IRON, "ra:sun", YELLOW),
    "Sir Tristan": _knight(IRON, "music", ROSE),
    "King Pellinore": _crowned(BROWN),
    "Sir Percival": _knight(IRON, "ra:trophy", YELLOW),
    "Queen Guinevere": _queen(BROWN),
    "Queen Iseult": _queen(RED),
    "Merlin": _with("wizard-hat", BLUE, "ra:crystal-ball", BONE),
    "Amour": _one("ra:two-hearts", ROSE),
    "Test of Valor": _one("ra:lion", YELLOW),
    "Test of Temptation": _with("food-apple", RED, "ra:snake", GREEN),
    "Test of Morgan Le Fey": _one("ra:crystal-ball", VIOLET),
    "Test of the Questing Beast": BEAST,
    "Boar Hunt": BOAR,
    "Repel the Saxon Raiders": _with("sail-boat", BROWN, "ra:helmet", IRON),
    "Vanquish King Arthur's Enemies": _with("ra:crossed-swords", IRON, "ra:crown", YELLOW),
    "Journey through the Enchanted Forest": _with("forest", GREEN, "ra:super-mushroom", RED),
    "Rescue the Fair Maiden": _with("ra:tower", IRON, "face-woman", ROSE),
    "Slay the Dragon": DRAGON,
    "Search for the Questing Beast": BEAST,
    "Test of the Green Knight": GREEN_KNIGHT,
    "Defend the Queen's Honor": _with("ra:queen-crown", YELLOW, "ra:heavy-shield", BLUE),
    "Search for the Holy Grail": _one("ra:trophy", YELLOW),
    "Tournament at Camelot": _lists("castle", IRON),
    "Tournament at Orkney": _lists("waves", BLUE),
    "Tournament at Tintagel": _lists("ra:locked-fortress", BROWN),
    "Tournament at York": _lists("ra:castle-flag", RED),
    "King's Recognition": _with("ra:crown", YELLOW, "medal", RED),
    "Queen's Favor": _with("ra:queen-crown", YELLOW, "flower-tulip", ROSE),
    "Court Called to Camelot": _with("castle", IRON, "bugle", YELLOW),
    "Pox": _one("ra:poison-cloud", GREEN),
    "Plague": _with("rodent", BLACK, "ra:skull", BONE),
    "Chivalrous Deed": _knight(IRON, "ra:hearts", RED),
    "Prosperity Throughout the Realm": _one("barley", YELLOW),
    "King's Call to Arms": _with("ra:horn-call", YELLOW, "ra:crossed-swords", IRON),
}


@cache
def _shipped() -> frozenset[tuple[str, str | None]]:
    return frozenset(
        (card.name, card.icon)
        for deck in shipped_decks("roundtable")
        for card in (*deck.adventure.values(), *deck.story.values(), *deck.ranks)
    )


def portrait(name: str, icon: str | None) -> Portrait | None:
    """For a card with the name and icon of a shipped one. Any other keeps the icon that it names.

    The decks do not name these pictures, since a changed deck would start new leaderboards.
    """
    return PORTRAITS.get(name) if (name, icon) in _shipped() else None
