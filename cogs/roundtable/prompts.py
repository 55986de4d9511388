"""Each kind of decision: what it asks, and the controls that answer it."""

from functools import partial
from typing import NamedTuple

from bot.art.roundtable import words
from bot.games.contract import Refusal
from bot.games.roundtable import history as h
from bot.games.roundtable import legality, options
from bot.games.roundtable.actions import Bid, Discard, Play, Strike
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.fee import sponsor_fee, weapons_laid
from bot.games.roundtable.suggestions import PassReason
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark, term
from cogs.presenting.wording import all_named, named
from cogs.roundtable import narration, situation
from cogs.roundtable.cardtext import grouped
from cogs.roundtable.drafts import Draft, seal
from cogs.roundtable.match import SeenTable
from cogs.roundtable.menus import menus
from cogs.ui.controls import control
from cogs.ui.screen import Block, Button, Style, lines, row
from cogs.ui.text import card_words, plain, small

NO = {
    "sponsor": mark("Pass"),
    "join": mark("Stay home"),
    "enter": mark("Pass"),
    "bid": mark("Leave the quest"),
}


class Prompt(NamedTuple):
    words: str
    yes: str | None  # the label of the button that makes the drafted move
    yes_style: Style = "success"
    no_style: Style = "secondary"


def asking(tr: Translator, match: SeenTable, draft: Draft) -> list[Block | None]:
    view = draft.view
    decision, clock = view.awaited[view.me].number, match.seats[view.me].clock
    prompt = _PROMPTS[draft.kind](tr, match, draft)
    problem = _problem(tr, draft) if prompt.yes else None

    def answer(label: str, style: Style, *, agree: bool) -> Button:
        action = draft.yes() if agree else draft.no()
        name = control("roundtable:move", match.id, decision, int(agree), seal(action))
        return Button(label, name, style, agree and bool(problem))

    hint, suggested = None, None
    if move := draft.suggestion:
        hint, label = _suggested(tr, view, move)
        name = control("roundtable:suggested", match.id, decision, seal(move))
        if move != draft.yes():
            suggested = Button(label, name, "success")
        elif draft.kind == "play":
            prompt = prompt._replace(yes_style="primary")
    untouched = draft.kind in ("pay", "trim", "tribute") and not draft.cards
    return [
        situation.stages(tr, view),
        lines(
            prompt.words,
            *_extras(tr, draft.aside, draft.strikes),
            hint,
            f"⚠️ {plain(problem)}" if problem and not untouched else None,
            situation.time_left(tr, clock.deadline) if clock else None,
        ),
        *menus(tr, match, draft),
        row(
            suggested,
            answer(prompt.yes, prompt.yes_style, agree=True) if prompt.yes else None,
            answer(tr(NO[draft.kind]), prompt.no_style, agree=False) if draft.kind in NO else None,
        ),
    ]


def _extras(tr: Translator, allies: Cards, strikes: tuple[Strike, ...]) -> list[str]:
    told = (
        [tr("With this you also put {cards} into play.", cards=grouped(tr, allies))]
        if allies
        else []
    )
    for card, ally in ((card_words(tr, each.card), card_words(tr, each.ally)) for each in strikes):
        told.append(tr("With this you also discard {card} to strike {ally}.", card=card, ally=ally))
    return [small(each) for each in told]


def _suggested(tr: Translator, view: View, move: Play | Discard) -> tuple[str, str]:
    """In words, and as a button's label."""
    allies = move.allies if isinstance(move, Discard) else ()
    if move.cards:
        cards = grouped(tr, move.cards, " + " if isinstance(move, Play) else ", ")
        hint = tr("💡 Suggested: {cards}.", cards=cards)
    elif allies:
        hint, allies = tr("💡 Suggested: put {cards} into play.", cards=grouped(tr, allies)), ()
    else:
        hint = tr("💡 Suggested: keep your cards.")
    told = lines(small(hint), *_extras(tr, allies, move.strikes))
    if isinstance(move, Discard):
        return told, tr("As suggested")
    return told, tr("Suggested ({total})", total=view.strength(view.me, move.cards, move.strikes))


