"""A seat's private hand."""

import math
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from bot.art.canvas import WIDTH, Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.roundtable import words
from bot.art.roundtable.cards import NEW, full_card, strip
from bot.art.roundtable.faces import Face, standing
from bot.art.roundtable.hall import BRASS, GOLD, INK, MIST, NIGHT, STEEL, arms, hall, tag
from bot.games.roundtable.strength import card_free_bids
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark

HEADER = 70
COLUMNS = 5
MOST_SPREAD = 15  # different cards; more are drawn as a list


class Holding(NamedTuple):
    face: Face
    copies: int
    new: bool
    note: str


def hand(tr: Translator, view: View) -> Drawing:
    copies = Counter(view.hand)
    held = [
        _holding(tr, view, name, copies[name]) for name in view.deck.adventure if name in copies
    ]
    canvas = _spread(tr, held) if len(held) <= MOST_SPREAD else _listed(tr, held)
    size = tr(words.cards(len(view.hand)))
    arms(canvas, view.me, 40, 38, 54)
    canvas.text(canvas.tr("Your hand"), Box(74, 14, 240, 48), 34, GOLD, "title", "left")
    canvas.text(size, Box(520, 14, 182, 48), 30, MIST, "title", "right")
    if len(held) > MOST_SPREAD and any(holding.new for holding in held):
        tag(canvas, Box(380, 21, 104, 34), NEW, mark("New"), GOLD, INK)
    groups = groupby(held, lambda holding: holding.face.kind.name)
    return canvas.finish(
        tr("Your hand of {cards}.", cards=size),
        *(f"{tr(kind)}: {', '.join(_told(tr, h) for h in group)}." for kind, group in groups),
    )


def _holding(tr: Translator, view: View, name: str, copies: int) -> Holding:
    deck, in_play = view.deck, view.allies_in_play()
    bidder = view.rules.tests and (name in deck.ally or name in deck.amour)
    bids = card_free_bids(deck, name, view.card, in_play) if bidder else 0
    note = tr(words.free_bids(bids)) if bids else ""
    return Holding(standing(deck, name, view.card, in_play), copies, name in view.fresh, note)


def _told(tr: Translator, holding: Holding) -> str:
    details = [holding.face.number, holding.note, tr("new") if holding.new else ""]
    copies = f"{holding.copies} × " if holding.copies > 1 else ""
    return f"{copies}{holding.face.name} ({', '.join(filter(None, details))})"


def _spread(tr: Translator, held: list[Holding]) -> Canvas:
    rows = max(1, math.ceil(len(held) / COLUMNS))
    canvas = hall(tr, HEADER + 10 + rows * 210)
    if not held:
        canvas.framed(around(WIDTH / 2, HEADER + 100, 300, 170), NIGHT, STEEL, 12, 2)
        canvas.icon("cards-outline", WIDTH / 2, HEADER + 76, 72, STEEL)
        canvas.text(canvas.tr("No cards"), around(WIDTH / 2, HEADER + 140, 260, 40), 32, MIST)
    for place, holding in enumerate(held):
        box = Box(16 + place % COLUMNS * 139, HEADER + 8 + place // COLUMNS * 210, 132, 192)
        if holding.copies > 1:
            canvas.framed(box.inset(4, 0).moved(0, 6), holding.face.kind.shade, BRASS, 11, 2)
        full_card(canvas, box, holding.face, holding.copies, holding.note)
        if holding.new:
            flag = Box(box.right - 62, box.y - 9, 64, 27)
            canvas.framed(flag, GOLD, NIGHT, 13, 2)
            canvas.text(canvas.tr("NEW"), flag, 21, INK)
    return canvas


def _listed(tr: Translator, held: list[Holding]) -> Canvas:
    """Down each column in turn, with a heading before each kind."""
    columns = 3 if len(held) <= 44 else 4
    rows = len(held) // columns
    while len(lines := _lines(held, rows)) > rows * columns:
        rows += 1
    width, height = 696 / columns, min(52, 636 // rows)
    canvas = hall(tr, HEADER + 12 + rows * height)
    for place, line in enumerate(lines):
        box = Box(15 + place // rows * width, HEADER + place % rows * height, width - 6, height - 4)
        if isinstance(line, str):
            canvas.text(tr(line), box.inset(4, 0), 26, GOLD, "title", "left")
            canvas.fill(Box(box.x, box.bottom - 2, box.w, 2), BRASS)
        elif line:
            strip(canvas, box, line.face, line.copies, new=line.new)
    return canvas


def _lines(held: list[Holding], rows: int) -> list[str | Holding | None]:
    """Headings and cards, with a gap where a heading would end a column."""
    lines: list[str | Holding | None] = []
    for kind, group in groupby(held, lambda holding: holding.face.kind.name):
        if len(lines) % rows == rows - 1:
            lines.append(None)
        lines += [kind, *group]
    return lines
