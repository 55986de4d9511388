"""What happened: the end of a member's quest or tournament, as a screen of its own."""

from collections.abc import Sequence
from functools import partial

from bot.art import roundtable as art
from bot.art.roundtable import words
from bot.games.roundtable import history as h
from bot.games.roundtable.deck import Event
from bot.games.roundtable.outcomes import Outcome
from bot.i18n import Translator
from cogs.presenting.wording import names_to_draw
from cogs.roundtable import narration
from cogs.roundtable.cardtext import rank_name
from cogs.roundtable.match import SeenTable
from cogs.roundtable.narration import Detail, Narrator, NewsItem
from cogs.ui.screen import Block, Picture, lines
from cogs.ui.text import card_words


def result(
    tr: Translator, match: SeenTable, ended: Outcome, entries: Sequence[NewsItem]
) -> list[Block | None]:
    """`entries` are the whole of its turn so far."""
    view, seat = match.view, match.view.me
    if ended.card:
        title = tr("Turn {n}: {card}", n=ended.turn, card=card_words(tr, ended.card))
    else:
        title = tr("The final tournament")
    told = [each for each in entries if not isinstance(each, h.TurnBegan | h.FinalBegan)]
    heading, own = f"### {title}", own_result(tr, match, ended)
    if match.reads_text:
        return [heading, own, narration.log(tr, match, told)]
    names, banner = names_to_draw(tr, match), _verdict(tr, match, ended)
    draw = partial(art.outcome, tr, view.deck, ended, seat, banner, names)
    rest = Narrator(tr, match, Detail.GIST).in_brief(
        [each for each in told if not _is_shown(each, ended, seat)]
    )
    return [
        heading,
        Picture(draw, art.outcome_aspect(ended, seat)),
        own,
        narration.log(tr, match, told, lines(*rest)),
    ]


def _is_shown(entry: NewsItem, ended: Outcome, seat: int) -> bool:
    """By the picture or the member's own lines, or else too slight to tell."""
    pictured = ended.deciding(seat)
    match entry:
        case h.Revealed(showings=showings, stage=stage):
            return entry is pictured or stage is None or all(each.passed for each in showings)
        case h.ShieldsChanged(seat=who):
            return who == seat or bool(pictured and any(s.seat == who for s in pictured.showings))
        case h.Promoted(seat=who):
            return who == seat
    return isinstance(entry, h.Sponsored | h.Drew | h.TestRevealed | h.Won)


def _verdict(tr: Translator, match: SeenTable, ended: Outcome) -> str:
    seat = match.view.me
    if seat == ended.sponsor:
        return tr("Your quest is over")
    if ended.sponsor is not None:
        return tr("Quest complete!") if seat in ended.winners else tr("You fall")
    if not ended.reveals:
        return tr("Not held")
    return tr("Victory!") if seat in ended.winners else tr("Unhorsed")


def own_result(tr: Translator, match: SeenTable, ended: Outcome) -> str:
    view, seat = match.view, match.view.me
    gained, promotion = words.shields(ended.shields.get(seat, 0)), None
    if seat in ended.promoted:
        promotion = tr(
            "🎖️ You rise to **{rank}**!", rank=rank_name(tr, view.deck, ended.promoted[seat])
        )
    if isinstance(view.deck.story.get(ended.card or ""), Event):
        told = tr("🛡️ You gain **{shields}**.", shields=gained)
    elif seat == ended.sponsor and seat in ended.shields:
        told = tr(
            "📜 You earn **{shields}** and draw **{cards}**.",
            shields=gained,
            cards=words.cards(ended.drew),
        )
    elif seat == ended.sponsor:
        told = tr("📜 You draw **{cards}** as sponsor.", cards=words.cards(ended.drew))
    elif seat in ended.winners and ended.card is None:
        told = tr("👑 You win the final tournament!")
    elif seat in ended.winners:
        told = tr("✅ You win **{shields}**.", shields=gained)
    else:
        told = defeat(tr, ended, seat)
    return lines(told, promotion)


def defeat(tr: Translator, ended: Outcome, seat: int) -> str:
    revealed = ended.deciding(seat)
    own = (
        next((each for each in revealed.showings if each.seat == seat), None) if revealed else None
    )
    if ended.sponsor is not None and (own is None or own.passed):
        return tr("❌ You leave the quest at its Test.")
    if revealed is None or own is None:
        return tr("With fewer than two entrants, the tournament was not held.")
    if revealed.stage is None:
        best = max(each.total for each in revealed.showings)
        return tr("❌ You are beaten: **{total}** against **{best}**.", total=own.total, best=best)
    return tr(
        "❌ You fall at stage {n}: **{total}** against **{foe}**.",
        n=revealed.stage + 1,
        total=own.total,
        foe=revealed.foe_total,
    )
