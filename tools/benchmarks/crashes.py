"""Kills the bot, and upsets its connection, while games run. Then checks that none suffered.

python -m tools.benchmarks.crashes [--only kills|faults] [--rounds 200] [--seed 1]
"""

import argparse
import asyncio
import random
import re
import sys
import tempfile
import time
from bisect import bisect_left
from collections import Counter
from pathlib import Path

from tests.harness.bridge.audit import Audit
from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.players import Crowd
from tests.harness.bridge.waiting import until

PARTIES = (
    ("questathon", 1, {"pictures": True}),
    ("questathon", 1, {}),
    ("questathon", 1, {"rules": "second-wind"}),
    ("questathon", 1, {"rules": "second-wind"}),
    ("roundtable", 1, {"computers": 3, "rules": "full"}),
    ("roundtable", 2, {"computers": 1, "pictures": True}),
    ("roundtable", 2, {"computers": 2, "level": "squire", "deck": "Lunch Break"}),
    ("roundtable", 3, {"rules": "full"}),
)
STILL_EVERY = 5  # rounds, after which members hold still and the boards must catch up unaided
KILL_EVERY = 10  # rounds of the fault run
BURST = 25  # channel requests in a second, which is half of what Discord allows a bot
LATE = 3.5  # seconds
TO_FINISH = 900  # seconds


def busiest_second(requests):
    times = sorted(each.at for each in requests if each.path.startswith("/channels"))
    return max((bisect_left(times, at + 1) - place for place, at in enumerate(times)), default=0)


