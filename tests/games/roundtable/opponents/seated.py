"""Positions in which a computer player has a decision to make."""

from random import Random

from bot.games.roundtable.opponents import PLAYERS
from tests.games.roundtable.stacked import answer, knight, sponsor, stacked

THREE_STAGES = "Vanquish King Arthur's Enemies"
EASY = "Thieves / Saxons / Robber Knight"


def holding(hand="", allies="", **standing):
    return knight(hand, allies, spare=0, **standing)


def move(level, game, seat=0):
    """The level's choice, which is then made, and so must be legal."""
    action = PLAYERS[level](game.view(seat), Random(0))
    game.apply(seat, action)
    return action


def invited(me, *others, stages=EASY, quest=THREE_STAGES, rules="full", **rest):
    """The last seat has laid these stages, and seat 0 is next."""
    host = knight(stages.replace("/", "+"))
    game = stacked(quest, me, *others, host, rules=rules, drawer=len(others) + 1, **rest)
    sponsor(game, stages)
    return game


def questing(me, *others, **rest):
    """Everyone but the sponsor is at the first stage."""
    game = invited(me, *others, **rest)
    answer(game, *range(len(others) + 1))
    return game
