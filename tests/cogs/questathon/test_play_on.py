"""Playing on to the next real choice in one press."""

import re

from tests.harness.playing import start_run
from tests.harness.runs import load_dice, roll, small_deck

SIXES = small_deck("Sixes", (["6"], ["2"], ["6", "6"]), quests=3)
CHOICE = small_deck("Choice", (["2"], ["any"], ["5"]), quests=2)


async def down_to_three_dice(server, monkeypatch, deck):
    """At Star 2 of the first Quest, with a die for each Star that is left."""
    load_dice(monkeypatch, *[1] * 9, 6)
    board = await start_run(server, server.members[0], deck=deck)
    assert "Play on" not in board.labels
    await roll(server, server.members[0], board, 10)
    return board


async def test_one_press_makes_every_forced_roll_and_shows_each(serve, monkeypatch):
    async with serve(decks=[SIXES], pictures=True) as server:
        board = await down_to_three_dice(server, monkeypatch, "Sixes")
        assert board.labels[:2] == ["Roll 1 · 17%", "Play on"]
        load_dice(monkeypatch, 6)
        await server.press(server.members[0], board, "Play on")

        assert re.findall(r"Quest \d: (.*)", board.text) == [
            "**6** ❌ · **6** ⭐",
            *["**6** ⭐ · **6** ❌ · **6** ⭐"] * 2,
        ]
        match = await server.match()
        assert (match.over, match.game.view(0).score) == (True, 6)
        moves = await server.services.host.store.moves(match)
        assert [move.action.dice for move in moves] == [10, *[1] * 8]


async def test_it_stops_at_a_choice_and_a_second_press_makes_no_move(serve, monkeypatch):
    async with serve(decks=[CHOICE]) as server:
        ann, ben = server.members[:2]
        load_dice(monkeypatch, *[1] * 8, 2, 2)
        board = await start_run(server, ann, deck="Choice")
        await roll(server, ann, board, 10)
        load_dice(monkeypatch, 2)
        play_on = board.button("Play on")["custom_id"]
        assert "someone else's" in (await server.click(ben, board, play_on)).text

        await server.click(ann, board, play_on)
        assert "Quest 1: **2** ⭐ · **2** ❌" in board.text
        assert "Roll how many?" in board.text
        assert "already been settled" in (await server.click(ann, board, play_on)).text
        assert (await server.match()).details.moves == 3

        await roll(server, ann, board, 1)
        assert "Played on" not in board.text


async def test_it_makes_no_move_where_there_is_a_choice(serve):
    async with serve() as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        await server.click(ann, board, f"questathon:play-on:{(await server.match()).id}:1")
        assert (await server.match()).details.moves == 0
