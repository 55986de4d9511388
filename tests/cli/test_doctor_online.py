"""`questbot doctor --online`, against the simulation on loopback."""

import asyncio

import aiohttp
import discord
import pytest
from discord.gateway import DiscordWebSocket
from discord.state import ConnectionState
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.app.client import QuestBot
from bot.app.settings import Settings
from bot.demo.simulation.confinement import confine
from bot.storage import application
from bot.storage.opening import open_database
from bot.tasks.workers import Workers
from cogs.delivery.permissions import INVITED_WITH
from tests.cli.operating import folder, questbot  # noqa: F401
from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.faults import Fault
from tests.harness.databases import opened

CONFINED = [
    (discord.http.Route, "BASE"),
    (discord.Asset, "BASE"),
    (DiscordWebSocket, "DEFAULT_GATEWAY"),
    (aiohttp.ClientSession, "_request"),
    (ConnectionState, "__init__"),
    (discord.Client, "before_identify_hook"),
]


def link(scopes=("applications.commands", "bot"), permissions=INVITED_WITH.value):
    params = {"scopes": list(scopes), "permissions": str(permissions)}
    return {"integration_types_config": {"0": {"oauth2_install_params": params}}}


@pytest.fixture
async def bridge(monkeypatch):
    for owner, name in CONFINED:  # so that they are put back afterwards
        monkeypatch.setattr(owner, name, getattr(owner, name))
    async with Bridge() as bridge:
        confine(bridge.port)
        yield bridge


@pytest.fixture
async def set_up(bridge):
    """As docs/setup.md leaves it, with the bot logged in."""
    bridge.add_guild()
    bridge.rest.application.settings = link()
    async with QuestBot(Settings(), await open_database("questbot.db"), Workers()) as bot:
        await bot.login(bridge.token)
        yield bridge


async def doctor(bridge, *flags, token=None):
    token = bridge.token if token is None else token
    result = await asyncio.to_thread(questbot, "doctor", *flags, DISCORD_TOKEN=token)
    problems = [line for line in result.stdout.splitlines() if line.startswith("PROBLEM")]
    assert result.exit_code == bool(problems)
    assert bridge.token not in result.output
    return problems, result.output


async def test_a_new_application_is_told_each_step_and_nothing_is_changed(bridge, tmp_path):
    [install, commands], report = await doctor(bridge, "--online")
    for words in ("Installation page", "the bot scope", "View Channels", "Attach Files"):
        assert words in install
    assert "missing: /questathon, /roundtable" in commands
    assert f"client_id={bridge.world.application_id}" in report
    assert {request.method for request in bridge.requests} == {"GET"}
    assert (bridge.gateway.logins, list(tmp_path.iterdir())) == (0, [])


@pytest.mark.parametrize(
    "settings", [link(), link(permissions=8), {"integration_types_config": {"0": {}}}]
)
async def test_a_sound_application_passes_beside_its_running_bot(set_up, settings):
    set_up.rest.application.settings = settings
    problems, report = await doctor(set_up, "--online")
    assert (problems, "same as the bot's" in report) == ([], True)


@pytest.mark.parametrize(
    ("settings", "remedy"),
    [
        (link(scopes=["applications.commands"]), "add the bot scope."),
        (link(permissions=INVITED_WITH.value - 32768), "add the permissions Attach Files."),
        ({"interactions_endpoint_url": "https://example.com/"}, "Clear that field"),
        ({"bot_require_code_grant": True}, "turn off Requires OAuth2 Code Grant"),
    ],
)
async def test_each_wrong_setting_comes_with_its_remedy(set_up, settings, remedy):
    set_up.rest.application.settings |= settings
    [problem], _ = await doctor(set_up, "--online")
    assert remedy in problem


async def test_user_install_is_a_choice_and_a_change_of_it_needs_a_restart(set_up):
    problems, report = await doctor(set_up, "--online")
    assert (problems, "tick User Install" in report) == ([], True)

    installs = set_up.rest.application.settings["integration_types_config"]
    installs["1"] = {}
    [commands], report = await doctor(set_up, "--online")
    assert ("restart the bot" in commands, "integration_type=1" in report) == (True, True)

    del installs["0"]
    [install, _], _ = await doctor(set_up, "--online")
    assert "tick Guild Install" in install


async def test_a_rejected_token_is_tried_once(bridge):
    [problem], _ = await doctor(bridge, "--online", token="an.old.token")
    assert "Reset Token" in problem
    assert [request.status for request in bridge.requests] == [401]


async def test_discords_silence_is_reported_in_time(bridge, monkeypatch):
    monkeypatch.setattr("bot.cli.doctor_online.PATIENCE", 0.1)
    bridge.faults.append(Fault(delay=5))
    [problem], _ = await doctor(bridge, "--online")
    assert "did not answer" in problem


async def test_nothing_is_sent_without_the_flag_or_without_a_token(bridge):
    await doctor(bridge)
    await doctor(bridge, "--online", token="")
    await doctor(bridge, "--online", token="client-secret")
    assert not bridge.requests


async def test_a_database_of_another_application_is_a_problem(bridge):
    async with opened("questbot.db") as db:
        await application.claim(db, 5)
    problems, _ = await doctor(bridge, "--online")
    assert f"move-application {bridge.world.application_id}" in problems[0]


def channel_without(bridge, *permissions):
    guild = bridge.add_guild()
    denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
    overwrite = Overwrite(guild.id, OverwriteType.ROLE, deny=denied)
    return bridge.world.create_channel(guild.id, "games", overwrites=[overwrite])


async def trial(bridge, channel_id):
    problems, report = await doctor(bridge, "--online", "--channel", channel_id)
    assert not any(bridge.world.messages.values())
    assert not bridge.problems
    return problems, report


@pytest.mark.parametrize("lacking", [(), ("manage_channels", "manage_threads")])
async def test_the_trial_in_a_channel_takes_each_step_and_tidies_up(set_up, lacking):
    problems, report = await trial(set_up, channel_without(set_up, *lacking).id)
    assert problems == []
    for step in ("Post a board", "Send it again", "Edit it", "Find it", "Post in the", "Tidy up"):
        assert f"ok: {step}" in report
    assert sum(bool(each.uploaded) for each in set_up.requests) == 3
    threads = [each for each in set_up.world.channels.values() if each.is_thread]
    assert bool(threads) == bool(lacking) == ("empty thread" in report)


@pytest.mark.parametrize(
    ("lacking", "step", "remedy"),
    [
        ("send_messages", "Post a board", "Send Messages"),
        ("create_public_threads", "Open a thread", "Create Public Threads"),
        ("read_message_history", "Find it in the history", "Read Message History"),
        ("send_messages_in_threads", "Post in the thread", "Send Messages in Threads"),
    ],
)
async def test_the_trial_names_the_step_and_the_permission(set_up, lacking, step, remedy):
    [problem, *_], _ = await trial(set_up, channel_without(set_up, lacking).id)
    assert (problem.startswith(f"PROBLEM: {step}"), remedy in problem) == (True, True)


async def test_the_trial_quotes_a_refusal_that_it_does_not_know_and_goes_on(set_up):
    set_up.faults.append(Fault("PATCH", status=400, code=50006))
    [problem], report = await trial(set_up, channel_without(set_up).id)
    assert "Edit it, with a new picture: Discord answered 400, code 50006" in problem
    assert "ok: Open a thread" in report


async def test_the_trial_needs_a_real_channel_and_the_online_flag(set_up):
    [problem], _ = await trial(set_up, 12345)
    assert "Copy Channel ID" in problem
    assert "needs --online" in questbot("doctor", "--channel", 1).stderr
