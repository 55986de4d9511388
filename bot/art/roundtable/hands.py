"""A seat's private picture: how everyone stands, and its own hand."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from bot.art.canvas import WIDTH, Box
from bot.art.drawing import Drawing
from bot.art.roundtable import seats, words
from bot.art.roundtable.cards import more, tile, tile_width
from bot.art.roundtable.faces import Face, standing
from bot.art.roundtable.hall import MIST, Names, hall
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.view import View
from bot.i18n import Translator

ROOM, GAP, ROW = 700, 6, 86
MOST_ROWS = 6


class Holding(NamedTuple):
    face: Face
    copies: int
    new: bool

    @property
    def width(self) -> float:
        return tile_width(self.face, self.copies)


def hand(tr: Translator, view: View, names: Names = (), only: Cards | None = None) -> Drawing:
    """All of it, or `only` the cards that matter to a decision."""
    held = _held(tr, view, view.hand if only is None else only)
    rows, top = _rows(held), 16 + seats.brief_height(view)
    canvas = hall(tr, top + ROW * min(len(rows), MOST_ROWS) + 4)
    seats.draw_briefly(canvas, 10, view, names)
    if not held:
        canvas.text(tr("No cards"), Box(10, top, ROOM, ROW - GAP), 36, MIST)
    for number, row in enumerate(rows[:MOST_ROWS]):
        spare = min(40, (ROOM + GAP - sum(each.width + GAP for each in row)) / max(1, len(row)))
        box = Box(10, top + number * ROW, 0, ROW - GAP)
        for holding in row:
            box = box._replace(w=holding.width + spare)
            if number == MOST_ROWS - 1 < len(rows) - 1 and holding is row[-1]:
                more(canvas, box, sum(each.copies for each in held[held.index(holding) :]))
            else:
                tile(canvas, box, holding.face, holding.copies, new=holding.new)
            box = box.moved(box.w + GAP, 0)
    groups = groupby(held, lambda holding: holding.face.kind.name)
    return canvas.finish(
        tr("Your hand of {cards}.", cards=words.cards(len(view.hand))),
        *(f"{tr(kind)}: {', '.join(_told(tr, h) for h in group)}." for kind, group in groups),
    )


def hand_aspect(tr: Translator, view: View, only: Cards) -> float:
    rows = min(len(_rows(_held(tr, view, only))), MOST_ROWS)
    return (20 + seats.brief_height(view) + ROW * rows) / WIDTH


def standings_aspect(view: View) -> float:
    return (14 + seats.brief_height(view)) / WIDTH


def _held(tr: Translator, view: View, cards: Cards) -> list[Holding]:
    in_play = view.allies_in_play()
    return [
        Holding(standing(tr, view.deck, name, view.card, in_play), copies, name in view.fresh)
        for name, copies in sorted(
            Counter(cards).items(), key=lambda each: view.deck.order[each[0]]
        )
    ]


def standings(tr: Translator, view: View, names: Names = ()) -> Drawing:
    """The seats alone, for a screen whose menus list the hand."""
    canvas = hall(tr, 14 + seats.brief_height(view))
    seats.draw_briefly(canvas, 10, view, names)
    return canvas.finish(*(seats.told(tr, view, seat) for seat in range(len(view.knights))))


def _rows(held: list[Holding]) -> list[list[Holding]]:
    rows: list[list[Holding]] = [[]]
    for holding in held:
        if sum(each.width + GAP for each in rows[-1]) + holding.width > ROOM:
            rows.append([])
        rows[-1].append(holding)
    return rows


def _told(tr: Translator, holding: Holding) -> str:
    figure = holding.face.number
    copies = f"{holding.copies} × " if holding.copies > 1 else ""
    return f"{copies}{holding.face.name} ({tr('{n}, new', n=figure) if holding.new else figure})"
