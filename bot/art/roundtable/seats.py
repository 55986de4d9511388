"""Each seat's line of the board: name, rank, shields, strength, hand and part in the turn."""

from typing import NamedTuple

from bot.art.canvas import Box, Canvas, around
from bot.art.heraldry import EMBLEMS
from bot.art.masks import legible
from bot.art.roundtable import words
from bot.art.roundtable.faces import printed
from bot.art.roundtable.hall import (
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
    Names,
    arms,
    written_name,
)
from bot.games.roundtable.history import Declined, FinalBegan, Happening, Revealed, TurnBegan
from bot.games.roundtable.view import KnightView, View
from bot.i18n import Translator, mark

HEADINGS = 34
ROW = 84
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
BEATEN = Part(mark("Beaten"), "close-thick", FALLEN)
TAKING_PART = Part(mark("Still in"), "sword", STEEL)
DECLINED = Part(mark("Out"), "minus-thick", NIGHT, MIST)
WINNER = Part(mark("Winner"), "crown", GOLD, INK)


def this_turn(history: tuple[Happening, ...]) -> tuple[Happening, ...]:
    for place in reversed(range(len(history))):
        if isinstance(history[place], TurnBegan):
            return history[place:]
    return history


def part(view: View, seat: int) -> Part | None:
    if view.winners:
        return WINNER if seat in view.winners else None
    if seat in view.awaited:
        return AWAITED
    doing = _role(view, seat)
    return READY if doing == TAKING_PART and view.step.startswith("reveal") else doing


def _role(view: View, seat: int) -> Part | None:
    if view.quest and view.quest.sponsor == seat:
        return SPONSOR
    if seat in view.contenders:
        return TAKING_PART
    for happening in reversed(this_turn(view.history)):
        match happening:
            case FinalBegan():
                break
            case Revealed(shown, stage) if any(s.seat == seat and not s.passed for s in shown):
                return BEATEN if stage is None else FELL
            case Declined(who, kind) if who == seat and kind != "sponsor":
                return FELL if kind == "bid" else DECLINED
    return None


def height(view: View) -> int:
    return HEADINGS + ROW * len(view.knights)


def draw(canvas: Canvas, top: float, view: View, names: Names) -> None:
    for heading, cx, width in (
        (canvas.tr("Shields"), 330, 124),
        (canvas.tr("Strength"), 452, 110),
        (canvas.tr("Cards"), 556, 90),
    ):
        canvas.text(heading, around(cx, top + 15, width, 32), 29, MIST, label=True)
    for seat, knight in enumerate(view.knights):
        row = Box(10, top + HEADINGS + seat * ROW, 700, ROW - 6)
        doing = part(view, seat)
        canvas.framed(row, SLATE, GOLD if doing in (AWAITED, WINNER) else SLATE, 10, 2)
        arms(canvas, seat, row.x + 33, row.cy, 64)
        name = written_name(canvas.tr, names, seat)
        canvas.text(name, row.part(66, 2, 200, 40), 36, PARCHMENT, align="left")
        canvas.text(
            _rank(canvas.tr, view, knight), row.part(66, 42, 206, 32), 30, MIST, align="left"
        )
        _shields(canvas, row.part(274, 0, 104, row.h), view, knight)
        _strength(canvas, row.part(386, 0, 112, row.h), view, seat)
        cards = around(row.x + 544, row.cy, 56, 64)
        canvas.framed(cards, ROYAL, GOLD, 7, 2)
        canvas.text(str(knight.hand_size), cards.inset(4), 36, PARCHMENT, "title")
        if doing:
            box = Box(row.right - 122, row.y + 5, 117, row.h - 10)
            canvas.panel(box, doing.colour, 8)
            canvas.icon(doing.icon, box.cx, box.y + 19, 32, doing.ink)
            canvas.text(
                canvas.tr(doing.word), box.part(1, 34, box.w - 2, 32), 29, doing.ink, label=True
            )


