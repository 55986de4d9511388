"""What is installed is enough to run on, away from the checkout."""

import gettext
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "cards")

SET_UP = """
import asyncio, bot.cli, bot.app.client, cards, cogs
from bot.storage.opening import open_database

async def create():
    await (await open_database("questbot.db")).close()

asyncio.run(create())
print(bot.__file__, cards.__file__, cogs.__file__)
bot.cli.main()
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    [built] = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(built) as archive:
        yield archive


def test_the_wheel_holds_the_packages_with_their_data_and_nothing_else(wheel):
    source = {
        file.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for file in (ROOT / package).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    assert {name for name in wheel.namelist() if ".dist-info/" not in name} == source
    assert {".json", ".sql", ".npz"} <= {Path(name).suffix for name in source}
    [entry_points] = [name for name in wheel.namelist() if name.endswith("entry_points.txt")]
    assert b"questbot = bot.cli:main" in wheel.read(entry_points)


@pytest.mark.slow
def test_the_wheels_files_find_their_decks_and_migrations(wheel, tmp_path):
    site = tmp_path / "site"
    wheel.extractall(site)
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("QUESTBOT_")}
    done = subprocess.run(
        [sys.executable, "-c", SET_UP, "doctor"],
        cwd=tmp_path,
        env={**inherited, "PYTHONPATH": str(site), "DISCORD_TOKEN": "not.a.token"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert done.stdout.count(str(site)) == len(PACKAGES)
    assert "Lunch Break" in done.stdout
    assert "database is sound" in done.stdout


def test_building_compiles_each_catalogue_into_the_wheel(tmp_path):
    described_by = ("pyproject.toml", "README.md", "LICENSE", "bot/__init__.py")
    for name in (*described_by, ".gitignore", "deploy/compile_catalogues.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, tmp_path / name)
    messages = Path("bot/i18n/catalogues/de/LC_MESSAGES/messages")
    (tmp_path / messages).parent.mkdir(parents=True)
    entries = 'msgid "Join"\nmsgstr "Mitspielen"\n\n#, fuzzy\nmsgid "Leave"\nmsgstr "Blatt"\n'
    (tmp_path / f"{messages}.po").write_text(entries)
    [built] = WheelBuilder(str(tmp_path)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(built) as archive, archive.open(f"{messages.as_posix()}.mo") as file:
        german = gettext.GNUTranslations(file)
    assert (german.gettext("Join"), german.gettext("Leave")) == ("Mitspielen", "Leave")
