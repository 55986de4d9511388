"""A full tournament and a full Annual at once, under Discord's limits, while the bot is killed.

python -m tools.benchmarks.competitions [--kills 50] [--knights 128] [--runners 1000] [--seed 1]
"""

import argparse
import asyncio
import json
import random
import re
import resource
import sqlite3
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from types import SimpleNamespace

from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.players import Knight, Runner, controls
from tests.harness.bridge.waiting import until
from tests.harness.quick import QUICK
from tests.harness.runs import deck_file
from tests.harness.shown import Shown
from tools.benchmarks.competition_audit import audit
from tools.benchmarks.crashes import busiest_second
from tools.benchmarks.trapped_bot import DEALING

BOT = "tools.benchmarks.trapped_bot"
ROUNDS = 6  # in the two events together
# None is a kill from outside, at a random moment.
STEPS = (
    "after a mention",
    "after a table's last move",
    None,
    "after opening a thread",
    "after a table's last move",
    None,
    "after seating a table",
    None,
)
KNIGHTS_WHO_COME, RUNNERS_WHO_COME = 0.92, 0.3
AT_ONCE = 6  # members pressing, in each event
TRAP_PATIENCE = 3  # seconds, after which another step is tried


class Trial:
    def __init__(self, bridge, folder, seed):
        self.bridge, self.folder, self.rng = bridge, folder, random.Random(seed)
        self.guild = bridge.add_guild()
        self.organiser = bridge.add_member(self.guild, "Olga", manage_events=True)
        self.clicks = self.waiting = 0  # these four are what the players ask of their crowd
        self.asked, self.confirmed = {}, {}
        self.kills, self.seen_scores = Counter(), {}
        self.up = asyncio.Event()
        self.posted = defaultdict(dict)  # by channel and id, since a round's calls are deleted
        bridge.watchers.append(self._watch)

    def _watch(self, _request, _body, message):
        if message and not message.is_ephemeral:
            self.posted[message.channel_id][message.id] = Shown(message)

    def sql(self, query, *values):
        """Only while the bot runs, so that recovery is left to it."""
        address = f"file:{self.folder / 'questbot.db'}?mode=ro"
        with closing(sqlite3.connect(address, uri=True)) as db:
            return db.execute(query, values).fetchall()

    async def launch(self):
        decks = self.folder / "decks"
        decks.mkdir(exist_ok=True)
        (decks / "quick.json").write_text(QUICK.canonical)
        (decks / "tiny.json").write_bytes(deck_file())
        self.bot = await self.bridge.launch(self.folder, module=BOT, QUESTBOT_DECKS=decks)
        self.up.set()

    async def create(self, kind, entrants, coming, **options):
        bridge, channel = self.bridge, self.bridge.add_channel(self.guild, kind)
        options |= {"kind": kind, "start": "in 2h", "pace": "live"}
        asked = await bridge.slash(self.organiser, channel, "competition create", **options)
        await bridge.press(self.organiser, asked.message, "Open the sign-up")
        board = await until(lambda: bridge.board(channel), "the sign-up")
        members = [bridge.add_member(self.guild, f"{kind} {n}") for n in range(entrants)]
        for first in range(0, entrants, AT_ONCE):
            await asyncio.gather(
                *(bridge.press(m, board, "Join") for m in members[first:][:AT_ONCE])
            )
        return SimpleNamespace(
            id=int(board.button("Join")["custom_id"].split(":")[2]),
            channel=channel,
            board=board,
            entrants={member.id for member in members},
            coming={m.id: m for m in self.rng.sample(members, round(coming * entrants))},
        )

    async def over(self, *events):
        await self.up.wait()
        sql = "SELECT status FROM competitions WHERE id = ?"
        return all(self.sql(sql, event.id) != [("running",)] for event in events)

    async def keep_playing(self, event, awaited, play):
        """The database says who is awaited, as the mentions would. They play from the screens."""
        busy, room = set(), asyncio.Semaphore(AT_ONCE)

        async def one(member, *where):
            async with room:
                await self.up.wait()
                with suppress(TimeoutError):
                    await play(event, member, *where)
            busy.discard(member.id)

        async with asyncio.TaskGroup() as group:
            while not await self.over(event):
                for member_id, *where in awaited(event):
                    if member_id in event.coming and member_id not in busy:
                        busy.add(member_id)
                        group.create_task(one(event.coming[member_id], *where))
                await asyncio.sleep(0.25)

    def awaited_knights(self, _event):
        rows = self.sql(
            "SELECT s.member_id, s.seat, g.id, g.sitting FROM games g JOIN seats s"
            " ON s.game_id = g.id WHERE g.slot IS NOT NULL AND g.game = 'roundtable'"
        )
        seats = ((row[0], row[2], json.loads(row[3])["seats"][row[1]]) for row in rows)
        return [(m, game) for m, game, seat in seats if seat["clock"] or seat["presence"] != "here"]

    async def joust(self, _event, member, game_id):
        [(thread_id,)] = self.sql("SELECT channel_id FROM games WHERE id = ?", game_id)
        knight = Knight(self, member, SimpleNamespace(id=thread_id), None, 0)
        board = self.bridge.board(knight.channel)
        if board and (hand := controls(board, "hand")):
            knight.panel = await knight.open(board, hand[0])
            for _ in range(10):
                buttons = knight.panel.buttons if knight.panel else ()
                if any(each["custom_id"].split(":")[1] in ("move", "back") for each in buttons):
                    await knight.step(board)

    def awaited_runners(self, event):
        return self.sql(
            "SELECT e.member_id FROM entries r JOIN entrants e ON e.number = r.entrant"
            " AND e.competition_id = r.competition_id"
            " WHERE r.competition_id = ? AND r.outcome = 'open'",
            event.id,
        )

    async def run(self, event, member):
        runner = Runner(self, member, event.channel, None, 1)
        board = await runner.open(event.board, f"questathon:compete:{event.id}")
        for _ in range(10):
            if board and "Quit" in board.labels:
                await runner.step(board)
        if board and (review := controls(board, "review")):
            score = re.search(r"\*\*(\d+) ", board.text)
            self.seen_scores[int(review[0].split(":")[2])] = int(score[1])

    async def keep_killing(self, kills, cup, annual):
        """Each round's ending is struck once. The other kills are spread over the games."""
        trap, steps = self.folder / "trap", cycle(STEPS)
        progress = "SELECT COUNT(*) + SUM(outcome <> 'open') FROM entries WHERE competition_id = ?"
        while not await self.over(cup, annual):
            [(dealt_and_settled,)] = self.sql(progress, cup.id)
            due = (kills - ROUNDS) * min(1, dealt_and_settled / (5 * len(cup.entrants)))
            step = next(steps) if self.kills.total() - self.kills[DEALING] < due else "-"
            trap.write_text(f"{DEALING}\n{step}")
            give_up = time.monotonic() + (TRAP_PATIENCE if step else self.rng.uniform(1, 4))
            await until(lambda end=give_up: not self.bot.running or time.monotonic() > end)
            if self.bot.running and step:
                continue
            self.up.clear()
            await self.bot.kill()
            sprung = self.folder / "sprung"
            self.kills[sprung.read_text() if sprung.exists() else "at a random moment"] += 1
            sprung.unlink(missing_ok=True)
            trap.write_text(DEALING)
            await self.launch()
        trap.unlink(missing_ok=True)


