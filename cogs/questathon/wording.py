"""A run, told in words."""

from fractions import Fraction

from bot.games.questathon.deck import Star
from bot.games.questathon.dice import STARS, Dice
from bot.games.questathon.view import Attempt, View
from cogs.ui.screen import lines
from cogs.ui.text import count, plain, small

ENDINGS = {
    "day-out": "The day is out.",
    "exhausted": "Too few dice are left for another Quest, so you collapse, happy and exhausted.",
    "quit": "The run ended early, and counts as it stood.",
}


def faces(dice: Dice) -> str:
    return " ".join(map(str, dice)) or "empty"


def needs(star: Star) -> str:
    words = {"+": "{} or more", "-": "{} or less"}
    if set(star) == {"any"}:
        return "any die" if len(star) == 1 else f"any {len(star)} dice"
    slots = [
        "any" if slot == "any" else words.get(slot[-1], "a {}").format(slot[0]) for slot in star
    ]
    return slots[0] if len(star) == 1 else f"{len(star)} dice ({'; '.join(slots)})"


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    rounded = round(chance * 100)
    if rounded in (0, 100) and 0 < chance < 1:
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def score(view: View) -> str:
    return f"{view.score} of {STARS * len(view.deck.quests)} Stars"


def position(view: View) -> str:
    """The card, the dice and the score."""
    card = view.card
    stars = []
    for number, star in enumerate(card.stars):
        if number < len(view.assigned):
            dice = view.assigned[number]
            mark, state = ("⭐", f" met with {faces(dice)}") if dice else ("❌", " missed")
        else:
            mark, state = ("▶️", " **now**") if number == view.star else ("▫️", "")
        slots = " ".join(f"`{slot}`" for slot in star)
        stars.append(f"{mark} Star {number + 1}: {slots}{state}")
    ahead = f"{count(len(view.to_come), 'Quest')} to come" if view.to_come else "the last Quest"
    return lines(
        f"**Quest {view.turn} of {len(view.deck.quests)}: {plain(card.name)}**",
        card.text and small(plain(card.text)),
        *stars,
        f"🎲 Supply **{view.supply}** · pool **{faces(view.pool)}** · lost **{view.lost}**",
        f"🏅 Score **{view.score}** · {ahead}",
    )


def last_roll(view: View) -> str | None:
    if not view.attempts:
        return None
    attempt = view.attempts[-1]
    words = [f"You rolled **{faces(attempt.rolled)}**."]
    if ones := attempt.rolled.count(1):
        words.append("The 1 is lost." if ones == 1 else f"The {ones} dice showing 1 are lost.")
    words.append(_outcome(attempt))
    if attempt.turn < view.turn or (view.ending and view.ending != "quit"):
        won = sum(each.outcome == "met" for each in view.attempts if each.turn == attempt.turn)
        words.append(f"That Quest earned {won} of {STARS}.")
    return " ".join(filter(None, words))


def _outcome(attempt: Attempt) -> str:
    star = f"Star {attempt.star + 1}"
    return {
        "met": f"{star} is met with {faces(attempt.assigned)}.",
        "missed": f"{star} is missed.",
        "taken-back": "Second Wind: the pool is back in your supply.",
        "open": "",
    }[attempt.outcome]


def grid(view: View) -> str:
    """Stars met and missed, which gives away neither the Quests nor the dice."""
    marks = {"met": "⭐", "missed": "⬛"}
    played = [marks[attempt.outcome] for attempt in view.attempts if attempt.outcome in marks]
    played += ["⬜"] * (STARS * len(view.deck.quests) - len(played))
    quests = ["".join(played[first : first + STARS]) for first in range(0, len(played), STARS)]
    return "\n".join(" ".join(quests[first : first + 3]) for first in range(0, len(quests), 3))
