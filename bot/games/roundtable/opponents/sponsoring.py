"""Whether a knight sponsors, and what it lays."""

from enum import StrEnum
from typing import NamedTuple

from bot.games.roundtable.layout import Layout
from bot.i18n import mark


class PassReason(StrEnum):
    NO_LAYOUT = mark("Your foes cannot fill the stages in rising order.")
    RIVAL_COULD_WIN = mark("Passing is wiser: this prize could win a rival the game.")
    BETTER_TO_QUEST = mark("Passing is wiser: if someone else sponsors, you could win the prize.")
    GIVES_TOO_MUCH = mark("Passing is wiser: your rivals would gain more from it than you.")


class SponsorAdvice(NamedTuple):
    layout: Layout | None  # the best one even when passing is wiser; None if none is legal
    pass_reason: PassReason | None  # None when the advice is to sponsor
