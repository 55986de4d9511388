"""The public board, and the victory picture that it becomes."""

from bot.art.canvas import WIDTH, Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.heraldry import EMBLEMS
from bot.art.roundtable import reveals, seats, story
from bot.art.roundtable.hall import GOLD, NIGHT, PARCHMENT, SLATE, arms, hall, seat_names
from bot.games.roundtable.history import Happening, Revealed, TurnBegan
from bot.games.roundtable.view import View
from bot.i18n import Translator

SUMMARY = 62  # the height of the latest reveal's line


def board(tr: Translator, view: View) -> Drawing:
    this_turn = _this_turn(view.history)
    latest = next((each for each in reversed(this_turn) if isinstance(each, Revealed)), None)
    top = story.HEIGHT + (SUMMARY if latest else 0)
    canvas = hall(tr, top + seats.height(view) + 10)
    sentences = _victory(canvas, view) if view.winners else story.draw(canvas, view)
    seats.draw(canvas, top, view, this_turn)
    sentences += [seats.told(tr, view, seat, this_turn) for seat in range(len(view.knights))]
    if latest:
        reveals.summary(canvas, Box(14, story.HEIGHT + 2, 692, SUMMARY - 8), latest)
        sentences += [tr("Latest reveal:"), *reveals.told(tr, latest)]
    return canvas.finish(*sentences)


def _this_turn(history: tuple[Happening, ...]) -> tuple[Happening, ...]:
    for place in reversed(range(len(history))):
        if isinstance(history[place], TurnBegan):
            return history[place:]
    return history


def _victory(canvas: Canvas, view: View) -> list[str]:
    tr, winners = canvas.tr, view.winners
    if len(winners) == 1:
        canvas.icon("decagram", WIDTH / 2, 106, 196, SLATE)
    for side in (-1, 1):
        for banner, length in enumerate((170, 120) if len(winners) < 3 else (170,)):
            cloth = around(WIDTH / 2 + side * (308 - banner * 76), 4 + length / 2, 60, length)
            emblem = EMBLEMS[winners[0 if side < 0 else -1]]
            canvas.fill(cloth, GOLD)
            canvas.fill(cloth.inset(3, 0)._replace(h=length - 3), emblem.field)
            canvas.icon(emblem.icon, cloth.cx, cloth.bottom - 56, 40, emblem.charge)
            canvas.icon("triangle", cloth.cx, cloth.bottom - 8, 60, NIGHT)
    for place, seat in enumerate(winners):
        cx = WIDTH / 2 + (place - (len(winners) - 1) / 2) * 132
        canvas.icon("crown", cx, 38, 68, GOLD)
        arms(canvas, seat, cx, 124, 132)
    heading = tr.plural("{who} wins", "{who} win", len(winners), who=seat_names(tr, winners))
    canvas.text(heading, Box(20, 188, 680, 46), 42, GOLD, "title")
    detail = tr("A seat at the Round Table, on turn {n}", n=view.turn)
    canvas.text(detail, Box(20, 232, 680, 30), 26, PARCHMENT)
    return [f"{heading}.", f"{detail}."]
