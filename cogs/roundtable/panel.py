"""A player's private panel: what happened since they looked, the question, then the controls."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from bot.art import roundtable as art
from bot.games.roundtable import history as h
from bot.games.roundtable import options
from bot.games.roundtable.deck import Ally, Amour, Card, Cards, Foe, Trial, Weapon
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark
from cogs.presenting import lobby
from cogs.presenting.wording import all_named, button, names_to_draw, what_next
from cogs.roundtable import ahead, board, narration, prompts, situation
from cogs.roundtable.cardtext import grouped
from cogs.roundtable.drafts import Draft
from cogs.roundtable.match import SeenTable
from cogs.roundtable.menus import worth
from cogs.roundtable.narration import Detail, Narrator, NewsItem
from cogs.ui.height import first_that_fits, text_height
from cogs.ui.screen import RULE, Block, Caption, Picture, Screen, lines, row, screen
from cogs.ui.text import card_words, small

MOST_NEWS = 280  # pixels, beyond which the oldest is left to History
HELD = {
    Foe: mark("**Foes:** {cards}"),
    Trial: mark("**Tests:** {cards}"),
    Weapon: mark("**Weapons:** {cards}"),
    Amour: mark("**Amours:** {cards}"),
    Ally: mark("**Allies:** {cards}"),
}


class _Look(NamedTuple):
    """One way to fill the room that a question leaves."""

    picture: Picture | None
    detail: Detail | None  # of the news, if any goes beside the picture
    drawn: NewsItem | None = None  # a piece of the news that the picture shows
    held: str = ""  # the cards in hand, if it does not show those


def panel(tr: Translator, match: SeenTable) -> Screen:
    view, seat = match.view, match.view.me
    if match.over:
        return _over(tr, match, view)
    asked = view.decision and match.status == "playing" and match.seats[seat].present
    now = prompts.asking(tr, match, Draft(match)) if asked else _waiting(tr, match, view)
    requests = lobby.motions(tr, match, seat) if match.seats[seat].presence != "left" else []
    return around(tr, match, view, [*requests, *now, board.look_ups(tr, match, view)])


def around(tr: Translator, match: SeenTable, view: View, now: Sequence[Block | None]) -> Screen:
    """The news and the picture above these blocks, as fully as a phone has room for."""
    earlier, this_turn = _split(_unseen(match, view))
    title, story = f"### {situation.title(tr, view)}", situation.story(tr, view)
    in_brief = situation.story_in_brief(tr, view)
    heading = Caption(
        lines(title, story and small(story)), lines(title, in_brief and small(in_brief))
    )
    table = lines(situation.seats(tr, match, view), hand(tr, view))
    logs = narration.log(tr, match, earlier), narration.log(tr, match, this_turn)

    headed: list[NewsItem] = [each for each in this_turn if not isinstance(each, h.TurnBegan)]

    @cache
    def earlier_in_brief(detail: Detail | None) -> str:
        return _in_brief(tr, match, earlier, detail)

    def shown(look: _Look) -> Screen:
        before, since = logs
        if before:
            before = replace(before, brief=earlier_in_brief(look.detail))
        if since:
            told = [each for each in headed if each is not look.drawn]
            since = replace(since, brief=_in_brief(tr, match, told, look.detail))
        blocks = [before, before and RULE, heading, since, look.picture, Caption(table, look.held)]
        return screen(*blocks, *now, accent=board.CRIMSON)

    if match.reads_text:
        return shown(_Look(None, None))
    return first_that_fits(map(shown, _richest_first(tr, match, view, this_turn)))


def _split(entries: list[NewsItem]) -> tuple[list[NewsItem], list[NewsItem]]:
    """What came before the heading's turn or final tournament began, and what has come since."""
    starts = [n for n, each in enumerate(entries) if isinstance(each, h.TurnBegan | h.FinalBegan)]
    split = starts[-1] if starts else 0
    return entries[:split], entries[split:]


