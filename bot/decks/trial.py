"""A new deck's trial: simulated games on a fixed allowance of work."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import count, product
from random import Random
from time import thread_time
from typing import Any

from bot.games.catalog import RULEBOOKS
from bot.games.contract import Outcome, Trials
from bot.games.deck_problems import DeckProblems, at
from bot.games.decks import BaseDeck
from bot.games.simulation import play_game
from bot.i18n import THOUSANDS, Figure, Phrase, phrase, plural_phrase, rules_name

# One game may take this long, which is about ten times a game with the default deck.
MOST_TURNS = 400
MOST_MOVES = 2_000
DEALS = 3  # are tried, so that one long game, by one version of a player, refuses no deck
# No further round of games begins after this many moves, or rounds.
ENOUGH_MOVES = 6_000
ENOUGH_ROUNDS = 50
# Counting moves keeps the verdict repeatable. This is for a deck that makes each move slow.
MOST_CPU_SECONDS = 6.0
MOST_WARNINGS = 8  # so that the report fits one message

TOO_SLOW = phrase(
    "deck: computer players need too long to weigh its hands; deal and draw fewer cards, "
    "round the strengths to multiples of 5, or give the foes different strengths"
)


class _OutOfTime(Exception):
    pass


class _TooLong(Exception):
    pass


def examine(deck: BaseDeck) -> list[Phrase]:
    """The report on a deck that has been read. Raises DeckProblems if its games do not end."""
    book = RULEBOOKS[deck.game]
    warnings = list(book.deck_checks.warnings(deck))
    required = [rules for rules in book.rule_sets if rules not in book.deck_checks.later_rule_sets]
    trials = _play_rounds(deck, required, ENOUGH_ROUNDS, MOST_CPU_SECONDS)
    for rules in sorted(book.deck_checks.later_rule_sets):
        try:
            trials |= _play_rounds(deck, [rules], _rounds(trials), MOST_CPU_SECONDS / 3)
        except DeckProblems as refusal:
            warnings += refusal.phrases
    return [
        *_first_warnings(warnings),
        *book.deck_checks.balance_report(deck, trials),
        plural_phrase(
            "Each average is of {n} simulated game, so take it as rough.",
            "Each average is of {n} simulated games, so take it as rough.",
            _rounds(trials),
        ),
    ]


def _first_warnings(warnings: list[Phrase]) -> list[Phrase]:
    told = [phrase("Warning: {problem}", problem=each) for each in warnings[:MOST_WARNINGS]]
    if rest := len(warnings) - len(told):
        told.append(plural_phrase("And {n} more warning.", "And {n} more warnings.", rest))
    return told


def _rounds(trials: Trials) -> int:
    return min(len(games) for tables in trials.values() for games in tables.values())


def _play_rounds(deck: BaseDeck, rule_sets: list[str], rounds: int, seconds: float) -> Trials:
    """Round after round of one game at each table."""
    book, deadline, moves = RULEBOOKS[deck.game], thread_time() + seconds, 0
    trials: Trials = {rules: defaultdict(list) for rules in rule_sets}
    for number in range(rounds):
        for rules, player, seats in product(rule_sets, book.deck_checks.trial_players, book.seats):
            try:
                outcome = _play(deck, rules, player, seats, number, deadline)
            except _OutOfTime:
                if number == 0:
                    raise DeckProblems([TOO_SLOW]) from None
                return trials
            trials[rules][(player,) * seats].append(outcome)
            moves += outcome.decisions
        if moves >= ENOUGH_MOVES:
            break
    return trials


def _play(
    deck: BaseDeck, rules: str, player: str, seats: int, number: int, deadline: float
) -> Outcome:
    book = RULEBOOKS[deck.game]

    def metered(view: Any, rng: Random) -> Any:
        if view.turn > MOST_TURNS or next(moves) > MOST_MOVES:
            raise _TooLong
        if thread_time() > deadline:
            raise _OutOfTime
        return book.players[player](view, rng)

    metering = replace(book, players={player: metered})
    for seed in range(DEALS):
        moves = count(1)
        with suppress(_TooLong):
            return play_game(metering, deck, rules, [player] * seats, seed, number)
    raise DeckProblems([_endless(rules, seats)])


def _endless(rules: str, seats: int) -> Phrase:
    cause = phrase(
        "a simulated game of {seats} players under the {rules} rules had no winner after {turns} "
        "turns or {moves} decisions; make ranks cheaper, prizes bigger or foes weaker, "
        "or have Events take fewer shields",
        seats=seats,
        rules=rules_name(rules),
        turns=MOST_TURNS,
        moves=Figure(MOST_MOVES, THOUSANDS),
    )
    return at("ranks", cause)
