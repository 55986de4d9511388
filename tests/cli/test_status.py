"""`status`, `health`, and the orders, with no bot. tests/process has them beside one."""

import time
from pathlib import Path

import pytest

from bot.storage import health_reports, servers
from bot.storage.health_reports import HealthReport
from tests.cli.operating import filled, folder, questbot, using  # noqa: F401
from tests.harness.databases import contents
from tests.storage.hosted import ANN, GUILD


@pytest.fixture(params=["sqlite", "postgres"])
def target(request, monkeypatch, folder):  # noqa: F811
    target = request.getfixturevalue("postgres") if request.param == "postgres" else "questbot.db"
    monkeypatch.setenv("QUESTBOT_DATABASE", target)
    return target


def write(target, work, *arguments, **options):
    async def run(db):
        async with db.transaction() as tx:
            await work(tx, *arguments, **options)

    using(target, run)


def test_status_counts_and_orders_wait_for_a_stopped_bot(target):
    before = filled(target)
    assert "Nothing was changed" in questbot("erase", "member", ANN.id).stderr
    assert "Check the id" in questbot("erase", "server", ANN.id, "--yes").stderr
    assert "No block" in questbot("unblock", "member", ANN.id).stderr
    assert using(target, contents) == before

    write(target, servers.mark_present, [GUILD], joined=True)
    assert "not running" in questbot("erase", "member", ANN.id, "--yes").stdout
    assert questbot("block", "server", GUILD, "--yes").exit_code == 0
    lines = questbot("status").stdout.splitlines()
    assert lines[:4] == [
        "Bot: not running.",
        "Servers: 1",
        "Open games: 2 (questathon 1, roundtable 1)",
        "Finished games: 4",
    ]
    assert lines[4].startswith("Players: 3, ")
    assert lines[-2:] == [f"Blocked: server {GUILD}", f"Waiting to be erased: member {ANN.id}"]
    assert questbot("unblock", "server", GUILD).exit_code == 0
    assert "Blocked" not in questbot("status").stdout


@pytest.mark.parametrize(
    ("process", "age", "problems", "words"),
    [
        ("all", 0, (), "healthy"),
        ("all", 0, ("Discord is not heard.",), "unhealthy. Discord is not heard"),
        ("all", 600, (), "silent since"),
        ("2,3", 0, (), "not running"),
    ],
)
def test_health_passes_only_on_this_processs_fresh_good_report(process, age, problems, words):
    report = HealthReport(at=time.time() - age, version="1", problems=problems)
    write("questbot.db", health_reports.save, process, report)
    result = questbot("health")
    assert (result.exit_code == 0, words in result.stdout) == (words == "healthy", True)


@pytest.mark.parametrize("command", ["status", "health", "block member 5 --yes"])
def test_in_the_wrong_folder_nothing_is_created(target, command):
    result = questbot(*command.split())
    assert (result.exit_code, "no database yet" in result.stderr) == (1, True)
    assert list(Path().iterdir()) == []
