"""A second tap lands on the next screen, and commits nothing."""

import pytest

from tests.cogs.roundtable.dealing import dealt, view
from tests.games.roundtable.stacked import knight, sponsor
from tests.harness.phases import in_play, stage
from tests.harness.playing import PRIMARY, SUCCESS, start_run


async def on_a_quest(server):
    """Ben is at the first of two stages, alone."""
    server.hasty = True
    hands = knight("Boar"), knight("Sword + Lance")
    table = await dealt(server, "Boar Hunt", *hands, then=lambda g: sponsor(g, "Thieves / Boar"))
    return table, server.members[1], await table.open_panel(server.members[1])


@pytest.mark.parametrize("gap", [0, 0.08, 0.5])
async def test_a_second_tap_does_not_play_the_next_stage_and_a_meant_one_does(serve, gap):
    async with serve() as server:
        table, ben, panel = await on_a_quest(server)
        await server.choose(ben, panel, "Choose cards", "Sword")
        await server.press(ben, panel, "Play for 15")

        await server.wait(gap)
        await server.press(ben, panel, "Give up")
        assert (await view(table, 1)).decision.kind == "play"
        assert (await table.match()).details.moves == 1

        await server.wait(0.8 - gap)
        await server.press(ben, panel, "Give up")
        assert (await table.match()).details.moves == 2


async def test_a_quick_player_who_ticks_and_confirms_is_not_slowed(serve):
    async with serve() as server:
        table, ben, panel = await on_a_quest(server)
        for weapon in ("Sword", "Lance"):
            await server.wait(0.2)
            await server.choose(ben, panel, "Choose cards", weapon)
            await server.wait(0.2)
            await server.press(ben, panel, "Play for")
        assert (await view(table)).knights[1].shields == 2


async def test_giving_up_is_not_coloured_while_cards_could_win(serve):
    async with serve() as server:
        _, ben, panel = await on_a_quest(server)
        await server.wait(1)
        await server.press(ben, panel, "No cards")
        assert panel.button("Give up")["style"] not in (PRIMARY, SUCCESS)


@in_play
async def test_no_move_is_made_by_a_tap_that_follows_another_at_once(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        member, shown, control = await game.ready()
        await server.press(member, game.board, "Rules")
        stored, server.hasty = await game.stored(), True
        await server.wait(0.5)
        await server.click(member, shown, control)
        assert await game.stored() == stored


async def test_one_members_tap_does_not_hold_up_another(serve):
    async with serve() as server:
        boards = {member: await start_run(server, member) for member in server.members[:2]}
        server.hasty = True
        for member, board in boards.items():
            await server.press(member, board, "Roll 1")
            await server.wait(0.3)
        assert await server.sql("SELECT COUNT(*) FROM moves") == [(2,)]


async def test_two_taps_remove_one_computer_however_close_they_are(serve):
    async with serve() as server:
        ann = server.members[0]
        await server.slash(ann, "roundtable start", computers=3)
        lobby = server.board()
        remove = (ann, lobby, lobby.button("Remove")["custom_id"])
        await server.together(remove, remove)
        server.hasty = True
        await server.wait(0.5)
        await server.press(ann, lobby, "Remove")
        assert len((await server.match()).seats) == 3