def _problem(tr: Translator, draft: Draft) -> str | None:
    try:
        legality.check(draft.view, draft.yes())
    except Refusal as refusal:
        return refusal.words(tr)
    return None


def play(tr: Translator, _match: SeenTable, draft: Draft) -> Prompt:
    view = draft.view
    total = view.strength(view.me, draft.cards, draft.strikes)
    goal = _stage_goal(tr, view) if view.quest else _tournament_goal(tr, view)
    if draft.cards:
        own = tr(
            "Your total is **{n}** with {cards}.", n=total, cards=grouped(tr, draft.cards, " + ")
        )
        return Prompt(lines(goal, own), tr("Play for {total}", total=total))
    nothing = tr("Play nothing ({total})", total=total)
    if options.playable(view):
        return Prompt(goal, nothing, "secondary")
    return Prompt(lines(goal, small(tr("You hold no weapon, Ally or Amour to add."))), nothing)


def _stage_goal(tr: Translator, view: View) -> str:
    stage = view.quest.stage if view.quest else 0
    if seen := view.quest and view.quest.piles[stage]:
        return tr(
            "👉 **Stage {n}:** match or beat {foe}.",
            n=stage + 1,
            foe=situation.pile(tr, view, seen),
        )
    turn = view.history[narration.turn_start(view.history, view.turn) :]
    before = [each.foe_total for each in turn if isinstance(each, h.Revealed)]
    return lines(
        tr("👉 **Stage {n}: match a hidden foe.**", n=stage + 1),
        small(tr("It is stronger than the last one's {n}.", n=before[-1])) if before else None,
    )


def _tournament_goal(tr: Translator, view: View) -> str:
    goal = (
        tr("👉 **The highest total wins the game.**")
        if view.final
        else tr("👉 **The highest total wins {prize}.**", prize=words.shields(view.prize))
    )
    return lines(goal, small(tr("This is the tie-break.")) if view.tie_break else None)


def layout(tr: Translator, draft: Draft) -> str:
    return lines(
        *(
            small(
                ("✏️ " if stage == draft.editing else "")
                + tr("Stage {n}: {pile}", n=stage + 1, pile=situation.pile(tr, draft.view, pile))
            )
            for stage, pile in enumerate(draft.layout)
        )
    )


def _sponsor(tr: Translator, match: SeenTable, draft: Draft) -> Prompt:
    view, reason = draft.view, draft.advice.pass_reason
    if not draft.can_sponsor:
        cannot = tr("👉 **You cannot sponsor this quest.**")
        return Prompt(lines(cannot, small(tr(PassReason.NO_LAYOUT))), None, no_style="primary")
    rivals = [seat for seat in range(len(view.knights)) if seat != view.me]
    close = [seat for seat in rivals if view.shields_to_win(seat) <= view.quest_prize]
    warning = tr.plural(
        "⚠️ {names} would win the game by finishing it.",
        "⚠️ {names} could each win the game by finishing it.",
        len(close),
        names=all_named(tr, match, close),
    )
    advice = None
    if reason:
        repeats = close and reason == PassReason.RIVAL_COULD_WIN
        advice = small(f"💡 {tr('Passing is wiser.') if repeats else tr(reason)}")
    editing = draft.editing is not None
    told = lines(
        tr("👉 **Will you sponsor this quest?**"),
        None if editing and not view.rules.sponsor_fee else small(_earnings(tr, draft)),
        layout(tr, draft),
        warning if close else None,
        None if editing else advice,
    )
    if close or (reason and not editing):
        return Prompt(
            told,
            tr(term("to sponsor", "Sponsor")),
            "secondary",
            "primary" if reason else "secondary",
        )
    return Prompt(told, tr(term("to sponsor", "Sponsor")))


