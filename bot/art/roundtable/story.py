"""The top of the board: the Story card, and how its quest, tournament or Event stands."""

from bot.art.canvas import Box, Canvas, around
from bot.art.heraldry import EMBLEMS
from bot.art.masks import legible
from bot.art.roundtable import words
from bot.art.roundtable.cards import back, full_card
from bot.art.roundtable.faces import KINDS, printed, standing
from bot.art.roundtable.hall import (
    BRASS,
    GOLD,
    INK,
    MIST,
    NIGHT,
    PARCHMENT,
    STEEL,
    arms,
    seat_names,
)
from bot.games.roundtable.deck import Cards, Event, Quest, Tournament
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View
from bot.i18n import Phrase, mark, phrase

HEIGHT = 266
CARD = Box(16, 16, 178, 242)
HEADING = Box(212, 14, 492, 42)
DETAIL = Box(212, 56, 492, 30)
SCENE = Box(212, 94, 492, 164)


def draw(canvas: Canvas, view: View) -> list[str]:
    """Gives what it drew, in sentences."""
    tr, card = canvas.tr, view.story_card
    match card:
        case Quest():
            full_card(canvas, CARD, printed(card))
            sentences = _quest(canvas, view, card)
        case Tournament():
            prize = str(view.prize) + "+" * (view.step == "call-entrants")
            face = printed(card)
            full_card(
                canvas, CARD, face if view.step == "end-turn" else face._replace(number=prize)
            )
            sentences = _tournament(canvas, view)
        case Event():
            full_card(canvas, CARD, printed(card))
            _headings(
                canvas, tr("An Event"), tr("Drawn by {who}", who=seat_names(tr, (view.drawer,)))
            )
            canvas.framed(SCENE, NIGHT, BRASS, 10, 2)
            canvas.text(words.effect(tr, card.effect), SCENE.inset(20, 10), 38, PARCHMENT)
            sentences = [words.effect(tr, card.effect)]
        case None:
            canvas.framed(CARD, KINDS[Tournament].colour, GOLD, 14, 2)
            canvas.panel(CARD.inset(8), KINDS[Tournament].shade, 8)
            canvas.icon("crown", CARD.cx, CARD.cy - 48, 104, GOLD)
            canvas.icon("sword-cross", CARD.cx, CARD.cy + 52, 96, PARCHMENT)
            return _tournament(canvas, view) if view.final else []
    return [tr("Turn {n}: {card}", n=view.turn, card=card.name) + ".", *sentences]


def _headings(canvas: Canvas, heading: str, detail: str) -> list[str]:
    canvas.text(heading, HEADING, 34, GOLD, "title", "left")
    canvas.text(detail, DETAIL, 26, MIST, align="left")
    return [f"{heading}.", f"{detail.replace(' · ', '. ')}."]


def _quest(canvas: Canvas, view: View, card: Quest) -> list[str]:
    tr, laid = canvas.tr, view.quest
    prize = mark("{prize} + {n} bonus") if view.quest_bonus else mark("{prize} for finishing")
    detail = tr(prize, prize=words.shields(card.shields), n=view.quest_bonus)
    if (named := words.named_foes(tr, card)) and legible(named):
        detail += f" · {named}"
    if view.step == "end-turn":
        canvas.framed(SCENE, NIGHT, BRASS, 10, 2)
        canvas.text(tr("Discard to the hand limit"), SCENE.inset(20, 10), 36, PARCHMENT)
        return _headings(canvas, tr("The quest is over"), tr(words.stages(card.stages)))
    if laid is None:
        heading = tr("Who will sponsor?")
    elif view.step == "invite":
        heading = tr("Who will join?")
    else:
        heading = tr("Stage {n} of {stages}", n=laid.stage + 1, stages=card.stages)
    if laid and laid.bidding:
        least, bid, leader, _ = laid.bidding
        heading = tr("Stage {n} of {stages}: a Test", n=laid.stage + 1, stages=card.stages)
        detail = tr("Bids start at {n}", n=least)
        if leader is not None:
            detail = tr("{who} leads with a bid of {n}", who=tr(EMBLEMS[leader].name), n=bid)
    sentences = _headings(canvas, heading, detail)
    step = min(116, (SCENE.w + 8) / card.stages)
    for stage in range(card.stages):
        box = SCENE.part(stage * step, 2, step - 10, 126)
        sentences.append(_pile(canvas, box, view, stage))
        label = around(box.cx, box.bottom + 23, box.w + 6, 28)
        current = laid is not None and stage == laid.stage and view.step != "invite"
        if current:
            canvas.panel(label, GOLD, 14)
        canvas.text(tr("Stage {n}", n=stage + 1), label.inset(4, 0), 23, INK if current else MIST)
    return sentences


