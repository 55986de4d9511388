"""The chart of a review: how the Stars to be expected rose and fell over a run."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.art.canvas import WIDTH, Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.questathon.island import CORAL, FADED, INK, PAPER, SAND, SEA, sheet, shore
from bot.i18n import Figure, Translator, term

PLOT = Box(88, 140, 584, 220)
BADGE = 40
HEIGHT = 440
ASPECT = HEIGHT / WIDTH

Point = tuple[float, float]


def chart(tr: Translator, course: Sequence[float], marks: Sequence[int]) -> Drawing:
    """`course[0]` stands before any move. A mark of m is the move from `course[m]` to the next."""
    if not course:
        raise ValueError("A chart needs at least the Stars expected before the first move")
    moves = len(course) - 1
    if any(not 0 <= mark < moves for mark in marks):
        raise ValueError(f"A mark must be the index of one of the {moves} moves")
    canvas = shore(tr, HEIGHT, 64, 110)
    canvas.text(tr("Stars to expect"), Box(20, 6, 420, 54), 36, INK, "title", "left")
    change = tr("{first} to {last}", first=Figure(course[0]), last=Figure(course[-1]))
    canvas.text(change, Box(480, 6, 222, 54), 34, INK, "title", "right")
    sheet(canvas, Box(16, 78, 688, 344))

    low, high = _grid(canvas, min(course), max(course))
    points = [
        (PLOT.x + PLOT.w * move / max(1, moves), _level(stars, low, high))
        for move, stars in enumerate(course)
    ]
    axis = Box(PLOT.x, PLOT.bottom + 18, PLOT.w, 32)
    canvas.text(tr(term("first move", "Start")), axis, 30, FADED, align="left")
    canvas.text(tr("Move {n}", n=moves), axis, 30, FADED, align="right")
    if marks:
        canvas.text(tr("The costliest are numbered"), axis.inset(110, 0), 30, CORAL, label=True)
    if moves:
        _trace(canvas, points, SEA, 5)
    for x, y in (points[0], points[-1]):
        canvas.disc(x, y, 14, SEA)
    _mark(canvas, points, marks)
    at = [Figure(stars) for stars in course]
    return canvas.finish(
        tr("A chart of expected final Stars, {change}, up to move {n}.", n=moves, change=change),
        *(
            tr("Mark {n}: move {move}, from {a} to {b}.", n=n, move=m + 1, a=at[m], b=at[m + 1])
            for n, m in enumerate(marks, 1)
        ),
    )


def _grid(canvas: Canvas, least: float, most: float) -> tuple[int, int]:
    """Rule a few lines at round numbers of Stars. Gives the lowest and the highest."""
    step = next((step for step in (1, 2, 5, 10, 20) if most - least <= 4 * step), 50)
    low = math.floor(least / step) * step
    high = max(math.ceil(most / step) * step, low + step)
    for stars in range(low, high + 1, step):
        y = _level(stars, low, high)
        canvas.fill(Box(PLOT.x, y - 1, PLOT.w, 2), SAND)
        canvas.text(str(stars), Box(20, y - 17, 60, 34), 32, FADED, "title", "right")
    return low, high


def _level(stars: float, low: int, high: int) -> float:
    return PLOT.bottom - PLOT.h * (stars - low) / (high - low)


def _mark(canvas: Canvas, points: list[Point], marks: Sequence[int]) -> None:
    """Badges stand in a row above the plot, nudged apart, each with a thread to its move."""
    numbered = sorted((mark, number) for number, mark in enumerate(marks, 1))
    cx, cy = 0.0, PLOT.y - 32
    for place, (mark, number) in enumerate(numbered):
        x, y = points[mark + 1]
        furthest = PLOT.right - (len(numbered) - 1 - place) * (BADGE + 4)
        cx = min(max(x, cx + BADGE + 4), furthest)
        _trace(canvas, [(cx, cy), (x, y)], CORAL, 2)
        canvas.disc(x, y, 16, CORAL)
        canvas.disc(cx, cy, BADGE, CORAL)
        canvas.text(str(number), around(cx, cy, BADGE), 28, PAPER, "title")


def _trace(canvas: Canvas, points: list[Point], colour: str, width: int) -> None:
    xs, ys = zip(*points, strict=True)
    left, top = int(min(xs)) - width, int(min(ys)) - width
    large = Image.new("L", (3 * int(max(xs) - left + width), 3 * int(max(ys) - top + width)))
    path = [(3 * (x - left), 3 * (y - top)) for x, y in points]
    ImageDraw.Draw(large).line(path, 255, 3 * width, "curve")
    canvas.stamp(large.reduce(3), left, top, colour)
