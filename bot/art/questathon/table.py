"""The board of a run, and its closing picture."""

from collections import Counter

from bot.art.canvas import WIDTH, Box, Canvas, around
from bot.art.drawing import Drawing, counted
from bot.art.questathon.cards import describe, quest_card
from bot.art.questathon.dice import die, unrolled_die
from bot.art.questathon.island import (
    CORAL,
    DEEP,
    FADED,
    FOAM,
    GOLD,
    INK,
    PALM,
    PAPER,
    SAND,
    SUN,
    palms,
    sheet,
    shore,
)
from bot.games.questathon.dice import STARS, Dice
from bot.games.questathon.view import Attempt, View

TRACK = 12  # Quests on the score track at once; a longer run scrolls
ENDINGS = {"day-out": "The day is done", "exhausted": "Out of dice", "quit": "Home early"}
OUTCOMES = {
    "open": ("Your choice", CORAL),
    "met": ("Star met", PALM),
    "missed": ("Star missed", CORAL),
    "taken-back": ("Second Wind", DEEP),
}


def board(view: View) -> Drawing:
    if view.ending:
        return _closing(view, ENDINGS[view.ending])
    canvas = shore(596, 62, 138)
    progress = f"Quest {view.turn} of {len(view.deck.quests)}"
    canvas.text(progress, Box(18, 6, 360, 52), 36, INK, "title", "left")
    palms(canvas, 492, 63, 54)
    canvas.panel(Box(566, 6, 138, 50), INK, 25)
    canvas.icon("star", 596, 30, 44, GOLD)
    canvas.text(str(view.score), Box(618, 6, 74, 50), 40, PAPER, "title")
    _track(canvas, view, 94)
    quest_card(canvas, Box(16, 144, 436, 348), view.card, view.assigned, view.star)
    _tray(canvas, Box(464, 144, 240, 110), "Pool", view.pool)
    _tray(canvas, Box(464, 263, 240, 110), "Supply", (0,) * view.supply)
    _tray(canvas, Box(464, 382, 240, 110), "Lost", (1,) * view.lost)
    _last_roll(canvas, Box(16, 504, 688, 78), view)
    return canvas.finish(
        f"{progress}, with {counted(view.score, 'Star')} so far:",
        describe(view.card),
        *(
            f"Star {number} was {f'met with {_faces(dice)}' if dice else 'missed'}."
            for number, dice in enumerate(view.assigned, 1)
        ),
        f"Star {view.star + 1} is in play.",
        f"Pool: {_faces(view.pool) or 'empty'}. Supply: {view.supply}. Lost: {view.lost}.",
        _told_roll(view),
    )


def _closing(view: View, heading: str) -> Drawing:
    canvas = shore(456 if view.attempts else 368, 210, 292, sun=612)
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
        f"{view.score} of {STARS * quests} Stars · Quest {view.turn} of {quests}"
        f" · {counted(view.dice_left, 'die', 'dice')} left"
    )
    canvas.text(summary, Box(16, 302, 688, 48), 32, INK, "title")
    if view.attempts:
        _last_roll(canvas, Box(16, 360, 688, 78), view)
    return canvas.finish(f"{heading}: {summary.replace(' · ', ', ')}.", _told_roll(view))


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
    heading = box.part(14, 5, box.w - 28, 32)
    canvas.text(label, heading, 26, INK, "title", "left")
    canvas.text(str(len(dice)), heading, 30, INK, "title", "right")
    if not dice:
        canvas.text("none", box.part(0, 42, box.w, 56), 26, FADED, "italic")
    size, columns = (48, 4) if len(dice) <= 4 else (38, 5) if len(dice) == 5 else (30, 6)
    step = (box.w - 20) / columns
    for place, face in enumerate(dice):
        cx = box.x + 10 + (place % columns + 0.5) * step
        cy = box.y + (54 + place // columns * 34 if len(dice) > columns else 70)
        if face:
            die(canvas, cx, cy, size, face)
        else:
            unrolled_die(canvas, cx, cy, size)


def _last_roll(canvas: Canvas, box: Box, view: View) -> None:
    canvas.panel(box, DEEP, 16)
    if not view.attempts:
        canvas.text("Roll dice to fill the slots of Star 1", box, 30, PAPER)
        return
    attempt = view.attempts[-1]
    canvas.text("Last roll", box.part(16, 8, 160, 32), 26, PAPER, "title", "left")
    canvas.text(_rolled_for(attempt, view), box.part(16, 40, 160, 30), 25, SAND, align="left")
    step = min(62, 356 // len(attempt.rolled))
    if step < 44:  # two rows keep the pips large enough to count
        for place, face in enumerate(attempt.rolled):
            die(canvas, box.x + 204 + place % 6 * 40, box.y + 20 + place // 6 * 37, 32, face)
    else:
        for place, face in enumerate(attempt.rolled):
            die(canvas, box.x + 182 + (place + 0.5) * step, box.cy - 2, step // 2 * 2 - 6, face)
    word, colour = OUTCOMES[attempt.outcome]
    verdict = Box(box.right - 144, box.y + 16, 132, box.h - 32)
    canvas.panel(verdict, PAPER, 12)
    canvas.text(word, verdict.inset(6), 27, colour)


def _rolled_for(attempt: Attempt, view: View) -> str:
    star = f"Star {attempt.star + 1}"
    return f"for {star}" if attempt.turn == view.turn else f"Quest {attempt.turn}, {star}"


def _told_roll(view: View) -> str:
    if not view.attempts:
        return ""
    attempt = view.attempts[-1]
    outcome = OUTCOMES[attempt.outcome][0]
    return f"Last roll, {_rolled_for(attempt, view)}: {_faces(attempt.rolled)}. {outcome}."


def _faces(dice: Dice) -> str:
    return ", ".join(map(str, dice))
