"""The public board, and the victory picture that it becomes."""

from bot.art.canvas import WIDTH, Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.heraldry import EMBLEMS
from bot.art.roundtable import chart, seats, story
from bot.art.roundtable.hall import (
    GOLD,
    PARCHMENT,
    PURPLE,
    ROYAL,
    Names,
    arms,
    emblems,
    hall,
    sunburst,
    written_name,
)
from bot.games.roundtable.view import View
from bot.i18n import Translator

VICTORY = 272  # its height


def board(tr: Translator, view: View, names: Names = ()) -> Drawing:
    canvas = hall(tr, _height(view))
    if view.winners:
        sentences = [*_victory(canvas, view, names), *chart.draw(canvas, VICTORY, view, names)]
    else:
        sentences = story.draw(canvas, view, names)
        seats.draw(canvas, story.HEIGHT, view, names)
    return canvas.finish(*sentences, *(seats.told(tr, view, n) for n in range(len(view.knights))))


def board_aspect(view: View) -> float:
    return _height(view) / WIDTH


def _height(view: View) -> int:
    return VICTORY + chart.HEIGHT if view.winners else story.HEIGHT + seats.height(view) + 6


def _victory(canvas: Canvas, view: View, names: Names) -> list[str]:
    tr, winners = canvas.tr, view.winners
    sunburst(canvas, Box(4, 4, WIDTH - 8, 182), WIDTH / 2, ROYAL, PURPLE)
    canvas.fill(Box(4, 184, WIDTH - 8, 3), GOLD)
    for side in (-1, 1):
        for banner, length in enumerate((150, 104) if len(winners) < 3 else (150,)):
            cloth = around(WIDTH / 2 + side * (308 - banner * 76), 4 + length / 2, 60, length)
            emblem = EMBLEMS[winners[0 if side < 0 else -1]]
            canvas.fill(cloth, GOLD)
            canvas.fill(cloth.inset(3, 0)._replace(h=length - 3), emblem.field)
            canvas.icon(emblem.icon, cloth.cx, cloth.bottom - 36, 40, emblem.charge)
    for place, seat in enumerate(winners):
        cx = WIDTH / 2 + (place - (len(winners) - 1) / 2) * 132
        canvas.icon("crown", cx, 38, 68, GOLD)
        arms(canvas, seat, cx, 120, 124)
    written = [written_name(tr, names, seat) for seat in winners]
    heading, alt = (
        tr.plural("{who} wins", "{who} win", len(winners), who=who)
        for who in (written, emblems(tr, winners))
    )
    canvas.text(heading, Box(20, 188, 680, 46), 42, GOLD, "title")
    detail = tr("A seat at the Round Table, on turn {n}", n=view.turn)
    canvas.text(detail, Box(20, 232, 680, 36), 32, PARCHMENT)
    return [f"{alt}.", f"{detail}."]
