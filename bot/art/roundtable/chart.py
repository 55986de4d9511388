"""The race for shields, turn by turn."""

from bot.art.canvas import Box, Canvas, around
from bot.art.heraldry import EMBLEMS
from bot.art.masks import legible
from bot.art.roundtable.hall import (
    DUSK,
    GOLD,
    MIST,
    PARCHMENT,
    SLATE,
    STEEL,
    Names,
    arms,
    written_name,
)
from bot.games.roundtable.outcomes import shields_by_turn
from bot.games.roundtable.view import View

HEIGHT = 290
LABEL = 44  # the least room between two seats' names


def draw(canvas: Canvas, top: float, view: View, names: Names) -> list[str]:
    """Gives what it drew, in sentences."""
    tr, seats = canvas.tr, range(len(view.knights))
    turns = shields_by_turn(view.history, len(seats))
    canvas.panel(Box(10, top, 700, HEIGHT - 10), SLATE)
    plot = Box(64, top + 28, 400, HEIGHT - 80)
    most = max(view.deck.goal, *map(max, turns))

    def level(shields: float) -> float:
        return plot.bottom - plot.h * shields / most

    cost, labelled = 0, plot.bottom + 30
    for rank in (*view.deck.ranks, None):
        canvas.fill(Box(plot.x, level(cost) - 1, plot.w, 2), STEEL if rank else GOLD)
        if rank is None or (
            labelled - level(cost) >= 30 and level(cost) - level(view.deck.goal) >= 30
        ):
            labelled = level(cost)
            canvas.text(
                str(cost), Box(14, labelled - 15, 42, 30), 28, MIST if rank else GOLD, align="right"
            )
        cost += rank.shields if rank else 0
    axis = Box(plot.x, plot.bottom + 8, plot.w, 32)
    canvas.text(
        legible(tr("Shields by turn")),
        axis._replace(w=plot.w - 50),
        28,
        DUSK,
        align="left",
        label=True,
    )
    canvas.text(str(view.turn), axis, 28, DUSK, align="right")

    order = sorted(seats, key=lambda seat: (seat in view.winners, turns[-1][seat]))
    step = plot.w / max(1, len(turns) - 1)
    for seat in order:
        # A little apart, so that seats which are level do not hide one another.
        apart = 5 * (seat - (len(seats) - 1) / 2)
        points = [(plot.x + n * step, level(each[seat]) + apart) for n, each in enumerate(turns)]
        canvas.line(points, 6, EMBLEMS[seat].line)
    lowest = plot.bottom + LABEL
    for place, seat in enumerate(order):
        highest = top + 26 + LABEL * (len(order) - 1 - place)
        lowest = max(highest, min(level(turns[-1][seat]), lowest - LABEL))
        arms(canvas, seat, plot.right + 24, lowest, 42)
        canvas.text(str(turns[-1][seat]), around(plot.right + 68, lowest, 42, 36), 32, GOLD)
        name = Box(plot.right + 92, lowest - 18, 148, 36)
        canvas.text(written_name(tr, names, seat), name, 30, PARCHMENT, align="left")
    totals = ", ".join(f"{tr(EMBLEMS[seat].name)} {turns[-1][seat]}" for seat in reversed(order))
    return [f"{tr('Shields by turn')}: {totals}."]
