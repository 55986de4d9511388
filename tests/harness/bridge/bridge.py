"""The bridge, put together. The package's docstring shows its use."""

from pathlib import Path

import discord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.demo.simulation.interactions import Member
from bot.demo.simulation.server import SimulatedDiscord
from tests.harness.bridge.answers import ShownAnswer
from tests.harness.bridge.process import BotProcess
from tests.harness.bridge.rate_limits import RateLimits
from tests.harness.bridge.rest import WatchedRest
from tests.harness.bridge.waiting import until
from tests.harness.shown import Shown


class Bridge(SimulatedDiscord):
    """`deadline` is the seconds allowed for a first response. Tests that must pass on a loaded
    machine raise it."""

    def __init__(self, *, shards=1, checking=True, deadline=3, limited=False):
        super().__init__(shards=shards, deadline=deadline, rest=WatchedRest)
        self.rest.checking = checking
        self.rate_limits = self.rest.rate_limits = RateLimits() if limited else None
        self.faults, self.requests = self.rest.faults, self.rest.requests
        self.watchers, self.problems = self.rest.watchers, self.rest.problems
        self._bots = []

    async def __aexit__(self, *_):
        for bot in self._bots:
            await bot.kill()
        await super().__aexit__()

    async def reset_token(self):
        """As the Developer Portal's button does. A busy bot can miss the close code and try to
        resume, so the old token must be refused as well."""
        self.token += "new"
        for session in self.gateway.connected:
            await session.connection.socket.close(code=4004)

    def add_guild(self, name="Server", *, shard=None):
        return self.world.create_guild(name, shard_id=shard, shard_count=self.rest.shards)

    def add_channel(self, guild, name="games", *, pictures=False):
        denied = discord.Permissions(attach_files=not pictures).value
        overwrite = Overwrite(guild.id, OverwriteType.ROLE, deny=denied)
        return self.world.create_channel(guild.id, name, overwrites=[overwrite])

    def add_member(self, guild, name, **permissions):
        granted = discord.Permissions(**permissions).value
        roles = [self.world.create_role(guild.id, name, permissions=granted).id] if granted else []
        user = self.world.make_user(name)
        self.world.add_member(guild.id, user.id, roles=roles)
        return Member(user.id, guild.id, name)

    def spawn(self, folder, *, module=None, **variables):
        """Start a bot in that folder, without waiting for it."""
        log = Path(folder) / f"bot-{self.port}-{len(self._bots)}.log"
        variables = {"DISCORD_TOKEN": self.token, **{k: str(v) for k, v in variables.items()}}
        self._bots.append(BotProcess(self.port, folder, log, module, variables))
        return self._bots[-1]

    async def launch(self, folder, *, module=None, **variables):
        """Start a bot and wait until each of its shards has logged in."""
        shards = int(variables.get("QUESTBOT_SHARD_COUNT", self.rest.shards))
        if listed := str(variables.get("QUESTBOT_SHARD_IDS", "")):
            spans = [part.split("-") for part in listed.split(",")]
            shards = sum(int(span[-1]) - int(span[0]) + 1 for span in spans)
        expected = self.gateway.logins + shards
        bot = self.spawn(folder, module=module, **variables)
        await until(lambda: self.gateway.logins >= expected or not bot.running, "the bot's login")
        assert bot.running, bot.log
        return bot

    def send_slash(self, member, channel, command, /, **options):
        options = {k: v.id if isinstance(v, Member) else v for k, v in options.items()}
        return ShownAnswer(self.interactions.slash(member, channel.id, command, options))

    def send_click(self, member, shown, custom_id, values=None):
        return ShownAnswer(self.interactions.click(member, shown.message, custom_id, values))

    async def slash(self, member, channel, command, /, **options):
        return await self.send_slash(member, channel, command, **options).shown()

    async def click(self, member, shown, custom_id, values=None):
        return await self.send_click(member, shown, custom_id, values).shown()

    async def press(self, member, shown, label):
        return await self.click(member, shown, shown.button(label)["custom_id"])

    def public(self, channel):
        """The messages that everyone in the channel can see, oldest first."""
        messages = self.world.messages[channel.id].values()
        return [Shown(message) for message in messages if not message.is_ephemeral]

    def board(self, channel):
        """The latest public message that has buttons and is not a notice, if there is one."""
        latest_first = reversed(self.world.messages[channel.id].values())
        public = (Shown(message) for message in latest_first if not message.is_ephemeral)
        return next((s for s in public if s.buttons and not s.text.startswith("<@")), None)
