"""What its trial games say of a Quest-a-Thon deck."""

from collections.abc import Iterator
from statistics import fmean

from bot.games.contract import Trials
from bot.games.questathon.deck import Deck
from bot.games.questathon.dice import STARS, chances
from bot.i18n import ENGLISH

TRIAL_PLAYERS = {"slots": "one die a slot", "slots+1": "one spare die a Star"}


def balance_report(deck: Deck, trials: Trials) -> Iterator[str]:
    quests = ENGLISH.plural("{n} Quest", "{n} Quests", len(deck.quests))
    yield f"{quests}, with {STARS * len(deck.quests)} Stars to win."
    for rules, tables in trials.items():
        scores = (
            f"{fmean(run.placings[0].score for run in runs if run.placings):.1f} Stars "
            f"rolling {TRIAL_PLAYERS[player]}"
            for (player,), runs in tables.items()
        )
        yield f"{rules.capitalize()} rules: {', '.join(scores)}."
    odds, name, number = min(
        (chances(star, (), len(star) + 1)[-1], quest.name, number)
        for quest in deck.quests
        for number, star in enumerate(quest.stars, 1)
    )
    yield f"Hardest: Star {number} of {name}, met {float(odds):.1%} of the time with one spare die."
