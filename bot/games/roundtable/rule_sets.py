"""A rule set is a choice of features. Code asks for a feature, never for a rule set's name."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RuleSet:
    name: str
    tests: bool = False  # with bidding, and the cards marked `full_only`
    hand_limit: bool = False
    joining: bool = False  # contests are a choice, and only those in one draw or add to its prize
    one_amour: bool = False
    powers: bool = False  # Merlin's look, Mordred's strike, and Allies played with any decision
    sponsor_fee: bool = False  # a sponsor earns shields: see fee.py
    last_place_first: bool = False  # a quest is offered from the back of the field forwards
    cheap_ranks: bool = False  # see Deck.under


STANDARD = RuleSet("standard")
FULL = RuleSet("full", tests=True, hand_limit=True, joining=True, one_amour=True, powers=True)
# Our own house rules.
SWIFT = RuleSet("swift", sponsor_fee=True, last_place_first=True, cheap_ranks=True)
RULE_SETS = {rules.name: rules for rules in (STANDARD, FULL, SWIFT)}  # the default comes first
