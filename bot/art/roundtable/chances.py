"""The chart of a Review: every seat's chance of winning, turn by turn."""

from bot.art.canvas import Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.heraldry import EMBLEMS
from bot.art.roundtable import hall
from bot.art.roundtable.hall import GOLD, MIST, PARCHMENT, SLATE, STEEL, Names
from bot.games.roundtable.review.course import Course
from bot.i18n import Figure, Translator

HEIGHT = 500
ASPECT = HEIGHT / 720
PLOT = Box(96, 108, 548, 264)
SHIELD = 38


def chart(tr: Translator, course: Course, names: Names, me: int) -> Drawing:
    canvas = hall.hall(tr, HEIGHT)
    canvas.text(tr("Chances of winning"), Box(20, 10, 680, 50), 36, GOLD, "title")
    seats, steps = range(len(names)), max(1, len(course.chances) - 1)
    if point := course.turning_point:
        band = Box(PLOT.x + PLOT.w * (point.turn - 1) / steps, PLOT.y, PLOT.w / steps, PLOT.h)
        canvas.fill(band, SLATE)
        label = around(min(max(band.cx, 230), 510), PLOT.y - 26, 400, 34)
        canvas.text(tr("Turning point: turn {n}", n=point.turn), label, 28, PARCHMENT, label=True)
        canvas.fill(Box(band.x, PLOT.y - 6, band.w, 4), GOLD)
    for share in (0, 0.5, 1):
        canvas.fill(Box(PLOT.x, _level(share) - 1, PLOT.w, 2), STEEL)
        box = Box(8, _level(share) - 16, 80, 32)
        canvas.text(tr.number(share, "0%"), box, 28, MIST, align="right", label=True)
    axis = Box(PLOT.x, PLOT.bottom + 10, PLOT.w, 32)
    canvas.text(tr("Turn {n}", n=1), axis, 28, MIST, align="left")
    canvas.text(tr("Turn {n}", n=course.turns), axis, 28, MIST, align="right")
    for seat in sorted(seats, key=me.__eq__):
        points = [
            (PLOT.x + PLOT.w * step / steps, _level(chances[seat]))
            for step, chances in enumerate(course.chances)
        ]
        if len(points) > 1:
            canvas.line(points, 9 if seat == me else 5, EMBLEMS[seat].line)
        _name(canvas, seat, names)
    _shields(canvas, course)
    return canvas.finish(
        tr("A chart of each seat's chance of winning, turn by turn."),
        *(
            tr(
                "{name}: {first} at first, {most} at best.",
                name=tr(EMBLEMS[seat].name),
                first=Figure(course.chances[0][seat], "0%"),
                most=Figure(max(chances[seat] for chances in course.chances), "0%"),
            )
            for seat in seats
        ),
    )


def _level(chance: float) -> float:
    return PLOT.bottom - PLOT.h * chance


def _name(canvas: Canvas, seat: int, names: Names) -> None:
    box = Box(30 + 340 * (seat % 2), PLOT.bottom + 44 + 38 * (seat // 2), 320, 36)
    hall.arms(canvas, seat, box.x + 18, box.cy, 34)
    name = hall.written_name(canvas.tr, names, seat)
    canvas.text(name, box.part(42, 0, box.w - 42, box.h), 30, PARCHMENT, align="left")


def _shields(canvas: Canvas, course: Course) -> None:
    """Each line bears its seat's arms at its highest, so that colour is not all that tells."""
    steps, taken = max(1, len(course.chances) - 1), list[tuple[float, float]]()
    for seat in range(len(course.chances[0])):
        own = [
            (PLOT.x + PLOT.w * step / steps, _level(chances[seat]))
            for step, chances in enumerate(course.chances)
        ]
        free = [
            (x, y) for x, y in own if all(max(abs(x - a), abs(y - b)) >= SHIELD for a, b in taken)
        ]
        taken.append(min(free or own, key=lambda place: place[1]))
        hall.arms(canvas, seat, *taken[-1], SHIELD)
