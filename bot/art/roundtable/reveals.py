"""A reveal: what a stage hid, what each player put against it, who fell, and what they won."""

from collections.abc import Sequence

from bot.art.canvas import WIDTH, Box, Canvas, around
from bot.art.drawing import Drawing
from bot.art.heraldry import EMBLEMS
from bot.art.roundtable import words
from bot.art.roundtable.cards import picture, spread
from bot.art.roundtable.faces import KINDS, Face, printed, standing
from bot.art.roundtable.hall import (
    BRASS,
    DUSK,
    FALLEN,
    GOLD,
    INK,
    PARCHMENT,
    PASSED,
    PURPLE,
    ROYAL,
    SLATE,
    STEEL,
    Names,
    arms,
    hall,
    sunburst,
    written_name,
)
from bot.games.roundtable.deck import Deck, Foe, Quest
from bot.games.roundtable.history import Revealed, Showing
from bot.games.roundtable.outcomes import Outcome
from bot.i18n import Translator, mark

TALL, SHORT = 140, 94  # a row with cards, and one without
BANNER, OCCASION = 92, 150


def reveal(
    tr: Translator, deck: Deck, story: str | None, revealed: Revealed, names: Names = ()
) -> Drawing:
    """`story` is the turn's Story card, or None in the final tournament."""
    canvas = hall(tr, 14 + _height(revealed))
    _rows(canvas, 10, deck, Outcome(story, 0), revealed, names)
    title = tr.card(story or "") or tr("The final tournament")
    return canvas.finish(f"{title}.", *_told(tr, revealed))


def outcome(
    tr: Translator, deck: Deck, ended: Outcome, seat: int, verdict: str, names: Names = ()
) -> Drawing:
    """The reveal that settled a contest for this seat, under its verdict or its promotion."""
    revealed, top = ended.deciding(seat), _banner_height(ended, seat)
    canvas = hall(tr, _outcome_height(ended, seat))
    banner = Box(4, 4, WIDTH - 8, top - 4)
    if _is_occasion(ended, seat):
        verdict = _occasion(canvas, banner, deck, ended, seat)
    else:
        _verdict(canvas, banner, deck, ended, seat, verdict)
    if revealed:
        _rows(canvas, top + 6, deck, ended, revealed, names, seat)
    elif ended.test:
        row = Box(10, top + 6, 700, TALL - 6)
        _stage(canvas, row, ended.test.stage, [standing(tr, deck, ended.test.test, ended.card)])
    sentence = verdict if verdict.endswith((".", "!")) else f"{verdict}."
    return canvas.finish(sentence, *(_told(tr, revealed) if revealed else ()))


def outcome_aspect(ended: Outcome, seat: int) -> float:
    return _outcome_height(ended, seat) / WIDTH


def _outcome_height(ended: Outcome, seat: int) -> int:
    revealed = ended.deciding(seat)
    rows = _height(revealed) if revealed else TALL * bool(ended.test)
    return _banner_height(ended, seat) + (rows + 10 if rows else 4)


def _is_occasion(ended: Outcome, seat: int) -> bool:
    return seat in ended.promoted or (ended.card is None and seat in ended.winners)


def _banner_height(ended: Outcome, seat: int) -> int:
    return OCCASION if _is_occasion(ended, seat) else BANNER


def _height(revealed: Revealed) -> int:
    plays = sum(TALL if shown.cards else SHORT for shown in revealed.showings)
    return plays + TALL * (revealed.stage is not None)


def _verdict(canvas: Canvas, box: Box, deck: Deck, ended: Outcome, seat: int, told: str) -> None:
    if seat in ended.winners:
        sunburst(canvas, box, box.x + 54, PASSED, KINDS[Quest].shade)
    else:
        canvas.fill(box, PURPLE if seat == ended.sponsor else STEEL)
    canvas.disc(box.x + 54, box.cy, 78, PARCHMENT)
    if ended.card:
        picture(canvas, printed(canvas.tr, deck.story[ended.card]), box.x + 54, box.cy, 58)
    else:
        canvas.icon("ra:crossed-swords", box.x + 54, box.cy, 54, INK)
    canvas.text(told, box.part(108, 4, box.w - 120, box.h - 8), 46, PARCHMENT, "title", "left")


def _occasion(canvas: Canvas, box: Box, deck: Deck, ended: Outcome, seat: int) -> str:
    tr, rank = canvas.tr, ended.promoted.get(seat, len(deck.ranks))
    sunburst(canvas, box, box.x + 84, ROYAL, PURPLE)
    canvas.fill(box.part(0, box.h - 3, box.w, 3), BRASS)
    canvas.disc(box.x + 84, box.cy, 132, GOLD)
    canvas.disc(box.x + 84, box.cy, 120, PARCHMENT)
    if rank < len(deck.ranks):
        face = printed(tr, deck.ranks[rank])
        picture(canvas, face, box.x + 84, box.cy, 88)
        title, detail = face.name, tr("You rise in rank: strength {n}", n=face.number)
    else:
        canvas.icon("crown", box.x + 84, box.cy - 36, 48, BRASS)
        arms(canvas, seat, box.x + 84, box.cy + 16, 80)
        title, detail = tr("Round Table"), tr(words.CHAMPION)
    canvas.text(title, box.part(168, 14, box.w - 180, 72), 64, GOLD, "title", "left")
    canvas.text(detail, box.part(168, 86, box.w - 180, 46), 38, PARCHMENT, align="left")
    return f"{title}. {detail}"


