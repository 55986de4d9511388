"""Each kind of decision: what it asks, and the moves that answer it."""

from bot.art.roundtable import words
from bot.games.contract import Refusal
from bot.games.roundtable import legality, options
from bot.games.roundtable.actions import Bid, Discard, Pass, Play, Strike
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.opponents import facts
from bot.games.roundtable.ready import weigh
from bot.games.roundtable.strength import pile_total
from bot.games.roundtable.view import View
from bot.i18n import Translator
from cogs.presenting.wording import all_named, more, named
from cogs.roundtable import choices, offers, situation, sponsoring
from cogs.roundtable.cardtext import grouped
from cogs.roundtable.choices import Choice, Prompt
from cogs.roundtable.drafts import Draft, seal
from cogs.roundtable.match import SeenTable
from cogs.roundtable.menus import menus
from cogs.ui.controls import control
from cogs.ui.screen import Block, Button, Caption, lines, rows
from cogs.ui.text import card_words, plain, small


def asking(tr: Translator, match: SeenTable, draft: Draft) -> list[Block | None]:
    view = draft.view
    decision, clock = view.awaited[view.me].number, match.seats[view.me].clock
    prompt = _PROMPTS[draft.kind](tr, match, draft)
    buttons, problems = {}, []
    for label, action, style, _ in prompt.choices:
        try:
            legality.check(view, action)
            refused = False
        except Refusal as refusal:
            refused = True
            problems.append(f"⚠️ {plain(refusal.words(tr))}")
        name = control(
            "roundtable:move", match.id, decision, int(not isinstance(action, Pass)), seal(action)
        )
        buttons[name] = Button(label, name, style, refused)
    first = prompt.choices[0].action
    rest = lines(
        *(small(choice.note) for choice in prompt.choices if choice.note),
        *_extras(tr, _aside(first), getattr(first, "strikes", ())),
        *problems[:1],
        situation.time_left(tr, clock.deadline) if clock else None,
    )
    return [
        Caption(
            lines(prompt.words, prompt.pictured, rest), lines(prompt.words, prompt.legend, rest)
        ),
        *menus(tr, match, draft),
        *rows([*buttons.values(), more(tr, match, "panel")]),
    ]


def _aside(move: object) -> Cards:
    allies: Cards = getattr(move, "allies", ())
    return (*allies, move.amour) if isinstance(move, Bid) and move.amour else allies


def _extras(tr: Translator, allies: Cards, strikes: tuple[Strike, ...]) -> list[str]:
    told = (
        [tr("With this you also put {cards} into play.", cards=grouped(tr, allies))]
        if allies
        else []
    )
    for card, ally in ((card_words(tr, each.card), card_words(tr, each.ally)) for each in strikes):
        told.append(tr("With this you also discard {card} to strike {ally}.", card=card, ally=ally))
    return [small(each) for each in told]


def _play(tr: Translator, match: SeenTable, draft: Draft) -> Prompt:
    view, strikes = draft.view, draft.strikes
    if draft.cards:
        ready = [weigh(view, draft.cards, strikes)]
        offered = [choices.own_play(tr, ready[0], strikes)]
    else:
        ready, knights = offers.plays(match, strikes), offers.knights_move(match)
        marked = offers.has_hints(match) and len(ready) > 1 and isinstance(knights, Play)
        offered = choices.plays(
            tr, ready, strikes, getattr(knights, "cards", ()) if marked else None
        )
    notes = (
        _stage_notes(tr, view) if view.quest else [tr("This is the tie-break.")] * view.tie_break
    )
    if any(each.chance and each.chance < 1 for each in ready):
        notes.append(tr("Chances are estimates."))
    if any(choice.label.startswith(choices.PICK) for choice in offered):
        notes.append(tr("💡 is a computer's pick."))
    hopeless = None
    if all(each.chance == 0 for each in ready):
        hopeless = (
            tr("⚠️ These cards are sure to lose.")
            if draft.cards
            else tr("⚠️ Nothing in your hand is enough.")
        )
    told = lines(goal(tr, view), small(" ".join(notes)) if notes else None, hopeless)
    chosen = (
        tr(
            "Your total is **{n}** with {cards}.",
            n=ready[0].total,
            cards=grouped(tr, draft.cards, " + "),
        )
        if draft.cards
        else ""
    )
    return Prompt(told, offered, chosen)


