"""`questbot run`, from its start to its stop. A launch is slow, so tests share a life."""

import json
import random
import re
import signal
import sys
from types import SimpleNamespace

import discord
import pytest
import pytest_asyncio

from bot.games.catalog import shipped_decks
from bot.games.roundtable.rulebook import ROUNDTABLE
from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.players import Crowd, controls
from tests.harness.bridge.waiting import PATIENCE, until
from tests.process.outside import alive, children, questbot, sql

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="signals and /proc")

MOVES = "SELECT game, COUNT(*) FROM moves JOIN games ON id = game_id GROUP BY game"


def crowd_of(bridge):
    crowd = Crowd(bridge, random.Random(1))
    crowd.add("questathon")
    crowd.add("roundtable", computers=1, level="squire", deck="Lunch Break")
    return crowd


async def under_way(database):
    def both_have_moves():
        return [moves >= 5 for _, moves in sql(database, MOVES)] == [True, True]

    await until(both_have_moves, "moves in both games")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def life(tmp_path_factory):
    """A bot at DEBUG that hosts both games, meets trouble, and is stopped in mid-play."""
    folder = tmp_path_factory.mktemp("life")
    async with Bridge(deadline=PATIENCE) as bridge:
        crowd = crowd_of(bridge)
        bot = await bridge.launch(folder, QUESTBOT_LOG_LEVEL="DEBUG")
        [session] = bridge.gateway.connected
        second = bridge.spawn(folder)
        bridge.faults.append(Fault(status=429, retry_after=0.01, times=3))
        async with crowd.playing():
            await under_way(folder / "questbot.db")
            second_status = await second.exited()
            bridge.faults.append(Fault("*", "/webhooks/*", status=404, code=10015))
            await bridge.gateway.drop()
            await until(lambda: bridge.gateway.resumes, "the bot to resume")
            workers, clicks = children(bot.pid), crowd.clicks
            await until(lambda: crowd.clicks > clicks + 5 and crowd.waiting, every=0.001)
            status = await bot.stop()
        await until(lambda: not bridge.gateway.connected, "the bridge to see it go")
        await until(lambda: not any(map(alive, workers)), "the workers to end")
        yield SimpleNamespace(
            bridge=bridge,
            folder=folder,
            crowd=crowd,
            intents=session.intents,
            workers=workers,
            status=status,
            log=bot.log,
            second=(second_status, second.log),
            files={file.name for file in folder.iterdir()},
            games=sql(folder / "questbot.db", "SELECT guild_id, channel_id, id, seed FROM games"),
        )


def test_it_asks_for_no_privileged_intent(life):
    assert life.intents == discord.Intents(guilds=True)


def test_it_logs_an_invite_link_for_its_own_application(life):
    link = re.search(r"https://discord.com/oauth2/authorize\S+", life.log)[0]
    assert f"client_id={life.bridge.world.application_id}" in link
    assert "applications.commands" in link
    assert "permissions=309506198528" in link


def test_sigterm_in_mid_play_closes_the_gateway_the_database_and_the_workers(life):
    assert life.status == 0
    assert life.log.endswith("Closed cleanly\n")
    assert not re.search("ERROR|Traceback|Warning", life.log), life.log
    assert life.bridge.gateway.close_codes[-1] == 1000
    assert "questbot.db-wal" not in life.files
    assert life.workers


def test_a_second_process_on_the_same_file_is_refused_before_it_logs_in(life):
    status, log = life.second
    assert status == 1
    assert "Another questbot process" in log
    assert life.bridge.gateway.logins == 1


def test_no_token_is_logged_even_at_debug(life):
    for secret in (*life.bridge.token.split("."), *life.bridge.world.interaction_tokens):
        assert secret not in life.log


def test_the_log_names_the_server_and_channel_of_each_game(life):
    assert len(life.games) >= 2
    for server, channel, game, _ in life.games:
        assert f"server={server} channel={channel} game={game}" in life.log


