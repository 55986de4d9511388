"""Help for one seat, from its view alone: what the knight would do."""

from bot.games.roundtable.actions import Action
from bot.games.roundtable.opponents import knight, sponsoring
from bot.games.roundtable.opponents.sponsoring import PassReason, SponsorAdvice
from bot.games.roundtable.view import View

__all__ = ["PassReason", "SponsorAdvice", "suggest_move", "suggest_sponsoring"]


def suggest_move(view: View) -> Action:
    """The knight's answer to this seat's open decision. It is legal, and never Merlin's look."""
    return knight.answer(view)


def suggest_sponsoring(view: View) -> SponsorAdvice:
    """The layout to start from, and whether passing is wiser. A quest must be on offer."""
    return sponsoring.advise(view)
