"""A run's buttons and typed commands, and the tutorial."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.contract import Refusal
from cogs.questathon.typed import read_dice
from tests.harness.playing import start_run
from tests.harness.runs import WIDE, game_of, load_dice, quit_run, roll, short_run, small_deck

TWO_OF_EACH = (2, 3, 4, 5, 6) * 2


async def moves(server):
    return (await server.sql("SELECT COUNT(*) FROM moves"))[0][0]


async def test_several_members_run_in_one_channel_each_on_their_own_board(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        anns, bens = await start_run(server, ann), await start_run(server, ben)
        await server.press(ben, bens, "Roll 1")
        for label in ("Roll 1", "Quit"):
            refusal = await server.press(ben, anns, label)
            assert refusal.private
            assert "someone else's" in refusal.text

        assert [shown.id for shown in server.public()] == [anns.id, bens.id]
        assert (await game_of(server, anns)).details.moves == 0
        assert (await game_of(server, bens)).details.moves == 1


async def test_a_second_start_brings_the_run_back_whatever_its_options(serve):
    async with serve() as server:
        ann = server.members[0]
        first = await start_run(server, ann)
        await server.press(ann, first, "Roll 1")
        before = await game_of(server, first)

        second = await start_run(server, ann, rules="second-wind")
        after = await game_of(server, second)
        assert (after.id, after.rules) == (before.id, "standard")
        assert after.game.state == before.game.state
        assert "already" in server.answers[-1].text
        assert [shown.id for shown in server.public()] == [second.id]


async def test_a_member_has_a_separate_run_in_each_channel(serve):
    async with serve() as server:
        ann, elsewhere = server.members[0], await server.add_channel("other", attach_files=False)
        here = await start_run(server, ann)
        refusal = await server.slash(ann, "questathon roll", channel=elsewhere, dice=1)
        assert "no run in this channel" in refusal.text
        there = await start_run(server, ann, channel=elsewhere)
        assert (await game_of(server, here)).id != (await game_of(server, there)).id


@pytest.mark.parametrize(
    ("command", "options"),
    [("roll", {"dice": 1}), ("assign", {"dice": "3"}), ("board", {}), ("quit", {}), ("hint", {})],
)
async def test_a_command_without_a_run_says_how_to_start_one(serve, command, options):
    async with serve() as server:
        refusal = await server.slash(server.members[0], f"questathon {command}", **options)
        assert refusal.private
        assert "/questathon start" in refusal.text


async def test_a_whole_run_can_be_typed_from_the_suggestions_and_stays_one_message(serve):
    async with serve(decks=[small_deck(quests=2)]) as server:
        ann, typed = server.members[0], set()
        [deck] = await server.suggest(ann, "questathon start", "deck", "tin")
        await start_run(server, ann, deck=deck)
        while "Review" not in server.board().labels:
            rolls = await server.suggest(ann, "questathon roll", "dice")
            ways = await server.suggest(ann, "questathon assign", "dice")
            assert bool(rolls) != bool(ways)
            command, dice = ("roll", rolls[:3][-1]) if rolls else ("assign", ways[0])
            assert not (await server.slash(ann, f"questathon {command}", dice=dice)).private
            assert len(server.public()) == 1
            typed.add(command)

        assert typed == {"roll", "assign"}
        assert await server.sql("SELECT COUNT(*) FROM results") == [(1,)]
        assert await server.suggest(ann, "questathon roll", "dice") == []


async def test_an_illegal_typed_move_gets_a_private_reason_and_changes_nothing(serve, monkeypatch):
    load_dice(monkeypatch, 2, 3, 4, 5, 6)
    async with serve(decks=[WIDE]) as server:
        ann = server.members[0]
        await start_run(server, ann, deck="wide")

        async def refused(command, dice):
            before = await moves(server)
            answer = await server.slash(ann, f"questathon {command}", dice=dice)
            assert answer.private
            assert await moves(server) == before
            return answer.text

        for dice in (0, -1, 13, 2**52):
            assert "from 1 to 10" in await refused("roll", dice)
        assert "each later Star needs a die" in await refused("roll", 11)
        assert "roll first" in await refused("assign", "2 3 4 5")
        await server.slash(ann, "questathon roll", dice=5)
        assert "assign first" in await refused("roll", 1)
        assert "exactly 4" in await refused("assign", "2" * 6000)
        assert "holds only" in await refused("assign", "2 2 3 4")
        assert "by their faces" in await refused("assign", "the big ones")


@pytest.mark.parametrize("typed", ["2 3", "2,3", "23", " 2 + 3 ", "2 AND 3", "[2; 3]"])
def test_typed_dice_forgive_spacing_and_separators(typed):
    assert read_dice(typed) == (2, 3)


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.text(st.sampled_from("0123456789 ,+and²٣_") | st.characters(), max_size=8))
def test_typed_dice_are_read_as_written_or_refused(typed):
    try:
        dice = read_dice(typed)
    except Refusal:
        return
    assert dice == tuple(map(int, re.findall(r"\d", typed)))


async def test_board_moves_the_run_to_the_bottom_of_the_channel(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        await start_run(server, ann)
        bens = await start_run(server, ben)
        moved = await server.slash(ann, "questathon board")
        assert [shown.id for shown in server.public()] == [bens.id, moved.id]
        await server.press(ann, moved, "Roll 1")
        assert await moves(server) == 1


async def test_quitting_asks_first_and_counts_the_run_once_as_it_stands(serve, monkeypatch):
    load_dice(monkeypatch, 3)
    async with serve() as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        await server.press(ann, board, "Roll 1")
        await server.press(ann, await server.press(ann, board, "Quit"), "Cancel")
        assert not (await server.match()).over

        first = await server.slash(ann, "questathon quit")
        second = await server.slash(ann, "questathon quit")
        assert first.private
        assert first.styled(4) == [first.button("Quit")]
        await server.press(ann, first, "Quit")
        assert "over" in (await server.press(ann, second, "Quit")).text
        assert await server.sql("SELECT score, tiebreak FROM results") == [(1, 12)]
        assert "Play again" in board.labels


async def test_manage_messages_can_end_someone_elses_run_but_not_play_it(serve):
    async with serve() as server:
        ann, moderator = server.members[0], server.add_member("Mod", manage_messages=True)
        board = await start_run(server, ann)
        assert "someone else's" in (await server.press(moderator, board, "Roll 1")).text
        await roll(server, ann, board)
        await quit_run(server, moderator, board)
        assert await server.sql("SELECT member_id, score FROM results") == [(ann.id, 0)]


async def test_a_second_wind_is_taken_or_declined_by_button(serve, monkeypatch):
    load_dice(monkeypatch, 5, 5)
    async with serve() as server:
        ann = server.members[0]
        board = await start_run(server, ann, rules="second-wind")
        for label, expected in (("Take Second Wind", (0, ())), ("Keep the pool", (2, (5,) * 4))):
            while label not in board.labels:
                await server.press(ann, board, "Roll 2")
            await server.press(ann, board, label)
            view = (await server.match()).game.view(0)
            assert (view.star, view.pool) == expected


async def test_more_ways_than_buttons_come_as_a_menu(serve, monkeypatch):
    load_dice(monkeypatch, *TWO_OF_EACH)
    async with serve(decks=[WIDE]) as server:
        ann = server.members[0]
        board = await start_run(server, ann, deck="Wide")
        await server.press(ann, board, "Roll 7")
        [menu] = board.menus
        assert len(menu["options"]) == len((await server.match()).game.view(0).ways) > 10
        await server.click(ann, board, menu["custom_id"], ["2236"])
        assert (await server.match()).game.view(0).pool == (3, 4, 5)


async def test_more_than_25_ways_are_picked_die_by_die_even_across_a_restart(serve, monkeypatch):
    load_dice(monkeypatch, *TWO_OF_EACH)
    async with serve(decks=[WIDE]) as server:
        ann, ben = server.members[:2]
        board = await start_run(server, ann, deck="Wide")
        await server.press(ann, board, "Roll 10")
        assert len((await server.match()).game.view(0).ways) > 25
        for label in ("Use a 2", "Start over", "Use a 6", "Use a 6"):
            await server.press(ann, board, label)
        assert "someone else's" in (await server.press(ben, board, "Use a 3")).text

        await server.restart()
        board = await server.slash(ann, "questathon board")
        assert "Use a 6" not in board.labels
        await server.press(ann, board, "Use a 3")
        assert await moves(server) == 1
        await server.press(ann, board, "Use a 2")
        assert (await server.match()).game.view(0).pool == (2, 3, 4, 4, 5, 5)


async def test_suggested_ways_narrow_to_the_dice_typed_in_any_order(serve, monkeypatch):
    load_dice(monkeypatch, *TWO_OF_EACH)
    async with serve(decks=[WIDE]) as server:
        ann = server.members[0]
        await server.press(ann, await start_run(server, ann, deck="Wide"), "Roll 10")
        assert len(await server.suggest(ann, "questathon assign", "dice")) == 25
        assert await server.suggest(ann, "questathon assign", "dice", "6,5 65") == ["5 5 6 6"]


async def test_play_again_keeps_the_options_for_whoever_presses_it(serve):
    async with serve(decks=[WIDE]) as server:
        ann, ben = server.members[:2]
        finished = await short_run(server, ann, rules="second-wind", deck="Wide")
        seeds = {(await game_of(server, finished)).seed}
        for member in (ann, ben):
            await server.press(member, finished, "Play again")
            again = await game_of(server, server.answers[0])
            assert (again.rules, again.deck.name) == ("second-wind", "Wide")
            assert (again.members[0].id, again.over) == (member.id, False)
            seeds.add(again.seed)
        assert len(seeds) == 3
        assert "Review" in finished.labels


async def test_a_run_takes_at_most_one_and_a_half_presses_a_star(serve):
    async with serve() as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        while "Review" not in board.labels:
            slots = len((await server.match()).game.view(0).slots)
            choices = board.styled(1)
            chosen = choices[min(slots, len(choices) - 1)]  # one spare die
            await server.click(ann, board, chosen["custom_id"])
        stars = len((await server.match()).game.view(0).attempts)
        assert server.interactions - 1 <= 1.5 * stars


async def test_the_tutorial_plays_the_example_privately_and_stores_nothing(serve):
    async with serve(pictures=True) as server:
        ann = server.members[0]
        page, pressed, told = await server.slash(ann, "questathon tutorial"), [], ""
        while "Start a run" not in page.labels:
            [label] = page.labels
            pressed.append(label.split(" ·")[0])
            told += page.text
            assert page.private
            assert page.alt_texts
            await server.press(ann, page, label)
            if len(pressed) == 3:
                await server.restart()

        assert pressed == ["Roll 2", "Roll 3", "Take Second Wind", "Roll 3", "Use 2 3", "Roll 2"]
        assert "second-wind" in told
        assert server.public() == []
        assert await server.sql("SELECT id FROM games") == []

        await server.press(ann, page, "Start a run")
        assert (await game_of(server, server.board())).details.ranked


@pytest.mark.parametrize(("take", "supply", "star"), [(True, 12, 0), (False, 10, 1)])
async def test_a_second_wind_can_be_typed(serve, monkeypatch, take, supply, star):
    load_dice(monkeypatch, 5, 5)
    async with serve() as server:
        ann = server.members[0]
        await start_run(server, ann, rules="second-wind")
        await server.slash(ann, "questathon roll", dice=2)
        await server.slash(ann, "questathon wind", take=take)
        view = (await server.match()).game.view(0)
        assert (view.supply, view.star) == (supply, star)