async def run(given, folder):
    async with Bridge(limited=True, deadline=10) as bridge:
        trial, began = Trial(bridge, folder, given.seed), time.monotonic()
        await trial.launch()
        solved = "SELECT 1 FROM solutions LIMIT 1 OFFSET 1"
        await until(lambda: trial.sql(solved), "the solver", within=900, every=1)
        cup = await trial.create(
            "tournament", given.knights, KNIGHTS_WHO_COME, rules="swift", deck=QUICK.name, rounds=3
        )
        annual = await trial.create(
            "annual", given.runners, RUNNERS_WHO_COME, deck="Tiny", rounds=2
        )
        for event in (cup, annual):
            await bridge.press(trial.organiser, event.board, "Start")
        async with asyncio.TaskGroup() as group:
            group.create_task(trial.keep_playing(cup, trial.awaited_knights, trial.joust))
            group.create_task(trial.keep_playing(annual, trial.awaited_runners, trial.run))
            group.create_task(trial.keep_killing(given.kills, cup, annual))
        undone = "SELECT 1 FROM jobs WHERE bulk = 0 UNION SELECT 1 FROM posts WHERE shown < wanted"
        await until(lambda: not trial.sql(undone), "the posts", every=1)
        assert await trial.bot.stop() == 0, trial.bot.log

        counts, found = await audit(trial, cup, annual)
        logs = "".join(file.read_text() for file in folder.glob("*.log"))
        found |= {
            "kills not made": ["one"] * (given.kills - trial.kills.total()),
            "global 429s": ["one"] * bridge.rate_limits.refused["global"],
            "messages over Discord's limits": list(bridge.problems),
            "errors logged": re.findall(r"^\S+ \S+ (?:ERROR|CRITICAL) .*", logs, re.MULTILINE),
        }
        used = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
        counts |= {f"kills {step}": n for step, n in trial.kills.items()} | {
            "clicks in games": trial.clicks,
            "429s on one channel": bridge.rate_limits.refused["channel"],
            "most channel requests in a second": busiest_second(bridge.requests),
            "seconds": round(time.monotonic() - began),
            "CPU seconds, without killed workers": round(
                sum(u.ru_utime + u.ru_stime for u in used)
            ),
        }
    for name, count in [*counts.items(), *((k, len(each)) for k, each in found.items())]:
        print(f"{count:>8,}  {name}")
    for name, each in found.items():
        for fault in each[:5]:
            print(f"{name}: {fault}")
    return not any(found.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in {"kills": 50, "knights": 128, "runners": 1000, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument(
        "--keep", type=Path, help="a folder in which to leave the database and logs"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(run(given, Path(tempfile.mkdtemp(dir=given.keep or scratch)))))


if __name__ == "__main__":
    main()
