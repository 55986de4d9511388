# ruff: noqa: F811
import asyncio
import logging
from contextlib import suppress

import discord
import pytest

from bot.app.logs import DiscreetFormatter
from bot.app.monitoring import error_reports
from bot.app.monitoring.error_reports import ErrorReports
from bot.games.catalog import default_deck
from tests.cli.test_doctor_online import bridge  # noqa: F401
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.waiting import until

log = logging.getLogger("bot.reported")


@pytest.fixture
async def posts(bridge, monkeypatch):
    """Gives a way to read the operator's channel once all that is logged has been dealt with."""
    for wait in ("GAP", "RETRY", "AFTER_REFUSAL"):
        monkeypatch.setattr(error_reports, wait, 0)
    channel = bridge.add_channel(bridge.add_guild())
    log.addHandler(reports := ErrorReports(DiscreetFormatter([bridge.token])))

    async def read():
        log.error("Last")
        await until(lambda: any("Last" in each.text for each in bridge.public(channel)))
        return [each.text for each in bridge.public(channel)[:-1]]

    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.http.static_login(bridge.token)
        (logged_in := asyncio.Event()).set()
        posting = asyncio.create_task(reports.keep_posting(client, channel.id, logged_in))
        yield read
        posting.cancel()
        with suppress(asyncio.CancelledError):
            await posting
    log.removeHandler(reports)


def fail(work, reference):
    try:
        work()
    except Exception:
        log.exception("reference=%s", reference)


async def test_each_kind_is_posted_once_without_the_exceptions_words(posts):
    for reference in ("first", "second"):
        fail(lambda: default_deck("Excalibur"), reference)
    await asyncio.to_thread(fail, lambda: int("Excalibur"), "third")
    one, other = await posts()
    assert ("reference=first" in one, "KeyError at bot/games/" in one) == (True, True)
    assert ("reference=third" in other, "ValueError" in other) == (True, True)
    assert "Excalibur" not in one + other


async def test_a_post_holds_no_token_and_pings_nobody(posts, bridge):
    log.error("%s @everyone %s", bridge.token, "long " * 999)
    log.warning("Only a warning")
    [post] = await posts()
    assert (bridge.token in post, "@everyone" in post) == (False, False)


@pytest.mark.parametrize(("status", "arrives"), [(403, False), (503, True)])
async def test_an_outage_is_waited_out_and_a_refusal_is_not_repeated(
    posts, bridge, status, arrives
):
    bridge.faults.append(Fault("POST", status=status))
    log.error("Something")
    assert len(await posts()) == arrives
