"""The files in deploy/ agree with the bot."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from bot import __version__
from bot.app.monitoring import health
from bot.tasks import metrics
from tests.cli.operating import questbot

ROOT = Path(__file__).parents[1]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("promtool"), reason="promtool is not installed")
def test_no_alert_fires_for_a_healthy_bot_and_each_fires_for_its_fault():
    subprocess.run(["promtool", "check", "rules", ROOT / "deploy/alerts.yaml"], check=True)
    subprocess.run(["promtool", "test", "rules", ROOT / "tests/alerts.yaml"], check=True)


def test_the_alerts_use_only_real_metrics_and_the_manual_lists_them_all():
    def named(file):
        names = re.findall(r"questbot_\w+", read(file))
        return {re.sub(r"_(total|bucket|count)$", "", name) for name in names}

    real = {each.name for each in metrics.REGISTRY.collect() if "_process_" not in each.name}
    assert named("deploy/alerts.yaml") <= real <= named("docs/monitoring.md")


def test_the_watchdog_outlasts_two_slow_checks():
    watchdog = int(re.search(r"WatchdogSec=(\d+)", read("deploy/questbot.service"))[1])
    assert watchdog > 2 * (health.CHECK_EVERY + health.PATIENCE)


def test_the_version_is_the_changelogs_latest():
    assert questbot("--version").stdout == f"questbot {__version__}\n"
    assert re.search(r"(?m)^## (.*)", read("CHANGELOG.md"))[1] == __version__


def test_pip_and_make_refuse_the_same_pythons():
    first, beyond = re.search(r'">=3\.(\d+),<3\.(\d+)"', read("pyproject.toml")).groups()
    assert f"(3, {first}) <= sys.version_info < (3, {beyond})" in read("Makefile")
    assert f"3.{first} to 3.{int(beyond) - 1}" in read("docs/setup.md")
