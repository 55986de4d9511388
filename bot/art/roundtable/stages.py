"""A quest's stages in a row: face down, face up, or as a sponsor is laying them."""

from bot.art.canvas import Box, Canvas
from bot.art.roundtable import words
from bot.art.roundtable.cards import back, picture, token
from bot.art.roundtable.faces import standing
from bot.art.roundtable.hall import GOLD, INK, NIGHT, PARCHMENT, STEEL, arms, emblems
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.layout import Layout
from bot.games.roundtable.stakes import sure_to_pass
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View

MOST_WEAPONS = 3  # that are pictured beside a foe


def draw(
    canvas: Canvas,
    row: Box,
    view: View,
    *,
    public: bool = False,
    laying: Layout = (),
    editing: int | None = None,
) -> list[str]:
    """Gives what it drew, in sentences. A `public` row shows only what everyone has seen."""
    laid, count, sentences = view.quest, view.quest_card.stages, []
    step = min(row.h * 1.24, (row.w + 10) / count)
    current = laid.stage if laid and view.step != "invite" else editing
    for stage in range(count):
        box = row.part(stage * step, 0, step - 10, row.h)
        if stage == current:
            canvas.panel(box.inset(-5), GOLD, 12)
        if laying and laying[stage]:
            sure = sure_to_pass(view, laying[stage])
            sentences.append(_face_up(canvas, box, view, stage, laying[stage], sure))
        elif laid is None:
            canvas.framed(box, NIGHT, STEEL, 8, 2)
            canvas.icon("help", box.cx, box.cy, 40, STEEL)
        elif (pile := laid.piles[stage]) and not (public and stage >= laid.revealed):
            sentences.append(_face_up(canvas, box, view, stage, pile))
        else:
            sentences.append(_face_down(canvas, box, stage, laid.sizes[stage]))
    return sentences


def _face_down(canvas: Canvas, box: Box, stage: int, size: int) -> str:
    tr, under = canvas.tr, min(size - 1, 3)
    top = box._replace(w=box.w - 6 * under)
    for card in range(under, -1, -1):
        back(canvas, top.moved(6 * card, 0))
    canvas.text(str(size), Box(top.x + 6, top.cy - 38, top.w - 12, 44), 48, PARCHMENT, "title")
    word = Box(top.x + 4, top.cy + 6, top.w - 8, 34)
    canvas.text(tr.plural("card", "cards", size), word, 30, PARCHMENT, label=True)
    return tr("Stage {n}: {cards} face down.", n=stage + 1, cards=words.cards(size))


def _face_up(
    canvas: Canvas, box: Box, view: View, stage: int, pile: Cards, sure: tuple[int, ...] = ()
) -> str:
    tr = canvas.tr
    face, *weapons = (standing(tr, view.deck, card, view.card) for card in pile)
    canvas.framed(box, face.kind.colour, PARCHMENT, 8, 2)
    window = box.inset(5)._replace(h=box.h - 46)
    shown = weapons[-MOST_WEAPONS:]
    if shown:
        side = min(44, window.w * 0.36)
        each = (window.h + 2) / len(shown)
        for place, weapon in enumerate(shown):
            token(canvas, weapon, window.part(window.w - side, place * each, side, each - 2))
        window = window._replace(w=window.w - side - 2)
    canvas.panel(window, face.kind.pale, 5)
    picture(canvas, face, window.cx, window.cy, min(window.w, window.h) - 8)
    plate = Box(box.x + 4, window.bottom, box.w - 8, 39)
    if pile[0] in view.deck.test:
        canvas.text(tr("Test"), plate, 32, PARCHMENT)
        return tr("Stage {n}: {card}, a Test.", n=stage + 1, card=face.name)
    apart = min(30, (plate.w - 56) / max(1, len(sure)))
    for place, seat in enumerate(reversed(sure)):
        canvas.icon("shield", plate.right - 15 - place * apart, plate.cy, 38, INK)
        arms(canvas, seat, plate.right - 15 - place * apart, plate.cy, 34)
    total = pile_total(view.deck, view.quest_card, pile)
    figure = plate._replace(w=plate.w - apart * len(sure) - 8 * bool(sure))
    canvas.text(str(total), figure, 40, PARCHMENT, "title")
    cards = " + ".join(each.name for each in (face, *weapons))
    told = tr("Stage {n}: {card}, total {sum}.", n=stage + 1, card=cards, sum=total)
    return f"{told} {tr('Sure to pass: {who}.', who=emblems(tr, sure))}" if sure else told
