"""Dice as members type them, and what autocomplete offers."""

import re

from bot.games.contract import Refusal
from bot.games.questathon.dice import Dice, without
from bot.games.questathon.view import View
from bot.i18n import ENGLISH, Translator
from cogs.questathon import wording
from cogs.ui.suggest import Suggestions, suggestions


def read_dice(typed: str, tr: Translator = ENGLISH) -> Dice:
    """Faces with anything but letters between them, or nothing at all: `2 3`, `2,3`, `23`."""
    own_and = re.escape(tr.list(["", ""]).strip())
    marks = re.findall(r"[^\W_]", re.sub(f"(?i)and|{own_and}", " ", typed))
    if not marks or not all(mark.isdecimal() and 1 <= int(mark) <= 6 for mark in marks):
        raise Refusal("Name the dice by their faces, from 2 to 6. For example: 2 3")
    return tuple(map(int, marks))


def suggest_rolls(view: View) -> Suggestions:
    if view.decision is None or view.decision.kind != "roll":
        return []
    # Bare numbers: Android refuses any other label for a number. The board shows the chances.
    return suggestions((str(dice), str(dice)) for dice in range(1, len(view.chances) + 1))


def suggest_ways(view: View, typed: str) -> Suggestions:
    """The ways to meet the Star that use the dice typed so far, in whatever order."""
    if view.decision is None or view.decision.kind != "assign":
        return []
    so_far = tuple(map(int, re.findall(r"\d", typed)))
    ways = (wording.faces(way) for way in view.ways if not without(so_far, way))
    return suggestions((way, way) for way in ways)
