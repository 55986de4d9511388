"""Rolls that offer no choice, which a player may have made for them."""

from bot.games.questathon.dice import STARS
from bot.games.questathon.view import View


def is_forced(view: View) -> bool:
    """Whether the move is to roll one die: no more is allowed, or more could only lose dice."""
    if view.decision is None or view.decision.kind != "roll":
        return False
    if view.most_dice == 1:
        return True
    if view.star < STARS - 1:  # spare dice could serve a later Star
        return False
    if view.ways:
        return True
    if view.rules == "second-wind" and not view.wind_used:  # the pool might be rolled again
        return view.supply + len(view.pool) < len(view.slots)
    return view.chances[-1] == 0


def more_may_be_forced(view: View) -> bool:
    """Whether this roll is forced, and so is the next unless a choice or the end comes first."""
    return is_forced(view) and (
        view.star < STARS - 1 or (bool(view.to_come) and view.dice_left == STARS)
    )