def _richest_first(
    tr: Translator, match: SeenTable, view: View, this_turn: Sequence[NewsItem]
) -> Iterator[_Look]:
    """The menus list the cards too, so the hand gives way before the cards of a reveal do."""
    names, cards = names_to_draw(tr, match), _cards_that_matter(view)
    held = Picture(partial(art.hand, tr, view, names, cards), art.hand_aspect(tr, view, cards))
    standings = Picture(partial(art.standings, tr, view, names), art.standings_aspect(view))
    latest = this_turn[-1] if this_turn else None
    if isinstance(latest, h.Revealed) and view.quest and view.step == "reveal-stage":
        draw = partial(art.reveal, tr, view.deck, view.card, latest, names)
        reveal = _Look(Picture(draw, art.reveal_aspect(latest)), Detail.GIST, latest)
        if view.decision and cards:
            yield reveal._replace(
                held=small(tr("In hand: {cards}", cards=_worths(tr, view, cards)))
            )
        yield reveal
    if cards:
        yield _Look(held, Detail.ALL)
        yield _Look(held, Detail.LAST_CARDS)
    for detail in reversed(Detail):
        yield _Look(standings, detail)
    if view.decision and view.decision.number in match.drafts:  # so the news has been read
        yield _Look(standings, None)


def _cards_that_matter(view: View) -> Cards:
    if view.decision and view.decision.kind in ("play", "join", "enter"):
        playable = options.playable(view)
        return tuple(card for card in view.hand if card in playable)
    return view.hand


def _unseen(match: SeenTable, view: View) -> list[NewsItem]:
    """Since the member's own last move. One that was made for them is news too."""
    moves, events = match.seats[view.me].looked
    notes = [note for note in match.details.notes if note.moves >= moves]
    return narration.chronicle(view.history, notes, events)


def _in_brief(
    tr: Translator, match: SeenTable, entries: Sequence[NewsItem], detail: Detail | None
) -> str:
    told = [] if detail is None or not entries else Narrator(tr, match, detail).in_brief(entries)
    if detail != Detail.GIST or text_height(lines(*told)) <= MOST_NEWS:
        return lines(*told)
    while text_height(lines(*told)) > MOST_NEWS:
        del told[0]
    return lines(narration.overflow(tr), *told)


def _worths(tr: Translator, view: View, cards: Iterable[Card]) -> str:
    return ", ".join(
        f"{card_words(tr, card)} {worth(view, card)}".strip() + (f" ×{n}" if n > 1 else "")
        for card, n in Counter(cards).items()
    )


def hand(tr: Translator, view: View) -> str:
    kinds = groupby(view.hand, lambda card: type(view.deck.adventure[card]))
    told = [tr(HELD[kind], cards=_worths(tr, view, cards)) for kind, cards in kinds]
    fresh = small(tr("Just drawn: {cards}", cards=grouped(tr, view.fresh))) if view.fresh else None
    return lines(*told, fresh) if told else tr("Your hand is empty.")


def _over(tr: Translator, match: SeenTable, view: View) -> Screen:
    entries = _unseen(match, view)
    last = entries[narration.turn_start(entries, view.turn - 1) :] or entries
    return screen(
        lines(*Narrator(tr, match, Detail.LAST_CARDS).in_brief(last)),
        board.winners(tr, match),
        None if view.winners else lobby.why_closed(tr, match),
        row(what_next(tr, match), button(tr("History"), "history", match, 0)),
        accent=board.CRIMSON,
    )


def _waiting(tr: Translator, match: SeenTable, view: View) -> list[Block | None]:
    refresh = button(tr("Refresh"), "hand", match)
    if match.status == "paused":
        return [
            situation.waiting(tr, match, view),
            row(button(tr("Resume"), "resume", match), refresh),
        ]
    if not match.seats[view.me].present:
        back = button(tr("Take my seat back"), "back", match)
        return [tr("A computer is playing your seat."), row(back, refresh)]
    if view.sealed:
        played = tr(
            "🔒 Your play is in: {cards}, for **{total}**. Waiting for the others' plays.",
            cards=grouped(tr, view.sealed.cards, " + ") or tr("no cards"),
            total=view.strength(view.me, view.sealed.cards),
        )
        return [played, row(refresh)]
    offered, answers = ahead.offer(tr, match, view)
    return [
        situation.stages(tr, view),
        lines(_awaited(tr, match, view), offered),
        row(*answers, refresh),
    ]


def _awaited(tr: Translator, match: SeenTable, view: View) -> str:
    # The board says who is ready. Repeating that here would cost an edit of every panel a play.
    if any(decision.kind == "play" for decision in view.awaited.values()):
        names = all_named(tr, match, sorted(view.contenders))
        return tr("⏳ Waiting for the secret plays of {names}.", names=names)
    return situation.waiting(tr, match, view)
