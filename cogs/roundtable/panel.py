"""A player's private panel: their hand, the news, and whatever is being asked of them."""

from collections import Counter
from functools import partial
from itertools import groupby

from bot.art import roundtable as art
from bot.games.contract import Refusal
from bot.games.roundtable import history as h
from bot.games.roundtable import legality, options
from bot.games.roundtable.actions import Bid
from bot.games.roundtable.view import View
from bot.i18n import ENGLISH
from cogs.matches.wording import all_named, button, named
from cogs.roundtable import narration, situation
from cogs.roundtable.board import CRIMSON, rules_button
from cogs.roundtable.cardtext import kind_of
from cogs.roundtable.drafts import Draft, seal
from cogs.roundtable.match import TableMatch
from cogs.roundtable.menus import menus, worth
from cogs.ui.controls import control
from cogs.ui.screen import RULE, Block, Button, Caption, Picture, Screen, lines, row, screen
from cogs.ui.text import count, countdown, grouped, plain, small

NO = {"sponsor": "Pass", "join": "Stay home", "enter": "Pass", "bid": "Leave the quest"}


def panel(match: TableMatch, seat: int) -> Screen:
    view = match.game.view(seat)
    news = narration.log(match, view.history[_news_from(view) :])
    history = button("History", "history", match, 0)
    if match.over:
        again = button("Play again", "again", match)
        return screen("### The game is over", news, row(again, history), accent=CRIMSON)

    asked = view.decision and match.status == "playing" and match.seats[seat].present
    *now, buttons = _asking(match, Draft(match, seat)) if asked else _waiting(match, view)
    return screen(
        lines(f"### {situation.title(view)}", small(situation.story(view) or "Your hand")),
        news,
        RULE,
        Picture(partial(art.hand, ENGLISH, view)),
        Caption(
            lines(
                f"{named(ENGLISH, match, seat)} · {situation.standing(view, seat)} · "
                f"{situation.in_play(view, seat)}",
                hand(view),
            )
        ),
        RULE,
        *now,
        buttons,
        row(
            None if asked else button("Refresh", "hand", match), rules_button(match, view), history
        ),
        accent=CRIMSON,
    )


def hand(view: View) -> str:
    told = []
    for kind, cards in groupby(view.hand, partial(kind_of, view.deck)):
        own = [
            f"{plain(card)} {worth(view, card)}".strip() + (f" ×{copies}" if copies > 1 else "")
            for card, copies in Counter(cards).items()
        ]
        told.append(f"**{'Allies' if kind == 'Ally' else kind + 's'}:** {', '.join(own)}")
    fresh = small(f"Just drawn: {grouped(view.fresh)}") if view.fresh else None
    return lines(*told, fresh) if told else "Your hand is empty."


def _news_from(view: View) -> int:
    """Everything since the player's last decision, and this turn's reveals in any case."""
    start = narration.turn_start(view.history, view.turn)
    reveals = (
        place
        for place in range(start, view.caught_up)
        if isinstance(view.history[place], h.Revealed | h.TestRevealed)
    )
    return next(reveals, view.caught_up)


def _waiting(match: TableMatch, view: View) -> list[Block | None]:
    if match.status == "paused":
        return [situation.waiting(match, view), row(button("Resume", "resume", match))]
    if not match.seats[view.me].present:
        return ["A computer is playing your seat.", row(button("Take my seat back", "back", match))]
    if view.sealed is None:
        return [lines(situation.stages(view), _awaited(match, view)), None]
    played = grouped(view.sealed.cards, " + ") or "no cards"
    total = view.strength(view.me, view.sealed.cards)
    return [f"🔒 Your play is in: {played}, for **{total}**. Waiting for the others' plays.", None]


def _awaited(match: TableMatch, view: View) -> str:
    # The board says who is ready. Repeating that here would cost an edit of every panel a play.
    if any(decision.kind == "play" for decision in view.awaited.values()):
        names = all_named(ENGLISH, match, sorted(view.contenders))
        return f"⏳ Waiting for the secret plays of {names}."
    return situation.waiting(match, view)


def _asking(match: TableMatch, draft: Draft) -> list[Block | None]:
    view = draft.view
    decision, clock = view.awaited[view.me].number, match.seats[view.me].clock
    prompt, yes = _PROMPTS[draft.kind](match, draft)
    problem = _problem(draft) if yes else None

    def answer(label: str, agree: bool) -> Button:
        action = draft.yes() if agree else draft.no()
        name = control("roundtable:move", match.id, decision, int(agree), seal(action))
        return Button(label, name, "success" if agree else "secondary", agree and bool(problem))

    extras = [f"put {grouped(draft.aside)} into play"] if draft.aside else []
    extras += [f"discard {plain(each.card)} to strike {plain(each.ally)}" for each in draft.strikes]
    untouched = draft.kind in ("pay", "trim", "tribute") and not draft.cards
    return [
        lines(
            prompt,
            situation.stages(view),
            f"With this you also {' and '.join(extras)}." if extras else None,
            f"⚠️ {plain(problem)}" if problem and not untouched else None,
            small(f"Time is up {countdown(clock.deadline)}.") if clock else None,
        ),
        *menus(match, draft),
        row(
            answer(yes, True) if yes else None,
            answer(NO[draft.kind], False) if draft.kind in NO else None,
        ),
    ]