def brief_height(view: View) -> int:
    return ROW * ((len(view.knights) + 1) // 2)


def draw_briefly(canvas: Canvas, top: float, view: View, names: Names) -> None:
    """Two seats to a line. Who is awaited is left out, so that a play redraws nobody's panel."""
    for seat, knight in enumerate(view.knights):
        cell = Box(10 + seat % 2 * 353, top + seat // 2 * ROW, 347, ROW - 6)
        canvas.framed(cell, SLATE, GOLD if seat == view.seat else SLATE, 10, 2)
        arms(canvas, seat, cell.x + 33, cell.cy, 64)
        if (doing := _role(view, seat)) in (SPONSOR, FELL, BEATEN, DECLINED) and doing:
            canvas.disc(cell.x + 46, cell.bottom - 19, 36, PARCHMENT)
            canvas.disc(cell.x + 46, cell.bottom - 19, 32, doing.colour)
            canvas.icon(doing.icon, cell.x + 46, cell.bottom - 19, 24, doing.ink)
        name = written_name(canvas.tr, names, seat)
        canvas.text(name, cell.part(68, 2, 180, 40), 34, PARCHMENT, align="left")
        rank = _rank(canvas.tr, view, knight, short=True)
        canvas.text(rank, cell.part(68, 42, 164, 32), 30, MIST, align="left")
        strength, tally = str(view.strength(seat)), _tally(view, knight)
        for icon, figure, y, colour in (
            ("sword", strength, 3, PARCHMENT),
            ("shield", tally, 39, GOLD),
        ):
            taken = canvas.text(figure, cell.part(258, y, 81, 36), 34, colour, "title", "right")
            canvas.icon(icon, cell.right - 25 - taken, cell.y + y + 18, 30, colour)


def _rank(tr: Translator, view: View, knight: KnightView, *, short: bool = False) -> str:
    if knight.rank >= len(view.deck.ranks):
        return tr("Round Table")
    name = legible(tr.card(view.deck.ranks[knight.rank].name))
    if short and len(name) > 12:
        name = name.split()[0]
    return name or tr("Rank {n}", n=knight.rank + 1)


def _tally(view: View, knight: KnightView) -> str:
    ranks = view.deck.ranks[knight.rank :]
    return f"{knight.shields}/{ranks[0].shields}" if ranks else ""


def _shields(canvas: Canvas, box: Box, view: View, knight: KnightView) -> None:
    """Those towards the next rank, over a bar for the whole way to the Round Table."""
    canvas.text(_tally(view, knight), box.part(0, 6, box.w, 44), 40, GOLD, "title")
    costs = [rank.shields for rank in view.deck.ranks]
    won = min(1, (sum(costs[: knight.rank]) + knight.shields) / sum(costs))
    bar = box.part(0, 55, box.w, 12)
    canvas.fill(bar, STEEL)
    canvas.fill(bar._replace(w=bar.w * won), GOLD)
    for rank in range(1, len(costs)):
        canvas.fill(bar.part(bar.w * sum(costs[:rank]) / sum(costs) - 1, 0, 3, bar.h), SLATE)


def _strength(canvas: Canvas, box: Box, view: View, seat: int) -> None:
    """Above the icons of the Allies and Amour that are part of it."""
    cards = (view.knights[seat].amours + view.knights[seat].allies)[:MOST_ALLIES]
    figure = box.part(0, 2, box.w, 42) if cards else box
    canvas.text(str(view.strength(seat)), figure, 40, PARCHMENT, "title")
    for place, name in enumerate(cards):
        face = printed(canvas.tr, view.deck.adventure[name])
        token = around(box.cx + (place - (len(cards) - 1) / 2) * 35, box.y + 59, 32, 30)
        canvas.panel(token, face.kind.colour, 6)
        canvas.icon(face.icon, token.cx, token.cy, 27, PARCHMENT)


def told(tr: Translator, view: View, seat: int) -> str:
    knight, ranks = view.knights[seat], view.deck.ranks
    if knight.rank < len(ranks):
        rank = ranks[knight.rank]
        cost = words.shields(rank.shields)
        details = [tr.card(rank.name), tr("{n} of {shields}", n=knight.shields, shields=cost)]
    else:
        details = [tr(words.CHAMPION)]
    details.append(tr("strength {n}", n=view.strength(seat)))
    if knight.allies:
        details.append(tr.plural("{n} Ally", "{n} Allies", len(knight.allies)))
    if knight.amours:
        details.append(tr("an Amour"))
    details.append(tr(words.cards_held(knight.hand_size)))
    if doing := part(view, seat):
        details.append(tr(doing.word))
    return f"{tr(EMBLEMS[seat].name)}: {', '.join(details)}."
