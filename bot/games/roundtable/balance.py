"""What its trial games say of a Round Table deck."""

from collections.abc import Iterator
from statistics import fmean

from bot.games.contract import Outcome, Trials
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.rule_sets import RULE_SETS
from bot.i18n import Joined, Phrase, phrase, plural_phrase, rules_name


def balance_report(deck: Deck, trials: Trials) -> Iterator[Phrase]:
    yield plural_phrase("{n} shield to win.", "{n} shields to win.", deck.goal)
    for name, tables in trials.items():
        rules = RULE_SETS[name]
        lengths = tuple(_length(len(players), games) for players, games in tables.items())
        values = {"rules": rules_name(name.capitalize()), "lengths": Joined(lengths, "; ")}
        if rules.cheap_ranks:
            yield plural_phrase(
                "{rules} rules, with {n} shield to win: {lengths}.",
                "{rules} rules, with {n} shields to win: {lengths}.",
                deck.under(rules).goal,
                **values,
            )
        else:
            yield phrase(
                "{rules} rules, with {adventure} Adventure and {story} Story cards: {lengths}.",
                adventure=len(deck.adventure_cards(rules)),
                story=len(deck.story_cards(rules)),
                **values,
            )


def _length(seats: int, games: list[Outcome]) -> Phrase:
    turns, decisions = fmean(g.turns for g in games), fmean(g.decisions for g in games)
    return plural_phrase(
        "{turns} and {decisions} for {n} player",
        "{turns} and {decisions} for {n} players",
        seats,
        turns=plural_phrase("{n} turn", "{n} turns", round(turns)),
        decisions=plural_phrase("{n} decision", "{n} decisions", round(decisions)),
    )
