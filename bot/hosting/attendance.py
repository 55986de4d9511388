"""Leaving and coming back, and what the members at a table can agree on."""

from bot.games.contract import Refusal
from bot.hosting import lobby
from bot.hosting.match import Match, Motion, Reason, Stale
from bot.storage.games import Member


def leave(match: Match, member: Member) -> None:
    """Give up a seat: to the stand-in at a table, for good in a lobby or a solo game."""
    number = match.seat_of(member)
    match.require_open()
    if match.status == "lobby":
        lobby.leave(match, member)
        return
    seat = match.seats[number]
    seat.presence, seat.absent_from = "left", seat.absent_from or match.turn
    if not voters(match, "end"):
        match.close("deserted")
    elif match.status == "playing" and not voters(match, "pause"):
        pause(match, "idle")


def come_back(match: Match, member: Member) -> None:
    seat = match.seats[match.seat_of(member)]
    match.require_open()
    if seat.present:
        raise Stale("You already have your seat.")
    seat.take_back()


def voters(match: Match, motion: Motion) -> list[int]:
    """Who must agree. Someone who has only fallen silent keeps a say in ending the game."""
    return [
        number
        for number, seat in enumerate(match.seats)
        if seat.present or (seat.human and motion == "end" and seat.presence == "away")
    ]


def vote(match: Match, member: Member, motion: Motion) -> None:
    number = _voter(match, member, motion)
    if motion == "pause" and match.status != "playing":
        raise Refusal("Only a game in play can be paused.")
    ayes = match.sitting.votes[motion] = sorted({*match.sitting.votes.get(motion, ()), number})
    if set(voters(match, motion)) <= set(ayes):
        if motion == "pause":
            pause(match, "agreed")
        else:
            match.close("agreed")


def second(match: Match, member: Member, motion: Motion) -> None:
    """Agree to what someone else has asked for."""
    if motion not in match.sitting.votes:
        raise Refusal("That request has lapsed.")
    vote(match, member, motion)


def play_on(match: Match, member: Member) -> None:
    _voter(match, member, "end")
    match.sitting.votes = {}


def pause(match: Match, reason: Reason) -> None:
    match.status = "paused"
    match.sitting.reason, match.sitting.deadline = reason, None
    match.sitting.votes = {}


def resume(match: Match, member: Member) -> None:
    own = match.seats[match.seat_of(member)]
    match.require_open()
    if match.status != "paused":
        raise Stale("The game is not paused.")
    match.status = "playing"
    match.sitting.reason = match.sitting.deadline = None
    own.take_back()
    for seat in match.seats:
        seat.misses = 0


def _voter(match: Match, member: Member, motion: Motion) -> int:
    number = match.seat_of(member)
    match.require_open()
    if number not in voters(match, motion):
        raise Refusal("Take your seat back first.")
    return number
