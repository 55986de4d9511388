"""Who sits at a table, and how play goes on without someone."""

import pytest

from bot.games.roundtable.rule_sets import FULL
from bot.matches.deadlines import HOUR, MINUTE
from tests.harness.phases import at_table, stage


def every_card(match):
    state = match.game.state
    cards = [*state.adventure, *state.discards, *sum(state.quest.piles if state.quest else (), ())]
    for knight in state.knights:
        cards += [*knight.hand, *knight.allies, *knight.amours, *knight.face_down]
    return sorted(cards)


@at_table
async def test_the_others_finish_when_the_awaited_member_leaves_and_no_card_is_lost(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        before, seat = await game.match(), game.members.index(game.actor)
        question = await game.slash(game.actor, "roundtable leave")
        assert await game.version() == before.version
        await server.press(game.actor, question, "Leave")

        match = await game.match()
        assert match.status == "playing"
        assert seat not in match.game.decisions()
        assert every_card(match) == sorted(match.deck.adventure_cards(FULL))
        assert await game.board_is_current()

        assert (await game.skip()).status == "finished"
        assert (await server.sql("SELECT seat FROM results ORDER BY place DESC"))[0] == (seat,)


async def test_a_quest_goes_on_when_its_sponsor_leaves(serve):
    async with serve() as server:
        game = await stage(server, "join")
        quest = (await game.match()).game.state.quest
        await game.confirm(game.members[quest.sponsor], "roundtable leave")
        await game.move()
        match = await game.match()
        assert match.game.state.quest.piles == quest.piles
        assert every_card(match) == sorted(match.deck.adventure_cards(FULL))


async def test_a_member_who_left_can_come_back_and_keeps_their_place(serve):
    async with serve() as server:
        game = await stage(server, "join")
        await game.confirm(game.actor, "roundtable leave")
        assert "already left" in (await game.slash(game.actor, "roundtable leave")).text
        await game.slash(game.actor, "roundtable join")
        match = await game.skip()
        assert match.details.unrated is None
        placed = await server.sql("SELECT place FROM results ORDER BY seat")
        assert placed == [(placing.place,) for placing in match.game.result()]


@pytest.mark.parametrize("computers", [0, 1])
async def test_a_game_closes_at_once_when_every_member_has_left(serve, computers):
    async with serve() as server:
        game = await stage(server, "start", seats=2, computers=computers)
        for member in game.members:
            await game.confirm(member, "roundtable leave")
        assert await server.sql("SELECT status, slot, due_at FROM games") == [
            ("closed", None, None)
        ]
        assert await server.sql("SELECT * FROM results") == []
        assert game.board.labels == ["Play again"]


async def test_the_next_member_hosts_when_the_host_leaves_a_lobby(serve):
    async with serve() as server:
        game = await stage(server, "lobby")
        ann, ben, cat = game.members
        await server.press(ann, game.board, "Leave")
        assert "host" in (await server.press(cat, game.board, "Start")).text
        await server.press(ben, game.board, "Start")
        match = await game.match()
        assert match.status == "playing"
        assert [member.id for member in match.members.values()] == [ben.id, cat.id]


async def test_a_lobby_and_its_timer_close_when_the_last_member_leaves(serve):
    async with serve() as server:
        game = await stage(server, "lobby", seats=1, computers=2)
        await server.press(game.actor, game.board, "Leave")
        assert await server.sql("SELECT status, slot, due_at FROM games") == [
            ("closed", None, None)
        ]
        assert game.board.labels == ["Play again"]


@pytest.mark.parametrize(("pace", "silence"), [("live", 2 * MINUTE), ("relaxed", HOUR)])
async def test_seated_members_can_start_without_a_host_who_has_gone_silent(serve, pace, silence):
    async with serve() as server:
        game = await stage(server, "lobby", pace=pace)
        await server.wait(silence - 1)
        await server.press(game.members[2], game.board, "Start")
        await server.wait(2)
        await server.press(server.members[3], game.board, "Start")
        assert (await game.match()).status == "lobby"
        await server.press(game.members[2], game.board, "Start")
        assert (await game.match()).status == "playing"


async def test_play_again_seats_only_the_member_who_pressed_it(serve):
    async with serve() as server:
        game = await stage(server, "start")
        await game.skip()
        ann, ben, _ = game.members
        result = game.board
        for member, seated in ((ben, [ben]), (ann, [ben, ann])):
            await server.press(member, result, "Play again")
            lobby = await server.match()
            assert [each.id for each in lobby.members.values()] == [each.id for each in seated]


async def test_no_command_names_someone_else_to_seat(serve):
    async with serve() as server:
        for name in ("roundtable", "questathon"):
            commands = server.bot.tree.get_command(name).commands
            kinds = {option.type.name for command in commands for option in command.parameters}
            assert kinds <= {"string", "integer", "boolean"}


async def test_nobody_can_join_once_play_has_begun(serve):
    async with serve() as server:
        game = await stage(server, "start")
        stored = await game.stored()
        assert "begun" in (await game.slash(server.members[3], "roundtable join")).text
        assert await game.stored() == stored
