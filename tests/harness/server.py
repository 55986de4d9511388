"""The real cogs and a real database, in a simulated Discord server."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache

import discord
from simcord import ChannelHandle, interactions
from simcord.backend import serializers
from simcord.enums import MessageType

from bot.app.client import QuestBot
from bot.app.settings import Settings
from bot.demo.simulation.interactions import Interactions, Member
from bot.games.catalog import default_deck
from bot.games.questathon import solver
from bot.tasks.workers import Workers
from tests.harness import limits
from tests.harness.in_memory import Simulation, in_threads
from tests.harness.quick_database import open_quickly
from tests.harness.shown import Shown

NAMES = ("Ann", "Ben", "Cat", "Dan")
COMMAND, COMPONENT, AUTOCOMPLETE = 2, 3, 4


@cache
def solved(deck, rules):
    return solver.solve(deck, rules).dumps()


class ThreadWorkers(Workers):
    """Threads start faster than processes. A deck is solved only on request, and only once."""

    def __init__(self, solving):
        super().__init__()
        self.solving = solving
        for rules in solving:  # now, because the simulation allows the bot 5 s to start
            solved(default_deck("questathon"), rules)

    def new_pool(self, lane):
        return ThreadPoolExecutor(1)

    def submit(self, lane, work, *args):
        if lane != "solves":
            in_threads.add(future := super().submit(lane, work, *args))
            future.add_done_callback(in_threads.discard)
            return future
        future = Future()
        deck, rules = args
        if rules in self.solving:
            future.set_result(solved(deck, rules))
        return future


class QuickStartingBot(QuestBot):
    """Registers its commands in English alone. Translating them is half the cost of a start."""

    async def add_cogs(self):
        await super().add_cogs()
        self._translator = self.tree.translator
        await self.tree.set_translator(None)

    async def setup_hook(self):
        await super().setup_hook()
        await self.tree.set_translator(self._translator)  # suggestions pass through it too


class Server:
    """Every action checks what the bot sent against Discord's limits, and that it answered."""

    def __init__(self, database, *, solving=(), decks=(), bot_class=QuickStartingBot):
        self.database = database
        self.solving = solving
        self.decks = decks
        self.bot_class = bot_class
        self.interactions = 0
        self.hasty = False  # whether a press can be a second tap. Otherwise each screen is read.
        self._checked = 0

    async def new_bot(self):
        settings = Settings(database=self.database, shard_count=1)
        database = await open_quickly(self.database)
        self.bot = self.bot_class(settings, database, ThreadWorkers(self.solving), self.decks)
        self.services = self.bot.services
        return self.bot

    async def stop_bot(self):
        with self.env._bot_scope():  # so that it reads the simulated steady clock
            await self.services.finish_work()
        await self.services.close()

    async def restart(self, *, down_for=0):
        await self.stop_bot()
        self.env.backend.advance_clock(down_for)
        guilds = self.env.backend.guilds  # simcord would send the bot every one of them
        unknown = {each: guilds.pop(each) for each in self.env.chats.servers_without_app}
        await self.env.restart_bot(await self.new_bot())
        guilds |= unknown
        self.check()

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        self.check()

    async def add_channel(self, name, *, guild=None, **permissions):
        """With these permissions set for everyone, the bot included."""
        guild = guild or self.guild
        overwrites = {guild.default_role: discord.PermissionOverwrite(**permissions)}
        channel = guild.create_text_channel(name, overwrites=overwrites)
        await self.env.settle()
        return channel

    def add_member(self, name, *, guild=None, **permissions):
        guild = guild or self.guild
        granted = discord.Permissions(**permissions)
        roles = [guild.create_role(name, permissions=granted)] if permissions else []
        return guild.add_member(self.env.create_user(name), roles=roles)

    def dm(self, member):
        return ChannelHandle(self.env, None, self.env.backend.get_dm_channel(member.id))

    def add_group(self, *members):
        group = self.env.chats.add_group("friends", [member.id for member in members])
        return ChannelHandle(self.env, None, group)

    async def add_server_without_app(self, *members):
        """Gives it with no channels. Only those members' own installs bring the app there."""
        backend = self.env.backend
        emit, backend.emit = backend.emit, lambda *_: None
        guild = self.env.create_guild()
        for member in members:
            backend.add_member(guild.id, member.id)
        del backend.guilds[guild.id].members[backend.bot_user.id]
        backend.emit = emit
        self.env.chats.servers_without_app.add(guild.id)
        return guild

    async def slash(self, member, command, /, *, channel=None, **options):
        """Gives the last message of the answer. `answers` has them all."""
        if channel and self._is_chat(channel):
            return self._answered(await self.send_command(member, channel, command, options))
        result = await member.slash(channel or self.channel, command, **options)
        return self._answered(result._interaction)

    def _is_chat(self, channel):
        guild_id = self.env.backend.channels[channel.id].guild_id
        return guild_id is None or guild_id in self.env.chats.servers_without_app

    async def send_command(self, member, channel, command, options, focus=None):
        """Anywhere, whether or not Discord would offer it there. `focus` asks for suggestions."""
        backend = self.env.backend
        data = Interactions(backend, 3).command_data(
            Member(member.id, self.guild.id, member.name), channel.id, command, options, focus
        )
        record, payload = interactions.base_payload(
            backend,
            type=AUTOCOMPLETE if focus else COMMAND,
            channel_id=channel.id,
            guild_id=backend.channels[channel.id].guild_id,
            user_id=member.id,
            data=data,
        )
        backend.emit("INTERACTION_CREATE", payload)
        await self.env.settle()
        return record

    async def suggest(self, member, command, option, typed=""):
        choices = await member.autocomplete(self.channel, command, option, typed)
        self.check()
        return [choice["value"] for choice in choices]

    async def press(self, member, shown, label):
        """A run's larger rolls, and its ways when they are many, are in a menu. Rules, History
        and Details are under More."""
        if label in ("Rules", "History", "Details") and "More" in shown.labels:
            shown = await self.press(member, shown, "More")
        for menu in shown.menus if label.startswith(("Roll ", "Use ")) else ():
            if any(option["label"].startswith(label) for option in menu["options"]) and not any(
                each.startswith(label) for each in shown.labels
            ):
                return await self.choose(member, shown, menu["placeholder"], label)
        button = shown.button(label)
        assert not button.get("disabled"), f"{label!r} is disabled in:\n{shown}"
        return await self.click(member, shown, button["custom_id"])

    async def past_results(self, member, panel):
        """Press Continue until the panel has no more to tell."""
        while onward := [b for b in panel.buttons if ":continue:" in b["custom_id"]]:
            await self.click(member, panel, onward[0]["custom_id"])
        self.services.taps.forget(member.id)
        return panel

    async def choose(self, member, shown, placeholder, *labels):
        """Tick the options whose labels begin so."""
        menu, values = shown.menu(placeholder), []
        for label in labels:
            fitting = [o["value"] for o in menu["options"] if o["label"].startswith(label)]
            values.append(next(value for value in fitting if value not in values))
        assert menu["min_values"] <= len(values) <= menu["max_values"]
        return await self.click(member, shown, menu["custom_id"], values)

    async def click(self, member, shown, custom_id, values=None):
        """Any control, whether or not the message still has it."""
        if not self.hasty:
            self.services.taps.forget(member.id)
        record = self.send_click(member, shown, custom_id, values)
        await self.env.settle()
        return self._answered(record)

    async def together(self, *clicks):
        """Several (member, shown, custom_id) at the same instant. Gives each one's answer."""
        for member, *_ in clicks:
            self.services.taps.forget(member.id)
        records = [self.send_click(*click) for click in clicks]
        await self.env.settle()
        return [self._answered(record) for record in records]

    def send_click(self, member, shown, custom_id, values=None):
        backend, message = self.env.backend, shown.message
        data = {"custom_id": custom_id, "component_type": limits.BUTTON}
        if values is not None:
            data |= {"component_type": limits.MENU, "values": values}
        record, payload = interactions.base_payload(
            backend,
            type=COMPONENT,
            channel_id=message.channel_id,
            guild_id=backend.channels[message.channel_id].guild_id,
            user_id=member.id,
            data=data,
        )
        payload["message"] = dict(serializers.message_payload(backend, message))
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload)
        return record

    def public(self, channel=None):
        """The messages that everyone in the channel can see, oldest first."""
        messages = self.env.backend.messages.get((channel or self.channel).id, {})
        return [
            Shown(message)
            for message in messages.values()
            if not message.is_ephemeral and message.type != MessageType.THREAD_CREATED
        ]

    def notices(self, channel=None):
        return [shown for shown in self.public(channel) if shown.text.startswith("<@")]

    def board(self, channel=None):
        """The latest public message that is not a notice."""
        return [shown for shown in self.public(channel) if not shown.text.startswith("<@")][-1]

    def download(self, shown):
        return self.env.backend.cdn.get(shown.message.attachments[0]["url"])

    async def sql(self, query, *values):
        return [tuple(row) for row in await self.services.database.fetch(query, *values)]

    async def match(self, game_id=None):
        """The stored game: the one that was changed last, unless told which."""
        if game_id is None:
            latest = "SELECT id FROM games ORDER BY slot IS NULL, updated_at DESC, version DESC"
            game_id = (await self.sql(latest))[0][0]
        return await self.services.host.load(game_id)

    async def change(self, game_id, act):
        """Change a stored game as the bot would, and wait for what follows from it."""
        with self.env._bot_scope():
            task = asyncio.create_task(self.services.host.change(game_id, act))
        await self.env.settle()
        return task.result()

    def check(self):
        for request in self.env.http_requests[self._checked :]:
            limits.check_request(request.json)
        self._checked = len(self.env.http_requests)

    def _answered(self, record):
        self.check()
        self.interactions += 1
        assert record.responded
        messages = self.env.backend.messages[record.channel_id]
        ids = [record.message_id, *record.followup_ids]
        self.answers = [Shown(messages[each]) for each in ids if each in messages]
        return self.answers[-1] if self.answers else None


@asynccontextmanager
async def running(database, *, pictures=False, names=NAMES, **options):
    """Without `pictures` the bot lacks Attach Files, which makes whole games much quicker."""
    server = Server(str(database), **options)
    env = server.env = Simulation(await server.new_bot())
    await env.start()
    try:
        with env.time_context():
            server.guild = env.create_guild()
            server.channel = await server.add_channel("games", attach_files=pictures)
            server.members = [server.add_member(name) for name in names]
            yield server
            server.check()
    finally:
        await server.stop_bot()
        await env.shutdown()
    env.raise_errors()
