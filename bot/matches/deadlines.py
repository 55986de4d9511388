"""Deadlines: setting them after each change, and what happens when one passes."""

from typing import NamedTuple

from bot.matches import attendance
from bot.matches.details import Clock, Pace
from bot.matches.match import AnyMatch
from bot.matches.origin import Competition

MINUTE, HOUR, DAY = 60, 3600, 86400


class Timing(NamedTuple):
    decision: int
    long_decision: int
    notice: int
    lobby: int
    alone: int  # before a lone member's game pauses
    paused: int


TIMINGS: dict[Pace, Timing] = {
    "live": Timing(2 * MINUTE, 4 * MINUTE, 20, 15 * MINUTE, HOUR, DAY),
    "relaxed": Timing(DAY, DAY, 0, DAY, DAY, 7 * DAY),
}
IDLE_RUN = 7 * DAY
MISSES = 3  # in a row, before the stand-in takes the seat
GRACE = 30  # a deadline this soon after an outage was no fair deadline
LATE = MINUTE  # one noticed this late means that the bot itself was held up


def set_clocks(match: AnyMatch) -> None:
    """Give every open decision a clock, and the game a deadline where no clock runs."""
    others_wait = match.origin.refereed and not match.book.solo
    present = sum(seat.present for seat in match.seats)
    timed = match.status == "playing" and (present > 1 or others_wait)
    decisions = match.game.decisions() if timed else {}
    for number, seat in enumerate(match.seats):
        decision = decisions.get(number)
        if decision is None or not seat.present:
            seat.clock = None
        elif seat.clock is None or seat.clock.decision != decision.number:
            seat.clock = _new_clock(match, number)

    if match.over or timed or match.origin.closes_at:
        match.details.deadline = None
    elif match.details.deadline is None:
        match.details.deadline = match.now + _patience(match)
    # A shared deal keeps its slot until it closes for everyone, so that it is never dealt twice.
    shared = match.origin.shared or (match.origin.closes_at and not match.past_closing)
    if match.over and not shared:
        match.slot = None


def due_at(match: AnyMatch) -> float | None:
    """When `tick` next has something to do."""
    if match.origin.closes_at:
        return match.origin.closes_at if match.slot else None
    times = [match.details.deadline]
    for seat in match.seats:
        if seat.clock and not seat.clock.expired:
            times += [seat.clock.notice_at, seat.clock.remind_at, seat.clock.deadline]
    return min((time for time in times if time is not None), default=None)


def tick(match: AnyMatch, awake_since: float) -> None:
    """Act on whatever has fallen due. Nothing that fell due in an outage costs anyone anything."""
    if match.updated_at > match.now + GRACE:  # the machine's clock was wrong, so these are too
        match.details.deadline = None
        for seat in match.seats:
            seat.clock = None
    outage_until = max(awake_since, match.now - LATE)
    fair_from = max(awake_since + GRACE, outage_until)
    deadline = match.details.deadline
    if match.past_closing:
        match.close("day-over")
    elif deadline is not None and deadline <= match.now:
        if deadline < fair_from:
            match.details.deadline = match.now + min(_patience(match), DAY)
        elif match.status == "playing" and not match.book.solo:
            attendance.pause(match, "idle")
        else:
            match.close("idle")

    timed_out = []
    for number, seat in enumerate(match.seats):
        clock = seat.clock
        if clock is None or clock.expired:
            continue
        if clock.deadline > match.now:
            _nudge(clock, match.now, outage_until)
        elif clock.deadline < fair_from:
            # Nobody is pinged for it, and a reminder that names the old deadline comes down.
            quietly = {"notice_at": None, "nudge": "notice" if clock.nudge == "notice" else None}
            seat.clock = _new_clock(match, number).model_copy(update=quietly)
        else:
            timed_out.append(number)
    if timed_out:
        _time_out(match, timed_out)


def _nudge(clock: Clock, now: float, outage_until: float) -> None:
    if clock.notice_at is not None and clock.notice_at <= now:
        if clock.notice_at >= outage_until:
            clock.nudge = "notice"
        clock.notice_at = None
    if clock.remind_at is not None and clock.remind_at <= now:
        if clock.remind_at >= outage_until:
            clock.nudge = "reminder"
        clock.remind_at = None


def _time_out(match: AnyMatch, numbers: list[int]) -> None:
    seats = {number: match.seats[number] for number in numbers}
    for seat in seats.values():
        seat.misses += 1
    refereed = match.origin.refereed
    if not refereed and all(seat.misses for seat in match.seats if seat.present):
        attendance.pause(match, "idle")
        return
    for number, seat in seats.items():
        seat.absent_from = seat.absent_from or match.turn
        if seat.clock:
            seat.clock.expired = True
        no_show = refereed and seat.decisions == seat.covered
        if seat.misses >= MISSES or no_show:
            seat.presence = "away"
            match.note("away", number)
    if any(seat.present for seat in match.seats):
        attendance.settle(match)
    else:
        attendance.pause(match, "idle")


def _new_clock(match: AnyMatch, seat: int) -> Clock:
    timing, decision = TIMINGS[match.details.pace], match.game.decisions()[seat]
    allowed = (
        timing.long_decision if decision.kind in match.book.long_decisions else timing.decision
    )
    if isinstance(match.origin, Competition):
        allowed = max(allowed, int(match.origin.seated_by - match.now))
    return Clock(
        decision=decision.number,
        notice_at=match.now + timing.notice if timing.notice else None,
        remind_at=match.now + allowed * 3 / 4,
        deadline=match.now + allowed,
        nudge=None if timing.notice else "notice",
    )


def _patience(match: AnyMatch) -> int:
    if match.book.solo:
        return IDLE_RUN
    timing = TIMINGS[match.details.pace]
    return {"lobby": timing.lobby, "paused": timing.paused}.get(match.status, timing.alone)
