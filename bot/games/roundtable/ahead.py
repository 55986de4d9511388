"""The questions on their way to a seat, which it can answer before they are asked."""

from typing import Literal, NamedTuple

from bot.games.roundtable.actions import Action, Join, Pass
from bot.games.roundtable.view import View

AheadKind = Literal["sponsor", "join", "enter"]
AHEAD_KINDS: tuple[AheadKind, ...] = ("sponsor", "join", "enter")


class Upcoming(NamedTuple):
    """A question that this seat can answer before it is asked.

    Its key stays the same until then, and no other question of the game has it. Keys are
    negative, so one can be stored wherever a decision's number can.
    """

    kind: AheadKind
    key: int

    @property
    def takes_yes(self) -> bool:
        """Sponsoring needs a layout, so it can only be declined ahead."""
        return self.kind != "sponsor"


def upcoming(view: View) -> tuple[Upcoming, ...]:
    """The questions on their way to this seat, soonest first. An open decision is not one.

    One may never be asked: someone earlier may sponsor, or nobody may.
    """
    kinds: list[AheadKind] = []
    queued = view.seat in view.queue
    if view.step == "offer-quest" and view.seat is not None:
        if queued and len(view.hand) >= view.quest_card.stages:
            kinds.append("sponsor")
        rival_may_sponsor = any(seat != view.seat for seat in (*view.awaited, *view.queue))
        if view.rules.joining and rival_may_sponsor:
            kinds.append("join")
    elif view.step == "invite" and queued:
        kinds.append("join")
    elif view.step == "call-entrants" and queued:
        kinds.append("enter")
    return tuple(_question(view, kind) for kind in kinds)


def asked_now(view: View) -> Upcoming | None:
    """This seat's open decision as `upcoming` gave it, if it is of a kind that can be foreseen."""
    decision = view.decision
    kinds = (kind for kind in AHEAD_KINDS if decision and decision.kind == kind)
    return next((_question(view, kind) for kind in kinds), None)


def answer_ahead(view: View, key: int, *, yes: bool) -> Action | None:
    """The move that a stored answer makes, or None unless its question is the one now open."""
    question = asked_now(view)
    if question is None or question.key != key or (yes and not question.takes_yes):
        return None
    return Join() if yes else Pass()


def answerable_ahead(view: View, move: Action) -> bool:
    """Whether a stored answer could make this move."""
    return asked_now(view) is not None and move in (Join(), Pass())


def _question(view: View, kind: AheadKind) -> Upcoming:
    place = view.turn * len(AHEAD_KINDS) + AHEAD_KINDS.index(kind)
    return Upcoming(kind, -(place * len(view.knights) + view.me))
