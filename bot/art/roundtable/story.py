"""The top of the board: the Story card, and how its quest, tournament or Event stands."""

from bot.art.canvas import Box, Canvas
from bot.art.roundtable import stages, words
from bot.art.roundtable.cards import story_card
from bot.art.roundtable.faces import KINDS, printed
from bot.art.roundtable.hall import (
    GOLD,
    MIST,
    PARCHMENT,
    STEEL,
    Names,
    arms,
    emblems,
    written_name,
)
from bot.games.roundtable.deck import Event, Quest, Tournament
from bot.games.roundtable.view import View
from bot.i18n import Translator

HEIGHT = 206
CARD = Box(12, 12, 136, 186)
HEADING = Box(162, 10, 546, 46)
DETAIL = Box(162, 54, 546, 38)
SCENE = Box(162, 98, 546, 100)


def draw(canvas: Canvas, view: View, names: Names) -> list[str]:
    """Gives what it drew, in sentences."""
    tr, card = canvas.tr, view.story_card
    drawn_card(canvas, CARD, view)
    match card:
        case Quest():
            sentences = _quest(canvas, view, card)
        case Tournament():
            sentences = _tournament(canvas, view)
        case Event():
            who = written_name(tr, names, view.drawer)
            canvas.text(tr("{who} drew an Event", who=who), HEADING, 40, GOLD, align="left")
            sentences = [words.effect(tr, card.effect)]
            canvas.text(sentences[0], DETAIL._replace(h=144), 36, PARCHMENT, align="left")
        case None:
            return _tournament(canvas, view) if view.final else []
    return [tr("Turn {n}: {card}.", n=view.turn, card=tr.card(card.name)), *sentences]


def drawn_card(canvas: Canvas, box: Box, view: View) -> None:
    """With the prize as it stands. The final tournament has a card of its own."""
    card = view.story_card
    if card is None:
        canvas.framed(box, KINDS[Tournament].colour, GOLD, 12, 2)
        canvas.icon("crown", box.cx, box.cy - box.h * 0.22, box.w * 0.64, GOLD)
        canvas.icon("ra:crossed-swords", box.cx, box.cy + box.h * 0.2, box.w * 0.58, PARCHMENT)
        return
    face = printed(canvas.tr, card)
    if isinstance(card, Quest):
        face = face._replace(number=str(view.quest_prize), raised=view.quest_bonus > 0)
    elif isinstance(card, Tournament) and view.step != "end-turn":
        face = face._replace(number=str(view.prize) + "+" * (view.step == "call-entrants"))
    story_card(canvas, box, face)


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
    return [*_headings(canvas, heading, detail), *stages.draw(canvas, SCENE, view, public=True)]


def tournament_words(tr: Translator, view: View) -> tuple[str, str]:
    """A heading, and what is at stake."""
    prize = words.shields(view.prize)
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
    return heading, detail


def _tournament(canvas: Canvas, view: View) -> list[str]:
    tr, entrants = canvas.tr, view.contenders
    if not entrants:
        canvas.icon("flag-variant", SCENE.x + 44, SCENE.cy, 84, STEEL)
    for place, seat in enumerate(entrants):
        cx = SCENE.x + 44 + place * 146
        arms(canvas, seat, cx, SCENE.cy, 96)
        if place:
            canvas.icon("sword-cross", cx - 73, SCENE.cy, 44, GOLD)
    taking_part = tr("Taking part: {who}.", who=emblems(tr, entrants)) if entrants else ""
    return [*_headings(canvas, *tournament_words(tr, view)), taking_part]
