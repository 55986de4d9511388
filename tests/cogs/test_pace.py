"""A sample of the counts in tools/benchmarks/pace.py."""

from collections import Counter

import pytest

from bot.games.questathon.strategies import STRATEGIES
from tests.harness.pace import count_run, count_table


async def test_a_star_takes_at_most_one_and_a_half_presses_and_a_press_one_request(serve, rng):
    async with serve() as server:
        total = Counter()
        for habit in ("slots", "slots+1", "random"):
            total += await count_run(server, lambda view, habit=habit: STRATEGIES[habit](view, rng))
        assert total["interactions"] <= 1.5 * total["stars"]
        assert total["answers"] == total["moves"] == total["interactions"]
        assert total["channel requests"] == total["token edits"] == 0


@pytest.mark.parametrize("rules", ["standard", "full"])
@pytest.mark.slow
async def test_a_decision_takes_at_most_two_and_a_half_interactions(serve, rng, rules):
    async with serve() as server:
        total = await count_table(server, 3, rules, rng, reopen=True)
        assert total["interactions"] <= 2.5 * total["decisions"]
        assert total["messages"] <= total["turns"]
        assert total["channel requests"] <= total["moves"] + total["turns"]


@pytest.mark.slow
async def test_a_move_at_a_live_table_of_four_costs_at_most_six_tenths_of_a_request(serve, rng):
    async with serve() as server:
        total = await count_table(server, 4, "standard", rng, reopen=False, apart=4)
        assert total["channel requests"] <= 0.6 * total["moves"]
