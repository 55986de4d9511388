"""What its trial games say of a Round Table deck."""

from collections.abc import Iterator
from statistics import fmean

from bot.games.contract import Trials
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.rule_sets import RULE_SETS
from bot.i18n import ENGLISH


def balance_report(deck: Deck, trials: Trials) -> Iterator[str]:
    goal = sum(rank.shields for rank in deck.ranks)
    yield ENGLISH.plural("{n} shield to win.", "{n} shields to win.", goal)
    for name, tables in trials.items():
        rules = RULE_SETS[name]
        lengths = (
            f"{fmean(game.turns for game in games):.0f} turns and "
            f"{fmean(game.decisions for game in games):.0f} decisions for {len(players)} players"
            for players, games in tables.items()
        )
        yield (
            f"{name.capitalize()} rules, with {len(deck.adventure_cards(rules))} Adventure and "
            f"{len(deck.story_cards(rules))} Story cards: {'; '.join(lengths)}."
        )
