"""Every command and control, with the members and the server each in a made-up language.

The members' is written in Cyrillic and the server's in Greek, so a message's letters tell whose
language it is in, and any Latin ones have bypassed the catalogue.
"""

import re
from itertools import product

import discord
import pytest
from discord import app_commands

from bot.art import canvas
from bot.games.catalog import RULEBOOKS
from bot.i18n import LANGUAGES
from cogs.ui import message as composing
from tests.harness.events import advance
from tests.harness.limits import MENU, PICKERS, walk
from tests.harness.managing import add_role
from tests.harness.runs import DAY, deck_file
from tests.harness.shown import Shown
from tests.i18n import made_up
from tools.catalogues.template import COMMANDS

NAMES = ("一", "二", "三")
SCRIPTS = {"Latin": "[A-Za-z]", "Cyrillic": "[\u0400-\u04ff]", "Greek": "[\u0370-\u03ff]"}
WORDED = ("content", "label", "placeholder", "description", "title")
# Code, links, Discord's own marks, commands, and names that are the same in every language.
NOT_WORDS = re.compile(
    rf"`[^`]*`|https://\S+|<[@#t][^>]*>|(?<!\w)/[a-z-]+|UTC|({'|'.join(RULEBOOKS)}):|{'|'.join(LANGUAGES.values())}"
)
# These end what the other controls need, so they are pressed last.
ENDING = re.compile(r"forget|erase|:(end|left|leave|quit|reset|remove|language|cancel|withdraw)\b")
EACH_CHOICE = ("setup:open", "help:topic", "leaderboard:board")
USERS, ROLES, CHANNELS = 5, 6, 8  # kinds of picker
FORM = 9  # a kind of answer


def worded(value):
    if isinstance(value, dict):
        yield from (value[key] for key in WORDED if isinstance(value.get(key), str))
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from worded(each)


class Explorer:
    """Reads every message as it is written, and presses once each kind of control that it sees."""

    def __init__(self, server, picks):
        self.server, self.picks, self.actor = server, picks, server.members[0]
        self.faults, self.pressed, self.unpressed = set(), set(), {}
        backend = server.env.backend
        for name in ("commit_message", "edit_message"):
            setattr(backend, name, self._reading(getattr(backend, name)))

    def _reading(self, write):
        def written(*args, **options):
            message = write(*args, **options)
            texts = [message.content or "", *worded(message.components)]
            in_a_dm = self.server.env.backend.channels[message.channel_id].guild_id is None
            self.read(texts, "Cyrillic" if message.is_ephemeral or in_a_dm else "Greek")
            for control in walk(message.components):
                name = ":".join(control.get("custom_id", "").split(":")[:2])
                if name and not control.get("disabled"):
                    self.unpressed[name] = self.actor, Shown(message), control
            return message

        return written

    def read(self, texts, *allowed):
        lines = (line for text in texts for line in NOT_WORDS.sub("", text).splitlines())
        for line, (script, letter) in product(lines, SCRIPTS.items()):
            if script not in allowed and re.search(letter, line):
                self.faults.add((script, line))

    async def slash(self, member, command, /, **options):
        self.actor = member
        return await self.server.slash(member, command, **options)

    async def press(self, name, member=None):
        """The latest control of that name, as the member who was shown it."""
        shown_to, shown, control = self.unpressed[name]
        self.actor, choices = member or shown_to, [None]
        if control["type"] == MENU:
            choices = [[each["value"]] for each in control["options"]]
            choices = choices if name in EACH_CHOICE else choices[-1:]
        elif control["type"] in PICKERS:
            choices = [[str(self.picks[control["type"]].id)]]
        self.pressed.add(name)
        for values in choices:
            await self.server.click(self.actor, shown, control["custom_id"], values)

    async def explore(self, *, endings=False):
        while names := [
            name
            for name in self.unpressed
            if name not in self.pressed and (endings or not ENDING.search(name))
        ]:
            await self.press(names[-1])


@pytest.fixture
def languages(tmp_path, monkeypatch):
    def longer(alphabet):
        return lambda word: made_up.in_script(alphabet)(made_up.wordy(word))

    members, servers = (
        made_up.pseudo("ru", longer(made_up.CYRILLIC)),
        made_up.pseudo("el", longer(made_up.GREEK)),
    )
    for message in (*members, *servers):
        if (COMMANDS, None) in message.locations:  # which the catalogues' own check limits
            message.string = message.string[:100]
    with made_up.installed(tmp_path, members, servers), made_up.unpainted(monkeypatch):
        yield


def own_deck(quests):
    return deck_file("五", quests=quests).replace(b"Errand", "七".encode())


def commands(server):
    found = server.bot.tree.walk_commands()
    return [each for each in found if isinstance(each, app_commands.Command)]


def needed(server, command):
    """A value for each option that it cannot go without, which is often a wrong one."""
    kinds = discord.AppCommandOptionType
    values = {
        kinds.string: "四",
        kinds.integer: 2,
        kinds.boolean: True,
        kinds.user: server.members[1],
        kinds.attachment: ("deck.json", own_deck(2)),
    }
    # A competition with no name is given one in the server's language, which is shown back.
    named = {"name"} if command.qualified_name == "competition create" else set()
    required = (each for each in command.parameters if each.required or each.name in named)
    return {o.name: o.choices[0].value if o.choices else values[o.type] for o in required}