def _pile(canvas: Canvas, box: Box, view: View, stage: int) -> str:
    tr, laid = canvas.tr, view.quest
    if laid is None:
        canvas.framed(box, NIGHT, STEEL, 8, 2)
        canvas.icon("help", box.cx, box.cy, 40, STEEL)
        return ""
    size = laid.sizes[stage]
    for depth in range(min(size, 3) - 1, 0, -1):
        canvas.framed(box.moved(2 * depth, 3 * depth), NIGHT, BRASS, 8, 2)
    # Only what everyone has seen, whoever's view this is.
    pile = laid.piles[stage] if stage < laid.revealed else None
    if pile is not None:
        return tr(_face_up(canvas, box, view, pile), n=stage + 1, card=pile[0])
    back(canvas, box)
    canvas.icon("fleur-de-lis", box.cx, box.y + 30, 36, GOLD)
    canvas.text(str(size), box.part(6, 50, box.w - 12, 42), 42, PARCHMENT, "title")
    canvas.text(tr.plural("card", "cards", size), box.part(6, 92, box.w - 12, 24), 23, PARCHMENT)
    return tr("Stage {n}: {cards} face down.", n=stage + 1, cards=words.cards(size))


def _face_up(canvas: Canvas, box: Box, view: View, pile: Cards) -> Phrase:
    face = standing(view.deck, pile[0], view.card)
    is_test = pile[0] in view.deck.test
    total = canvas.tr("Test") if is_test else str(pile_total(view.deck, view.quest_card, pile))
    canvas.framed(box, face.kind.colour, GOLD, 8, 2)
    canvas.icon(face.icon, box.cx, box.y + 38, 56, PARCHMENT)
    plate = box.part(5, 72, box.w - 10, box.h - 77)
    canvas.panel(plate, PARCHMENT, 5)
    canvas.text(total, plate.inset(3, 0), 28 if is_test else 42, INK, "title")
    told = (
        mark("Stage {n}: {card}, a Test.") if is_test else mark("Stage {n}: {card}, total {sum}.")
    )
    return phrase(told, sum=total)


def _tournament(canvas: Canvas, view: View) -> list[str]:
    tr, prize = canvas.tr, words.shields(view.prize)
    if view.step == "end-turn":
        heading, detail = tr("The tournament is over"), tr("Discard to the hand limit")
    elif view.step == "call-entrants":
        heading = tr("Who will enter?")
        detail = tr("The prize is {prize}, and 1 for each entrant", prize=prize)
    else:
        heading = tr("The final tournament") if view.final else tr("A tournament")
        heading = tr("Tie-break") if view.tie_break else heading
        detail = tr("The highest total wins {prize}", prize=tr("the game") if view.final else prize)
    canvas.framed(SCENE, NIGHT, BRASS, 10, 2)
    entrants = view.contenders
    if not entrants:
        canvas.icon("flag-variant", SCENE.cx, SCENE.cy - 20, 84, STEEL)
        if view.step == "call-entrants":
            canvas.text(canvas.tr("No entrants yet"), SCENE.part(0, 112, SCENE.w, 36), 28, MIST)
    step = min(190, 510 / max(1, len(entrants)) - 4)
    for place, seat in enumerate(entrants):
        cx = SCENE.cx + (place - (len(entrants) - 1) / 2) * step
        arms(canvas, seat, cx, SCENE.y + 64, min(112, step - 20))
        canvas.text(
            tr(EMBLEMS[seat].name), around(cx, SCENE.y + 138, 110, 30), 25, PARCHMENT, "title"
        )
        if place:
            canvas.icon("sword-cross", cx - step / 2, SCENE.y + 64, min(44, step / 4), GOLD)
    taking_part = tr("Taking part: {who}.", who=seat_names(tr, entrants)) if entrants else ""
    return [*_headings(canvas, heading, detail), taking_part]
