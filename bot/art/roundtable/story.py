"""The top of the board: the Story card, and how its quest, tournament or Event stands."""

from bot.art.canvas import Box, Canvas
from bot.art.roundtable import words
from bot.art.roundtable.cards import back, badge
from bot.art.roundtable.faces import KINDS, Face, printed, standing
from bot.art.roundtable.hall import (
    GOLD,
    INK,
    MIST,
    NIGHT,
    PARCHMENT,
    STEEL,
    Names,
    arms,
    emblems,
    written_name,
)
from bot.games.roundtable.deck import Cards, Event, Quest, Tournament
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View

HEIGHT = 206
CARD = Box(12, 12, 136, 186)
HEADING = Box(162, 10, 546, 46)
DETAIL = Box(162, 54, 546, 38)
SCENE = Box(162, 98, 546, 100)


def draw(canvas: Canvas, view: View, names: Names) -> list[str]:
    """Gives what it drew, in sentences."""
    tr, card = canvas.tr, view.story_card
    match card:
        case Quest():
            _card(canvas, printed(tr, card)._replace(number=str(view.quest_prize)))
            sentences = _quest(canvas, view, card)
        case Tournament():
            prize = str(view.prize) + "+" * (view.step == "call-entrants")
            face = printed(tr, card)
            _card(canvas, face if view.step == "end-turn" else face._replace(number=prize))
            sentences = _tournament(canvas, view)
        case Event():
            _card(canvas, printed(tr, card))
            who = written_name(tr, names, view.drawer)
            canvas.text(tr("{who} drew an Event", who=who), HEADING, 40, GOLD, align="left")
            sentences = [words.effect(tr, card.effect)]
            canvas.text(sentences[0], DETAIL._replace(h=144), 36, PARCHMENT, align="left")
        case None:
            canvas.framed(CARD, KINDS[Tournament].colour, GOLD, 14, 2)
            canvas.icon("crown", CARD.cx, CARD.cy - 40, 88, GOLD)
            canvas.icon("sword-cross", CARD.cx, CARD.cy + 42, 80, PARCHMENT)
            return _tournament(canvas, view) if view.final else []
    return [tr("Turn {n}: {card}.", n=view.turn, card=tr.card(card.name)), *sentences]


def _card(canvas: Canvas, face: Face) -> None:
    """Without its name, which heads the message."""
    canvas.framed(CARD, face.kind.colour, GOLD, 12, 2)
    canvas.panel(CARD.inset(7), face.kind.shade, 7)
    canvas.icon(face.icon, CARD.cx, CARD.y + 54, 84, PARCHMENT)
    badge(canvas, face, CARD.cx, CARD.bottom - 50, 84)


def _headings(canvas: Canvas, heading: str, detail: str) -> list[str]:
    canvas.text(heading, HEADING, 38, GOLD, "title", "left")
    canvas.text(detail, DETAIL, 32, MIST, align="left", label=True)
    return [f"{heading}.", f"{detail}."]


def _quest(canvas: Canvas, view: View, card: Quest) -> list[str]:
    tr, laid = canvas.tr, view.quest
    detail = tr.plural(
        "Finish it to win {n} shield",
        "Finish it to win {n} shields",
        view.quest_prize,
    )
    if view.step == "end-turn":
        return _headings(canvas, tr("The quest is over"), tr("Discard to the hand limit"))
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
            detail = tr("The highest bid is {n}", n=bid)
    sentences = _headings(canvas, heading, detail)
    step = min(128, (SCENE.w + 8) / card.stages)
    for stage in range(card.stages):
        box = SCENE.part(stage * step, 0, step - 10, SCENE.h)
        if laid and stage == laid.stage and view.step != "invite":
            canvas.panel(box.inset(-4), GOLD, 11)
        sentences.append(_pile(canvas, box, view, stage))
    return sentences


def _pile(canvas: Canvas, box: Box, view: View, stage: int) -> str:
    tr, laid = canvas.tr, view.quest
    if laid is None:
        canvas.framed(box, NIGHT, STEEL, 8, 2)
        canvas.icon("help", box.cx, box.cy, 40, STEEL)
        return ""
    # Only what everyone has seen, whoever's view this is.
    pile = laid.piles[stage] if stage < laid.revealed else None
    if pile is not None:
        return _face_up(canvas, box, view, stage, pile)
    size = laid.sizes[stage]
    back(canvas, box)
    canvas.text(str(size), box.part(6, 12, box.w - 12, 44), 44, PARCHMENT, "title")
    canvas.text(
        tr.plural("card", "cards", size), box.part(4, 54, box.w - 8, 34), 30, PARCHMENT, label=True
    )
    return tr("Stage {n}: {cards} face down.", n=stage + 1, cards=words.cards(size))


def _face_up(canvas: Canvas, box: Box, view: View, stage: int, pile: Cards) -> str:
    tr, face = canvas.tr, standing(canvas.tr, view.deck, pile[0], view.card)
    total = pile_total(view.deck, view.quest_card, pile)
    canvas.framed(box, face.kind.colour, GOLD, 8, 2)
    canvas.icon(face.icon, box.cx, box.y + 28, 46, PARCHMENT)
    plate = box.part(5, 53, box.w - 10, box.h - 58)
    canvas.panel(plate, PARCHMENT, 5)
    if pile[0] in view.deck.test:
        canvas.text(tr("Test"), plate.inset(2, 0), 32, INK)
        return tr("Stage {n}: {card}, a Test.", n=stage + 1, card=face.name)
    canvas.text(str(total), plate.inset(3, 0), 40, INK, "title")
    return tr("Stage {n}: {card}, total {sum}.", n=stage + 1, card=face.name, sum=total)


def _tournament(canvas: Canvas, view: View) -> list[str]:
    tr, prize = canvas.tr, words.shields(view.prize)
    if view.step == "end-turn":
        heading, detail = tr("The tournament is over"), tr("Discard to the hand limit")
    elif view.step == "call-entrants":
        heading = tr("Who will enter?")
        detail = tr("{prize}, and 1 for each entrant", prize=prize)
    elif view.final:
        heading = tr("Tie-break") if view.tie_break else tr("The final tournament")
        detail = tr("The highest total wins the game")
    else:
        heading = tr("Tie-break") if view.tie_break else tr("A tournament")
        detail = tr("The highest total wins {prize}", prize=prize)
    entrants = view.contenders
    if not entrants:
        canvas.icon("flag-variant", SCENE.x + 44, SCENE.cy, 84, STEEL)
    for place, seat in enumerate(entrants):
        cx = SCENE.x + 44 + place * 146
        arms(canvas, seat, cx, SCENE.cy, 96)
        if place:
            canvas.icon("sword-cross", cx - 73, SCENE.cy, 44, GOLD)
    taking_part = tr("Taking part: {who}.", who=emblems(tr, entrants)) if entrants else ""
    return [*_headings(canvas, heading, detail), taking_part]
