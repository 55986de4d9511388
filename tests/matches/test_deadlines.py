"""Clocks, on a match that is in no database."""

import pytest

from bot.games.questathon.rulebook import QUESTATHON
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.matches import deadlines
from bot.matches.deadlines import DAY, GRACE, MINUTE, due_at, set_clocks, tick
from tests.harness.tour import unsaved

START = 1_000_000


def begun(members=3, computers=0, book=ROUNDTABLE, pace="live"):
    match = unsaved(book, book.rule_sets[0], members, computers, now=START)
    match.details.pace = pace
    match.begin()
    while len(match.game.decisions()) > 1:
        seat = min(match.game.decisions())
        match.move(seat, book.players["squire"](match.game.view(seat), None))
    set_clocks(match)
    return match


def awaited(match):
    return match.seats[next(iter(match.game.decisions()))]


def reach(match, when, awake_since=0):
    match.now = when
    tick(match, awake_since)
    set_clocks(match)


def test_a_decision_brings_a_notice_then_a_reminder_then_a_timeout():
    match = begun()
    clock, steps = awaited(match).clock, []
    for _ in range(3):
        reach(match, due_at(match))
        steps.append((match.now, clock.nudge, clock.expired))
    allowed = clock.deadline - START
    assert allowed in (2 * MINUTE, 4 * MINUTE)
    assert steps == [
        (START + 20, "notice", False),
        (START + allowed * 3 / 4, "reminder", False),
        (START + allowed, "reminder", True),
    ]
    assert match.automatic_turn()


def test_a_relaxed_decision_has_its_notice_at_once_and_a_day():
    clock = awaited(begun(pace="relaxed")).clock
    assert (clock.nudge, clock.deadline) == ("notice", START + DAY)


@pytest.mark.parametrize(("back_before", "expired"), [(GRACE - 1, False), (GRACE + 1, True)])
def test_a_deadline_just_after_an_outage_starts_afresh(back_before, expired):
    match = begun()
    deadline = awaited(match).clock.deadline
    reach(match, deadline, awake_since=deadline - back_before)
    assert awaited(match).clock.expired == expired
    assert (awaited(match).clock.deadline > deadline) != expired


def test_the_third_timeout_in_a_row_gives_the_seat_to_the_stand_in():
    match = begun()
    awaited(match).misses = deadlines.MISSES - 1
    reach(match, awaited(match).clock.deadline)
    assert awaited(match).presence == "away"


def test_a_lone_member_has_no_clock_and_their_game_pauses_and_then_closes():
    match = begun(1, 2)
    assert not any(seat.clock for seat in match.seats)
    reach(match, due_at(match))
    assert (match.status, match.now) == ("paused", START + 60 * MINUTE)
    reach(match, due_at(match))
    assert (match.status, match.slot, due_at(match)) == ("closed", None, None)


def test_an_idle_run_ends_as_it_stands_after_a_week():
    match = begun(1, book=QUESTATHON)
    reach(match, due_at(match))
    assert (match.status, match.now) == ("finished", START + 7 * DAY)
