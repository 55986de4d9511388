"""A reveal: what a stage hid, what each player put against it, and who fell."""

from collections.abc import Sequence

from bot.art.canvas import Box, Canvas
from bot.art.drawing import Drawing
from bot.art.heraldry import EMBLEMS
from bot.art.roundtable.cards import tiles
from bot.art.roundtable.faces import KINDS, Face, standing
from bot.art.roundtable.hall import (
    FALLEN,
    GOLD,
    MIST,
    PARCHMENT,
    PASSED,
    SLATE,
    arms,
    hall,
)
from bot.games.roundtable.deck import Deck, Foe, Rank
from bot.games.roundtable.history import Revealed, Showing
from bot.i18n import Translator, mark

ROW = 90
LEGEND = mark("In play: rank, and any Allies and Amour played earlier")


def reveal(tr: Translator, deck: Deck, story: str | None, revealed: Revealed) -> Drawing:
    """`story` is the turn's Story card, or None in the final tournament."""
    top = 60 if revealed.stage is None else ROW + 18
    canvas = hall(tr, top + ROW * len(revealed.showings) + 36)
    title = story or tr("The final tournament")
    if revealed.stage is None:
        if not canvas.text(title, Box(20, 10, 680, 44), 32, GOLD, "title"):
            canvas.text(canvas.tr("Tournament"), Box(20, 10, 680, 44), 32, GOLD, "title")
    else:
        row = Box(12, 12, 696, ROW - 6)
        canvas.panel(row, KINDS[Foe].shade)
        canvas.text(canvas.tr("Stage"), row.part(4, 8, 72, 26), 24, PARCHMENT)
        canvas.text(str(revealed.stage + 1), row.part(4, 34, 72, 44), 40, PARCHMENT, "title")
        _play(canvas, row, [standing(deck, c, story) for c in revealed.pile], revealed.foe_total)
        canvas.text(canvas.tr("to match"), Box(row.right - 88, row.y, 82, row.h), 26, PARCHMENT)
    shown = [card for showing in revealed.showings for card in showing.cards]
    for place, showing in enumerate(revealed.showings):
        row = Box(12, top + place * ROW, 696, ROW - 6)
        canvas.panel(row, SLATE)
        arms(canvas, showing.seat, row.x + 40, row.cy, 72)
        faces = [standing(deck, card, story, shown) for card in showing.cards]
        # The rest of a total is the rank, and the Allies and Amour that were already in play.
        rest = showing.total - sum(int(face.number) for face in faces)
        if rest > 0:
            faces.insert(0, Face(KINDS[Rank], tr("In play"), "shield-account", str(rest)))
        _play(canvas, row, faces, showing.total)
        verdict = Box(row.right - 88, row.y + 6, 82, row.h - 12)
        icon, colour = _sign(showing)
        canvas.panel(verdict, colour, 8)
        canvas.icon(icon, verdict.cx, verdict.y + 23, 36, PARCHMENT)
        canvas.text(tr(_fate(revealed, showing)[0]), verdict.part(2, 42, 78, 26), 25, PARCHMENT)
    canvas.text(tr(LEGEND), Box(16, canvas.height - 38, 688, 28), 24, MIST)
    return canvas.finish(f"{title}.", *told(tr, revealed, with_cards=True))


def _play(canvas: Canvas, row: Box, faces: Sequence[Face], total: int) -> None:
    tiles(canvas, row.part(80, 5, 424, row.h - 10), faces)
    canvas.text(str(total), row.part(510, 0, 92, row.h), 54, GOLD, "title")


def summary(canvas: Canvas, box: Box, revealed: Revealed) -> None:
    """The totals alone, on one line of the board."""
    canvas.panel(box, SLATE)
    if revealed.stage is None:
        canvas.text(canvas.tr("Last round"), box.part(8, 0, 150, box.h), 27, MIST)
    else:
        canvas.panel(box._replace(w=196), KINDS[Foe].shade)
        canvas.text(
            canvas.tr("Stage {n} foe", n=revealed.stage + 1),
            box.part(8, 0, 122, box.h),
            25,
            PARCHMENT,
        )
        canvas.text(str(revealed.foe_total), box.part(132, 0, 58, box.h), 36, GOLD, "title")
    left = 160 if revealed.stage is None else 204
    step = min(160, (box.w - left) / len(revealed.showings))
    for place, showing in enumerate(revealed.showings):
        cell = box.part(left + place * step, 0, step, box.h)
        arms(canvas, showing.seat, cell.x + 19, cell.cy, 44)
        number = cell.part(39, 0, step - 74, box.h)
        taken = canvas.text(str(showing.total), number, 34, PARCHMENT, "title", "left")
        icon, colour = _sign(showing)
        canvas.disc(number.x + taken + 17, cell.cy, 28, colour)
        canvas.icon(icon, number.x + taken + 17, cell.cy, 22, PARCHMENT)


def told(tr: Translator, revealed: Revealed, *, with_cards: bool = False) -> list[str]:
    """The reveal in sentences. Results come first, since alt text may be cut short."""
    sentences = []
    if revealed.stage is not None:
        stage, total = revealed.stage + 1, revealed.foe_total
        sentences.append(tr("Stage {n} had strength {total}.", n=stage, total=total))
    shown = [(tr(EMBLEMS[showing.seat].name), showing) for showing in revealed.showings]
    sentences += [tr(_fate(revealed, each)[1], who=who, total=each.total) for who, each in shown]
    if with_cards:
        if revealed.pile:
            sentences.append(tr("The pile held {cards}.", cards=revealed.pile))
        sentences += [
            tr("{who} played {cards}.", who=who, cards=each.cards or tr("no cards"))
            for who, each in shown
        ]
    return sentences


def _sign(showing: Showing) -> tuple[str, str]:
    return ("check-bold", PASSED) if showing.passed else ("close-thick", FALLEN)


def _fate(revealed: Revealed, showing: Showing) -> tuple[str, str]:
    """In a word, and in a sentence."""
    if not showing.passed:
        return mark("Fell"), mark("{who} fell with {total}.")
    if revealed.stage is not None:
        return mark("Passed"), mark("{who} passed with {total}.")
    if sum(other.passed for other in revealed.showings) > 1:
        return mark("Tied"), mark("{who} tied with {total}.")
    return mark("Won"), mark("{who} won with {total}.")
