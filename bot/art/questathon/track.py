"""A race, as lanes across the beach. It is given nothing of the deal."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.art.canvas import WIDTH, Box, Canvas
from bot.art.drawing import Drawing
from bot.art.masks import legible
from bot.art.questathon.island import CORAL, DUNE, FADED, GOLD, INK, PALM, PAPER, SEA, shore
from bot.i18n import Translator

NAMED = 8  # lanes. Everyone else shares one.
TOP, LANE, FOOT = 96, 54, 14
START, FINISH = 236, 580


class Lane(NamedTuple):
    name: str
    quest: int  # from 1, or 0 before they have begun
    stars: int
    done: bool


def aspect(runners: int) -> float:
    return (TOP + LANE * min(runners, NAMED + 1) + FOOT) / WIDTH


def track(tr: Translator, lanes: Sequence[Lane], quests: int, alt: Sequence[str]) -> Drawing:
    """The leader comes first."""
    canvas = shore(tr, aspect(len(lanes)) * WIDTH, 56, 88, sun=400)
    canvas.text(tr("The race"), Box(20, 4, 320, 50), 36, INK, "title", "left")
    length = tr.plural("{n} Quest", "{n} Quests", quests)
    canvas.text(length, Box(460, 4, 240, 50), 32, INK, "title", "right")
    named = lanes if len(lanes) <= NAMED + 1 else lanes[:NAMED]
    for place, lane in enumerate(named):
        box = _lane(canvas, place, legible(lane.name) or tr.ordinal(place + 1), quests)
        x, home = _along(lane, quests), lane.done and lane.quest
        colour = PALM if home else SEA if lane.quest else FADED
        canvas.fill(Box(START, box.cy - 4, x - START, 8), colour)
        canvas.disc(x, box.cy, 42, colour)
        canvas.icon("flag-checkered" if home else "run-fast", x, box.cy, 28, PAPER)
        canvas.icon("star", 630, box.cy, 34, GOLD)
        leading = lane.stars == lanes[0].stars > 0
        figure = Box(648, box.y, 50, box.h)
        canvas.text(str(lane.stars), figure, 32, CORAL if leading else INK, "title", "left")
    if rest := lanes[len(named) :]:
        box = _lane(canvas, NAMED, tr("{n} more", n=len(rest)), quests)
        for x, many in Counter(_along(lane, quests) for lane in rest).items():
            canvas.disc(x, box.cy, min(40, 12 + 6 * many**0.5), SEA)
    return canvas.finish(*alt)


def _lane(canvas: Canvas, place: int, name: str, quests: int) -> Box:
    box = Box(14, TOP + LANE * place, WIDTH - 28, LANE - 6)
    canvas.panel(box, PAPER, 14)
    canvas.text(name, box.part(12, 6, 184, box.h - 12), 32, INK, align="left")
    canvas.fill(Box(START, box.cy - 1, FINISH - START, 3), DUNE)
    for quest in range(0, quests + 1, 1 + quests // 25):
        canvas.disc(START + (FINISH - START) * quest / quests, box.cy, 9, DUNE)
    return box


def _along(lane: Lane, quests: int) -> float:
    behind = lane.quest if lane.done else max(lane.quest - 0.5, 0)
    return START + (FINISH - START) * behind / quests
