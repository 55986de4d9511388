"""Members who keep playing from the screens, and try again when nothing comes back."""

import asyncio
import re
import time
from contextlib import asynccontextmanager, suppress

# Names differ only in their number, so a stored game can be drawn without knowing who sat where.
NAME, ANY_NAME = "Quill{:03}", re.compile(r"Quill\d{3}")
PRIMARY = 1
GIVE_UP = 5  # seconds without an answer
LOOK_AGAIN = 2  # seconds, for a panel that a restart has stopped refreshing
DOUBLE_CLICKS = 0.15
MOST_STEPS = 1_000_000


def controls(shown, verb):
    """The ids of the buttons for that verb that can be pressed."""
    ids = (button["custom_id"] for button in shown.buttons if not button.get("disabled"))
    return [each for each in ids if each.split(":")[1] == verb]


class Crowd:
    def __init__(self, bridge, rng):
        self.bridge = bridge
        self.rng = rng
        self.guild = bridge.add_guild()
        self.players = []
        self.starting = True  # whether another game follows one that has ended
        self.clicks = 0
        self.waiting = 0  # clicks in flight
        self.asked = {}  # when each (game, decision) was first answered by a member
        self.confirmed = {}  # when a panel showed each (game, decision) as settled

    def add(self, game, members=1, *, pictures=False, **options):
        """A channel where these members play one game after another."""
        channel = self.bridge.add_channel(self.guild, pictures=pictures)
        kind = Runner if game == "questathon" else Knight
        for place in range(members):
            member = self.bridge.add_member(self.guild, NAME.format(len(self.players)))
            start = (f"{game} start", options) if place == 0 else None
            self.players.append(kind(self, member, channel, start, members))

    @asynccontextmanager
    async def playing(self):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(player.play()) for player in self.players]
            yield
            for task in tasks:
                task.cancel()


class Player:
    def __init__(self, crowd, member, channel, start, party):
        self.crowd, self.bridge, self.rng = crowd, crowd.bridge, crowd.rng
        self.member = member
        self.channel = channel
        self.start = start  # the host's command and its options
        self.party = party

    async def play(self):
        for _ in range(MOST_STEPS):
            board = self.bridge.board(self.channel)
            with suppress(TimeoutError):
                if board and not controls(board, "again"):
                    await self.step(board)
                elif self.start and self.crowd.starting:
                    command, options = self.start
                    answer = self.bridge.send_slash(self.member, self.channel, command, **options)
                    await answer.shown(GIVE_UP)
            await asyncio.sleep(self.rng.uniform(0.002, 0.02))

    async def click(self, shown, custom_id, values=None):
        crowd = self.crowd
        for _ in range(1 + (self.rng.random() < DOUBLE_CLICKS)):
            answer = self.bridge.send_click(self.member, shown, custom_id, values)
            crowd.clicks += 1
        crowd.waiting += 1
        try:
            return await answer.shown(GIVE_UP)
        finally:
            crowd.waiting -= 1

    async def open(self, shown, custom_id):
        """The private screen that a button brings."""
        return await (await self.click(shown, custom_id)).private(GIVE_UP)

    async def move(self, shown, custom_id, values=None):
        self.crowd.asked.setdefault(_decision(custom_id), time.time())
        await self.click(shown, custom_id, values)


class Runner(Player):
    async def step(self, board):
        if not board.styled(PRIMARY):
            menu = board.menus[0]
            await self.move(board, menu["custom_id"], [self.rng.choice(menu["options"])["value"]])
        else:
            await self.move(board, self.rng.choice(board.styled(PRIMARY)[:3])["custom_id"])


class Knight(Player):
    panel = None
    looked = ("", 0)  # the board's text when the panel was opened, and the time

    async def step(self, board):
        if start := controls(board, "start"):
            seated = len(ANY_NAME.findall(board.text)) == self.party
            if self.start and seated:
                await self.click(board, start[0])
            elif not self.start and not seated:
                await self.click(board, controls(board, "join")[0])
        elif resume := controls(board, "resume"):
            await self.click(board, resume[0])
        elif self.panel and (back := controls(self.panel, "back")):
            await self.click(self.panel, back[0])
        elif self.panel and (onward := controls(self.panel, "continue")):
            await self.click(self.panel, onward[0])
        elif self.panel and _asking(self.panel):
            await self._decide(self.panel)
        elif board.text != self.looked[0] or time.time() > self.looked[1] + LOOK_AGAIN:
            self.looked = (board.text, time.time())
            self.panel = await self.open(board, controls(board, "hand")[0])

    async def _decide(self, panel):
        rng, answers = self.rng, controls(panel, "move")
        menus = [menu for menu in panel.menus if ":tick:" in menu["custom_id"]]
        if menus and (not answers or rng.random() < 0.3):
            menu = rng.choice(menus)
            size = rng.choice([menu["max_values"], rng.randint(1, menu["max_values"])])
            values = rng.sample([option["value"] for option in menu["options"]], size)
            await self.click(panel, menu["custom_id"], values)
            return
        chosen = rng.choice(answers + [each["custom_id"] for each in panel.confirming] * 3)
        await self.move(panel, chosen)
        if _decision(chosen) not in _asking(panel):
            self.crowd.confirmed.setdefault(_decision(chosen), time.time())


def _asking(panel):
    return {_decision(b["custom_id"]) for b in panel.buttons if ":move:" in b["custom_id"]}


def _decision(custom_id):
    return tuple(map(int, custom_id.split(":")[2:4]))
