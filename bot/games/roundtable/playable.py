"""Whether a Round Table deck can be shown, dealt and finished.

The rules here also bound one move, which runs on through every turn that asks nobody anything.
A Tournament always asks: under the full rules who enters, and under the standard ones for a play,
since a card that is not an Ally is always in a hand or there to be drawn. Without Tournaments,
each pass of the Story deck deals everyone a card, until a hand is big enough to be offered a quest.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.games.deck_entries import Entry
from bot.games.decks import Flag
from bot.games.normalize import folded, quoted
from bot.games.roundtable import references
from bot.games.roundtable.deck import Deck, Event, HandSize, Quest, Tournament, UpToFifty
from bot.games.roundtable.layout import has_enough_foes
from bot.games.roundtable.rule_sets import RULE_SETS, RuleSet

ADVENTURE = ("foes", "weapons", "allies", "amours", "tests")
STORY = ("quests", "tournaments", "events")

SEATS = 4
SEPARATORS = "/+,;"
MAX_NAME_CHARACTERS = 1000
MAX_ADVENTURE_CARDS = 400
MAX_STORY_CARDS = 150
MAX_ALLY_CARDS = 60  # a computer player weighs every set of the Allies in its hand
MAX_FREE_BIDS = 200

COUNTS = TypeAdapter(tuple[HandSize, list[tuple[str, UpToFifty, Flag]]])


def file_problems(deck: dict[str, Any], cards: list[Entry]) -> Iterator[str]:
    """Also respells the cards' references in place, before the deck is built from them."""
    references.respell(cards)
    return chain(
        references.dangling(cards),
        references.idle_fields(cards),
        _unshowable_names(cards),
        _miscounts(deck, cards),
    )


def _unshowable_names(cards: list[Entry]) -> Iterator[str]:
    named = [(card.place, card.name) for card in cards if card.kind in ADVENTURE and card.name]
    for place, name in named:
        if marks := [mark for mark in SEPARATORS if mark in folded(name)]:
            yield (
                f"{place}.name: {quoted(name)} holds {quoted(marks[0])}, which separates cards "
                f"in a typed move; write it without {' '.join(SEPARATORS)}"
            )
    length = sum(len(name) for _, name in named)
    if length > MAX_NAME_CHARACTERS:
        yield (
            f"{', '.join(ADVENTURE)}: their names come to {length:,} characters, too many for a "
            f"hand to fit in a Discord message; shorten them to {MAX_NAME_CHARACTERS:,} in all"
        )


def _miscounts(deck: dict[str, Any], cards: list[Entry]) -> Iterator[str]:
    """Too many cards or too few, told even while other fields are wrong."""
    given = [
        (card.kind, _given(card.fields, "copies", 1), _given(card.fields, "full_only", False))
        for card in cards
    ]
    usual_hand = Deck.model_fields["opening_hand"].default
    try:
        hand, counts = COUNTS.validate_python((_given(deck, "opening_hand", usual_hand), given))
    except ValidationError:
        return  # reported with the other fields
    for kinds, pile, most in (
        (ADVENTURE, "Adventure", MAX_ADVENTURE_CARDS),
        (STORY, "Story", MAX_STORY_CARDS),
        (("allies",), "Ally", MAX_ALLY_CARDS),
    ):
        total = sum(copies for kind, copies, _ in counts if kind in kinds)
        if total > most:
            yield f"{', '.join(kinds)}: make {total} {pile} cards; lower copies to {most} in all"
    standard = set(ADVENTURE) - {"tests"}
    dealt = sum(copies for kind, copies, full_only in counts if kind in standard and not full_only)
    # A list that is misspelt or malformed was not counted, and is the real problem.
    all_counted = deck.keys() <= {*Deck.model_fields, "$schema"} and all(
        isinstance(_given(deck, kind, []), list) for kind in standard
    )
    if dealt < SEATS * hand and all_counted:
        yield (
            f"opening_hand: dealing {hand} to {SEATS} players takes {SEATS * hand} Adventure "
            f"cards, and the standard rules have {dealt}; add copies or deal fewer"
        )


def _given(fields: dict[str, Any], key: str, default: object) -> object:
    return default if fields.get(key) is None else fields[key]


def unfinishable(deck: Deck) -> Iterator[str]:
    for rules in RULE_SETS.values():
        problems = [*_unsponsorable(deck, rules), *_stalling(deck, rules)]
        yield from problems
        if problems:
            break  # the other rule sets would mostly repeat them
    bids = sum(amour.copies * amour.free_bids for amour in deck.amours) + sum(
        ally.copies * max(ally.free_bids, (ally.instead and ally.instead.free_bids) or 0)
        for ally in deck.allies
    )
    if bids > MAX_FREE_BIDS:
        yield (
            f"allies, amours: their copies give {bids} free bids, so bidding could drag on; "
            f"lower free_bids to {MAX_FREE_BIDS} in all"
        )


def _unsponsorable(deck: Deck, rules: RuleSet) -> Iterator[str]:
    under = f"under the {rules.name} rules"
    every_card = tuple(deck.adventure_cards(rules))
    for number, quest in enumerate(deck.quests):
        if quest.full_only and not rules.tests:
            continue
        start = f"quests[{number}].stages: nobody could lay {quest.stages} {under}"
        if not has_enough_foes(deck, quest, every_card):
            yield f"{start}, which have too few foes; add foes or lower the stages"
        elif rules.hand_limit and quest.stages > deck.hand_limit:
            yield f"{start}, with {deck.hand_limit} cards; raise hand_limit or lower the stages"


def _stalling(deck: Deck, rules: RuleSet) -> Iterator[str]:
    under = f"under the {rules.name} rules"
    story = [deck.story[name] for name in deck.story_cards(rules)]
    quests = [card for card in story if isinstance(card, Quest)]
    tournaments = [card for card in story if isinstance(card, Tournament)]
    effects = [card.effect for card in story if isinstance(card, Event)]
    contests: list[Quest | Tournament] = [*quests, *tournaments]
    if not any(card.shields for card in contests):
        yield (
            f"quests, tournaments: none pays a shield {under}, so nobody could earn a win; "
            "add one with shields of 1 or more"
        )
        return
    if 4 * len(effects) > 3 * len(story):
        yield (
            f"events: are {len(effects)} of the {len(story)} Story cards {under}, so many turns "
            "would pass with no decision; keep them to three quarters"
        )
    if not tournaments and not any(e.do == "draw" and e.who == "everyone" for e in effects):
        yield (
            f"tournaments: there are none {under}, so play would stall once nobody can sponsor; "
            'add one, or an Event with {"do": "draw", "who": "everyone"}'
        )
    # Allies can all end up in play, where nobody holds or draws them.
    circulating = sum(name not in deck.ally for name in deck.adventure_cards(rules))
    needed = 1 if tournaments else SEATS * min(quest.stages for quest in quests)
    if circulating < needed:
        yield (
            f"foes, weapons, amours: have {circulating} cards {under}, so hands could run dry "
            f"once the Allies are in play; add copies to reach {needed}"
        )
