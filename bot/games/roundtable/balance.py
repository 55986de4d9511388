"""What its trial games say of a Round Table deck."""

from collections.abc import Iterator
from statistics import fmean

from bot.games.contract import Trials
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.rule_sets import RULE_SETS
from bot.i18n import ENGLISH


def balance_report(deck: Deck, trials: Trials) -> Iterator[str]:
    yield f"{_goal(deck)}."
    for name, tables in trials.items():
        rules = RULE_SETS[name]
        lengths = (
            f"{fmean(game.turns for game in games):.0f} turns and "
            f"{fmean(game.decisions for game in games):.0f} decisions for {len(players)} players"
            for players, games in tables.items()
        )
        cards = (
            f"{len(deck.adventure_cards(rules))} Adventure and "
            f"{len(deck.story_cards(rules))} Story cards"
        )
        terms = _goal(deck.under(rules)) if rules.cheap_ranks else cards
        yield f"{name.capitalize()} rules, with {terms}: {'; '.join(lengths)}."


def _goal(deck: Deck) -> str:
    goal = sum(rank.shields for rank in deck.ranks)
    return ENGLISH.plural("{n} shield to win", "{n} shields to win", goal)
