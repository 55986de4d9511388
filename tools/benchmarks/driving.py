"""Members for the benchmarks. `prepare` gives the next click to time, starting games as needed."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

from bot.games.catalog import RULEBOOKS
from tests.harness.bridge.players import controls
from tests.harness.bridge.waiting import until

PRIMARY, SUCCESS = 1, 3
RULE_SETS = RULEBOOKS["questathon"].rule_sets


def took(answer):
    return answer.shown_at - answer.sent_at


async def quiet(bridge, gap):
    """Wait until the bot has sent nothing for that long."""
    for _ in range(10_000):
        await asyncio.sleep(gap)
        if not bridge.rest.in_flight and time.perf_counter() - bridge.requests[-1].at >= gap:
            return
    raise TimeoutError("the bot never fell quiet")


def _is_table(shown):
    controlled = any(button["custom_id"].startswith("roundtable:") for button in shown.buttons)
    return controlled and not shown.text.startswith("<@")


async def posted(answer):
    """A command's board, which follows a private word when the bot is slow."""
    return await until(lambda: next((each for each in answer.messages if each.buttons), None))


class Presser:
    """Of the baseline's button."""

    def __init__(self, bridge, guild, *, pictures):
        self.bridge, self.pictures = bridge, pictures
        self.channel = bridge.add_channel(guild, pictures=pictures)
        self.member = bridge.add_member(guild, "Member")
        self.message = None

    async def prepare(self):
        if self.message is None:
            answer = await self.bridge.slash(
                self.member, self.channel, "button", picture=self.pictures
            )
            self.message = answer.message
        return self.member, self.message, "press"


class Runner:
    def __init__(self, bridge, guild, *, pictures, channel=None):
        self.bridge, self.rng = bridge, Random(0)
        self.channel = channel or bridge.add_channel(guild, pictures=pictures)
        self.member = bridge.add_member(guild, "Member")
        self.board = None

    async def prepare(self):
        """The next move's click."""
        if self.board is None or "Review" in self.board.labels:
            answer = await self.bridge.slash(self.member, self.channel, "questathon start")
            self.board = await posted(answer)
        if not self.board.styled(PRIMARY):
            menu = self.board.menus[0]
            return self.member, self.board, menu["custom_id"], [menu["options"][0]["value"]]
        return self.member, self.board, self.rng.choice(self.board.styled(PRIMARY)[:3])["custom_id"]


class Party:
    """A Round Table game under the standard rules. Its ticks are kept in `ticks`.

    Without `ticking`, its members press a ready choice wherever there is one.
    """

    def __init__(self, bridge, guild, *, pictures, members=4, gap=0, ticking=True, **options):
        self.ticking = ticking
        self.bridge, self.options, self.rng = bridge, options, Random(0)
        self.channel = bridge.add_channel(guild, pictures=pictures)
        self.members = [bridge.add_member(guild, f"Member {seat}") for seat in range(members)]
        self.gap = gap  # of quiet before a tick
        self.panels = {}
        self.ticks = []

    @property
    def board(self):
        """Found by its controls, since a run may share the channel."""
        public = reversed(self.bridge.public(self.channel))
        return next((each for each in public if _is_table(each)), None)

    async def prepare(self):
        """The click that confirms the next move, after any choice that it needs."""
        while True:
            if not self.panels or self._over():
                await self._start()
            await until(lambda: self._over() or self._asked() or self._told(), self)
            for member, panel in self._told():
                await self.bridge.send_click(member, panel, controls(panel, "continue")[0]).shown(
                    60
                )
            if asked := self._asked():
                break
        member, panel = asked
        # Release 0.2.0, which one benchmark plays too, has a single suggestion instead.
        ready = controls(panel, "suggested") or [each["custom_id"] for each in panel.confirming]
        if ready and not self.ticking:
            return member, panel, ready[len(ready) // 2]
        for menu in panel.menus:
            if (
                menu["placeholder"].startswith("Choose cards")
                or "to discard" in menu["placeholder"]
            ):
                values = [option["value"] for option in menu["options"]]
                size = (
                    menu["max_values"]
                    if "discard" in menu["placeholder"]
                    else self.rng.randint(1, len(values))
                )
                if self.gap:
                    await quiet(self.bridge, self.gap)
                tick = await self.bridge.click(
                    member, panel, menu["custom_id"], self.rng.sample(values, size)
                )
                self.ticks.append(took(tick))
        return member, panel, controls(panel, "move")[0]

    def __str__(self):
        return f"a decision at this table: {self.board} {self.panels}"

    def _over(self):
        return bool(self.board and controls(self.board, "again"))

    def _told(self):
        return [each for each in self.panels.items() if controls(each[1], "continue")]

    def _asked(self):
        asked = (
            each
            for each in self.panels.items()
            if any(":move:" in b["custom_id"] for b in each[1].buttons)
        )
        return next(asked, None)

    async def _start(self):
        bridge, host = self.bridge, self.members[0]
        answer = await bridge.slash(host, self.channel, "roundtable start", **self.options)
        lobby = await posted(answer)
        for member in self.members[1:]:
            await bridge.press(member, lobby, "Join")
        await bridge.press(host, lobby, "Start")
        await until(lambda: self.board and controls(self.board, "hand"), "the first board")
        self.panels = {
            member: await (await bridge.press(member, self.board, "My hand")).private()
            for member in self.members
        }


async def timed(bridge, player, gap):
    """From the click to the clicked message updated, with the bot otherwise idle."""
    click = await player.prepare()
    await quiet(bridge, gap)
    return took(await bridge.send_click(*click).shown())


async def launch(bridge, folder, **options):
    """The real bot, once it has solved its deck and so has no work of its own."""
    folder.mkdir(exist_ok=True)
    fresh = not (folder / "questbot.db").exists()
    bot = await bridge.launch(folder, **options)
    if fresh:
        await until(lambda: bot.log.count("Solved deck") >= len(RULE_SETS), "the solver")
    return bot


def cpu_seconds(pid):
    """Of all its threads, to the nanosecond."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def count(folder, query):
    with closing(sqlite3.connect(folder / "questbot.db")) as db:
        return db.execute(query).fetchone()[0]
