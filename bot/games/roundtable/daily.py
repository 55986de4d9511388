"""Choosing the daily's deal: one that good play wins, and careless play does not."""

import hmac
from collections.abc import Callable
from random import Random

from bot.games.chance import SeededChance
from bot.games.contract import DailyTable
from bot.games.roundtable.actions import Action
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.game import RoundTable
from bot.games.roundtable.opponents import champion, knight, random_player, squire
from bot.games.roundtable.rule_sets import SWIFT
from bot.games.roundtable.view import View

SEATS = 4
LEAST_DECISIONS = 10  # of the member's own, on the way to the win
TRIES = 60  # about one deal in five will do


def wins_in(deck: Deck, seed: str, player: Callable[[View, Random], Action]) -> int | None:
    """The decisions in which that player wins from the first seat, or None if it does not."""
    game, rng = RoundTable.start(deck, SWIFT.name, SEATS, SeededChance(seed)), Random(seed)
    decisions = 0
    while awaited := game.decisions():
        seat = min(awaited)
        game.perform(seat, (knight.choose if seat else player)(game.view(seat), rng))
        decisions += not seat
    return decisions if game.state.winners == (0,) else None


def choices_matter(deck: Deck, seed: str) -> bool:
    if (wins_in(deck, seed, champion.choose) or 0) < LEAST_DECISIONS:
        return False
    return not any(wins_in(deck, seed, each.choose) for each in (squire, random_player))


def choose_seed(deck: Deck, secret: str) -> str:
    seeds = (hmac.digest(secret.encode(), bytes([n]), "sha256").hex()[:32] for n in range(TRIES))
    return next((seed for seed in seeds if choices_matter(deck, seed)), secret)


DAILY = DailyTable[Deck, View](
    rules=SWIFT.name,
    computers=("knight",) * (SEATS - 1),
    choose_seed=choose_seed,
    short_by=View.shields_to_win,
)
