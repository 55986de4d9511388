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


STANDARD = RuleSet("standard")
FULL = RuleSet("full", tests=True, hand_limit=True, joining=True, one_amour=True, powers=True)
RULE_SETS = {rules.name: rules for rules in (STANDARD, FULL)}  # the default comes first
