"""The board of a run, and its closing picture."""

from collections import Counter

from bot.art.canvas import WIDTH, Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.questathon.cards import describe, quest_card
from bot.art.questathon.dice import die, unrolled_die
from bot.art.questathon.island import (
    CORAL,
    DEEP,
    FOAM,
    GOLD,
    INK,
    PALM,
    PAPER,
    SUN,
    palms,
    sheet,
    shore,
)
from bot.games.questathon.dice import STARS, Dice
from bot.games.questathon.view import Attempt, View
from bot.i18n import Translator, mark

TRACK = 12  # Quests on the score track at once; a longer run scrolls
ENDINGS = {
    "day-out": mark("The day is done"),
    "exhausted": mark("Out of dice"),
    "quit": mark("Home early"),
}
OUTCOMES = {
    "open": (mark("Your choice"), CORAL),
    "met": (mark("Star met"), PALM),
    "missed": (mark("Star missed"), CORAL),
    "taken-back": (mark("Second Wind"), DEEP),
}


def board(tr: Translator, view: View) -> Drawing:
    if view.ending:
        return _closing(tr, view, tr(ENDINGS[view.ending]))
    canvas = shore(tr, 580, 62, 138)
    told = position(canvas, view, 140)
    _track(canvas, view, 94)
    _last_roll(canvas, Box(12, 488, 696, 84), view)
    return canvas.finish(*told, _told_roll(tr, view))


def position(canvas: Canvas, view: View, top: int) -> tuple[str, ...]:
    """The heading, and from `top` down the card and the dice. Gives their alt text."""
    tr = canvas.tr
    progress = tr("Quest {n} of {quests}", n=view.turn, quests=len(view.deck.quests))
    canvas.text(progress, Box(18, 6, 440, 52), 40, INK, "title", "left")
    palms(canvas, 492, 63, 54)
    canvas.panel(Box(566, 6, 138, 50), INK, 25)
    canvas.icon("star", 596, 30, 44, GOLD)
    canvas.text(str(view.score), Box(618, 6, 74, 50), 40, PAPER, "title")
    quest_card(canvas, Box(12, top, 444, 336), view.card, view.assigned, view.star)
    _tray(canvas, Box(466, top, 242, 106), tr("Pool"), view.pool)
    _tray(canvas, Box(466, top + 115, 242, 106), tr("Supply"), (0,) * view.supply)
    _tray(canvas, Box(466, top + 230, 242, 106), tr("Lost"), (1,) * view.lost)
    return (
        f"{progress}.",
        tr.plural("{n} Star so far.", "{n} Stars so far.", view.score),
        describe(tr, view.card),
        *(
            tr("Star {n} was met with {dice}.", n=n, dice=_faces(dice))
            if dice
            else tr("Star {n} was missed.", n=n)
            for n, dice in enumerate(view.assigned, 1)
        ),
        tr("Star {n} is in play.", n=view.star + 1),
        tr("Pool: {dice}.", dice=_faces(view.pool) or tr("empty")),
        tr("Supply: {supply}. Lost: {lost}.", supply=view.supply, lost=view.lost),
    )


def _closing(tr: Translator, view: View, heading: str) -> Drawing:
    canvas = shore(tr, 456 if view.attempts else 368, 210, 292, sun=612)
    palms(canvas, 70, 214, 150)
    palms(canvas, 610, 214, 120)
    canvas.text(heading, Box(20, 14, 680, 56), 48, INK, "title")
    score = around(WIDTH / 2, 138, 330, 112)
    canvas.framed(score, INK, SUN, 56, 4)
    canvas.icon("star", score.x + 76, score.cy - 2, 104, GOLD)
    canvas.text(str(view.score), score.part(130, 0, 170, 112), 92, PAPER, "title")
    _track(canvas, view, 245)
    quests = len(view.deck.quests)
    summary = (
        tr.plural("{score} of {n} Star", "{score} of {n} Stars", STARS * quests, score=view.score),
        tr("Quest {n} of {quests}", n=view.turn, quests=quests),
        tr.plural("{n} die left", "{n} dice left", view.dice_left),
    )
    canvas.text(" · ".join(summary), Box(16, 302, 688, 48), 38, INK)
    if view.attempts:
        _last_roll(canvas, Box(12, 360, 696, 84), view)
    return canvas.finish(f"{heading}: {', '.join(summary)}.", _told_roll(tr, view))


