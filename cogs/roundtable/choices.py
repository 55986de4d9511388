"""The buttons that answer a decision in one press, and what each says of its move."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.art.roundtable import words
from bot.games.roundtable.actions import Action, Bid, Discard, Play, Strike
from bot.games.roundtable.deck import Cards
from bot.games.roundtable.options import without
from bot.games.roundtable.ready import MOST, Ready
from bot.games.roundtable.view import View
from bot.i18n import Translator
from cogs.roundtable.cardtext import grouped
from cogs.ui.screen import Style

# Letters of cards' names, beyond which they go in a line above the buttons. Four buttons get fewer,
# so that they share rows.
NAMES, FEW_NAMES = 24, 10
PICK = "💡"


class Choice(NamedTuple):
    label: str
    action: Action
    style: Style = "primary"
    note: str = ""  # the cards that its label has no room for


class Prompt(NamedTuple):
    words: str
    choices: list[Choice]
    pictured: str = ""  # more words, which a picture stands for
    legend: str = ""  # and those that only a picture needs


def plays(
    tr: Translator, ready: Sequence[Ready], strikes: tuple[Strike, ...], pick: Cards | None
) -> list[Choice]:
    room = NAMES if len(ready) < MOST else FEW_NAMES
    found = [play(tr, each, strikes, room, ready[:place]) for place, each in enumerate(ready)]
    return [
        marked(choice) if pick is not None and sorted(pick) == sorted(each.cards) else choice
        for choice, each in zip(found, ready, strict=True)
    ]


def marked(choice: Choice) -> Choice:
    return choice._replace(label=f"{PICK} {choice.label}")


def play(
    tr: Translator,
    ready: Ready,
    strikes: tuple[Strike, ...],
    room: int = NAMES,
    cheaper: Sequence[Ready] = (),
) -> Choice:
    action, names = Play(ready.cards, strikes), " + ".join(map(tr.card, ready.cards))
    if ready.chance == 0:
        label = tr("Give up, playing {cards}", cards=words.cards(len(ready.cards)))
        return Choice(label if names else tr("Give up"), action, "secondary")
    if len(names) > room and len(ready.cards) > 1:
        note = f"**{ready.total}** = {_sum(tr, ready, cheaper)}"
        return Choice(f"⚔️ {ready.total}{_chance(tr, ready)}", action, note=note)
    label = tr("{cards}: {total}", cards=names or tr("No cards"), total=ready.total)
    return Choice(label + _chance(tr, ready), action)


def _sum(tr: Translator, ready: Ready, cheaper: Sequence[Ready]) -> str:
    """A play that only adds to a cheaper one names what it adds."""
    for other in reversed(cheaper):
        if len(other.cards) > 1 and other.chance != 0 and set(other.cards) < set(ready.cards):
            return f"**{other.total}** + {grouped(tr, without(ready.cards, other.cards), ' + ')}"
    return grouped(tr, ready.cards, " + ")


def own_play(tr: Translator, ready: Ready, strikes: tuple[Strike, ...]) -> Choice:
    """Of cards that the menu shows."""
    if ready.chance == 0:
        return play(tr, ready, strikes)
    label = tr("Play for {total}", total=ready.total) + _chance(tr, ready)
    return Choice(label, Play(ready.cards, strikes), "success")


def _chance(tr: Translator, ready: Ready) -> str:
    return "" if ready.chance is None else f" · {tr.number(ready.chance, '0%')}"


def bid(tr: Translator, view: View, move: Bid) -> Choice:
    aside = (*move.allies, move.amour) if move.amour else move.allies
    cost = move.amount - view.free_bids(view.me, aside, move.strikes)
    price = tr(words.cards_held(cost)) if cost > 0 else tr("free")
    return Choice(f"{tr('Bid {n}', n=move.amount)} · {price}", move)


def discard(tr: Translator, move: Discard) -> Choice:
    if not move.cards:
        return Choice(tr("Discard nothing"), move)
    names = ", ".join(map(tr.card, move.cards))
    if len(names) <= NAMES:
        return Choice(tr("Discard {cards}", cards=names), move)
    note = tr("The weakest: {cards}.", cards=grouped(tr, move.cards))
    return Choice(tr("Discard the weakest"), move, note=note)
