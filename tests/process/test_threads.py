"""A round's calls and threads, under Discord's long window for threads and its nonces."""

from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.faults import Fault
from tests.harness.bridge.waiting import until
from tests.process.outside import sql


async def game_night(bridge, folder, members):
    guild = bridge.add_guild()
    channel, olga = bridge.add_channel(guild), bridge.add_member(guild, "Olga", manage_events=True)
    await bridge.launch(folder)
    asked = await bridge.slash(olga, channel, "competition create", kind="night", start="in 2h")
    await bridge.press(olga, asked.message, "Open the sign-up")
    board = await until(lambda: bridge.board(channel), "the sign-up")
    for number in range(members):
        await bridge.press(bridge.add_member(guild, f"M{number}"), board, "Join")
    return channel, board, bridge.add_member(guild, "Max", manage_events=True)


def tables(folder):
    return len(sql(folder / "questbot.db", "SELECT id FROM games"))


async def test_threads_open_while_the_window_has_room_and_the_rest_cost_no_time(tmp_path):
    async with Bridge(limited=True, deadline=30) as bridge:
        bridge.rate_limits.threads = (3, 35)
        _, board, organiser = await game_night(bridge, tmp_path, 16)
        await bridge.press(organiser, board, "Start")
        await until(lambda: "The clock is stopped" in board.text, "word of the wait")
        assert tables(tmp_path) >= 2
        await until(lambda: "4 tables are playing" in board.text, "the last table")
        query = "SELECT ends_at - starts_at - round_length FROM competitions"
        [(added,)] = sql(tmp_path / "questbot.db", query)
        assert (tables(tmp_path), 30 < added < 70) == (4, True)
        assert not bridge.rate_limits.refused


async def test_a_call_that_is_deleted_while_it_is_retried_is_posted_afresh(bridge, tmp_path):
    def calls():
        return [shown for shown in bridge.public(channel) if "<@" in shown.text]

    channel, board, organiser = await game_night(bridge, tmp_path, 2)
    bridge.faults.append(Fault("POST", "/channels/*/messages", 502, after=True))
    await bridge.press(organiser, board, "Start")
    [first] = await until(calls, "the call")
    bridge.world.delete_message(channel.id, first.id)
    await until(lambda: tables(tmp_path), "the table")
    assert len(calls()) == 1
    assert 10008 in [request.code for request in bridge.requests]
