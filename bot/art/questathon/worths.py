"""A position, with what each of its options is worth."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.art.canvas import WIDTH, Box, Canvas
from bot.art.drawing import Drawing
from bot.art.questathon.dice import die
from bot.art.questathon.island import BLUSH, CORAL, DEEP, FOAM, GOLD, INK, PAPER, SEA, shore
from bot.art.questathon.table import position
from bot.games.questathon.actions import Action, Assign, Roll
from bot.games.questathon.view import View
from bot.i18n import Translator

HEIGHT, PANEL = 612, Box(12, 430, 696, 174)
ASPECT = HEIGHT / WIDTH
COLUMNS = 10
TALLEST = 46


class Column(NamedTuple):
    action: Action
    name: str
    loss: str  # in Stars, as it is written. It is empty for a best move.
    cost: float
    chosen: bool


def options(tr: Translator, view: View, columns: Sequence[Column]) -> Drawing:
    canvas = shore(tr, HEIGHT, 62, 80)
    told = position(canvas, view, 84)
    canvas.panel(PANEL, DEEP, 16)
    heading = tr("Stars lost against the best move")
    canvas.text(heading, PANEL.part(12, 2, PANEL.w - 24, 36), 30, FOAM, label=True)
    width = min(220, (PANEL.w - 12) / len(columns))
    worst = max(0.1, *(column.cost for column in columns))
    for place, column in enumerate(columns):
        left = PANEL.cx + width * (place - len(columns) / 2)
        _column(canvas, Box(left, PANEL.y + 40, width, PANEL.h - 46), column, worst)
    figures = (f"{column.name}: {column.loss or 0}." for column in columns)
    return canvas.finish(f"{heading}.", *figures, *told)


def _column(canvas: Canvas, box: Box, column: Column, worst: float) -> None:
    """The move that was chosen has a frame, so that colour is not all that marks it."""
    colour = GOLD if not column.loss else CORAL if column.chosen else SEA
    if column.chosen:
        canvas.framed(box, DEEP, PAPER, 10, 3)
    name = Box(box.x + 5, box.bottom - 48, box.w - 10, 43)
    height = 3 + (TALLEST - 3) * (1 - column.cost / worst)
    bar = Box(box.cx - min(name.w, 90) / 2, name.y - height, min(name.w, 90), height)
    canvas.fill(bar, colour)
    above = Box(box.x + 3, bar.y - 32, box.w - 6, 30)
    if column.loss:
        canvas.text(column.loss, above, 30, BLUSH if column.chosen else PAPER, label=True)
    else:
        canvas.icon("check-bold", above.cx, above.cy + 2, 34, GOLD)
    match column.action:
        case Assign(dice) if (size := min(38, int(name.w / len(dice)) - 2)) >= 26:
            for place, face in enumerate(dice):
                die(
                    canvas,
                    name.cx + (size + 2) * (place - (len(dice) - 1) / 2),
                    name.cy,
                    size,
                    face,
                )
            return
        case Assign(dice):
            words = "".join(map(str, dice))
        case Roll(count) if name.w < 100:
            words = str(count)
        case _:
            words = column.name
    canvas.panel(name.inset(0, 2), PAPER, 8)
    canvas.text(words, name.inset(3, 2), 34, INK, label=True)
