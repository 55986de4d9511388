import sqlite3
from contextlib import closing

from tests.harness.bridge.players import controls


async def test_a_command_that_had_to_be_acknowledged_first_still_brings_its_board(bridge, tmp_path):
    guild = bridge.add_guild()
    channel, ann = bridge.add_channel(guild), bridge.add_member(guild, "Ann")
    await bridge.launch(tmp_path)
    await bridge.slash(ann, channel, "help")
    with closing(sqlite3.connect(tmp_path / "questbot.db", timeout=60)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        answer = bridge.send_slash(ann, channel, "questathon start")
        await answer.answered.wait()
    board = (await answer.shown()).message
    assert answer.record.followup_ids
    assert controls(board, "roll")
    assert not board.private
