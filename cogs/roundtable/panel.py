"""A player's private panel, which does one thing at a time: tells a result, asks, or waits."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from bot.art import roundtable as art
from bot.games.roundtable import history as h
from bot.games.roundtable.deck import Ally, Amour, Card, Foe, Trial, Weapon
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark
from bot.matches.details import Note
from cogs.presenting import lobby
from cogs.presenting.wording import all_named, button, looking_back, more, names_to_draw, what_next
from cogs.roundtable import ahead, alone, board, narration, prompts, results, situation
from cogs.roundtable.cardtext import grouped
from cogs.roundtable.drafts import CHOOSING_CARDS, Draft
from cogs.roundtable.match import CRIMSON, SeenTable
from cogs.roundtable.menus import worth
from cogs.roundtable.narration import Detail, Narrator, NewsItem
from cogs.roundtable.unseen import MOST_TURNS, Unseen, news
from cogs.ui.screen import Block, Button, Caption, Log, Picture, Screen, lines, row, screen
from cogs.ui.text import card_words, countdown, small

ABOVE_A_QUESTION = 2  # turns of news. More than that get a screen of their own
SPARE = 30  # seconds that a panel's last refresh may need
HELD = {
    Foe: mark("**Foes:** {cards}"),
    Trial: mark("**Tests:** {cards}"),
    Weapon: mark("**Weapons:** {cards}"),
    Amour: mark("**Amours:** {cards}"),
    Ally: mark("**Allies:** {cards}"),
}


def panel(tr: Translator, match: SeenTable) -> Screen:
    view, unseen = match.view, Unseen(match)
    own = match.seats[view.me]
    asked = view.decision is not None and match.status == "playing" and own.present
    requests = (
        lobby.motions(tr, match, view.me) if own.presence != "left" and not match.over else []
    )
    # A result must never cost a move, so it gives way once time is short.
    pressed = asked and (
        view.awaited[view.me].number in match.drafts
        or bool(own.clock and own.clock.nudge == "reminder")
    )
    following = match.over or (own.present and match.status == "playing")
    untold = len(unseen.turns_between(unseen.since, unseen.now))
    if following and not pressed and (unseen.results or (asked and untold > ABOVE_A_QUESTION)):
        told, read = what_happened(tr, match, unseen)
        onward = replace(button(tr("Continue"), "continue", match, read), style="primary")
        blocks = [
            *told,
            _next_up(tr, match) if asked else None,
            *requests,
            row(onward, more(tr, match, "panel")),
        ]
        return replace(screen(*blocks, accent=CRIMSON), interlude=True)
    if match.over:
        return _over(tr, match, unseen)
    if not asked:
        return around(tr, match, unseen, [*requests, *_waiting(tr, match, unseen)])
    draft = Draft(match)
    return around(tr, match, unseen, [*requests, *prompts.asking(tr, match, draft)], draft)


def what_happened(
    tr: Translator, match: SeenTable, unseen: Unseen
) -> tuple[list[Block | None], int]:
    """The oldest result with the turns around it, or turns alone, and how far they reach."""
    first, later = next(iter(unseen.results), None), unseen.results[1:]
    since = first.start if first and unseen.cut else unseen.since
    before = unseen.turns_between(since, first.start if first else unseen.now)
    if first is None or len(before) > ABOVE_A_QUESTION:
        stop = first.start if first else unseen.now
        read = before[MOST_TURNS].start if before[MOST_TURNS:] else stop
        title = tr("### Meanwhile") if since else tr("### The game begins")
        return [title, news(tr, match, unseen.between(since, read))], read
    end = next((each.start for each in unseen.turns if each.start > first.start), None)
    stop = later[0].start if later else unseen.now
    after = unseen.turns_between(first.end, stop)
    read = max(first.end, after[MOST_TURNS].start if after[MOST_TURNS:] else stop)
    return [
        narration.overflow(tr) if unseen.cut else None,
        news(tr, match, unseen.between(since, first.start)),
        *results.result(tr, match, first, unseen.between(first.start, end)),
        news(tr, match, unseen.between(end, read)) if end else None,
    ], read


def _next_up(tr: Translator, match: SeenTable) -> str | None:
    clock = match.seats[match.view.me].clock
    return (
        small(tr("👉 Your move is next. Deadline: {when}", when=countdown(clock.deadline)))
        if clock
        else None
    )


def around(
    tr: Translator,
    match: SeenTable,
    unseen: Unseen,
    now: Sequence[Block | None],
    draft: Draft | None = None,
) -> Screen:
    """The news, the table and the hand, above these blocks."""
    view = match.view
    title, story = f"### {situation.title(tr, view)}", situation.story(tr, view)
    table = lines(situation.seats(tr, match, view), situation.stages(tr, view), hand(tr, view))
    return screen(
        *_earlier(tr, match, unseen, draft),
        Caption(lines(title, story and small(story)), title),
        None if match.reads_text else _picture(tr, match, draft),
        _this_turn(tr, match, unseen.between(max(unseen.since, unseen.now)), asked=bool(draft)),
        Caption(table),
        *now,
        accent=CRIMSON,
    )


def _earlier(
    tr: Translator, match: SeenTable, unseen: Unseen, draft: Draft | None
) -> list[Block | None]:
    """Turns that no screen of their own has told. Someone who has begun to choose has read them."""
    if draft and match.view.awaited[match.view.me].number in match.drafts:
        return []
    turns = unseen.turns_between(unseen.since, unseen.now)
    since = turns[-MOST_TURNS].start if len(turns) > MOST_TURNS else unseen.since
    return [
        narration.overflow(tr) if since > unseen.since else None,
        news(tr, match, unseen.between(since, unseen.now)),
        lines(*(results.own_result(tr, match, each) for each in unseen.results if draft)),
    ]


def _picture(tr: Translator, match: SeenTable, draft: Draft | None) -> Picture:
    view = match.view
    draw = partial(art.hand, tr, view, names_to_draw(tr, match))
    if draft is None:
        draw = partial(draw, view.sealed.cards if view.sealed else ())
    elif draft.kind == "sponsor" and draft.can_sponsor:
        draw = partial(draw, draft.aside, draft.layout, draft.editing)
    else:
        draw = partial(draw, draft.aside + (draft.cards if draft.kind in CHOOSING_CARDS else ()))
    return Picture(draw, art.hand_aspect(view))


def _this_turn(
    tr: Translator, match: SeenTable, entries: list[NewsItem], *, asked: bool
) -> Log | None:
    """Beside the picture, only what it does not show."""
    if match.reads_text:
        return narration.log(tr, match, entries)
    last = next((each for each in reversed(entries) if isinstance(each, h.Revealed)), None)
    if asked and last and all(each.passed for each in last.showings) and last.stage is not None:
        last = None
    kinds = Note | h.Struck | h.TestPassed | h.Tied | h.GaveUp | h.ShieldsChanged | h.Promoted
    told = [each for each in entries if each is last or isinstance(each, kinds)]
    detail = Detail.GIST if asked else Detail.OUTCOMES
    return narration.log(tr, match, entries, lines(*Narrator(tr, match, detail).in_brief(told)))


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


def _over(tr: Translator, match: SeenTable, unseen: Unseen) -> Screen:
    turns = unseen.turns_between(unseen.since, unseen.now)
    since = turns[-MOST_TURNS].start if len(turns) > MOST_TURNS else unseen.since
    finished = match.status == "finished"
    return screen(
        news(tr, match, [each for each in unseen.between(since) if not isinstance(each, h.Won)]),
        board.winners(tr, match),
        board.victory(tr, match) if finished and not match.reads_text else None,
        lines(
            board.honours(tr, match)[match.view.me] if finished else _why_closed(tr, match),
            alone.standing(tr, match) if match.lone else None,
        ),
        row(*alone.onwards(tr, match), what_next(tr, match)),
        row(
            *[] if match.sealed else looking_back(tr, match),
            more(tr, match, "panel"),
        ),
        small(tr("The Review opens when the day is over, under **Past dailies**."))
        if match.daily_record and match.sealed
        else None,
        accent=CRIMSON,
    )


def _why_closed(tr: Translator, match: SeenTable) -> str:
    if match.abandoned and match.details.reason == "day-over":
        return tr("Its day is over.")
    if match.abandoned and match.details.reason != "idle":
        return tr("You gave it up.")
    return lobby.why_closed(tr, match)


def _waiting(tr: Translator, match: SeenTable, unseen: Unseen) -> list[Block | None]:
    view, buttons = match.view, []
    if match.status == "paused":
        told, buttons = situation.waiting(tr, match, view), [button(tr("Resume"), "resume", match)]
    elif not match.seats[view.me].present:
        told = tr("A computer is playing your seat.")
        buttons = [button(tr("Take my seat back"), "back", match)]
    elif view.sealed:
        told = tr(
            "🔒 Your play is in: {cards}, for **{total}**. Waiting for the others' plays.",
            cards=grouped(tr, view.sealed.cards, " + ") or tr("no cards"),
            total=view.strength(view.me, view.sealed.cards),
        )
    else:
        offered, buttons = ahead.offer(tr, match, view)
        turn = unseen.turns[-1]
        fall = results.defeat(tr, turn, view.me) if view.quest and view.me in turn.fell else None
        told = lines(fall, _awaited(tr, match, view), offered)
    return [told, row(*buttons, _refresh(tr, match), more(tr, match, "panel"))]


def _refresh(tr: Translator, match: SeenTable) -> Button | None:
    """Only if the wait may outlast the panel's power to refresh itself."""
    ends = [seat.clock.deadline for seat in match.seats if seat.clock] or [
        match.details.deadline or 0
    ]
    if match.lone and match.status == "playing" and match.seats[match.view.me].present:
        return None
    return button(tr("Refresh"), "hand", match) if max(ends) > match.fresh_until - SPARE else None


def _awaited(tr: Translator, match: SeenTable, view: View) -> str:
    # The board says who is ready. Repeating that here would cost an edit of every panel a play.
    if any(decision.kind == "play" for decision in view.awaited.values()):
        names = all_named(tr, match, sorted(view.contenders))
        return tr("⏳ Waiting for the secret plays of {names}.", names=names)
    return situation.waiting(tr, match, view)