def test_the_log_holds_no_seed_card_or_member(life):
    deck = json.loads(shipped_decks(ROUNDTABLE.name)[1].canonical)
    cards = [card["name"] for kind in ("foes", "weapons", "allies") for card in deck[kind]]
    members = [str(player.member.id) for player in life.crowd.players]
    for secret in (*(seed for *_, seed in life.games), *cards, *members):
        assert secret not in life.log


async def test_ctrl_c_stops_it_cleanly(bridge, tmp_path):
    assert await (await bridge.launch(tmp_path)).stop(signal.SIGINT) == 0


async def test_interactions_in_hand_at_a_sigterm_are_answered(bridge, tmp_path):
    guild = bridge.add_guild()
    channel, member = bridge.add_channel(guild), bridge.add_member(guild, "Ann")
    bot = await bridge.launch(tmp_path)
    board = (await bridge.slash(member, channel, "questathon start")).message
    # Each is turned away once, so that it needs the connection again after the signal.
    bridge.faults.append(busy := Fault(status=429, retry_after=0.3, times=2))
    answers = [
        bridge.send_click(member, board, controls(board, "roll")[0]),
        bridge.send_slash(member, channel, "help"),
    ]
    await until(lambda: busy.struck == 2, "both answers to be under way", every=0.001)
    assert await bot.stop() == 0
    assert all(answer.shown_at for answer in answers), bot.log
    assert "ERROR" not in bot.log


async def test_sigterm_is_obeyed_while_discord_keeps_it_waiting(bridge, tmp_path):
    bridge.faults.append(slow := Fault("PUT", "*/commands", delay=10 * PATIENCE))
    bot = bridge.spawn(tmp_path)
    await until(lambda: slow.struck, "the sync")
    assert await bot.stop() == 0
    assert not re.search("ERROR|Traceback", bot.log), bot.log


async def test_a_killed_bot_leaves_no_orphan(bridge, tmp_path):
    bot = await bridge.launch(tmp_path)
    # The coach starts a long solve at once. The other child is multiprocessing's own.
    await until(lambda: len(children(bot.pid)) >= 2, "a worker")
    workers = children(bot.pid)
    await bot.kill()
    await until(lambda: not any(map(alive, workers)), "the workers to end")


async def test_a_backup_made_in_mid_play_restores_games_that_carry_on(bridge, tmp_path):
    database, restored = tmp_path / "questbot.db", tmp_path / "restored.db"
    busy, run, table = (Crowd(bridge, random.Random(seed)) for seed in range(3))
    busy.add("questathon")
    run.add("questathon")
    table.add("roundtable", 2)

    def moves(file, crowd):
        query = "SELECT m.* FROM moves m JOIN games ON id = game_id WHERE guild_id = ?"
        return set(sql(file, query, crowd.guild.id))

    async def play_on(file, crowd):
        before = moves(file, crowd)
        async with crowd.playing():
            await until(lambda: moves(file, crowd) > before, "a move", every=0.001)
        crowd.starting = False

    bot = await bridge.launch(tmp_path)
    for crowd in (run, table):
        await play_on(database, crowd)
    sql(
        database, "UPDATE posts SET shown = wanted, due_at = NULL"
    )  # as the bot would within seconds
    async with busy.playing():
        status, output = await questbot(tmp_path, "backup", restored.name)
    assert status == 0, output
    assert all(moves(restored, crowd) <= moves(database, crowd) for crowd in (busy, run, table))

    # Discord is left ahead of the backup, and the run's board with no dice to roll.
    await play_on(database, table)
    async with run.playing():
        await until(lambda: controls(bridge.board(run.players[0].channel), "again"), "its end")
    await bot.kill()

    await bridge.launch(tmp_path, QUESTBOT_DATABASE=restored)
    for crowd in (run, table):
        assert moves(restored, crowd)
        await play_on(restored, crowd)
