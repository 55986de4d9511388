"""The table from one seat: the Story card and its stages, the rivals, and the seat's own cards."""

from collections.abc import Sequence

from bot.art.canvas import WIDTH, Box, Canvas
from bot.art.drawing import Drawing
from bot.art.roundtable import hands, seats, stages, story, words
from bot.art.roundtable.hall import BRASS, GOLD, MIST, PARCHMENT, WOOD, Names, hall
from bot.games.roundtable import options
from bot.games.roundtable.deck import Cards, Event, Quest
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.view import View
from bot.i18n import Translator

CARD = Box(12, 12, 92, 122)
SCENE = Box(120, 15, 585, 116)
RIVALS = Box(12, 142, 696, 86)
OWN = Box(12, 240, 696, 44)


def hand(
    tr: Translator,
    view: View,
    names: Names = (),
    chosen: Cards = (),
    laying: Layout = (),
    editing: int | None = None,
) -> Drawing:
    """`chosen` cards are lifted. `laying` is a sponsor's draft, with the stage being edited."""
    canvas = hall(tr, _height(view))
    story.drawn_card(canvas, CARD, view)
    scene = _scene(canvas, view, laying, editing)
    seats.rivals(canvas, RIVALS, view, names)
    canvas.fill(Box(4, OWN.y - 5, WIDTH - 8, canvas.height - OWN.y + 1), WOOD)
    canvas.fill(Box(4, OWN.y - 6, WIDTH - 8, 3), BRASS)
    seats.own(canvas, OWN, view, names)
    held = hands.draw(canvas, OWN.bottom, view, chosen + sum(laying, ()), _matter(view))
    table = (seats.told(tr, view, seat, awaited=False) for seat in range(len(view.knights)))
    return canvas.finish(*held, *scene, *table)


def hand_aspect(view: View) -> float:
    return _height(view) / WIDTH


def _height(view: View) -> float:
    return OWN.bottom + hands.height(view.hand) + 10


def _matter(view: View) -> Sequence[str]:
    if view.step == "offer-quest":
        return [card for card in view.hand if card in view.deck.foe or card in view.deck.test]
    return options.playable(view)


def _scene(canvas: Canvas, view: View, laying: Layout, editing: int | None) -> list[str]:
    tr, card = canvas.tr, view.story_card
    if isinstance(card, Event):
        effect = words.effect(tr, card.effect)
        canvas.text(effect, SCENE, 34, PARCHMENT, align="left")
        return [effect]
    if not isinstance(card, Quest):
        heading, detail = story.tournament_words(tr, view)
    elif view.step == "end-turn":
        heading, detail = tr("The quest is over"), tr("Discard to the hand limit")
    else:
        return stages.draw(canvas, SCENE, view, laying=laying, editing=editing)
    canvas.text(heading, SCENE.part(0, 8, SCENE.w, 52), 42, GOLD, "title", "left")
    canvas.text(detail, SCENE.part(0, 62, SCENE.w, 44), 34, MIST, align="left", label=True)
    return [f"{heading}.", f"{detail}."]
