"""A few rounds of tools/benchmarks/crashes.py, and catching up at a larger server."""

import asyncio

from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.players import controls
from tests.harness.bridge.waiting import until
from tests.process.outside import sql
from tools.benchmarks.crashes import Trial, busiest_second

PARTIES = (
    ("questathon", 1, {"rules": "second-wind"}),
    ("roundtable", 2, {"computers": 1, "level": "squire", "deck": "Lunch Break"}),
)
RUNS = 12


async def test_no_game_suffers_from_kills_or_a_bad_connection(tmp_path):
    async with Bridge() as bridge:  # with the real deadline, since these members try again
        trial = Trial(bridge, tmp_path, 1, PARTIES)
        await trial.begin()
        await trial.kills(2)
        await trial.faults(1, times=1, chance=1)
        found = await trial.finish()
    assert not any(found.values()), found
    for met in (
        "429s",
        "502s",
        "requests delayed past 3 s",
        "questathon games",
        "roundtable games",
    ):
        assert trial.counts[met], met
    assert trial.counts["boards checked"] > 20

    # The audit would have noticed, in every game, boards out of order and a version not saved.
    audit = trial.audit
    for game_id, sightings in audit.sightings.items():
        first, last = sightings[0], sightings[-1]
        sightings.append(first._replace(at=last.at))
        audit.versions[game_id].pop()
    for kind in ("boards that went back", "moves shown but lost"):
        named = {fault.split(":")[0] for fault in audit.faults()[kind]}
        assert named == {f"game {game_id}" for game_id in audit.latest}, kind


async def test_boards_that_a_kill_left_behind_catch_up_a_few_at_a_time(bridge, tmp_path):
    guild = bridge.add_guild()
    channel = bridge.add_channel(guild)
    members = [bridge.add_member(guild, f"Runner {number}") for number in range(RUNS)]
    bot = await bridge.launch(tmp_path)
    started = await asyncio.gather(*(bridge.slash(m, channel, "questathon start") for m in members))
    boards = {answer.message: answer.message.text for answer in started}

    # The moves are saved, but no answer gets through.
    bridge.faults.append(Fault(status=429, retry_after=600, times=None))
    answers = [
        bridge.send_click(member, board, controls(board, "roll")[0])
        for member, board in zip(members, boards, strict=True)
    ]
    moves = "SELECT 1 FROM moves"
    await until(lambda: len(sql(tmp_path / "questbot.db", moves)) == len(answers), "the moves")
    await bot.kill()
    await until(lambda: not bridge.gateway.connected and not bridge.rest.in_flight)
    assert all(board.text == text for board, text in boards.items())

    bridge.faults.clear()
    bridge.requests.clear()
    await bridge.launch(tmp_path)
    await until(lambda: all(board.text != text for board, text in boards.items()), "the boards")
    assert busiest_second(bridge.requests) < RUNS


async def test_a_board_posted_just_before_a_kill_is_taken_up_and_not_posted_again(bridge, tmp_path):
    guild = bridge.add_guild()
    channel, ann, ben = bridge.add_channel(guild), *(bridge.add_member(guild, n) for n in "AB")
    bot = await bridge.launch(tmp_path)
    lobby = (await bridge.slash(ann, channel, "roundtable start")).message
    await bridge.press(ben, lobby, "Join")

    # The first board is posted, but the bot never hears of it, and the game moves on.
    bridge.faults.append(Fault("POST", "/channels/*", delay=600, after=True))
    bridge.send_click(ann, lobby, controls(lobby, "start")[0])
    await until(lambda: len(bridge.public(channel)) == 2, "the first board")
    board = bridge.board(channel)
    await bridge.slash(ann, channel, "roundtable pause")
    await bot.kill()
    await bridge.launch(tmp_path)

    await until(lambda: "asked to pause" in board.text and not lobby.buttons, "the board")
    assert bridge.board(channel).id == board.id
