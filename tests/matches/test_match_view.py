"""What a presenter is handed holds no secret."""

import pytest

from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.matches.ahead import draft_number
from tests.harness.tour import unsaved


@pytest.fixture
def match():
    match = unsaved(ROUNDTABLE, "standard", 3, seed=0xABCDEF)
    match.begin()
    return match


def test_a_view_has_the_seed_only_once_it_can_spoil_nothing(match):
    assert match.seed not in repr(vars(match.seen_by(0)))
    match.close("agreed")
    match.slot = None
    assert match.seen_by(0).seed == match.seed


def test_a_view_has_its_own_seats_hand_and_drafts_and_no_others(match):
    seat, decision = next(iter(match.game.decisions().items()))
    other = (seat + 1) % 3
    match.drafts = {decision.number: "mine", draft_number(other): "ahead"}
    assert match.seen_by(seat).drafts == {decision.number: "mine"}
    assert match.seen_by(other).drafts == {draft_number(other): "ahead"}
    assert (match.seen_by(None).drafts, match.seen_by(None).view.hand) == ({}, ())
    assert not any(each is match.game for each in vars(match.seen_by(seat)).values())
