"""The rulebook's example Quest, played by the real rules with scripted dice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from bot.art import questathon as art
from bot.games.catalog import default_deck
from bot.games.questathon.actions import Action, Assign, Roll, SecondWind
from bot.games.questathon.rules import Run
from bot.i18n import Translator, mark
from cogs.questathon import screens
from cogs.questathon.questions import question
from cogs.ui.controls import control
from cogs.ui.screen import Block, Button, Picture, Row, Screen, row, screen
from cogs.ui.text import small

T = TypeVar("T")


class Step(NamedTuple):
    lesson: str
    action: Action
    press: str  # the verb and argument of the button that makes the move


STEPS = (
    Step(
        mark(
            "Each Star of a Quest is a point, and gets one roll of as many dice as you dare. A "
            "button shows its chance. Star 1 needs a 3: **roll 2**."
        ),
        Roll(2),
        "roll:2",
    ),
    Step(
        mark(
            "The 3 met Star 1. The spare 4 waits in your pool for a later Star. Star 2 needs two "
            "dice, and `3-` means 3 or less: **roll 3**."
        ),
        Roll(3),
        "roll:3",
    ),
    Step(
        mark(
            "A 1 is lost for the rest of the run, and nothing here is 3 or less. Under `standard` "
            "rules the Star is missed. This example uses `second-wind`, where a pair in the pool "
            "buys a second roll: **take it**."
        ),
        SecondWind(take=True),
        "wind:1",
    ),
    Step(mark("The pool is back in your supply. **Roll 3** again."), Roll(3), "roll:3"),
    Step(
        mark(
            "There are several ways to meet this Star. Star 3 will need a 5, so **use 2 and 3** "
            "and keep it."
        ),
        Assign((2, 3)),
        "assign:23",
    ),
    Step(
        mark("Star 3 needs three dice, and your pool has one of them. **Roll 2**."),
        Roll(2),
        "roll:2",
    ),
)
ROLLS = ((3, 4), (1, 4, 5), (2, 3, 5), (3, 4))
CLOSING = mark(
    "Three Stars! Every die but the lost one comes back, so the next Quest starts with 11. "
    "A run ends when the Quests run out, or when you are down to 2 dice."
)


class _Script:
    """Deals the deck in its printed order, which begins with the example's Quest."""

    def __init__(self) -> None:
        self._rolls = iter(ROLLS)

    def numbers(self, count: int, below: int, *purpose: str | int) -> list[int]:
        return [face - 1 for face in next(self._rolls)]

    def shuffled(self, cards: Sequence[T], *purpose: str | int) -> list[T]:
        return list(cards)


def page(tr: Translator, done: int, *, pictured: bool) -> Screen:
    """The screen after so many steps. Its buttons carry that number, so nothing is stored."""
    run = Run.start(default_deck("questathon"), "second-wind", 1, _Script())
    for step in STEPS[:done]:
        run.apply(0, step.action)
    view = run.view()
    closing: list[Block | None]
    if done >= len(STEPS):
        what = small(tr("This starts a public `standard` run, with one roll a Star."))
        start = Button(tr("Start a run"), control("questathon:begin"), "success")
        closing = [f"🎓 {tr(CLOSING)}", what, row(start)]
    else:
        choices = next(block for block in question(tr, view, control) if isinstance(block, Row))
        closing = [f"🎓 {tr(STEPS[done].lesson)}", _only(choices, done)]
    return screen(
        f"### 🏝️ {tr('Quest-a-Thon tutorial')}",
        Picture(partial(art.board, tr, view)) if pictured else None,
        screens.position(tr, view),
        *closing,
        accent=screens.SAND,
    )


def _only(choices: Row, done: int) -> Row:
    """The real buttons, with all but the example's choice greyed out."""
    return Row(
        tuple(
            replace(button, control=control("questathon:tutorial", done + 1), style="success")
            if button.control == STEPS[done].press
            else replace(button, style="secondary", disabled=True)
            for button in choices.buttons
        )
    )
