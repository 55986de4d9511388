"""300 games clicked at the same instant, with pictures."""

import asyncio
import sqlite3
from contextlib import closing

from tests.harness.bridge.bridge import Bridge
from tools.benchmarks.driving import Party, Runner, launch, quiet, took
from tools.benchmarks.rows import Row

GAMES, DEADLINE = 300, 3


def _seen(board):
    """A move may change nothing but the picture."""
    return board.text, board.alt_texts


async def _burst(folder, name, make):
    async with Bridge(checking=False) as bridge:
        server = bridge.add_guild()
        players = [make(bridge, server) for _ in range(GAMES)]
        bot = await launch(bridge, folder)
        clicks = [await player.prepare() for player in players]
        await quiet(bridge, 1)
        before = [_seen(player.board) for player in players]

        answers = [bridge.send_click(*click) for click in clicks]
        await asyncio.gather(*(answer.shown(60) for answer in answers))
        await quiet(bridge, 2)

        caught_up = bridge.requests[-1].at - answers[0].sent_at
        behind = sum(
            _seen(p.board) == seen or not p.board.alt_texts
            for p, seen in zip(players, before, strict=True)
        )
        await bot.stop()
        with closing(sqlite3.connect(folder / "questbot.db")) as db:
            behind += db.execute("SELECT COUNT(*) FROM posts WHERE shown < wanted").fetchone()[0]
        assert not behind, f"{behind} boards did not catch up"
        print(
            f"  {name}: every clicked message updated in {max(map(took, answers)):.1f} s, "
            f"every board caught up, with its picture, in {caught_up:.1f} s"
        )
        slowest = max(answer.answered_at - answer.sent_at for answer in answers)
        return Row(f"{name}, slowest first answer of {GAMES}", slowest, DEADLINE, "s", 1)


async def measure(folder):
    kinds = {
        "Quest-a-Thon": lambda bridge, server: Runner(bridge, server, pictures=True),
        # Relaxed, so that no clock runs out while the other tables are being laid.
        "Round Table": lambda bridge, server: Party(
            bridge, server, pictures=True, members=2, pace="relaxed"
        ),
        "Round Table against three champions": lambda bridge, server: Party(
            bridge, server, pictures=True, members=1, computers=3, level="champion"
        ),
    }
    return [await _burst(folder / str(n), *kind) for n, kind in enumerate(kinds.items())]
