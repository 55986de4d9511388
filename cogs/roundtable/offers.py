"""What a panel works out for a decision. It is done once, however often the panel is drawn."""

from collections.abc import Hashable

from cachetools import LRUCache, cached

from bot.games.roundtable.actions import Action, Play, Strike
from bot.games.roundtable.ready import Ready, ready_plays
from bot.games.roundtable.stakes import without_handing_over
from bot.games.roundtable.suggestions import SponsorAdvice, suggest_move, suggest_sponsoring
from cogs.roundtable.match import SeenTable

KEPT = 512  # open decisions


def _decision(match: SeenTable, *rest: Hashable) -> Hashable:
    """With all that can change while it is open, such as by Merlin's look."""
    view = match.view
    game = match.id, match.seed_hash, match.rules, view.card
    return game, view.seat, view.decision, view.hand, view.knights, view.quest, rest


def has_hints(match: SeenTable) -> bool:
    """The knight's opinion is kept out of whatever may move a rating or a competition."""
    friendly = match.origin.hints and not match.origin.refereed
    return friendly and not (match.details.ranked and match.details.default_deck)


@cached(LRUCache(KEPT), _decision)
def knights_move(match: SeenTable) -> Action:
    return suggest_move(match.view)


@cached(LRUCache(KEPT), _decision)
def plays(match: SeenTable, strikes: tuple[Strike, ...]) -> list[Ready]:
    move = knights_move(match)
    return ready_plays(match.view, move.cards if isinstance(move, Play) else (), strikes)


@cached(LRUCache(KEPT), _decision)
def sponsoring(match: SeenTable) -> SponsorAdvice:
    layout, reason = suggest_sponsoring(match.view)
    return SponsorAdvice(layout and without_handing_over(match.view, layout), reason)
