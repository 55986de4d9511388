import itertools
import logging
from random import Random

import pytest

from tests.harness.server import running


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """The same deals, dice and computer choices on every run."""
    seeds = itertools.count()
    monkeypatch.setattr("bot.matches.host.new_seed", lambda: f"{next(seeds):032x}")
    monkeypatch.setattr("bot.daily.dealing.new_seed", lambda: f"{next(seeds):032x}")
    monkeypatch.setattr("cogs.tables.solo.new_seed", lambda: f"{next(seeds):032x}")
    monkeypatch.setattr("bot.matches.game_jobs.Random", lambda: Random(0))


@pytest.fixture(autouse=True)
def nothing_goes_wrong_unseen(request, caplog):
    """The bot answers its own failures, so only its log can show a test that one happened."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("call")
        assert [caplog.handler.format(r) for r in records if r.levelno >= logging.ERROR] == []


@pytest.fixture
def rng():
    return Random(1)


@pytest.fixture
def database(tmp_path):
    return tmp_path / "questbot.db"


@pytest.fixture
def serve(database):
    """`async with serve() as server`. The simulation must start and stop in the test's own task."""
    return lambda **options: running(database, **options)
