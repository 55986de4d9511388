"""What its trial games say of a Quest-a-Thon deck."""

from collections.abc import Iterator
from statistics import fmean

from bot.games.contract import Trials
from bot.games.questathon.deck import Deck
from bot.games.questathon.dice import STARS, chances
from bot.i18n import Figure, Joined, Phrase, mark, phrase, plural_phrase, rules_name

TRIAL_PLAYERS = {
    "slots": mark("{mean} Stars rolling one die a slot"),
    "slots+1": mark("{mean} Stars rolling one spare die a Star"),
}


def balance_report(deck: Deck, trials: Trials) -> Iterator[Phrase]:
    quests = plural_phrase("{n} Quest", "{n} Quests", len(deck.quests))
    yield plural_phrase(
        "{quests}, with {n} Star to win.",
        "{quests}, with {n} Stars to win.",
        STARS * len(deck.quests),
        quests=quests,
    )
    for rules, tables in trials.items():
        scores = tuple(
            phrase(
                TRIAL_PLAYERS[player],
                mean=Figure(fmean(run.placings[0].score for run in runs if run.placings)),
            )
            for (player,), runs in tables.items()
        )
        yield phrase(
            "{rules} rules: {scores}.", rules=rules_name(rules.capitalize()), scores=Joined(scores)
        )
    odds, name, number = min(
        (chances(star, (), len(star) + 1)[-1], quest.name, number)
        for quest in deck.quests
        for number, star in enumerate(quest.stars, 1)
    )
    yield phrase(
        "Hardest: Star {n} of {quest}, met {chance} of the time with one spare die.",
        n=number,
        quest=name,
        chance=Figure(float(odds), "0.0%"),
    )
