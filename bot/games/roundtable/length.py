"""What a lobby tells of each rule set, and how long its games usually take."""

from bot.games.roundtable.deck import Deck
from bot.games.roundtable.rule_sets import FULL, RULE_SETS, STANDARD, SWIFT
from bot.i18n import mark

SUMMARIES = {
    STANDARD.name: mark("The simple game, in which everyone joins in"),
    FULL.name: mark("The published game, with Tests and bidding"),
    SWIFT.name: mark("Our short game, in which sponsoring pays"),
}
# At a table of three knights, for each shield that a win takes. docs/time.md has the method.
WAITS_A_SHIELD = {STANDARD.name: 2.3, FULL.name: 4.1, SWIFT.name: 1.3}


def usual_waits(deck: Deck, rules: str) -> float:
    return WAITS_A_SHIELD[rules] * deck.under(RULE_SETS[rules]).goal