def goal(tr: Translator, view: View) -> str:
    if view.quest is None:
        if view.final:
            return tr("👉 **The highest total wins the game.**")
        return tr("👉 **The highest total wins {prize}.**", prize=words.shields(view.prize))
    stage = view.quest.stage
    if seen := view.quest.piles[stage]:
        foe = situation.pile(tr, view, seen)
        return tr("👉 **Stage {n}:** match or beat {foe}.", n=stage + 1, foe=foe)
    return tr("👉 **Stage {n}: match a hidden foe.**", n=stage + 1)


def _stage_notes(tr: Translator, view: View) -> list[str]:
    notes = []
    if view.quest and not view.quest.piles[view.quest.stage]:
        piles = [pile for pile in view.quest.piles[: view.quest.stage] if pile]
        if last := max((pile_total(view.deck, view.quest_card, pile) for pile in piles), default=0):
            notes.append(tr("It is over {n}.", n=last))
        notes += filter(None, [situation.stronger(tr, view)])
    return notes


def _reach(tr: Translator, view: View) -> str:
    return tr(
        "Your cards can reach a total of **{n}**.", n=view.strength(view.me, facts.all_in(view))
    )


def _join(tr: Translator, _match: SeenTable, draft: Draft) -> Prompt:
    view = draft.view
    notes = (
        tr("You draw a card before each stage."),
        _reach(tr, view),
        situation.stronger(tr, view),
    )
    told = lines(tr("👉 **Will you join the quest?**"), small(" ".join(filter(None, notes))))
    stay = Choice(tr("Stay home"), draft.no(), "secondary")
    return Prompt(told, [Choice(tr("Join the quest"), draft.yes(), "success"), stay])


def _enter(tr: Translator, match: SeenTable, draft: Draft) -> Prompt:
    entered = all_named(tr, match, draft.view.contenders)
    told = lines(
        tr("👉 **Will you enter the tournament?**"),
        small(f"{tr('Entrants draw a card, then play.')} {_reach(tr, draft.view)}"),
        small(tr("In so far: {names}.", names=entered)) if entered else None,
    )
    stay = Choice(tr("Pass"), draft.no(), "secondary")
    return Prompt(told, [Choice(tr("Enter"), draft.yes(), "success"), stay])


def _bid(tr: Translator, match: SeenTable, draft: Draft) -> Prompt:
    view = draft.view
    moves = [draft.yes()] if "bid" in draft.ticks else draft.ready()
    offered = [choices.bid(tr, view, move) for move in moves if isinstance(move, Bid)]
    notes = []
    if (bidding := view.quest and view.quest.bidding) and bidding.leader is not None:
        notes.append(
            tr("{name} leads with {n}.", name=named(tr, match, bidding.leader), n=bidding.bid)
        )
    if offered:
        free = words.free_bids(view.free_bids(view.me, _aside(moves[0]), draft.strikes))
        notes.append(tr("Only the winner discards. You have {bids}.", bids=free))
    else:
        least = options.legal_bids(view).start
        notes.append(tr("The next bid is {n}, which is more than you can pay.", n=least))
    offered.append(Choice(tr("Leave the quest"), draft.no(), "secondary"))
    return Prompt(lines(tr("👉 **Only the highest bid passes.**"), small(" ".join(notes))), offered)


def _discard(tr: Translator, _match: SeenTable, draft: Draft) -> Prompt:
    owed = draft.debt.owed
    offered = [choices.discard(tr, move) for move in draft.ready() if isinstance(move, Discard)]
    own = tr("Discard {n}", n=owed) if owed else tr("Discard nothing")
    told = lines(
        tr("👉 **Discard {cards}.**", cards=words.cards(owed))
        if owed
        else tr("👉 **Discard nothing.**"),
        small(_why_discard(tr, draft)),
    )
    chosen = tr("Chosen: {cards}.", cards=grouped(tr, draft.cards)) if draft.cards else ""
    return Prompt(told, offered or [Choice(own, draft.yes(), "success")], chosen)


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
    "play": _play,
    "sponsor": sponsoring.prompt,
    "join": _join,
    "enter": _enter,
    "bid": _bid,
    "pay": _discard,
    "trim": _discard,
    "tribute": _discard,
}
