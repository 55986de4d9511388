"""A reveal: what a stage hid, what each player put against it, and who fell."""

from collections.abc import Sequence

from bot.art.canvas import WIDTH, Box, Canvas
from bot.art.drawing import Drawing
from bot.art.heraldry import EMBLEMS
from bot.art.roundtable.cards import tiles
from bot.art.roundtable.faces import KINDS, Face, standing
from bot.art.roundtable.hall import (
    FALLEN,
    GOLD,
    PARCHMENT,
    PASSED,
    SLATE,
    Names,
    arms,
    hall,
    written_name,
)
from bot.games.roundtable.deck import Deck, Foe
from bot.games.roundtable.history import Revealed, Showing
from bot.i18n import Translator, mark

ROW = 94


def reveal(
    tr: Translator, deck: Deck, story: str | None, revealed: Revealed, names: Names = ()
) -> Drawing:
    """`story` is the turn's Story card, or None in the final tournament."""
    top = 10 if revealed.stage is None else 10 + ROW
    canvas = hall(tr, top + ROW * len(revealed.showings) + 4)
    if revealed.stage is not None:
        row = Box(10, 10, 700, ROW - 6)
        canvas.panel(row, KINDS[Foe].shade)
        stage = tr("Stage {n}", n=revealed.stage + 1)
        canvas.text(stage, row.part(10, 0, 180, row.h), 38, PARCHMENT, align="left")
        _play(
            canvas, row, [standing(tr, deck, c, story) for c in revealed.pile], revealed.foe_total
        )
    shown = [card for showing in revealed.showings for card in showing.cards]
    for place, showing in enumerate(revealed.showings):
        row = Box(10, top + place * ROW, 700, ROW - 6)
        canvas.panel(row, SLATE)
        arms(canvas, showing.seat, row.x + 30, row.cy, 58)
        name = written_name(tr, names, showing.seat)
        canvas.text(name, row.part(60, 4, 134, row.h - 8), 34, PARCHMENT, align="left")
        _play(
            canvas, row, [standing(tr, deck, c, story, shown) for c in showing.cards], showing.total
        )
        icon, colour = ("check-bold", PASSED) if showing.passed else ("close-thick", FALLEN)
        canvas.disc(row.right - 31, row.cy, 52, colour)
        canvas.icon(icon, row.right - 31, row.cy, 38, PARCHMENT)
    return canvas.finish(
        f"{tr.card(story or '') or tr('The final tournament')}.", *_told(tr, revealed)
    )


def reveal_aspect(revealed: Revealed) -> float:
    return (14 + ROW * (len(revealed.showings) + (revealed.stage is not None))) / WIDTH


def _play(canvas: Canvas, row: Box, faces: Sequence[Face], total: int) -> None:
    tiles(canvas, row.part(198, 4, 346, row.h - 8), faces)
    canvas.text(str(total), row.part(548, 0, 90, row.h), 54, GOLD, "title")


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
