"""A hand as cards, in two rows. Copies of a card share a stack."""

from collections import Counter
from collections.abc import Collection
from itertools import accumulate, groupby
from typing import NamedTuple

from bot.art.canvas import Box, Canvas, around
from bot.art.roundtable import words
from bot.art.roundtable.cards import GAP, NAMED, held_card, more
from bot.art.roundtable.faces import Face, standing
from bot.art.roundtable.hall import GOLD, INK, MIST, PARCHMENT, PASSED
from bot.games.roundtable.deck import Card, Cards
from bot.games.roundtable.view import View
from bot.i18n import Translator

ROW = 152
ROOM = 696
WIDEST, NARROW = 112, 48
IN_A_ROW = (ROOM + GAP) // (NAMED + GAP)
MOST = 2 * ((ROOM + GAP) // (NARROW + GAP))  # stacks
LIFT = 8  # of a chosen card


class Stack(NamedTuple):
    face: Face
    copies: int
    chosen: int
    new: bool
    matters: bool


def height(hand: Cards, matter: Collection[Card] = ()) -> int:
    """One row will do if the cards that `matter` keep their names in it."""
    widths = [NAMED if card in matter or not matter else NARROW for card in set(hand)]
    return ROW * (1 if sum(widths) + GAP * (len(widths) - 1) <= ROOM else 2)


def draw(
    canvas: Canvas, top: float, view: View, chosen: Cards = (), matter: Collection[Card] = ()
) -> list[str]:
    """Gives what it drew, in sentences. In a large hand, only cards that `matter` keep a name."""
    tr, left, stacks = canvas.tr, 12, _stacks(canvas.tr, view, chosen, matter)
    if not stacks:
        canvas.text(tr("No cards"), Box(left, top, ROOM, ROW), 36, MIST)
    if height(view.hand, matter) == ROW:
        named = len(stacks) <= IN_A_ROW
        rows = [[(stack, NAMED if named or stack.matters else NARROW) for stack in stacks]]
    else:
        rows = _rows(stacks[:MOST])
    for number, row in enumerate(filter(None, rows)):
        room = ROOM - GAP * (len(row) - 1)
        scale = min(WIDEST / NAMED, room / sum(width for _, width in row))
        x = left + (room - scale * sum(width for _, width in row)) / 2
        for stack, width in row:
            box = Box(x, top + number * ROW + LIFT, width * scale, ROW - LIFT - 2)
            if len(stacks) > MOST and stack is stacks[MOST - 1]:
                more(canvas, box, sum(each.copies for each in stacks[MOST - 1 :]))
            else:
                _stack(canvas, box, stack)
            x += box.w + GAP
    return [tr("Your hand of {cards}.", cards=words.cards(len(view.hand))), *_listed(tr, stacks)]


def fan(canvas: Canvas, row: Box, view: View, chosen: Cards) -> list[str]:
    """In one low row, without names. Gives what it drew, in sentences."""
    stacks = _stacks(canvas.tr, view, chosen, ())
    shown = stacks[: int((row.w + 3) // 43)]
    step = min(66, (row.w + 3) / max(1, len(shown)))
    for place, stack in enumerate(shown):
        box = row.part(place * step, 0, step - 3, row.h)
        if stack is shown[-1] is not stacks[-1]:
            more(canvas, box, sum(each.copies for each in stacks[place:]))
        else:
            _stack(canvas, box, stack._replace(new=False))
    return _listed(canvas.tr, stacks)


def _stacks(tr: Translator, view: View, chosen: Cards, matter: Collection[Card]) -> list[Stack]:
    in_play, held = view.allies_in_play(), Counter(view.hand)
    return [
        Stack(
            standing(tr, view.deck, name, view.card, in_play),
            held[name],
            chosen.count(name),
            name in view.fresh,
            name in matter,
        )
        for name in sorted(held, key=view.deck.order.__getitem__)
    ]


def _listed(tr: Translator, stacks: list[Stack]) -> list[str]:
    groups = groupby(stacks, lambda stack: stack.face.kind.name)
    return [f"{tr(kind)}: {', '.join(_told(tr, s) for s in group)}." for kind, group in groups]


def _rows(stacks: list[Stack]) -> list[list[tuple[Stack, int]]]:
    """Each stack with its least width. Foes have a row to themselves, if the rest fit in one."""
    foes = sum(stack.face.kind.name in ("Foe", "Test") for stack in stacks)
    if max(foes, len(stacks) - foes) < IN_A_ROW and min(foes, len(stacks) - foes) > 1:
        return [[(each, NAMED) for each in part] for part in (stacks[:foes], stacks[foes:])]
    for widths in (
        [NAMED] * len(stacks),
        [NAMED if stack.matters else NARROW for stack in stacks],
        [NARROW] * len(stacks),
    ):
        ends = list(accumulate((width + GAP for width in widths), initial=0))
        split = min(range(len(ends)), key=lambda n: max(ends[n], ends[-1] - ends[n]))
        if max(ends[split], ends[-1] - ends[split]) <= ROOM + GAP:
            break
    sized = list(zip(stacks, widths, strict=True))
    return [sized[:split], sized[split:]]


def _stack(canvas: Canvas, box: Box, stack: Stack) -> None:
    if stack.chosen:
        box = box.moved(0, -LIFT + 3)
        canvas.panel(box.inset(-3), GOLD, 11)
    held_card(canvas, box, stack.face, GOLD if stack.chosen else PARCHMENT)
    narrow = box.w < NAMED
    if stack.copies > 1:
        copies = f"{stack.chosen}/{stack.copies}" if stack.chosen else f"×{stack.copies}"
        pill = around(box.right - 21, box.y + 12, 46 if stack.chosen else 42, 30)
        pill = around(box.cx, box.bottom - 11, pill.w, 26) if narrow else pill
        canvas.panel(pill, PASSED if stack.chosen else INK, 12)
        canvas.text(copies, pill.inset(1, 0), 28, PARCHMENT)
    elif stack.chosen:
        cx, cy = (box.cx, box.bottom - 12) if narrow else (box.right - 17, box.y + 15)
        canvas.disc(cx, cy, 34, PASSED)
        canvas.icon("check-bold", cx, cy, 26, PARCHMENT)
    if stack.new and not stack.chosen:
        cx, cy = box.right - 13, box.y + (56 if narrow else 40 if stack.copies > 1 else 13)
        canvas.icon("star-four-points", cx, cy, 38, INK)
        canvas.icon("star-four-points", cx, cy, 28, GOLD)


def _told(tr: Translator, stack: Stack) -> str:
    figure = stack.face.number
    copies = f"{stack.copies} × " if stack.copies > 1 else ""
    return f"{copies}{stack.face.name} ({tr('{n}, new', n=figure) if stack.new else figure})"
