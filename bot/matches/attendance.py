"""Leaving and coming back, and what the members at a table can agree on."""

from dataclasses import dataclass

from bot.games.contract import Refusal
from bot.matches import lobby
from bot.matches.commands import Command
from bot.matches.details import Motion, Reason
from bot.matches.match import AnyMatch, Member, Stale
from bot.matches.match_view import MatchFacts


class Leave(Command[AnyMatch]):
    """Give up a seat: to the stand-in at a table, for good in a lobby or a solo game."""

    def apply(self, match: AnyMatch) -> None:
        number = match.seat_of(self.member)
        seat = match.seats[number]
        match.require_open()
        if match.status == "lobby":
            lobby.Leave(self.member).apply(match)
            return
        if seat.presence != "left":
            match.note("left", number)
        seat.presence, seat.absent_from = "left", seat.absent_from or match.turn
        if not voters(match, "end"):
            match.close("deserted")
        elif match.status == "playing" and not voters(match, "pause"):
            pause(match, "idle")
        else:
            settle(match)


class ComeBack(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        number = match.seat_of(self.member)
        match.require_open()
        if match.seats[number].present:
            raise Stale("You already have your seat.")
        match.seats[number].take_back()
        match.note("back", number)


class Attend(Command[AnyMatch]):
    """The member has answered a question ahead, which shows that they are here as a move does."""

    def apply(self, match: AnyMatch) -> None:
        number = match.seat_of(self.member)
        match.require_open()
        if not match.seats[number].present:
            match.note("back", number)
        match.seats[number].take_back()


@dataclass(frozen=True)
class Vote(Command[AnyMatch]):
    motion: Motion
    seconding: bool = False  # only in answer to someone else's request

    def apply(self, match: AnyMatch) -> None:
        motion, votes = self.motion, match.details.votes
        if self.seconding and motion not in votes:
            raise Refusal("That request has lapsed.")
        number = _voter(match, self.member, motion)
        if match.origin.refereed:
            raise Refusal(
                "A competition's table cannot be paused or ended by its players. "
                "If you must go, /{game} leave gives up your seat.",
                game=match.book.name,
            )
        if motion == "pause" and match.status != "playing":
            raise Refusal("Only a game in play can be paused.")
        votes[motion] = sorted({*votes.get(motion, ()), number})
        settle(match)


class PlayOn(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        number = _voter(match, self.member, "end")
        if match.details.votes:
            match.note("played-on", number)
        match.details.votes = {}


class Resume(Command[AnyMatch]):
    def apply(self, match: AnyMatch) -> None:
        number = match.seat_of(self.member)
        match.require_open()
        if match.status != "paused":
            raise Stale("The game is not paused.")
        go_on(match)
        match.seats[number].take_back()
        match.note("resumed", number)
        for seat in match.seats:
            seat.misses = 0


def voters(match: MatchFacts, motion: Motion) -> list[int]:
    """Who must agree. Someone who has only fallen silent keeps a say in ending the game."""
    return [
        number
        for number, seat in enumerate(match.seats)
        if seat.present or (seat.human and motion == "end" and seat.presence == "away")
    ]


def settle(match: AnyMatch) -> None:
    """Carry a request that has no objector left, and drop one that has no backer."""
    asked = match.details.votes
    votes = match.details.votes = {
        motion: backers
        for motion, ayes in match.details.votes.items()
        if (backers := [seat for seat in ayes if seat in voters(match, motion)])
    }
    for motion in sorted(asked.keys() - votes.keys()):
        match.note("pause-lapsed" if motion == "pause" else "end-lapsed", asked[motion][0])
    carried = [motion for motion, ayes in votes.items() if ayes == voters(match, motion)]
    if "end" in carried:
        match.close("agreed")
    elif "pause" in carried:
        pause(match, "agreed")


def pause(match: AnyMatch, reason: Reason) -> None:
    if match.origin.refereed and reason == "idle":  # other tables are waiting for it
        match.close("deserted")
        return
    match.status = "paused"
    match.details.reason, match.details.deadline = reason, None
    match.details.votes = {}


def go_on(match: AnyMatch) -> None:
    match.status = "playing"
    match.details.reason = match.details.deadline = None


def _voter(match: AnyMatch, member: Member, motion: Motion) -> int:
    number = match.seat_of(member)
    match.require_open()
    if number not in voters(match, motion):
        raise Refusal("Take your seat back first.")
    return number
