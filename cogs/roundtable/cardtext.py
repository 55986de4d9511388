"""What a card does, in words made from its data so that any deck gets them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.art.roundtable import words
from bot.art.roundtable.faces import AnyCard
from bot.games.roundtable.deck import (
    Ally,
    Amour,
    Card,
    Deck,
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
from bot.i18n import Translator
from cogs.ui.text import card_words


def grouped(tr: Translator, cards: Iterable[Card], between: str = ", ") -> str:
    return _grouped(tr, tuple(cards), between)


@lru_cache(maxsize=2048)
def _grouped(tr: Translator, cards: tuple[Card, ...], between: str) -> str:
    return between.join(
        card_words(tr, card) + (f" ×{copies}" if copies > 1 else "")
        for card, copies in Counter(cards).items()
    )


def rank_name(tr: Translator, deck: Deck, rank: int) -> str:
    return card_words(tr, deck.ranks[rank].name) if rank < len(deck.ranks) else tr(words.CHAMPION)


def describe(tr: Translator, card: AnyCard, rules: RuleSet | None = None) -> str:
    """Under one rule set, or with none given, under them all."""
    match card:
        case Foe():
            return " ".join(_foe(tr, card))
        case Weapon():
            return tr(
                "Weapon: adds {n} to a player or a foe, for one stage or round.", n=card.strength
            )
        case Ally():
            return " ".join(_ally(tr, card))
        case Amour():
            lasts = tr("Amour: adds {n} until the quest or tournament ends.", n=card.strength)
            return " ".join([lasts, *_bids(tr, card)])
        case Trial():
            return " ".join(_test(tr, card))
        case Quest():
            fee = tr("Under the swift rules, its sponsor's fee starts at {n}.", n=base_fee(card))
            return " ".join([*_quest(tr, card), *([] if rules else [fee])])
        case Tournament():
            return _tournament(tr, card, rules)
        case Event():
            return tr("Event: {effect}", effect=words.effect(tr, card.effect))
        case Rank():
            return tr(
                "Rank: strength {n}. It takes {shields} to rise from it, or {cheap} under the "
                "swift rules.",
                n=card.strength,
                shields=words.shields(card.shields),
                cheap=card.cheap_cost,
            )


def _foe(tr: Translator, card: Foe) -> Iterator[str]:
    if card.named_strength is None:
        yield tr("Foe of strength {n}.", n=card.strength)
    else:
        yield tr(
            "Foe of strength {n}, or {named} on a quest that names it.",
            n=card.strength,
            named=card.named_strength,
        )
    if card.power:
        yield tr("Under the full rules, discard it to discard a rival's Ally in play.")


def _bids(tr: Translator, card: Ally | Amour) -> Iterator[str]:
    if card.free_bids:
        yield tr("Under the full rules, it gives {bids}.", bids=words.free_bids(card.free_bids))


def _ally(tr: Translator, card: Ally) -> Iterator[str]:
    if card.strength:
        yield tr("Ally: adds {n}, and stays in play.", n=card.strength)
    else:
        yield tr("Ally: adds no strength, and stays in play.")
    yield from _bids(tr, card)
    yield from (f"{fact}." for fact in words.instead(tr, card, lambda name: card_words(tr, name)))
    if card.power:
        yield tr("Under the full rules, it lets you look at one face-down stage of each quest.")


def _test(tr: Translator, card: Trial) -> Iterator[str]:
    yield tr("Test, for the full rules: a stage won by bidding the most cards to discard.")
    if card.minimum:
        yield tr("Bidding opens at {n}.", n=card.minimum)
    if card.instead:
        quest = card_words(tr, card.instead.on_quest)
        yield tr("On {quest} it opens at {n}.", quest=quest, n=card.instead.minimum)


def _quest(tr: Translator, card: Quest) -> Iterator[str]:
    stages, shields = words.stages(card.stages), words.shields(card.shields)
    yield tr("Quest of {stages}, worth {shields}.", stages=stages, shields=shields)
    if card.foes == "all":
        yield tr("Every foe fights at its higher strength.")
    elif card.foes:
        yield tr("Stronger here: {foes}.", foes=[card_words(tr, foe) for foe in card.foes])


def _tournament(tr: Translator, card: Tournament, rules: RuleSet | None) -> str:
    published = (
        tr("a shield for each entrant, plus {n}", n=card.bonus)
        if card.bonus
        else tr("a shield for each entrant")
    )
    if rules is None:
        return tr(
            "Tournament: the highest total wins {prize} (under the full rules, {other}).",
            prize=words.shields(card.shields),
            other=published,
        )
    prize = published if rules.joining else words.shields(card.shields)
    return tr("Tournament: the highest total wins {prize}.", prize=prize)
