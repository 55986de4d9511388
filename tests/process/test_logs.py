import logging

import aiohttp
import pytest

from bot.app.logs import DiscreetFormatter
from bot.games.contract import Refusal


def logged(error, secrets=()):
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (type(error), error, None)})
    return DiscreetFormatter(secrets).format(record)


@pytest.mark.parametrize("kind", [KeyError, ValueError, Refusal])
def test_an_error_that_may_quote_a_card_gives_only_its_kind(kind):
    line = logged(kind("Excalibur"))
    assert kind.__name__ in line
    assert "Excalibur" not in line


def test_the_token_is_hidden_wherever_it_turns_up():
    assert logged(RuntimeError("Bot a.b.c failed"), ["a.b.c"]).endswith("Bot [hidden] failed")


@pytest.mark.parametrize("path", ["interactions/12/{}/callback", "webhooks/12/{}/messages/34"])
def test_an_interactions_token_is_hidden_in_a_network_error(path):
    error = aiohttp.ClientOSError(f"Can not write request body for /api/{path.format('aW50-ZX_J')}")
    assert logged(error).endswith(path.format("[hidden]"))
