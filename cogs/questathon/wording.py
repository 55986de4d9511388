"""A run, told in words."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby

from bot.games.questathon.deck import Star
from bot.games.questathon.dice import STARS, Dice
from bot.games.questathon.view import Attempt, View
from bot.i18n import Translator, mark
from cogs.ui.screen import lines
from cogs.ui.text import card_words, small

ENDINGS = {
    "day-out": mark("The day is out."),
    "exhausted": mark("Too few dice are left for another Quest."),
    "quit": mark("The run ended early, and counts as it stood."),
}
SLOTS = {"+": mark("{face} or more"), "-": mark("{face} or less")}
OUTCOMES = {
    "met": mark("Star {n} is met with {dice}."),
    "missed": mark("Star {n} is missed."),
    "taken-back": mark("Second Wind: the pool is back in the supply."),
}
MARKS = {"met": "⭐", "missed": "❌"}


def faces(dice: Dice) -> str:
    return " ".join(map(str, dice))


def needs(tr: Translator, star: Star) -> str:
    if set(star) == {"any"}:
        return tr.plural("any die", "any {n} dice", len(star))
    slots = [
        tr("any") if slot == "any" else tr(SLOTS.get(slot[-1], mark("a {face}")), face=slot[0])
        for slot in star
    ]
    if len(star) == 1:
        return slots[0]
    return tr.plural("{n} die ({slots})", "{n} dice ({slots})", len(star), slots="; ".join(slots))


def percent(tr: Translator, chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    rounded = round(chance * 100)
    if rounded in (0, 100) and 0 < chance < 1:
        return f"<{tr.number(0.01, '0%')}" if rounded == 0 else f">{tr.number(0.99, '0%')}"
    return tr.number(rounded / 100, "0%")


def score(tr: Translator, view: View) -> str:
    most = STARS * len(view.deck.quests)
    return tr.plural("{score} of {n} Star", "{score} of {n} Stars", most, score=view.score)


def position(tr: Translator, view: View) -> str:
    """The card, the dice and the score."""
    card, left = view.card, len(view.to_come)
    title = tr(
        "**Quest {n} of {quests}: {card}**",
        n=view.turn,
        quests=len(view.deck.quests),
        card=card_words(tr, card.name),
    )
    dice = tr(
        "🎲 Supply **{supply}** · pool **{pool}** · lost **{lost}**",
        supply=view.supply,
        pool=faces(view.pool) or tr("empty"),
        lost=view.lost,
    )
    ahead = tr.plural("{n} Quest to come", "{n} Quests to come", left)
    return lines(
        title,
        card.text and small(card_words(tr, card.text)),
        *(_star(tr, view, number) for number in range(len(card.stars))),
        dice,
        f"🏅 {tr('Score **{n}**', n=view.score)} · {ahead if left else tr('the last Quest')}",
    )


def _star(tr: Translator, view: View, number: int) -> str:
    dice = view.assigned[number] if number < len(view.assigned) else None
    if dice:
        words = mark("⭐ Star {n}: {slots} met with {dice}")
    elif dice is not None:
        words = mark("❌ Star {n}: {slots} missed")
    elif number == view.star:
        words = mark("▶️ Star {n}: {slots} **now**")
    else:
        words = mark("▫️ Star {n}: {slots}")
    slots = " ".join(
        f"`{tr('any') if slot == 'any' else slot}`" for slot in view.card.stars[number]
    )
    return tr(words, n=number + 1, slots=slots, dice=faces(dice or ()))


def last_roll(tr: Translator, view: View, name: str | None = None) -> str | None:
    """To the player, or with their name to anyone."""
    if not view.attempts:
        return None
    attempt = view.attempts[-1]
    rolled = mark("{name} rolled **{dice}**.") if name else mark("You rolled **{dice}**.")
    told = [tr(rolled, name=name, dice=faces(attempt.rolled))]
    if ones := attempt.rolled.count(1):
        told.append(tr.plural("The 1 is lost.", "The {n} dice showing 1 are lost.", ones))
    return " ".join(filter(None, [*told, _outcome(tr, attempt), quest_earned(tr, view)]))


def would_roll(tr: Translator, view: View) -> str:
    """Of a roll that was not made, given the view after it."""
    attempt = view.attempts[-1]
    rolled = tr("In that run it would have rolled **{dice}**.", dice=faces(attempt.rolled))
    return f"{rolled} {MARKS.get(attempt.outcome, '⭐' if view.ways else '❌')}"


def played_on(tr: Translator, rolls: Sequence[Attempt]) -> str:
    """Rolls of one die each, a line for each Quest."""
    told = [tr("⏩ **Played on**, a die for each Star:")]
    for turn, attempts in groupby(rolls, lambda attempt: attempt.turn):
        each = (f"**{faces(a.rolled)}** {MARKS.get(a.outcome, '')}".strip() for a in attempts)
        told.append(small(tr("Quest {n}: {rolls}", n=turn, rolls=" · ".join(each))))
    return lines(*told)


def quest_earned(tr: Translator, view: View) -> str:
    """If the last roll finished a Quest."""
    turn = view.attempts[-1].turn if view.attempts else view.turn
    if turn == view.turn and view.ending in (None, "quit"):
        return ""
    won = sum(each.outcome == "met" for each in view.attempts if each.turn == turn)
    return tr("Quest {quest} earned {n} of {most} Stars.", quest=turn, n=won, most=STARS)


def _outcome(tr: Translator, attempt: Attempt) -> str:
    words = OUTCOMES.get(attempt.outcome)
    return tr(words, n=attempt.star + 1, dice=faces(attempt.assigned)) if words else ""


def grid(view: View) -> str:
    """Stars met and missed, which gives away neither the Quests nor the dice."""
    marks = {"met": "⭐", "missed": "⬛"}
    played = [marks[attempt.outcome] for attempt in view.attempts if attempt.outcome in marks]
    played += ["⬜"] * (STARS * len(view.deck.quests) - len(played))
    quests = ["".join(played[first : first + STARS]) for first in range(0, len(played), STARS)]
    return "\n".join(" ".join(quests[first : first + 3]) for first in range(0, len(quests), 3))
