"""For reviews and puzzles: a position put as a question, and the coach's verdict on an answer."""

from fractions import Fraction
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from bot.art import questathon as art
from bot.art.questathon.worths import ASPECT, COLUMNS, Column
from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Assign, Roll, SecondWind
from bot.games.questathon.coach import NOTICEABLE
from bot.games.questathon.dice import STARS, Dice, without
from bot.games.questathon.lesson import Lesson
from bot.games.questathon.view import View
from bot.i18n import Translator
from cogs.questathon import wording
from cogs.questathon.questions import next_dice, question
from cogs.ui.controls import MALFORMED, control, one_number
from cogs.ui.reply import Reply
from cogs.ui.screen import Block, Caption, Picture, lines
from cogs.ui.text import small

# The verb and argument of a control that `question` makes.
Verb = Literal["roll", "more", "assign", "way", "wind", "pick"]
Digits = Annotated[str, Field(pattern=r"^[0-9]{0,4}$")]


def asking(
    tr: Translator, view: View, handler: str, picked: Dice, *, pictured: bool
) -> list[Block | None]:
    """The position with a run's own buttons, which all go to that handler."""

    def controls(verb: str, argument: object = "") -> str:
        return control(handler, verb, argument)

    return [
        Picture(partial(art.board, tr, view)) if pictured else None,
        Caption(wording.position(tr, view)),
        *question(tr, view, controls, picked),
    ]


def read_answer(reply: Reply, lesson: Lesson, verb: Verb, digits: str) -> Action | Dice:
    """One of the lesson's options, or the dice picked so far towards one."""
    digits = str(one_number(reply)) if verb in ("more", "way") else digits
    dice = tuple(map(int, digits))
    action: Action
    match verb:
        case "pick" if isinstance(lesson.best, Assign) and next_dice(lesson.view, dice):
            return dice
        case "roll" | "more" if digits:
            action = Roll(int(digits))
        case "wind":
            action = SecondWind(digits == "1")
        case _:
            action = Assign(tuple(sorted(dice)))
    if action not in lesson.worths:
        raise Refusal(MALFORMED)
    return action


def name(tr: Translator, action: Action) -> str:
    match action:
        case Roll(dice):
            return tr("Roll {n}", n=dice)
        case Assign(dice):
            return tr("Use {dice}", dice=wording.faces(dice))
        case SecondWind(take):
            return tr("Take Second Wind") if take else tr("Keep the pool")
    return tr("Quit")


def is_best(lesson: Lesson, action: Action) -> bool:
    return lesson.cost(action) < NOTICEABLE


def worths(tr: Translator, lesson: Lesson, chosen: Action, *, pictured: bool) -> list[Block | None]:
    """The position, and every option against the best."""
    view, columns = lesson.view, []
    for action, _ in lesson.options:
        cost = lesson.cost(action)
        loss = "" if is_best(lesson, action) else signed(tr, -cost)
        columns.append(Column(action, name(tr, action), loss, cost, action == chosen))
    kept = sorted(columns, key=lambda column: (not column.chosen, column.cost))[:COLUMNS]
    drawn = [column for column in columns if column in kept]

    def listed(some: list[Column]) -> str:
        return " · ".join(f"{each.name}: **{each.loss or '✓'}**" for each in some)

    others = listed([column for column in columns if column not in kept])
    heading = tr("Stars lost against the best move")
    return [
        Picture(partial(art.options, tr, view, drawn), ASPECT) if pictured else None,
        Caption(
            lines(wording.position(tr, view), small(heading), listed(columns)),
            others and small(others),
        ),
    ]


def beats(tr: Translator, lesson: Lesson, other: Action) -> str:
    return tr(
        "**{best}** beats **{other}** by {stars} Stars.",
        best=name(tr, lesson.best),
        other=name(tr, other),
        stars=tr.number(lesson.lead_over(other).total, "0.00"),
    )


def why(tr: Translator, lesson: Lesson, other: Action) -> str:
    """The main reason that the best move beats the other, and then its lead, part by part."""
    view, lead = lesson.view, lesson.lead_over(other)
    best, worse = lesson.outlook(lesson.best), lesson.outlook(other)
    odds = [wording.percent(tr, Fraction(each.this_star)) for each in (best, worse)]
    kept = [tr.number(each.dice_kept) for each in (best, worse)]
    parts = (
        (tr("This Star: {best} vs {other}", best=odds[0], other=odds[1]), lead.this_star),
        (tr("The rest of this Quest"), lead.later_stars),
        (
            tr("Later Quests: {best} vs {other} dice", best=kept[0], other=kept[1]),
            lead.later_quests,
        ),
    )
    ledger = (small(f"{words} · **{signed(tr, stars)}**") for words, stars in parts if stars)
    return lines(_reason(tr, lesson, view, other), *ledger)


def _reason(tr: Translator, lesson: Lesson, view: View, other: Action) -> str:
    best, lead, to_come = lesson.best, lesson.lead_over(other), len(view.to_come)
    most = max(lead.this_star, lead.later_stars, lead.later_quests)
    if best == SecondWind(take=True):
        return tr("Another try at this Star is worth more than the pool.")
    if isinstance(best, Assign):
        kept = wording.faces(without(view.pool, best.dice))
        if lead.later_quests == most:
            return tr("Keeping {dice} means less to roll for, and so fewer 1s.", dice=kept)
        return tr("Keeping {dice} suits the Stars still on this card.", dice=kept)
    if to_come and lead.later_quests == most:
        return tr.plural(
            "It loses fewer dice to 1s, and {n} Quest still needs them.",
            "It loses fewer dice to 1s, and {n} Quests still need them.",
            to_come,
        )
    if isinstance(best, SecondWind):
        return tr(
            "Keeping {dice} suits the Stars still on this card.", dice=wording.faces(view.pool)
        )
    if not lesson.rolls_more_than(other):
        return tr("It leaves more dice in the supply for the rest of this Quest.")
    if view.star < STARS - 1 and lead.later_stars == most:
        return tr("Spare dice stay in the pool, and help with the Stars still on this card.")
    if not to_come:
        return tr("This is the last Quest, so a lost die costs little.")
    return tr.plural(
        "With {n} Quest to come, the better odds are worth the risk of 1s.",
        "With {n} Quests to come, the better odds are worth the risk of 1s.",
        to_come,
    )


def signed(tr: Translator, stars: float) -> str:
    return tr.number(stars, "+0.00;−0.00")