async def every_command(explorer, member, *, endings):
    server = explorer.server
    for command in sorted(commands(server), key=lambda each: each.name == "forget-me"):
        name = command.qualified_name
        if endings == bool(ENDING.search(":" + name.replace(" ", ":"))):
            await explorer.slash(member, name, **needed(server, command))
            await explorer.explore(endings=endings)
        for option in command.parameters if endings else ():
            if option.autocomplete:
                choices = await member.autocomplete(server.channel, name, option.name, "")
                explorer.read([choice["name"] for choice in choices], "Cyrillic")


async def play_out(explorer):
    server = explorer.server
    for (game_id,) in await server.sql("SELECT id FROM games WHERE status = 'playing'"):
        await server.change(game_id, lambda match: advance(match, "random", 10_000))
    await server.wait(60)
    await explorer.explore()


async def runs(explorer, ann):
    """With a deck so small that the coach solves it at once."""
    workers = explorer.server.services.workers
    await explorer.slash(ann, "decks add", file=("deck.json", own_deck(1)))
    workers.solving = ["second-wind"]
    await explorer.slash(ann, "questathon start", deck="五", rules="second-wind")
    await explorer.slash(ann, "questathon hint")
    await explorer.press("questathon:hint")
    await play_out(explorer)
    workers.solving = []
    await explorer.slash(ann, "questathon daily")
    await play_out(explorer)
    await explorer.slash(ann, "questathon daily")
    await explorer.explore()


async def table(explorer, ann, ben):
    await explorer.slash(ann, "roundtable start", rules="swift", deck="Lunch Break")
    await explorer.press("roundtable:join", ben)
    await explorer.press("roundtable:invite", ann)
    await explorer.press("roundtable:start", ann)
    await explorer.slash(ben, "roundtable start")  # in a thread
    await explorer.slash(ann, "roundtable pause")
    await explorer.slash(ben, "roundtable hand")
    await explorer.press("roundtable:agree", ben)
    await explorer.press("roundtable:resume", ben)
    for seconds in (30, 70, 30):  # a notice, a reminder and a missed move
        await explorer.server.wait(seconds)
    await explorer.explore()
    await play_out(explorer)


async def competitions(explorer, ann, others):
    for kind in ("race", "annual", "night"):
        if kind == "race":
            await explorer.slash(ann, "questathon race")
        else:
            options = {"rounds": 1} if kind == "annual" else {"deck": "Lunch Break"}
            await explorer.slash(
                ann, "competition create", kind=kind, start="in 2h", name="八", **options
            )
            await explorer.press("competition:confirm")
            await explorer.slash(ann, "competition edit", start="через 3 часа", name="九")
            await explorer.press("competition:edit")
            await explorer.slash(ann, "competition edit", start="завтра в 8")
            await explorer.press("competition:move")
        for member in others if kind == "race" else (ann, *others):
            await explorer.press("competition:join", member)
        await explorer.slash(ann, "games")
        await explorer.press("competition:start", ann)
        await explorer.server.wait(60)
        for member in () if kind == "night" else (ann, *others):
            await explorer.press("questathon:compete", member)
        await explorer.explore()
        await play_out(explorer)


@pytest.mark.slow
async def test_every_screen_is_in_its_readers_language_and_whole(serve, languages, monkeypatch):
    async with serve(pictures=True, names=()) as server:
        powers = dict.fromkeys(("manage_guild", "manage_roles", "manage_events"), True)
        ann, *others = server.members = [server.add_member(name, **powers) for name in NAMES]
        server.env.locales.update({member.id: "ru" for member in server.members})
        server.env.backend.edit_guild(server.guild.id, {"preferred_locale": "el"})
        role = add_role(server, "六", mentionable=True)
        explorer = Explorer(server, {USERS: others[1], ROLES: role, CHANNELS: server.channel})
        await server.env.settle()
        fit, clip = canvas.squeezed, composing.clipped

        def drawn(text, *room):
            explorer.read([text], "Cyrillic", "Greek")
            return fit(text, *room)

        def unclipped(text, room):
            if clip(text, room) != text:
                explorer.faults.add(("clipped", text))
            return clip(text, room)

        monkeypatch.setattr(canvas, "squeezed", drawn)
        monkeypatch.setattr(composing, "clipped", unclipped)
        monkeypatch.setattr("bot.decks.trial.ENOUGH_ROUNDS", 1)

        setup = await explorer.slash(ann, "setup")
        await explorer.explore()
        await server.click(ann, setup, "setup:reset:threads")  # so that a table opens here
        await runs(explorer, ann)
        await table(explorer, ann, others[0])
        await competitions(explorer, ann, others)
        await every_command(explorer, ann, endings=False)
        await server.wait(DAY)
        await explorer.press("erase:season")
        await explorer.explore()
        await every_command(explorer, ann, endings=True)

        for request in server.env.http_requests:
            body = request.json if isinstance(request.json, dict) else {}
            if request.path.endswith("/threads"):
                explorer.read([body["name"]], "Greek")
            elif body.get("type") == FORM:
                explorer.read(worded(body), "Cyrillic")
        assert not explorer.faults, "\n".join(map(str, sorted(explorer.faults)))
        assert len(explorer.pressed) >= 0.75 * len(server.services.controls)
