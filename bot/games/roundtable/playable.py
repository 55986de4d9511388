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

from bot.games.deck_problems import at
from bot.games.decks import Flag
from bot.games.normalize import folded, quoted
from bot.games.raw_cards import RawCard
from bot.games.roundtable import references
from bot.games.roundtable.deck import Deck, Event, HandSize, Quest, Tournament, UpToFifty
from bot.games.roundtable.layout import has_enough_foes
from bot.games.roundtable.rule_sets import RULE_SETS, RuleSet
from bot.i18n import THOUSANDS, Figure, Phrase, mark, phrase, plural_phrase, rules_name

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


def file_problems(deck: dict[str, Any], cards: list[RawCard]) -> Iterator[Phrase]:
    """Also respells the cards' references in place, before the deck is built from them."""
    references.respell(cards)
    return chain(
        references.dangling(cards),
        references.idle_fields(cards),
        _unshowable_names(cards),
        _miscounts(deck, cards),
    )


def _unshowable_names(cards: list[RawCard]) -> Iterator[Phrase]:
    named = [(card.place, card.name) for card in cards if card.kind in ADVENTURE and card.name]
    for place, name in named:
        if marks := [each for each in SEPARATORS if each in folded(name)]:
            cause = phrase(
                "{value} holds {mark}, which separates cards in a typed move; "
                "write it without {marks}",
                value=quoted(name),
                mark=quoted(marks[0]),
                marks=" ".join(SEPARATORS),
            )
            yield at(f"{place}.name", cause)
    length = sum(len(name) for _, name in named)
    if length > MAX_NAME_CHARACTERS:
        cause = plural_phrase(
            "their names come to {total} character, too many for a hand to fit in a Discord "
            "message; shorten them to {most} in all",
            "their names come to {total} characters, too many for a hand to fit in a Discord "
            "message; shorten them to {most} in all",
            length,
            total=Figure(length, THOUSANDS),
            most=Figure(MAX_NAME_CHARACTERS, THOUSANDS),
        )
        yield at(", ".join(ADVENTURE), cause)


def _miscounts(deck: dict[str, Any], cards: list[RawCard]) -> Iterator[Phrase]:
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
    for kinds, too_many, most in (
        (
            ADVENTURE,
            mark("make {total} Adventure cards; lower copies to {most} in all"),
            MAX_ADVENTURE_CARDS,
        ),
        (STORY, mark("make {total} Story cards; lower copies to {most} in all"), MAX_STORY_CARDS),
        (
            ("allies",),
            mark("make {total} Ally cards; lower copies to {most} in all"),
            MAX_ALLY_CARDS,
        ),
    ):
        total = sum(copies for kind, copies, _ in counts if kind in kinds)
        if total > most:
            yield at(", ".join(kinds), phrase(too_many, total=total, most=most))
    standard = set(ADVENTURE) - {"tests"}
    dealt = sum(copies for kind, copies, full_only in counts if kind in standard and not full_only)
    # A list that is misspelt or malformed was not counted, and is the real problem.
    all_counted = deck.keys() <= {*Deck.model_fields, "$schema"} and all(
        isinstance(_given(deck, kind, []), list) for kind in standard
    )
    if dealt < SEATS * hand and all_counted:
        cause = phrase(
            "dealing {hand} to {seats} players takes {needed} Adventure cards, and the standard "
            "rules have {dealt}; add copies or deal fewer",
            hand=hand,
            seats=SEATS,
            needed=SEATS * hand,
            dealt=dealt,
        )
        yield at("opening_hand", cause)


def _given(fields: dict[str, Any], key: str, default: object) -> object:
    return default if fields.get(key) is None else fields[key]


def unfinishable(deck: Deck) -> Iterator[Phrase]:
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
        cause = phrase(
            "their copies give {bids} free bids, so bidding could drag on; "
            "lower free_bids to {most} in all",
            bids=bids,
            most=MAX_FREE_BIDS,
        )
        yield at("allies, amours", cause)


def _unsponsorable(deck: Deck, rules: RuleSet) -> Iterator[Phrase]:
    every_card = tuple(deck.adventure_cards(rules))
    for number, quest in enumerate(deck.quests):
        if quest.full_only and not rules.tests:
            continue
        place, values = (
            f"quests[{number}].stages",
            {"stages": quest.stages, "rules": rules_name(rules.name)},
        )
        if not has_enough_foes(deck, quest, every_card):
            cause = phrase(
                "nobody could lay {stages} under the {rules} rules, which have too few foes; "
                "add foes or lower the stages",
                **values,
            )
            yield at(place, cause)
        elif rules.hand_limit and quest.stages > deck.hand_limit:
            cause = phrase(
                "nobody could lay {stages} under the {rules} rules, with {limit} cards; "
                "raise hand_limit or lower the stages",
                limit=deck.hand_limit,
                **values,
            )
            yield at(place, cause)


def _stalling(deck: Deck, rules: RuleSet) -> Iterator[Phrase]:
    title = rules_name(rules.name)
    story = [deck.story[name] for name in deck.story_cards(rules)]
    quests = [card for card in story if isinstance(card, Quest)]
    tournaments = [card for card in story if isinstance(card, Tournament)]
    effects = [card.effect for card in story if isinstance(card, Event)]
    contests: list[Quest | Tournament] = [*quests, *tournaments]
    if not any(card.shields for card in contests):
        cause = phrase(
            "none pays a shield under the {rules} rules, so nobody could earn a win; "
            "add one with shields of 1 or more",
            rules=title,
        )
        yield at("quests, tournaments", cause)
        return
    if 4 * len(effects) > 3 * len(story):
        cause = phrase(
            "are {events} of the {total} Story cards under the {rules} rules, so many turns "
            "would pass with no decision; keep them to three quarters",
            events=len(effects),
            total=len(story),
            rules=title,
        )
        yield at("events", cause)
    if not tournaments and not any(e.do == "draw" and e.who == "everyone" for e in effects):
        cause = phrase(
            "there are none under the {rules} rules, so play would stall once nobody can sponsor; "
            "add one, or an Event with {effect}",
            rules=title,
            effect='{"do": "draw", "who": "everyone"}',
        )
        yield at("tournaments", cause)
    # Allies can all end up in play, where nobody holds or draws them.
    circulating = sum(name not in deck.ally for name in deck.adventure_cards(rules))
    needed = 1 if tournaments else SEATS * min(quest.stages for quest in quests)
    if circulating < needed:
        cause = phrase(
            "have {total} cards under the {rules} rules, so hands could run dry "
            "once the Allies are in play; add copies to reach {needed}",
            total=circulating,
            rules=title,
            needed=needed,
        )
        yield at("foes, weapons, amours", cause)
