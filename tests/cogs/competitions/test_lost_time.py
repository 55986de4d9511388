"""A round gets back the time that it lost, and no more."""

import asyncio
from datetime import timedelta

import discord
import pytest

from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.cogs.competitions.conftest import on_both_databases
from tests.harness.events import Event
from tests.harness.mishaps import gateway


@pytest.fixture(autouse=True)
def rare_polls(monkeypatch):
    """On PostgreSQL a simulated day would hold thousands of real queries."""
    monkeypatch.setattr("bot.jobs.scheduler.POLL", HOUR)


async def day_long_race(server):
    race = await Event.race(server, server.members[:2], pace="relaxed")
    return race, (await race.stored()).ends_at


async def blink(server, seconds):
    await gateway(server, "shard_disconnect", 0)
    await server.wait(seconds)
    await gateway(server, "shard_resumed", 0)


async def record_uptime(server):
    """As the real bot does every few seconds."""
    with server.env._bot_scope():
        task = asyncio.create_task(server.services.scheduler.outages.record())
    await server.env.settle()
    task.result()


@on_both_databases
@pytest.mark.parametrize("after", [HOUR, DAY - MINUTE])
@pytest.mark.parametrize("seconds", [1, 10 * MINUTE])
async def test_a_reconnection_adds_only_its_own_length(serve, after, seconds):
    async with serve() as server:
        race, ends = await day_long_race(server)
        await server.wait(after)
        await blink(server, seconds)
        assert (await race.stored()).ends_at == pytest.approx(ends + seconds, abs=0.5)


async def test_regular_reconnections_add_up_to_no_more_than_they_took(serve):
    async with serve() as server:
        race, ends = await day_long_race(server)
        for _ in range(23):
            await server.wait(HOUR)
            await blink(server, 1)
        assert (await race.stored()).ends_at == pytest.approx(ends + 23, abs=2)


async def test_a_crash_is_measured_from_the_last_record_of_uptime(serve, monkeypatch):
    async def nothing(**_):
        return None

    async with serve() as server:
        race, ends = await day_long_race(server)
        await server.wait(HOUR)
        await record_uptime(server)
        await server.wait(10)
        monkeypatch.setattr(server.services.scheduler.outages, "record", nothing)
        await server.restart(down_for=100)
        assert (await race.stored()).ends_at == pytest.approx(ends + 110, abs=1)


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("error", [30 * DAY, -30 * DAY])
async def test_a_clock_that_is_wrong_and_is_corrected_strands_nothing(
    held, monkeypatch, error, restarted
):
    async def set_clock(wrong_by):
        if restarted:
            await server.stop_bot()
        offset = timedelta(seconds=wrong_by)
        monkeypatch.setattr("discord.utils.utcnow", lambda: true_time() + offset)
        if restarted:
            await server.env.restart_bot(await server.new_bot())
        await record_uptime(server)

    true_time = discord.utils.utcnow
    async with held(4, deck="Lunch Break") as (server, cup):
        [table], ends = await cup.tables(), (await cup.stored()).ends_at
        await set_clock(error)
        await server.wait(MINUTE)
        await cup.play_out(table, 3)
        await set_clock(0)
        await server.wait(MINUTE)
        stored, [table] = await cup.stored(), await cup.tables()
        assert (stored.round, stored.ends_at) == (1, pytest.approx(ends, abs=5))
        clocks = [seat.clock.deadline - table.now for seat in table.seats if seat.clock]
        assert clocks
        assert all(0 < left <= 5 * MINUTE for left in clocks)


@on_both_databases
async def test_an_event_waits_while_the_bot_is_out_of_its_server_and_then_goes_on(held):
    async with held(4, "night", weekly=True, deck="Lunch Break") as (server, night):
        [table], guild = await night.tables(), server.bot.guilds[0]
        await night.play_out(table, 4)
        ends = (await night.stored()).ends_at
        await gateway(server, "guild_remove", guild)
        await server.wait(3 * DAY)
        await gateway(server, "guild_join", guild)
        await server.wait(MINUTE)

        stored, [table] = await night.stored(), await night.tables()
        assert (stored.status, stored.ends_at) == ("running", pytest.approx(ends + 3 * DAY, abs=2))
        assert (table.status, [seat.misses for seat in table.seats]) == ("playing", [0] * 4)
        await night.play_round()
        assert "hall of fame" in night.board.text
        assert sum("Join" in shown.labels for shown in server.public()) == 1
