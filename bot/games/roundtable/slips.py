"""Figures in a Round Table deck that are legal, but surely not what its maker meant."""

from collections.abc import Iterator
from itertools import chain, pairwise

from bot.games.normalize import quoted
from bot.games.roundtable.deck import Deck


def slips(deck: Deck) -> Iterator[str]:
    return chain(_foes(deck), _idle_cards(deck), _allies(deck), _standing(deck), _contests(deck))


def _foes(deck: Deck) -> Iterator[str]:
    for number, foe in enumerate(deck.foes):
        name = quoted(foe.name)
        if foe.named_strength is not None and foe.named_strength < foe.strength:
            yield (
                f"foes[{number}].named_strength: {name} fights at {foe.named_strength}, not "
                f"{foe.strength}, on a quest that names it; for no change, leave the field out"
            )
        elif not foe.strength:
            yield f"foes[{number}].strength: {name} has 0, so stops nobody; give it a strength"
    for number, quest in enumerate(deck.quests):
        for named in () if quest.foes == "all" else quest.foes:
            if deck.foe[named].named_strength is None:
                yield (
                    f"quests[{number}].foes: {quoted(quest.name)} names {quoted(named)}, which "
                    "changes nothing; give that foe a named_strength"
                )


def _idle_cards(deck: Deck) -> Iterator[str]:
    partners = {ally.instead.with_ally for ally in deck.allies if ally.instead}
    uses = {
        "weapons": [(card.name, card.strength > 0) for card in deck.weapons],
        "amours": [(card.name, card.strength + card.free_bids > 0) for card in deck.amours],
        "allies": [
            (a.name, any((a.strength, a.free_bids, a.instead, a.power, a.name in partners)))
            for a in deck.allies
        ],
    }
    for kind, cards in uses.items():
        for number, (name, useful) in enumerate(cards):
            if not useful:
                yield f"{kind}[{number}].strength: {quoted(name)} adds nothing; give it a strength"


def _allies(deck: Deck) -> Iterator[str]:
    """An Ally may be weaker on some quest by design, but a 0 there was meant as "no change"."""
    for number, ally in enumerate(deck.allies):
        for field in ("strength", "free_bids"):
            if ally.instead and getattr(ally.instead, field) == 0 < getattr(ally, field):
                yield (
                    f"allies[{number}].instead.{field}: {quoted(ally.name)} drops from "
                    f"{getattr(ally, field)} to 0; for no change, leave the field out"
                )


def _standing(deck: Deck) -> Iterator[str]:
    for number, (lower, rank) in enumerate(pairwise(deck.ranks), 1):
        if rank.strength < lower.strength:
            yield (
                f"ranks[{number}].strength: {quoted(rank.name)} is weaker than "
                f"{quoted(lower.name)}, so promotion is a loss; list the lowest rank first"
            )
    if deck.opening_hand > deck.hand_limit:
        yield (
            f"opening_hand: {deck.opening_hand} is over the hand_limit of {deck.hand_limit}, so "
            "games under the full rules open with discards; raise hand_limit"
        )


def _contests(deck: Deck) -> Iterator[str]:
    goal = sum(rank.shields for rank in deck.ranks)
    for kind, cards in (("quests", deck.quests), ("tournaments", deck.tournaments)):
        for number, card in enumerate(cards):
            start = f"{kind}[{number}].shields: {quoted(card.name)}"
            # The full rules pay a tournament by its bonus and its entrants.
            if kind == "tournaments" and card.full_only:
                continue
            if not card.shields:
                yield f"{start} pays nothing, so nobody will try to win it; give it 1 or more"
            elif card.shields > goal:
                yield f"{start} pays {card.shields}, and {goal} win the game; lower it"
