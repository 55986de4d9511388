"""Whole events under random withdrawals, no-shows, deletions, outages and cancellations."""

import pytest

from tests.harness import rough_events


@pytest.mark.parametrize("seed", range(24))
@pytest.mark.slow
async def test_only_those_who_played_and_stayed_win_and_every_message_says_so(database, seed):
    await rough_events.hold(database, seed)
