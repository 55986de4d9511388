import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
CHARMS = [{"name": "Horseshoe"}, {"name": "Clover"}]
DECK = {"format": 1, "game": "threedice", "name": "Lucky", "charms": CHARMS}


def register(file, before, lines):
    text = file.read_text(encoding="utf-8")
    assert text.count(before) == 1
    file.write_text(text.replace(before, f"{lines}\n\n\n{before}"), encoding="utf-8")


@pytest.mark.slow
def test_a_third_game_needs_only_rules_a_deck_a_cog_and_two_registrations(tmp_path):
    for folder in ("bot", "cogs", "cards", "tests/harness", "tests/third_game"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "tests/__init__.py").touch()
    (tmp_path / "cards/threedice.json").write_text(json.dumps(DECK))
    rules = "from tests.third_game.rules import THREE_DICE\nRULEBOOKS['threedice'] = THREE_DICE"
    register(tmp_path / "bot/games/catalog.py", "@cache", rules)
    cog = "from tests.third_game.cog import threedice\nGAMES += (threedice,)"
    register(tmp_path / "bot/app/cog_list.py", "def all_cogs", cog)

    command = [sys.executable, "-m", "tests.third_game.visit"]
    visit = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert visit.returncode == 0, visit.stderr
