"""Reading a typed line, and what is suggested for it, with the bot's real commands."""

import asyncio
import itertools
import tempfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.demo.demo import Refused
from bot.demo.guild import FIRST_ID, Guild
from bot.demo.simulation.clock import Clock
from bot.demo.simulation.world import World
from bot.demo.web.commands import commands_for, hint, read_line
from bot.demo.web.suggestions import suggest
from tests.demo.scripted import TRANSLATED
from tests.harness.server import running

PLAYER_TWO = FIRST_ID + 3


@pytest.fixture(scope="module")
def commands():
    async def registered():
        with tempfile.TemporaryDirectory() as folder:
            async with running(Path(folder) / "db") as server:
                return server.env.backend.commands

    guild = Guild.build(World(Clock(), itertools.count(FIRST_ID)))
    guild.world.commands = asyncio.run(registered())
    return commands_for(guild, guild.members[0], guild.channels(guild.members[0])[0].id)


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("/questathon roll 3", {"dice": 3}),
        ("  /Questathon\u00a0 ROLL Dice:３ ", {"dice": 3}),  # noqa: RUF001
        ("/questathon assign 2 3", {"dice": "2 3"}),
        ("/questathon wind yes", {"take": True}),
        ("/roundtable start computers: 3", {"computers": 3}),
        ("/roundtable start computers: ", {}),
        ("/roundtable start 0 Full", {"computers": 0, "rules": "full"}),
        ("/roundtable start Lunch Break 2", {"deck": "Lunch Break", "computers": 2}),
        ("/roundtable start computers:1 champion", {"computers": 1, "level": "champion"}),
        ("/roundtable start deck: full 2 pace: live", {"deck": "full 2", "pace": "live"}),
        ("/roundtable start deck: Top Deck: two 3", {"deck": "Top Deck: two 3"}),
        ("/questathon start deck: deck:x rules: standard", {"deck": "deck:x", "rules": "standard"}),
        ("/roundtable start deck: House rules: short", {"deck": "House rules: short"}),
        ("/roundtable sponsor saxons / boar + sword", {"stages": "saxons / boar + sword"}),
        ("/roundtable play sword strike: merlin", {"cards": "sword", "strike": "merlin"}),
        ("/roundtable bid 4 sir gawain", {"amount": 4, "allies": "sir gawain"}),
        ("/leaderboard daily this week", {"game": "daily", "period": "week"}),
        ("/stats @player two", {"member": PLAYER_TWO}),
    ],
)
def test_a_line_is_read_with_or_without_option_names(commands, text, values):
    assert read_line(text, commands).values() == values


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/questathon roll three", "“three” will not do for dice, which takes a number"),
        ("/roundtable bid lots", "“lots” will not do for amount"),
        ("/roundtable start 7", "The most for computers is 3"),
        ("/roundtable start pace: quick", "one of: live, relaxed"),
        ("/questathon puzzle now", "“now” fits no option"),
        ("/stats nobody", "one of: Player One"),
    ],
)
def test_a_slip_is_named(commands, text, cause):
    with pytest.raises(Refused, match=cause):
        read_line(text, commands).values()


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("hello", "Type / to list"),
        ("questathon start", "begin with a slash: /questathon start"),
        ("/questathon", "only part of a command"),
        ("/leaderbaord", "Did you mean /leaderboard?"),
    ],
)
def test_what_is_not_a_command_gets_a_hint(commands, text, advice):
    assert read_line(text, commands) is None
    assert advice in hint(text, commands)


@pytest.mark.parametrize(
    ("locale", "listed", "text"),
    [
        ("ru", "стол начать", "/Стол начать живой темп"),
        ("ru", "стол начать", "/table start pace: live"),
        ("es-419", "tableo starto", "/tableo starto paceo: Liveo"),
        ("ja", "table start", "/table start live"),
    ],
)
def test_a_command_is_listed_in_the_members_language_and_read_in_either(locale, listed, text):
    guild = Guild.build(World(Clock(), itertools.count(FIRST_ID)))
    member = guild.members[0]
    guild.world.register_commands(None, [TRANSLATED])
    guild.world.set_locale(member.id, locale)
    [command] = commands_for(guild, member, guild.channels(member)[0].id)
    assert (command.name, command.key) == (listed, "table start")
    assert read_line(text, [command]).values() == {"pace": "l"}


async def no_choices(*_):
    return []


async def test_picking_options_one_by_one_builds_the_line(commands):
    text = "/round sta"
    for label in ("/roundtable start", "pace", "relaxed", "computers", "2"):
        offered = await suggest(text, commands, no_choices)
        [text] = [
            e["text"] for e in offered["items"] + offered.get("options", []) if e["label"] == label
        ]
    assert text == "/roundtable start pace: relaxed computers: 2 "


WORDS = ["3", "-1", "full", "dice:", "file:", "deck:", "member:", ":", "Player", "One", "é", " "]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.data(), st.lists(st.sampled_from(WORDS), max_size=5))
def test_any_line_is_read_or_refused_and_every_offer_keeps_its_command(commands, data, words):
    command = data.draw(st.sampled_from(commands))
    text = " ".join([f"/{command.name}", *words])
    with suppress(Refused):
        assert set(read_line(text, commands).values()) <= {each.key for each in command.options}
    offered = asyncio.run(suggest(text, commands, no_choices))
    for each in offered["items"] + offered["options"]:
        assert read_line(each["text"], commands).command == command
