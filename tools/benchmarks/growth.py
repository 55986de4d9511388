"""A move and /leaderboard in a server with 100,000 finished games, beside one with 10,000."""

import sqlite3
import time
from contextlib import closing
from random import Random
from statistics import median

from cogs.ui import rows
from tests.harness.bridge.bridge import Bridge
from tools.benchmarks.driving import Party, Runner, launch, quiet, timed, took
from tools.benchmarks.rows import Row

SIZES = (10_000, 100_000)
GAMES_A_MEMBER = 20  # so the larger server has ten times the members too
CLICKS, GAP = 300, 0.01


class History:
    """A bot whose server has finished some real games, which are then copied many times."""

    async def build(self, bridge, folder, size):
        self.bridge, server = bridge, bridge.add_guild()
        bot = await launch(bridge, folder)
        self.runner = Runner(bridge, server, pictures=False)
        self.party = Party(bridge, server, pictures=False)
        for player in (self.runner, self.party):
            for _ in range(400):
                await bridge.send_click(*await player.prepare()).shown()
        await bot.stop()
        multiply(folder / "questbot.db", size)
        started = time.perf_counter()
        await launch(bridge, folder)
        self.start_up = time.perf_counter() - started
        self.megabytes = (folder / "questbot.db").stat().st_size / 1e6
        self.party = Party(bridge, server, pictures=False, gap=GAP)

    async def leaderboard(self):
        """Asked by someone who is placed on it, but not on its first page."""
        await quiet(self.bridge, GAP)
        answer = await self.bridge.slash(self.runner.member, self.runner.channel, "leaderboard")
        assert rows.GAP in answer.message.text
        return took(answer)


def multiply(file, size):
    rng = Random(0)
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("PRAGMA synchronous=OFF")
        db.execute("PRAGMA cache_size=-2000000")
        finished = db.execute("SELECT game, id FROM games WHERE status = 'finished'").fetchall()
        models = [[each for kind, each in finished if kind == game] for game in dict(finished)]
        members = size // GAMES_A_MEMBER
        db.execute("CREATE TEMP TABLE copies (new INTEGER PRIMARY KEY, old, who, luck)")
        copies = (
            (rng.getrandbits(53), rng.choice(models[n % 2]), rng.randrange(members), rng.random())
            for n in range(size - len(finished))
        )
        db.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", copies)

        def copy(table, source, **changed):
            columns = [
                name for (name,) in db.execute(f"SELECT name FROM pragma_table_info('{table}')")
            ]
            values = ", ".join(changed.get(name, f"t.{name}") for name in columns)
            db.execute(f"INSERT OR IGNORE INTO {table} SELECT {values} FROM {source}")

        seated = f"1 + (who + seat) % {members}"
        copy("games", "copies CROSS JOIN games t ON t.id = old", id="new")
        for table in ("moves", "seats", "results"):
            source = f"copies CROSS JOIN {table} t ON t.game_id = old"
            copy(table, source, game_id="new", member_id=seated, ungraded="0")
        everyone = "(SELECT who, luck FROM copies GROUP BY who)"
        copy("members", f"{everyone}, (SELECT * FROM members LIMIT 1) t", member_id="1 + who")
        ladders = "(SELECT * FROM standings GROUP BY ladder, period)"
        score = "CAST(t.score * (0.5 + luck) AS INTEGER)"
        copy("standings", f"{everyone}, {ladders} t", member_id="1 + who", score=score)
        assert db.execute("SELECT COUNT(*) FROM games WHERE status = 'finished'").fetchone() == (
            size,
        )


async def measure(folder):
    async with Bridge(checking=False) as first, Bridge(checking=False) as second:
        histories = [History(), History()]
        for history, bridge, size in zip(histories, (first, second), SIZES, strict=True):
            await history.build(bridge, folder / str(size), size)
            print(f"  {size:,} games: {history.megabytes:,.0f} MB, up in {history.start_up:.1f} s")
        deeds = {
            "Quest-a-Thon move": lambda history: timed(history.bridge, history.runner, GAP),
            "Round Table move": lambda history: timed(history.bridge, history.party, GAP),
            "/leaderboard": History.leaderboard,
        }
        rows = []
        for name, deed in deeds.items():
            pairs = [[await deed(history) for history in histories] for _ in range(CLICKS)]
            small, large = (1000 * median(times) for times in zip(*pairs, strict=True))
            rows.append(Row(f"{name}, 100,000 finished games", large, small, "ms", 1.5))
    return rows
