"""Figures in a Round Table deck that are legal, but surely not what its maker meant."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from bot.games.deck_problems import at
from bot.games.normalize import quoted
from bot.games.roundtable.deck import Deck, Quest, Tournament
from bot.i18n import Phrase, phrase


def slips(deck: Deck) -> Iterator[Phrase]:
    return chain(_foes(deck), _idle_cards(deck), _allies(deck), _standing(deck), _contests(deck))


def _foes(deck: Deck) -> Iterator[Phrase]:
    for number, foe in enumerate(deck.foes):
        if foe.named_strength is not None and foe.named_strength < foe.strength:
            cause = phrase(
                "{name} fights at {named}, not {usual}, on a quest that names it; "
                "for no change, leave the field out",
                name=quoted(foe.name),
                named=foe.named_strength,
                usual=foe.strength,
            )
            yield at(f"foes[{number}].named_strength", cause)
    for number, quest in enumerate(deck.quests):
        for named in () if quest.foes == "all" else quest.foes:
            if deck.foe[named].named_strength is None:
                cause = phrase(
                    "{quest} names {foe}, which changes nothing; give that foe a named_strength",
                    quest=quoted(quest.name),
                    foe=quoted(named),
                )
                yield at(f"quests[{number}].foes", cause)


def _idle_cards(deck: Deck) -> Iterator[Phrase]:
    partners = {ally.instead.with_ally for ally in deck.allies if ally.instead}
    uses = {
        "foes": [(card.name, card.strength > 0) for card in deck.foes],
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
                cause = phrase("{name} adds nothing; give it a strength", name=quoted(name))
                yield at(f"{kind}[{number}].strength", cause)


def _allies(deck: Deck) -> Iterator[Phrase]:
    """An Ally may be weaker on some quest by design, but a 0 there was meant as "no change"."""
    for number, ally in enumerate(deck.allies):
        for field in ("strength", "free_bids"):
            if ally.instead and getattr(ally.instead, field) == 0 < getattr(ally, field):
                cause = phrase(
                    "{name} drops from {usual} to 0; for no change, leave the field out",
                    name=quoted(ally.name),
                    usual=getattr(ally, field),
                )
                yield at(f"allies[{number}].instead.{field}", cause)


def _standing(deck: Deck) -> Iterator[Phrase]:
    for number, (lower, rank) in enumerate(pairwise(deck.ranks), 1):
        if rank.strength < lower.strength:
            cause = phrase(
                "{name} is weaker than {lower}, so promotion is a loss; list the lowest rank first",
                name=quoted(rank.name),
                lower=quoted(lower.name),
            )
            yield at(f"ranks[{number}].strength", cause)
    if deck.opening_hand > deck.hand_limit:
        cause = phrase(
            "{hand} is over the hand_limit of {limit}, so games under the full rules open with "
            "discards; raise hand_limit",
            hand=deck.opening_hand,
            limit=deck.hand_limit,
        )
        yield at("opening_hand", cause)


def _contests(deck: Deck) -> Iterator[Phrase]:
    contests: dict[str, Sequence[Quest | Tournament]] = {
        "quests": deck.quests,
        "tournaments": deck.tournaments,
    }
    for kind, cards in contests.items():
        for number, card in enumerate(cards):
            if kind == "tournaments" and card.full_only:
                continue  # the full rules pay by its bonus and its entrants
            place, name = f"{kind}[{number}].shields", quoted(card.name)
            if not card.shields:
                yield at(place, phrase("{name} pays nothing; give it 1 or more", name=name))
            elif card.shields > deck.goal:
                cause = phrase(
                    "{name} pays {prize}, and a win takes only {goal}; lower it",
                    name=name,
                    prize=card.shields,
                    goal=deck.goal,
                )
                yield at(place, cause)
