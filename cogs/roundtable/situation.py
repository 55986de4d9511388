"""How the table stands, in words: the Story card, the seats, the stages and who is awaited."""

from collections.abc import Hashable

from cachetools import LRUCache, cached

from bot.art.roundtable import words
from bot.games.roundtable.deck import Cards, Quest
from bot.games.roundtable.strength import foe_strength, pile_total
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark, term
from cogs.presenting.wording import all_named, named
from cogs.roundtable.cardtext import describe, grouped, rank_name
from cogs.roundtable.match import SeenTable
from cogs.ui.screen import lines
from cogs.ui.text import card_words, countdown, small

WAITING = {
    "sponsor": mark("⏳ Waiting for {names} to sponsor or pass."),
    "join": mark("⏳ Waiting for {names} to join or stay home."),
    "enter": mark("⏳ Waiting for {names} to enter or pass."),
    "play": mark("⏳ Waiting for {names} to play in secret."),
    "bid": mark("⏳ Waiting for {names} to bid or leave."),
    "pay": mark("⏳ Waiting for {names} to pay for the bid."),
    "trim": mark("⏳ Waiting for {names} to discard down to the hand limit."),
    "tribute": mark("⏳ Waiting for {names} to discard."),
}
PAUSED = {
    "idle": mark("Nobody was playing, so the game is paused."),
    "agreed": mark("The game is paused."),
    "unreachable": mark(
        "I could not post in this channel, so the game is paused. Give me back my permissions "
        "here or, in a private thread, mention me to add me. Then press **Resume**."
    ),
}


def title(tr: Translator, view: View) -> str:
    if view.final:
        return tr("The final tournament")
    if view.card:
        return tr("Turn {n}: {card}", n=view.turn, card=card_words(tr, view.card))
    return tr("Turn {n}", n=view.turn)


def story(tr: Translator, view: View) -> str:
    """What the Story card means."""
    card = view.story_card
    if card is None:
        return tr("The highest total wins the game.") if view.final else ""
    meaning = describe(tr, card, view.rules)
    if isinstance(card, Quest) and view.quest_bonus:
        bonus = tr("Finishers gain {shields} more.", shields=words.shields(view.quest_bonus))
        return f"{meaning} {bonus}"
    return meaning


def stronger(tr: Translator, view: View) -> str:
    """The foes that this quest names, with what they are worth on it."""
    quest, foes = view.quest_card, view.deck.foe
    if quest.foes == "all":
        return tr("Every foe fights at its higher strength.")
    named_foes = [
        f"{card_words(tr, name)}\N{NO-BREAK SPACE}{foe_strength(foes[name], quest)}"
        for name in quest.foes
        if name in foes
    ]
    return tr("Stronger here: {foes}.", foes=named_foes) if named_foes else ""


def standing(tr: Translator, view: View, seat: int) -> str:
    knight, ranks = view.knights[seat], view.deck.ranks
    rank = rank_name(tr, view.deck, knight.rank)
    if knight.rank == len(ranks):
        return rank
    cost = ranks[knight.rank].shields
    return tr.plural(
        "{rank}, {has}/{n} shield", "{rank}, {has}/{n} shields", cost, rank=rank, has=knight.shields
    )


def in_play(tr: Translator, view: View, seat: int) -> str:
    knight, strength = view.knights[seat], view.strength(seat)
    if cards := knight.allies + knight.amours:
        return tr("strength {n} with {cards}", n=strength, cards=grouped(tr, cards))
    return tr("strength {n}", n=strength)


def _table(tr: Translator, match: SeenTable, view: View) -> Hashable:
    """All that `seats` reads. It is public, so one text serves the board and every panel."""
    quest = view.quest and (view.quest.sponsor, view.step == "invite", view.contenders)
    company = [(seat.member, seat.computer, seat.presence) for seat in match.seats]
    return tr, match.deck.content_hash, match.rules, view.card, view.knights, quest, *company


@cached(LRUCache(512), _table)
def seats(tr: Translator, match: SeenTable, view: View) -> str:
    told = []
    for number, seat in enumerate(match.seats):
        parts = [
            named(tr, match, number),
            standing(tr, view, number),
            in_play(tr, view, number),
            tr(words.cards_held(view.knights[number].hand_size)),
        ]
        if view.quest and view.quest.sponsor == number:
            parts.append(tr("sponsor"))
        elif view.quest and view.step != "invite" and number not in view.contenders:
            parts.append(tr("out of this quest"))
        if seat.human and not seat.present:
            parts.append(tr("a computer is standing in"))
        told.append(" · ".join(parts))
    return lines(*told)


def stand_ins(tr: Translator, match: SeenTable) -> str:
    """The picture does not show them."""
    absent = [n for n, seat in enumerate(match.seats) if seat.human and not seat.present]
    return (
        small(tr("A computer is standing in for {names}.", names=all_named(tr, match, absent)))
        if absent
        else ""
    )


def pile(tr: Translator, view: View, cards: Cards) -> str:
    if not cards:
        return tr(term("a stage with no cards", "empty"))
    if cards[0] in view.deck.test:
        return card_words(tr, cards[0])
    return f"{grouped(tr, cards, ' + ')} = **{pile_total(view.deck, view.quest_card, cards)}**"


def stages(tr: Translator, view: View) -> str | None:
    """The piles still face down, with the cards of any that this viewer knows."""
    if view.quest is None or view.quest.revealed == len(view.quest.sizes):
        return None
    piles = list(enumerate(zip(view.quest.sizes, view.quest.piles, strict=True), 1))
    hidden = piles[view.quest.revealed :]
    told = [
        tr(
            "stage {n} has {cards}",
            n=n,
            cards=pile(tr, view, cards) if cards else words.cards_held(size),
        )
        for n, (size, cards) in hidden
    ]
    return tr("🎴 Face down: {stages}.", stages="; ".join(told))


def waiting(tr: Translator, match: SeenTable, view: View) -> str:
    if match.status == "paused":
        closes = tr(
            "Deadline to resume: {when}.", when=countdown(match.details.deadline or match.now)
        )
        return f"⏸️ {tr(PAUSED[match.details.reason or 'agreed'])} {closes}"
    awaited = sorted(view.awaited)
    if not awaited:
        return ""
    deadlines = [clock.deadline for seat in awaited if (clock := match.seats[seat].clock)]
    return lines(
        tr(WAITING[view.awaited[awaited[0]].kind], names=all_named(tr, match, awaited)),
        time_left(tr, min(deadlines)) if deadlines else None,
    )


def time_left(tr: Translator, deadline: float) -> str:
    return small(tr("Deadline: {when}", when=countdown(deadline)))


def ready(tr: Translator, match: SeenTable, view: View) -> str:
    """Those whose secret play is in."""
    playing = any(decision.kind == "play" for decision in view.awaited.values())
    done = [seat for seat in sorted(view.contenders) if playing and seat not in view.awaited]
    return tr("Ready: {names}.", names=all_named(tr, match, done)) if done else ""