def _earnings(tr: Translator, draft: Draft) -> str:
    view, earned = draft.view, words.cards(len(draft.layout) + sum(map(len, draft.layout)))
    if not view.rules.sponsor_fee:
        return tr("You lay these foes, and draw {cards}.", cards=earned)
    fee = partial(sponsor_fee, view.quest_card, weapons_laid(draft.layout))
    least, most = fee(0), fee(len(view.knights) - 1)
    if not most:
        return tr("You draw {cards}. So many weapons leave no fee.", cards=earned)
    return tr.plural(
        "You earn {least} to {n} shield and {cards}.",
        "You earn {least} to {n} shields and {cards}.",
        most,
        least=least,
        cards=earned,
    )


def _reach(tr: Translator, view: View) -> str:
    """For a question that has no menu of the hand."""
    cards = options.playable(view)
    amours = sorted(
        (c for c in cards if c in view.deck.amour), key=lambda c: view.deck.amour[c].strength
    )
    best = options.without(tuple(cards), tuple(amours[:-1]))
    return small(tr("Your cards can reach a total of **{n}**.", n=view.strength(view.me, best)))


def _join(tr: Translator, _match: SeenTable, draft: Draft) -> Prompt:
    told = lines(
        tr("👉 **Will you join the quest?**"),
        small(tr("You draw a card before each stage.")),
        _reach(tr, draft.view),
    )
    return Prompt(told, tr("Join the quest"))


def _enter(tr: Translator, match: SeenTable, draft: Draft) -> Prompt:
    entered = all_named(tr, match, draft.view.contenders)
    told = lines(
        tr("👉 **Will you enter the tournament?**"),
        small(tr("Entrants draw a card, then play.")),
        _reach(tr, draft.view),
        small(tr("In so far: {names}.", names=entered)) if entered else None,
    )
    return Prompt(told, tr("Enter"))


def _bid(tr: Translator, match: SeenTable, draft: Draft) -> Prompt:
    view, bid = draft.view, draft.yes()
    bidding = view.quest.bidding if view.quest else None
    free = view.free_bids(view.me, draft.aside, draft.strikes)
    amount = bid.amount if isinstance(bid, Bid) else 0
    notes = []
    if bidding and bidding.leader is not None:
        notes.append(
            tr("{name} leads with {n}.", name=named(tr, match, bidding.leader), n=bidding.bid)
        )
    if options.legal_bids(view, draft.aside, draft.strikes):
        notes.append(
            tr(
                "You have {bids}, so winning with {n} would cost you **{cards}**.",
                bids=words.free_bids(free),
                n=amount,
                cards=words.cards(max(0, amount - free)),
            )
        )
    else:
        notes.append(tr("The next bid is {n}, which is more than you can pay.", n=amount))
    told = lines(tr("👉 **Only the highest bid passes.**"), small(" ".join(notes)))
    return Prompt(told, tr("Bid {n}", n=amount))


def _discard(tr: Translator, _match: SeenTable, draft: Draft) -> Prompt:
    owed = draft.debt.owed
    told = lines(
        tr("👉 **Discard {cards}.**", cards=words.cards(owed))
        if owed
        else tr("👉 **Discard nothing.**"),
        small(_why_discard(tr, draft)),
        tr("Chosen: {cards}.", cards=grouped(tr, draft.cards)) if draft.cards else None,
    )
    return Prompt(told, tr("Discard {n}", n=owed) if owed else tr("Continue"))


def _why_discard(tr: Translator, draft: Draft) -> str:
    view, owed = draft.view, draft.debt.owed
    if draft.kind == "pay" and view.quest and view.quest.bidding:
        bid = view.quest.bidding.bid
        if bid > owed:
            return tr(
                "That pays your winning bid of {n}, less {bids}.",
                n=bid,
                bids=words.free_bids(bid - owed),
            )
        return tr("That pays your winning bid of {n}.", n=bid)
    if draft.kind == "trim":
        limit = tr("You may hold only {cards}.", cards=words.cards(view.deck.hand_limit))
        return f"{limit} {tr('Playing an Ally counts too.')}" if options.asides(view) else limit
    return tr("The Event calls for it.") if owed else tr("You hold nothing that the Event takes.")


_PROMPTS = {
    "play": play,
    "sponsor": _sponsor,
    "join": _join,
    "enter": _enter,
    "bid": _bid,
    "pay": _discard,
    "trim": _discard,
    "tribute": _discard,
}
