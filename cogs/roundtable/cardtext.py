"""What a card does, in words made from its data so that any deck gets them."""

from bot.games.roundtable.deck import (
    Ally,
    Amour,
    Deck,
    Effect,
    Event,
    Foe,
    Quest,
    Rank,
    Tournament,
    Trial,
    Weapon,
)
from bot.games.roundtable.fee import base_fee
from bot.games.roundtable.rule_sets import RuleSet
from cogs.ui.text import count, listed, plain

AnyCard = Foe | Weapon | Ally | Amour | Trial | Quest | Tournament | Event | Rank

KINDS = {Foe: "Foe", Trial: "Test", Weapon: "Weapon", Amour: "Amour", Ally: "Ally"}
WHO = {
    "everyone": "Everyone",
    "drawer": "The player who drew it",
    "others": "Everyone but the player who drew it",
    "lowest-rank": "Everyone of the lowest rank",
    "highest-rank": "Everyone of the highest rank",
    "last-place": "Whoever is last, by rank and then shields,",
}


def rank_name(deck: Deck, rank: int) -> str:
    return plain(deck.ranks[rank].name) if rank < len(deck.ranks) else "Knight of the Round Table"


def kind_of(deck: Deck, card: str) -> str:
    return KINDS[type(deck.adventure[card])]


def describe(card: AnyCard, rules: RuleSet | None = None) -> str:
    """Under one rule set, or with none given, under them all."""
    match card:
        case Foe():
            named = card.named_strength
            text = f"Foe of strength {card.strength}"
            text += "." if named is None else f", or {named} on a quest that names it."
            strike = " Under the full rules, discard it to discard a rival's Ally in play."
            return text + (strike if card.power else "")
        case Weapon():
            return f"Weapon: adds {card.strength} to a player or a foe, for one stage or round."
        case Ally():
            return _ally(card)
        case Amour():
            bids = f" Under the full rules, {_bids(card.free_bids)}." if card.free_bids else ""
            return f"Amour: adds {card.strength} until the quest or tournament ends.{bids}"
        case Trial():
            return _test(card)
        case Quest():
            fee = f" Under the swift rules, its sponsor's fee starts at {base_fee(card)}."
            return _quest(card) + ("" if rules else fee)
        case Tournament():
            return _tournament(card, rules)
        case Event():
            return f"Event: {effect(card.effect)}"
        case Rank():
            return (
                f"Rank: strength {card.strength}. {count(card.shields, 'shield')} to rise from it"
                + ("." if rules else f", or {card.cheap_cost} under the swift rules.")
            )


def effect(what: Effect) -> str:
    who, shields = WHO[what.who], count(what.count, "shield")
    foes = f" With none, {count(what.else_foes, 'foe')}." if what.else_foes else ""
    return {
        "draw": f"{who} draws {count(what.count, 'card')}.",
        "gain-shields": f"{who} gains {shields}.",
        "lose-shields": f"{who} loses {shields}.",
        "discard-allies": f"{who} discards all their Allies in play.",
        "discard-weapons": f"{who} discards {count(what.count, 'weapon')}.{foes}",
        "quest-bonus": f"The next players to finish a quest gain {what.count} more shields.",
    }[what.do]


def _bids(free: int) -> str:
    return count(free, "free bid")


def _ally(card: Ally) -> str:
    text = f"Ally: adds {card.strength}, and stays in play."
    if card.free_bids:
        text += f" Gives {_bids(card.free_bids)}."
    if instead := card.instead:
        figures = [] if instead.strength is None else [f"adds {instead.strength}"]
        figures += [] if instead.free_bids is None else [f"gives {_bids(instead.free_bids)}"]
        when = [f"on {plain(instead.on_quest)}"] if instead.on_quest else []
        when += [f"while {plain(instead.with_ally)} is in play"] if instead.with_ally else []
        text += f" Instead {listed(figures)} {listed(when, 'or')}."
    return text + (" Lets you look at one face-down stage of each quest." if card.power else "")


def _test(card: Trial) -> str:
    text = "Test, for the full rules: a stage won by bidding the most cards to discard."
    if card.minimum:
        text += f" Bidding opens at {card.minimum}."
    if card.instead:
        text += f" On {plain(card.instead.on_quest)} it opens at {card.instead.minimum}."
    return text


def _quest(card: Quest) -> str:
    text = f"Quest of {count(card.stages, 'stage')}, worth {count(card.shields, 'shield')}."
    if card.foes == "all":
        return f"{text} Every foe fights at its higher strength."
    if card.foes:
        return f"{text} Foes that are stronger here: {listed([plain(foe) for foe in card.foes])}."
    return text


def _tournament(card: Tournament, rules: RuleSet | None) -> str:
    standard = count(card.shields, "shield")
    published = "a shield for each entrant" + (f", plus {card.bonus}" if card.bonus else "")
    both = f"{standard} (under the full rules, {published})"
    prize = both if rules is None else published if rules.joining else standard
    return f"Tournament: the highest total wins {prize}."
