"""Each seat's line of the board: name, rank, shields, strength, hand and part in the turn."""

from typing import NamedTuple

from bot.art.canvas import Box, Canvas, around
from bot.art.heraldry import EMBLEMS
from bot.art.lettering import SMALLEST
from bot.art.masks import ems, legible
from bot.art.roundtable import words
from bot.art.roundtable.cards import token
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


def rivals(canvas: Canvas, row: Box, view: View, names: Names) -> None:
    """Side by side. Who is awaited is left out, so that a play redraws nobody's panel."""
    others = [seat for seat in range(len(view.knights)) if seat != view.seat]
    step = (row.w + 6) / len(others)
    for place, seat in enumerate(others):
        cell, doing = row.part(place * step, 0, step - 6, row.h), _role(view, seat)
        out = doing in (FELL, BEATEN, DECLINED)
        canvas.panel(cell, SLATE, 8)
        arms(canvas, seat, cell.x + 22, cell.y + 21, 40)
        marked = doing if out or doing == SPONSOR else None
        name = cell.part(44, 2, cell.w - (82 if marked else 50), 38)
        canvas.text(
            written_name(canvas.tr, names, seat), name, 32, DUSK if out else PARCHMENT, align="left"
        )
        if marked:
            canvas.disc(cell.right - 20, cell.y + 21, 34, marked.colour)
            canvas.icon(marked.icon, cell.right - 20, cell.y + 21, 26, marked.ink)
        _figures(canvas, cell.part(4, 40, min(300, cell.w - 8), 36), view, seat)
        _progress(canvas, cell.part(8, cell.h - 9, cell.w - 16, 5), view, view.knights[seat])


def own(canvas: Canvas, row: Box, view: View, names: Names) -> None:
    """The line over a hand."""
    seat = view.me
    arms(canvas, seat, row.x + 22, row.cy, 42)
    who = f"{written_name(canvas.tr, names, seat)} · {_rank(canvas.tr, view, view.knights[seat])}"
    in_play = (view.knights[seat].amours + view.knights[seat].allies)[:MOST_ALLIES]
    room = row.w - 306 - 39 * len(in_play)
    if ems(who, "body") * SMALLEST > room:
        who = written_name(canvas.tr, names, seat)
    canvas.text(who, row.part(48, 0, room, row.h), 32, PARCHMENT, align="left")
    for place, name in enumerate(in_play):
        face = printed(canvas.tr, view.deck.adventure[name])
        token(canvas, face, around(row.right - 272 - place * 39, row.cy, 36))
    _figures(canvas, row.part(row.w - 250, 0, 250, row.h), view, seat)


def _figures(canvas: Canvas, box: Box, view: View, seat: int) -> None:
    knight, x = view.knights[seat], box.x
    for icon, figure, share, colour in (
        ("sword", str(view.strength(seat)), 0.31, PARCHMENT),
        ("shield", _tally(view, knight) or str(knight.shields), 0.39, GOLD),
        ("cards", str(knight.hand_size), 0.3, MIST),
    ):
        canvas.icon(icon, x + 14, box.cy, 28, colour)
        canvas.text(figure, Box(x + 29, box.y, box.w * share - 30, box.h), 33, colour, align="left")
        x += box.w * share


def _rank(tr: Translator, view: View, knight: KnightView) -> str:
    if knight.rank >= len(view.deck.ranks):
        return tr("Round Table")
    name = legible(tr.card(view.deck.ranks[knight.rank].name))
    return name or tr("Rank {n}", n=knight.rank + 1)


def _tally(view: View, knight: KnightView) -> str:
    ranks = view.deck.ranks[knight.rank :]
    return f"{knight.shields}/{ranks[0].shields}" if ranks else ""


def _shields(canvas: Canvas, box: Box, view: View, knight: KnightView) -> None:
    """Those towards the next rank, over a bar for the whole way to the Round Table."""
    canvas.text(_tally(view, knight), box.part(0, 6, box.w, 44), 40, GOLD, "title")
    _progress(canvas, box.part(0, 55, box.w, 12), view, knight)


def _progress(canvas: Canvas, bar: Box, view: View, knight: KnightView) -> None:
    costs = [rank.shields for rank in view.deck.ranks]
    won = min(1, (sum(costs[: knight.rank]) + knight.shields) / sum(costs))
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
        token(
            canvas, face, around(box.cx + (place - (len(cards) - 1) / 2) * 35, box.y + 59, 32, 32)
        )


def told(tr: Translator, view: View, seat: int, *, awaited: bool = True) -> str:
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
    if doing := (part if awaited else _role)(view, seat):
        details.append(tr(doing.word))
    return f"{tr(EMBLEMS[seat].name)}: {', '.join(details)}."
