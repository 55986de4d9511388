"""The table from one seat: the Story card and its stages, the rivals, and the seat's own cards."""

from collections.abc import Sequence

from bot.art.canvas import WIDTH, Box, Canvas
from bot.art.drawing import Drawing
from bot.art.roundtable import hands, seats, stages, story, words
from bot.art.roundtable.hall import BRASS, GOLD, MIST, PARCHMENT, WOOD, Names, emblems, hall
from bot.games.roundtable import options
from bot.games.roundtable.deck import Cards, Event, Quest
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.view import View
from bot.i18n import Translator

CARD = Box(12, 12, 92, 122)
SCENE = Box(120, 15, 585, 116)
RIVALS = Box(12, 142, 696, 86)
OWN = Box(12, 238, 696, 42)
OPEN = 136  # the height of each seat in a replay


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


def open_hands(tr: Translator, views: Sequence[View], names: Names = ()) -> Drawing:
    """For a replay, from every seat's view. The cards of a secret play are lifted."""
    table = views[views[0].quest.sponsor if views[0].quest else 0]
    canvas = hall(tr, RIVALS.y + OPEN * len(views) + 4)
    story.drawn_card(canvas, CARD, table)
    sentences = _scene(canvas, table, (), None)
    canvas.fill(Box(4, RIVALS.y, WIDTH - 8, OPEN * len(views)), WOOD)
    for view in views:
        top = RIVALS.y + OPEN * view.me
        canvas.fill(Box(4, top, WIDTH - 8, 2), BRASS)
        seats.own(canvas, Box(12, top + 2, 696, 40), view, names)
        played = view.sealed.cards if view.sealed else ()
        held = hands.fan(canvas, Box(12, top + 45, 696, OPEN - 51), view, played)
        sentences += [seats.told(tr, view, view.me), *held]
    return canvas.finish(*sentences)


def open_hands_aspect(seats: int) -> float:
    return (RIVALS.y + OPEN * seats + 4) / WIDTH


def hand_aspect(view: View) -> float:
    return _height(view) / WIDTH


def _height(view: View) -> float:
    return OWN.bottom + hands.height(view.hand, _matter(view)) + 10


def _matter(view: View) -> Sequence[str]:
    """The cards that a secret play or a sponsor's stages can come from, or else none."""
    if view.step == "offer-quest":
        return [
            card for card in view.hand if card not in view.deck.ally and card not in view.deck.amour
        ]
    return (
        options.playable(view)
        if view.decision and view.decision.kind in ("play", "join", "enter")
        else ()
    )


def _scene(canvas: Canvas, view: View, laying: Layout, editing: int | None) -> list[str]:
    tr, card = canvas.tr, view.story_card
    if isinstance(card, Event):
        effect = words.effect(tr, card.effect)
        canvas.text(effect, SCENE, 34, PARCHMENT, align="left")
        return [effect]
    if view.winners:
        heading = tr.plural(
            "{who} wins", "{who} win", len(view.winners), who=emblems(tr, view.winners)
        )
        detail = tr("A seat at the Round Table, on turn {n}", n=view.turn)
    elif not isinstance(card, Quest):
        heading, detail = story.tournament_words(tr, view)
        if view.decision and view.decision.kind == "play":  # its question names the prize
            detail = tr("Secret plays, revealed together")
    elif view.step == "end-turn":
        heading, detail = tr("The quest is over"), tr("Discard to the hand limit")
    else:
        return stages.draw(canvas, SCENE, view, laying=laying, editing=editing)
    canvas.text(heading, SCENE.part(0, 8, SCENE.w, 52), 42, GOLD, "title", "left")
    canvas.text(detail, SCENE.part(0, 62, SCENE.w, 44), 34, MIST, align="left", label=True)
    return [f"{heading}.", f"{detail}."]