def _track(canvas: Canvas, view: View, cy: int) -> None:
    """An islet for each Quest played, with the Stars won there, and a boat at this one."""
    quests = len(view.deck.quests)
    won = Counter(attempt.turn for attempt in view.attempts if attempt.outcome == "met")
    first = max(1, min(view.turn - TRACK + 3, quests - TRACK + 1))
    turns = range(first, min(first + TRACK, quests + 1))
    step = 58
    left = (WIDTH - step * (len(turns) - 1)) / 2
    canvas.fill(Box(left, cy - 1, step * (len(turns) - 1), 3), FOAM)
    for place, turn in enumerate(turns):
        cx = left + place * step
        if turn > view.turn:
            canvas.disc(cx, cy, 16, FOAM)
        elif turn == view.turn and not view.ending:
            canvas.disc(cx, cy, 54, PAPER)
            canvas.icon("sail-boat", cx, cy - 1, 40, CORAL)
        else:
            canvas.disc(cx, cy, 52, DEEP)
            for star, (across, down) in enumerate(((0, -11), (-12, 8), (12, 8))):
                icon, colour = ("star", GOLD) if star < won[turn] else ("circle-small", FOAM)
                canvas.icon(icon, cx + across, cy + down, 27, colour)


def _tray(canvas: Canvas, box: Box, label: str, dice: Dice) -> None:
    """Up to twelve dice. A face of 0 is a die that has not been rolled."""
    sheet(canvas, box)
    heading = box.part(14, 3, box.w - 28, 38)
    canvas.text(label, heading._replace(w=heading.w - 50), 34, INK, align="left")
    canvas.text(str(len(dice)), heading, 38, INK, "title", "right")
    size, columns = (50, 4) if len(dice) <= 4 else (40, 5) if len(dice) == 5 else (30, 6)
    step = (box.w - 20) / columns
    for place, face in enumerate(dice):
        cx = box.x + 10 + (place % columns + 0.5) * step
        cy = box.y + (55 + place // columns * 32 if len(dice) > columns else 71)
        if face:
            die(canvas, cx, cy, size, face)
        else:
            unrolled_die(canvas, cx, cy, size)


def _last_roll(canvas: Canvas, box: Box, view: View) -> None:
    tr = canvas.tr
    canvas.panel(box, DEEP, 16)
    if not view.attempts:
        canvas.text(canvas.tr("Roll dice to fill the slots of Star 1"), box.inset(12, 0), 36, PAPER)
        return
    attempt = view.attempts[-1]
    canvas.text(canvas.tr("Last roll"), box.part(16, 0, 150, box.h), 34, PAPER, align="left")
    step = min(68, 356 // len(attempt.rolled))
    if step < 44:  # two rows keep the pips large enough to count
        for place, face in enumerate(attempt.rolled):
            die(canvas, box.x + 196 + place % 6 * 40, box.y + 22 + place // 6 * 39, 34, face)
    else:
        for place, face in enumerate(attempt.rolled):
            die(canvas, box.x + 168 + (place + 0.5) * step, box.cy - 2, step // 2 * 2 - 6, face)
    word, colour = OUTCOMES[attempt.outcome]
    verdict = Box(box.right - 166, box.y + 8, 158, box.h - 16)
    canvas.panel(verdict, PAPER, 12)
    canvas.text(tr(word), verdict.inset(6, 1), 32, colour, label=True)


def _rolled_for(tr: Translator, attempt: Attempt, view: View) -> str:
    text = mark("for Star {n}") if attempt.turn == view.turn else mark("Quest {quest}, Star {n}")
    return tr(text, n=attempt.star + 1, quest=attempt.turn)


def _told_roll(tr: Translator, view: View) -> str:
    if not view.attempts:
        return ""
    attempt = view.attempts[-1]
    outcome, star = tr(OUTCOMES[attempt.outcome][0]), _rolled_for(tr, attempt, view)
    return tr("Last roll, {star}: {dice}.", star=star, dice=_faces(attempt.rolled)) + f" {outcome}."


def _faces(dice: Dice) -> str:
    return ", ".join(map(str, dice))