def _problem(draft: Draft) -> str | None:
    try:
        legality.check(draft.view, draft.yes())
    except Refusal as refusal:
        return str(refusal)
    return None


def _play(match: TableMatch, draft: Draft) -> tuple[str, str | None]:
    view = draft.view
    total = view.strength(view.me, draft.cards, draft.strikes)
    if view.quest:
        turn = view.history[narration.turn_start(view.history, view.turn) :]
        before = [each.foe_total for each in turn if isinstance(each, h.Revealed)]
        goal = (
            f"**Stage {view.quest.stage + 1} of {len(view.quest.sizes)}: match or beat a hidden "
            "foe.**" + (f" It is stronger than the last one's {before[-1]}." if before else "")
        )
    else:
        rivals = [
            f"{named(ENGLISH, match, seat)} {view.strength(seat)}"
            for seat in view.contenders
            if seat != view.me
        ]
        prize = "the game" if view.final else count(view.prize, "shield")
        goal = (
            f"**{'Tie-break: t' if view.tie_break else 'T'}he highest total wins {prize}.** "
            f"Before cards: {', '.join(rivals)}."
        )
    chosen = f" with {grouped(draft.cards, ' + ')}" if draft.cards else " with no cards"
    nothing = "" if options.playable(view) else " You hold no weapon, Ally or Amour to add."
    label = f"Play for {total}" if draft.cards else f"Play nothing ({total})"
    return f"👉 {goal}\nYour total is **{total}**{chosen}.{nothing}", label


def _sponsor(_match: TableMatch, draft: Draft) -> tuple[str, str | None]:
    view, stages = draft.view, draft.view.quest_card.stages
    if not draft.can_sponsor:
        return f"👉 **You cannot sponsor:** {count(stages, 'stage')} need a foe each.", None
    layout = draft.layout
    earned = stages + sum(map(len, layout))
    piles = [
        f"{'✏️' if stage == draft.editing else '▫️'} Stage {stage + 1}: {situation.pile(view, pile)}"
        for stage, pile in enumerate(layout)
    ]
    return lines(
        "👉 **Will you sponsor this quest?**",
        small(
            "You lay the foes that the others must beat, each stage stronger than the last. "
            f"You win no shields, but draw {earned} cards afterwards."
        ),
        *piles,
        None if any(layout) else "I found no way to make your foes rise in strength.",
    ), "Sponsor"


def _join(_match: TableMatch, draft: Draft) -> tuple[str, str | None]:
    prize = count(draft.view.quest_card.shields + draft.view.quest_bonus, "shield")
    return (
        f"👉 **Will you join the quest?**\n-# You draw a card before each stage, and win "
        f"{prize} if you pass them all. Falling costs only the cards that you played."
    ), "Join the quest"


def _enter(match: TableMatch, draft: Draft) -> tuple[str, str | None]:
    entered = draft.view.contenders
    return (
        "👉 **Will you enter the tournament?** With two or more entrants, each draws a card and "
        "plays in secret. "
        + (f"In so far: {all_named(ENGLISH, match, entered)}." if entered else "")
    ).strip(), "Enter"


def _bid(match: TableMatch, draft: Draft) -> tuple[str, str | None]:
    view, bid = draft.view, draft.yes()
    bidding = view.quest.bidding if view.quest else None
    free = view.free_bids(view.me, draft.aside, draft.strikes)
    amount = bid.amount if isinstance(bid, Bid) else 0
    leading = ""
    if bidding and bidding.leader is not None:
        leading = f" {named(ENGLISH, match, bidding.leader)} leads with {bidding.bid}."
    price = (
        f"You have {count(free, 'free bid')}, so winning with {amount} would cost you "
        f"**{count(max(0, amount - free), 'card')}**."
        if options.legal_bids(view, draft.aside, draft.strikes)
        else f"The next bid is {amount}, which is more than you can pay."
    )
    return f"👉 **Only the highest bidder passes this Test.**{leading}\n{price}", f"Bid {amount}"


def _discard(_match: TableMatch, draft: Draft) -> tuple[str, str | None]:
    owed = draft.debt.owed
    return lines(
        f"👉 **Discard {count(owed, 'card') if owed else 'nothing'}.** {_why_discard(draft)}",
        f"Chosen: {grouped(draft.cards)}." if draft.cards else None,
    ), f"Discard {owed}" if owed else "Continue"


def _why_discard(draft: Draft) -> str:
    view, debt = draft.view, draft.debt
    if draft.kind == "pay" and view.quest and view.quest.bidding:
        bid = view.quest.bidding.bid
        free = f", less {count(bid - debt.owed, 'free bid')}" if bid > debt.owed else ""
        return f"That pays your winning bid of {bid}{free}."
    if draft.kind == "trim":
        return (
            f"You may hold only {view.deck.hand_limit} cards. Putting an Ally into play counts too."
        )
    return "The Event calls for it." if debt.owed else "You hold nothing that the Event takes."


_PROMPTS = {
    "play": _play,
    "sponsor": _sponsor,
    "join": _join,
    "enter": _enter,
    "bid": _bid,
    "pay": _discard,
    "trim": _discard,
    "tribute": _discard,
}