def _rows(
    canvas: Canvas,
    top: float,
    deck: Deck,
    ended: Outcome,
    revealed: Revealed,
    names: Names,
    seat: int | None = None,
) -> None:
    tr, story = canvas.tr, ended.card
    if revealed.stage is not None:
        row = Box(10, top, 700, TALL - 6)
        _stage(canvas, row, revealed.stage, [standing(tr, deck, c, story) for c in revealed.pile])
        canvas.text(
            str(revealed.foe_total), row.part(14, 56, 110, 64), 64, PARCHMENT, "title", "left"
        )
        if ended.sponsor is not None:
            arms(canvas, ended.sponsor, row.x + 190, row.y + 30, 42)
            _gain(canvas, row.x + 186, row.y + 90, ended.shields.get(ended.sponsor))
        top += TALL
    played = [card for shown in revealed.showings for card in shown.cards]
    for shown in revealed.showings:
        row = Box(10, top, 700, (TALL if shown.cards else SHORT) - 6)
        canvas.framed(row, SLATE, GOLD if shown.seat == seat else SLATE, 10, 2)
        name = row.part(0, 2, 222, row.h * 0.44)
        arms(canvas, shown.seat, name.x + 27, name.cy + 1, 40)
        written = written_name(tr, names, shown.seat)
        canvas.text(written, name.part(52, 0, 168, name.h), 32, PARCHMENT, align="left")
        cy = (name.bottom + row.bottom) / 2 - 4
        icon, colour = ("check-bold", PASSED) if shown.passed else ("close-thick", FALLEN)
        canvas.disc(row.x + 29, cy, 42, colour)
        canvas.icon(icon, row.x + 29, cy, 30, PARCHMENT)
        total = Box(row.x + 56, cy - 26, 94, 52)
        canvas.text(str(shown.total), total, 56 if shown.cards else 46, PARCHMENT, "title", "left")
        _gain(canvas, row.x + 186, cy + (0 if shown.cards else -4), ended.shields.get(shown.seat))
        spread(canvas, _cards(row), [standing(tr, deck, c, story, played) for c in shown.cards])
        if not shown.cards:
            canvas.text(tr("No cards"), _cards(row).inset(8), 32, DUSK, "italic", "left")
        top += row.h + 6


def _stage(canvas: Canvas, row: Box, stage: int, faces: Sequence[Face]) -> None:
    canvas.panel(row, KINDS[Foe].shade)
    title = canvas.tr("Stage {n}", n=stage + 1)
    canvas.text(title, row.part(14, 8, 150, 44), 36, PARCHMENT, align="left")
    spread(canvas, _cards(row), faces)


def _cards(row: Box) -> Box:
    return row.part(226, 5, row.w - 232, row.h - 10)


def _gain(canvas: Canvas, cx: float, cy: float, shields: int | None) -> None:
    if shields:
        canvas.icon("shield", cx, cy, 62, GOLD)
        canvas.text(f"+{shields}", around(cx, cy - 3, 42, 36), 34, INK)


def _told(tr: Translator, revealed: Revealed) -> list[str]:
    """Results come first, since alt text may be cut short."""
    sentences = []
    if revealed.stage is not None:
        stage, total = revealed.stage + 1, revealed.foe_total
        sentences.append(tr("Stage {n} had strength {total}.", n=stage, total=total))
    shown = [(tr(EMBLEMS[showing.seat].name), showing) for showing in revealed.showings]
    sentences += [tr(_fate(revealed, each), who=who, total=each.total) for who, each in shown]
    if revealed.pile:
        sentences.append(tr("The pile held {cards}.", cards=[*map(tr.card, revealed.pile)]))
    return sentences + [
        tr("{who} played {cards}.", who=who, cards=[*map(tr.card, each.cards)])
        if each.cards
        else tr("{who} played no cards.", who=who)
        for who, each in shown
    ]


def _fate(revealed: Revealed, showing: Showing) -> str:
    if revealed.stage is not None:
        passed, fell = mark("{who} passed with {total}."), mark("{who} fell with {total}.")
        return passed if showing.passed else fell
    if not showing.passed:
        return mark("{who} lost with {total}.")
    if sum(other.passed for other in revealed.showings) > 1:
        return mark("{who} tied with {total}.")
    return mark("{who} won with {total}.")
