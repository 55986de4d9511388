"""Each seat's line of the board: heraldry, rank, shields, Allies, hand and part in the turn."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.art.canvas import Box, Canvas, around
from bot.art.heraldry import EMBLEMS
from bot.art.masks import legible
from bot.art.roundtable import words
from bot.art.roundtable.faces import printed
from bot.art.roundtable.hall import (
    DUSK,
    FALLEN,
    GOLD,
    INK,
    MIST,
    NIGHT,
    PARCHMENT,
    PASSED,
    PURPLE,
    ROYAL,
    SLATE,
    STEEL,
    arms,
    tag,
)
from bot.games.roundtable.history import Declined, FinalBegan, Happening, Revealed
from bot.games.roundtable.strength import card_strength
from bot.games.roundtable.view import KnightView, View
from bot.i18n import Translator, mark

HEADINGS = 28
ROW = 72
MOST_PIPS = 10  # a costlier rank gets a bar
MOST_ALLIES = 3


class Part(NamedTuple):
    """What a seat is doing in this turn."""

    word: str
    icon: str
    colour: str
    ink: str = PARCHMENT


AWAITED = Part(mark("Awaited"), "timer-sand", GOLD, INK)
READY = Part(mark("Ready"), "check-bold", PASSED)
SPONSOR = Part(mark("Sponsor"), "script-text", PURPLE)
FELL = Part(mark("Fallen"), "close-thick", FALLEN)
TAKING_PART = Part(mark("Still in"), "sword", STEEL)
DECLINED = Part(mark("Out"), "minus-thick", NIGHT, MIST)
WINNER = Part(mark("Winner"), "crown", GOLD, INK)


def part(view: View, seat: int, this_turn: Sequence[Happening]) -> Part | None:
    if view.winners:
        return WINNER if seat in view.winners else None
    if seat in view.awaited:
        return AWAITED
    if view.quest and view.quest.sponsor == seat:
        return SPONSOR
    if seat in view.contenders:
        return READY if view.step in ("reveal-stage", "reveal-round") else TAKING_PART
    for happening in reversed(this_turn):
        match happening:
            case FinalBegan():
                break
            case Revealed(showings) if any(s.seat == seat and not s.passed for s in showings):
                return FELL
            case Declined(who, kind) if who == seat and kind != "sponsor":
                return FELL if kind == "bid" else DECLINED
    return None


def height(view: View) -> int:
    return HEADINGS + ROW * len(view.knights)


def draw(canvas: Canvas, top: float, view: View, this_turn: Sequence[Happening]) -> None:
    for heading, x, width in (
        (canvas.tr("Rank and shields"), 84, 190),
        (canvas.tr("Allies"), 352, 80),
        (canvas.tr("Hand"), 504, 60),
    ):
        canvas.text(heading, Box(x, top, width, 26), 23, MIST, align="left")
    for seat, knight in enumerate(view.knights):
        row = Box(14, top + HEADINGS + seat * ROW, 692, ROW - 6)
        doing = part(view, seat, this_turn)
        if doing in (AWAITED, WINNER):
            canvas.framed(row, SLATE, GOLD, 10, 2)
        else:
            canvas.panel(row, SLATE)
        arms(canvas, seat, row.x + 35, row.cy, 64)
        _rank(canvas, row.part(70, 0, 256, row.h), view, knight)
        _allies(canvas, row.part(338, 0, 148, row.h), view, knight)
        cards = around(row.x + 514, row.cy, 44, 54)
        canvas.framed(cards, ROYAL, GOLD, 7, 2)
        canvas.text(str(knight.hand_size), cards.inset(4), 28, PARCHMENT, "title")
        if doing:
            box = Box(row.right - 146, row.cy - 20, 138, 40)
            tag(canvas, box, doing.icon, doing.word, doing.colour, doing.ink)


def _rank(canvas: Canvas, box: Box, view: View, knight: KnightView) -> None:
    if knight.rank >= len(view.deck.ranks):
        canvas.text(canvas.tr(words.CHAMPION), box.inset(0, 4), 25, GOLD, "title", "left")
        return
    rank = view.deck.ranks[knight.rank]
    name = legible(rank.name) or canvas.tr("Rank {n}", n=knight.rank + 1)
    canvas.text(name, box.part(0, 4, box.w, 30), 25, PARCHMENT, "title", "left")
    line = box.part(0, 35, box.w - 66, 26)
    if rank.shields <= MOST_PIPS:
        step = min(26, line.w / rank.shields)
        for pip in range(rank.shields):
            icon, colour = ("shield", GOLD) if pip < knight.shields else ("shield-outline", DUSK)
            canvas.icon(icon, line.x + (pip + 0.5) * step - 2, line.cy, min(26, step + 4), colour)
        end = line.x + step * rank.shields
    else:
        bar = line.inset(0, 6)._replace(w=line.w - 10)
        canvas.panel(bar, STEEL, 7)
        if knight.shields:
            canvas.panel(bar._replace(w=max(8, bar.w * knight.shields / rank.shields)), GOLD, 7)
        end = bar.right
    tally = Box(end + 4, line.y, box.right - end - 4, line.h)
    canvas.text(f"{knight.shields}/{rank.shields}", tally, 24, GOLD, "title", "left")


def _allies(canvas: Canvas, box: Box, view: View, knight: KnightView) -> None:
    """Their icons and any Amour's, above the strength that they add."""
    cards = knight.amours + knight.allies
    if not cards:
        canvas.text(canvas.tr("none"), box, 24, DUSK, "italic", "left")
        return
    shown = cards if len(cards) <= MOST_ALLIES + 1 else cards[:MOST_ALLIES]
    for place, name in enumerate(shown):
        face = printed(view.deck.adventure[name])
        token = box.part(place * 36, 5, 34, 32)
        canvas.panel(token, face.kind.colour, 6)
        canvas.icon(face.icon, token.cx, token.cy, 28, PARCHMENT)
    if len(shown) < len(cards):
        rest = box.part(len(shown) * 36, 5, 40, 32)
        canvas.text(f"+{len(cards) - len(shown)}", rest, 23, PARCHMENT, "title")
    in_play = view.allies_in_play()
    added = sum(card_strength(view.deck, name, view.card, in_play) for name in cards)
    canvas.text(
        canvas.tr("+{n} strength", n=added), box.part(0, 38, box.w, 24), 23, MIST, align="left"
    )


def told(tr: Translator, view: View, seat: int, this_turn: Sequence[Happening]) -> str:
    knight, ranks = view.knights[seat], view.deck.ranks
    if knight.rank < len(ranks):
        rank = ranks[knight.rank]
        cost = words.shields(rank.shields)
        details = [rank.name, tr("{n} of {shields}", n=knight.shields, shields=cost)]
    else:
        details = [tr(words.CHAMPION)]
    if knight.allies:
        details.append(tr.plural("{n} Ally", "{n} Allies", len(knight.allies)))
    if knight.amours:
        details.append(tr("an Amour"))
    details.append(tr(words.cards(knight.hand_size)))
    if doing := part(view, seat, this_turn):
        details.append(tr(doing.word).lower())
    return f"{tr(EMBLEMS[seat].name)}: {', '.join(details)}."
