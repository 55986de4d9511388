"""`make screenshots`: every scene into build/screenshots/, and the README's into docs/images/."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

from tests.harness.page.camera import camera
from tests.harness.runs import WIDE
from tests.harness.server import running
from tools.screenshots.scenes import SCENES, wordy_deck

FOLDER = Path("build/screenshots")
IN_README = {
    "questathon-roll-phone.png": "questathon.png",
    "standard-stage-board-phone.png": "roundtable-board.png",
    "standard-stage-panel-phone.png": "roundtable-hand.png",
}


async def photograph(name):
    scene, members = SCENES[name]
    decks = [WIDE, wordy_deck("questathon"), wordy_deck("roundtable")]
    solving = ["second-wind"] if name == "questathon" else []
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch("bot.matches.host.new_seed", lambda: "5eed" * 8),
    ):
        options = {"pictures": True, "names": members, "decks": decks, "solving": solving}
        async with (
            running(Path(scratch) / "db", **options) as server,
            camera(server, Path(scratch), FOLDER) as lens,
        ):
            await scene(server, lens, Random(3))


for scene_name in sys.argv[1:] or SCENES:
    asyncio.run(photograph(scene_name))
    print(f"{scene_name}: done")
Path("docs/images").mkdir(exist_ok=True)
for shot, published in IN_README.items():
    if (FOLDER / shot).exists():
        shutil.copy(FOLDER / shot, Path("docs/images") / published)