class Trial:
    def __init__(self, bridge, folder, seed, parties=PARTIES):
        self.bridge = bridge
        self.folder = folder
        self.rng = random.Random(seed)
        self.crowd = Crowd(bridge, self.rng)
        for game, members, options in parties:
            self.crowd.add(game, members, **options)
        self.audit = Audit(bridge, self.crowd, folder / "questbot.db")
        self.counts = Counter()
        self.stuck = []
        self.bursts = []
        self.bot = None

    async def begin(self):
        await self.audit.install()
        self.bot = await self.bridge.launch(self.folder)

    async def kills(self, rounds):
        for number in range(1, rounds + 1):
            async with self.crowd.playing():
                await self._a_while()
                await self._kill()
            if self.rng.random() < 0.1:  # and again, somewhere in its start-up or recovery
                self.bot = self.bridge.spawn(self.folder)
                await asyncio.sleep(self.rng.uniform(0, 3))
                await self.bot.kill()
                self.counts["further kills, soon after a start"] += 1
            await self._restart(hold_still=number % STILL_EVERY == 0 or number == rounds)

    async def faults(self, rounds, *, times=None, chance=0.02):
        """Each round ends with a dropped gateway."""
        kinds = {
            "429s": {"status": 429},
            "502s": {"status": 502},
            "502s after taking effect": {"status": 502, "after": True},
            "requests delayed past 3 s": {"delay": LATE},
            "answers delayed past 3 s": {"delay": LATE, "after": True},
        }
        injected = [
            (name, Fault(path=path, times=times, chance=chance, rng=self.rng, **how))
            for name, how in kinds.items()
            for path in ("/interactions/*", "/webhooks/*", "/channels/*")
        ]
        self.bridge.faults.extend(fault for _, fault in injected)
        gateway = self.bridge.gateway
        for first in range(0, rounds, KILL_EVERY):
            async with self.crowd.playing():
                for _ in range(min(KILL_EVERY, rounds - first)):
                    await self._a_while()
                    await gateway.drop(resumable=self.rng.random() < 0.7)
                    self.counts["dropped gateways"] += 1
                    await until(lambda: gateway.connected, "the bot to reconnect")
                await self._a_while()
            await self._hold_still()
            async with self.crowd.playing():
                await self._a_while()
                await self._kill()
            await self._restart(hold_still=True)
        self.bridge.faults.clear()
        for name, fault in injected:
            self.counts[name] += fault.struck

    async def finish(self):
        """Play every game to its end. Gives what went wrong, by kind."""
        audit, self.crowd.starting = self.audit, False
        async with self.crowd.playing():
            await until(lambda: not audit.unfinished(), "every game", within=TO_FINISH, every=0.2)
        await self._hold_still(count=False)
        self.counts["clicks"] = self.crowd.clicks
        self.counts["boards checked"] = sum(map(len, audit.sightings.values()))
        self.counts["spare copies of a board or notice"] = len(audit.leftovers())
        for match in audit.latest.values():
            self.counts[f"{match.book.name} games"] += 1
            self.counts["moves"] += match.details.moves
        assert await self.bot.stop() == 0, self.bot.log
        logs = "".join(file.read_text() for file in self.folder.glob("*.log"))
        return audit.faults() | {
            "boards that stayed behind": self.stuck,
            "bursts while catching up": self.bursts,
            "messages over Discord's limits": list(self.bridge.problems),
            "errors logged": re.findall(r"^\S+ \S+ (?:ERROR|CRITICAL) .*", logs, re.MULTILINE),
        }

    async def _a_while(self):
        """Measured in clicks first, so that a slow machine gets as far as a quick one."""
        enough = self.crowd.clicks + self.rng.randint(1, 100)
        await until(lambda: self.crowd.clicks >= enough, "members to click")
        await asyncio.sleep(self.rng.uniform(0, 0.5))

    async def _kill(self):
        assert self.bot.running, self.bot.log
        self.counts["kills"] += 1
        self.counts["clicks in flight at a kill"] += self.crowd.waiting
        await self.bot.kill()

    async def _restart(self, *, hold_still):
        # A service's restart back-off outlasts the dead process's last requests.
        await until(lambda: not self.bridge.rest.in_flight, "delayed requests to land")
        self.bot = await self.bridge.launch(self.folder)
        if hold_still:
            since = time.perf_counter()
            await self._hold_still()
            peak = busiest_second(each for each in self.bridge.requests if each.at >= since)
            name = "most channel requests in a second of catching up"
            self.counts[name] = max(self.counts[name], peak)
            self.bursts += [f"{peak} requests in a second"] * (peak > BURST)

    async def _hold_still(self, *, count=True):
        async def caught_up():
            return not self.bridge.rest.in_flight and not await self.audit.behind()

        if count:
            self.counts["games left to catch up unaided"] += len(await self.audit.behind())
        try:
            await until(caught_up, every=0.2)
        except TimeoutError:
            self.stuck += [f"game {each}" for each in await self.audit.behind()]


async def run(kind, rounds, seed, folder):
    async with Bridge() as bridge:
        trial = Trial(bridge, folder, seed)
        await trial.begin()
        # Once the coach has solved both rule sets, grading is among the things interrupted.
        solved = "SELECT 1 FROM solutions LIMIT 1 OFFSET 1"
        await until(lambda: trial.audit.sql(solved), "the solver", within=900, every=1)
        await getattr(trial, kind)(rounds)
        found = await trial.finish()
    print(f"{kind}, seed {seed}")
    for name, count in [*trial.counts.items(), *((k, len(each)) for k, each in found.items())]:
        print(f"{count:>8,}  {name}")
    for name, each in found.items():
        for fault in each[:10]:
            print(f"{name}: {fault}")
    return not any(found.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("kills", "faults"))
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder in which to leave databases and logs")
    given, sound = parser.parse_args(), True
    with tempfile.TemporaryDirectory() as scratch:
        for kind in [given.only] if given.only else ["kills", "faults"]:
            folder = Path(tempfile.mkdtemp(prefix=f"{kind}-", dir=given.keep or scratch))
            sound &= asyncio.run(run(kind, given.rounds, given.seed, folder))
    sys.exit(not sound)


if __name__ == "__main__":
    main()
