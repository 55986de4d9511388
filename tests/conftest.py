import gc
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from tests.harness.databases import fresh_postgres, needs_postgres

REAL_PROCESSES = Path(__file__).parent / "process"


@pytest.fixture(autouse=True)
def seeded_ids_and_deals(request, monkeypatch):
    """The simulated clock stands still between presses, so ids often decide the order of rows.

    Each test has its own, because some caches are keyed by a game's id.
    """
    ids, deals = Random(request.node.nodeid), Random(request.node.name)
    monkeypatch.setattr("bot.storage.database.secrets", SimpleNamespace(randbits=ids.getrandbits))
    seeds = SimpleNamespace(token_hex=lambda size: deals.randbytes(size).hex())
    monkeypatch.setattr("bot.games.chance.secrets", seeds)


@pytest.fixture
def postgres():
    with fresh_postgres() as url:
        yield url


@pytest.hookimpl(tryfirst=True)  # before -m chooses among them
def pytest_collection_modifyitems(items):
    """Whatever needs a browser, a bot process or PostgreSQL is slow without being marked so."""
    for test in items:
        parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
        names = {*test.fixturenames, *(each for each in parameters if isinstance(each, str))}
        if (
            names & {"browser", "postgres"}
            or needs_postgres.mark in test.iter_markers()
            or test.path.is_relative_to(REAL_PROCESSES)
        ):
            test.add_marker(pytest.mark.slow)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Only the slow tests are given a server, so a quick test that needs one would never run."""
    report = yield
    lacks_postgres = report.skipped and "postgres" in str(report.longrepr).lower()
    if lacks_postgres and not item.get_closest_marker("slow"):
        report.outcome = "failed"
        report.longrepr = "It needs PostgreSQL: use the `postgres` fixture, or mark it slow."
    return report


def pytest_collection_finish():
    """Or the collector walks every module and test again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
