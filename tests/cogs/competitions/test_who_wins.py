"""A title goes only to a member who played for it and is still in."""

import pytest

from bot.games.roundtable.actions import Pass
from bot.matches.attendance import Leave
from bot.matches.deadlines import MINUTE
from tests.cogs.competitions.conftest import on_both_databases
from tests.cogs.competitions.test_races import ratings
from tests.cogs.competitions.test_tables import entries, seated
from tests.harness.events import Event, advance
from tests.harness.mishaps import set_permissions
from tests.harness.runs import quit_run


async def titles(server):
    sql = "SELECT name FROM members WHERE member_id IN (SELECT member_id FROM titles)"
    return {name for (name,) in await server.sql(sql)}


async def withdraw(server, event, member):
    await server.press(member, await server.press(member, event.board, "Withdraw"), "Withdraw")


async def forget(server, member):
    await server.press(member, await server.slash(member, "forget-me"), "Forget me")


@on_both_databases
@pytest.mark.parametrize("leaving", ["withdraws", "is forgotten", "stays away"])
async def test_when_an_annuals_leader_goes_the_one_who_stays_wins(serve, leaving):
    async with serve() as server:
        ann, ben = server.members[:2]
        olga = server.add_member("Olga", manage_events=True)
        annual = await Event.create(server, olga, "annual", [ann, ben], pace="live")
        await annual.run(ann, "slots+1")
        await annual.run(ben, "one", moves=3)
        await server.wait(16 * MINUTE)
        if leaving != "stays away":
            await (withdraw(server, annual, ann) if leaving == "withdraws" else forget(server, ann))
        await annual.run(ben, "one", moves=3)
        await server.wait(16 * MINUTE)

        first, second = (await annual.standings()).lines
        assert (first.member.name, first.score < second.score) == ("Ben", True)
        assert await titles(server) == {"Ben"}
        for shown in (annual.board, server.public()[-1]):
            assert "everyone else had withdrawn or stayed away" in shown.text
            assert "**Ben** wins, and enters the hall of fame" in shown.text


async def test_being_forgotten_after_the_end_crowns_nobody_else(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann, ben])
        await race.run(ann, "slots+1")
        await race.run(ben, "one")
        await forget(server, ann)
        assert [line.member for line in (await race.standings()).winners] == [None]


async def test_when_three_of_four_leave_a_tournament_the_fourth_wins(held):
    async with held(4) as (server, cup):
        [table] = await cup.tables()
        ended = await cup.play_out(table)
        [table] = await cup.tables()
        places = [placing.place for placing in ended.game.result()]
        last = seated(server, ended)[places.index(max(places))]
        for member in set(server.members) - {last}:
            await withdraw(server, cup, member)
        await cup.play_round()
        assert await titles(server) == {last.name}
        assert f"1st **{last.name}**" in cup.board.text


async def test_a_no_show_loses_at_least_what_last_place_does(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        race = await Event.race(server, [ann, ben, cat, dan])
        await race.run(ann, "slots+1")
        await race.run(ben, "one")
        await quit_run(server, dan, await race.play(dan))  # with every die left, and none rolled
        await server.wait(11 * MINUTE)
        rated = await ratings(server)
        assert rated["Dan"] == rated["Cat"] <= rated["Ben"] < 1000 < rated["Ann"]
        assert race.board.text.count("did not run") == 2


async def test_a_race_with_no_rival_is_won_on_the_board_and_in_stats_alike(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann, ben])
        await race.run(ann)
        await server.wait(11 * MINUTE)
        assert "**Ann** wins!" in race.board.text
        assert "Races: won 1 of 1" in (await server.slash(ann, "stats")).text
        assert "Ann" not in await ratings(server)


async def test_a_stand_ins_win_crowns_the_next_best(held):
    async with held(4, "night", pictures=True) as (server, night):
        [table] = await night.tables()
        trial = await server.match(table.id)
        advance(trial, "squire", 10_000)
        [best] = trial.game.view(None).winners
        await server.change(table.id, Leave(table.members[best]).apply)
        await night.play_out(table)
        await night.catch_up()

        away, board = table.members[best].name, night.table_board(table)
        assert away not in await titles(server) != set()
        assert all(name in board.text.splitlines()[0] for name in await titles(server))
        assert away not in board.text.splitlines()[0]
        assert f"**4th: {away}** · 0 pts · counts as last" in board.text
        assert not board.alt_texts[0].startswith(("Sun", "Moon", "Pine", "Anchor")[best])
        assert "won the game" not in repr(server.public(night.thread_of(table)))


def _only_computers_try(match):
    while not match.over:
        seat, decision = next(iter(match.game.decisions().items()))
        if match.seats[seat].human and decision.kind in ("sponsor", "join", "enter"):
            match.move(seat, Pass())
        else:
            advance(match, "squire", 1, "knight")


async def test_the_best_placed_member_wins_a_table_that_a_computer_won(held):
    async with held(2, "night", deck="Lunch Break") as (server, night):
        [table] = await night.tables()
        ended = await server.change(table.id, _only_computers_try)
        await night.catch_up()
        places = {m.name: ended.game.result()[seat].place for seat, m in ended.members.items()}
        assert min(places.values()) > 1
        assert await titles(server) == {n for n in places if places[n] == min(places.values())}
        assert "hall of fame" in night.board.text


@pytest.mark.parametrize("kind", ["night", "tournament"])
async def test_level_tables_that_a_moderator_ends_give_no_title(held, kind):
    def everyone_has_moved(match):
        for seat in match.seats:
            seat.decisions = 1

    async with held(4, kind) as (server, event):
        while not (await event.stored()).over:
            [table] = await event.tables()
            await server.change(table.id, everyone_has_moved)
            asked = await server.slash(
                server.olga, "roundtable end", channel=event.thread_of(table)
            )
            await server.press(server.olga, asked, "End the game")
            await event.catch_up()
        assert await titles(server) == set()
        assert "Nobody wins" in event.board.text
        assert "1st" not in event.board.text


async def test_being_forgotten_before_the_table_is_laid_is_a_withdrawal(held):
    async with held(4, begin=False) as (server, cup):
        await server.wait(110 * MINUTE)
        await set_permissions(server, server.channel, send_messages=False)
        await server.wait(11 * MINUTE)
        await forget(server, server.members[0])
        await set_permissions(server, server.channel)
        await cup.catch_up()
        [table] = await cup.tables()
        assert len(table.members) == 3
        await cup.play_round()
        assert (await cup.scores())[None] == 0
        assert {outcome for outcome, _ in (await entries(server)).values()} == {"played"}


@pytest.mark.parametrize("kind", ["annual", "tournament", "night"])
async def test_a_deleted_channel_calls_it_off(held, kind):
    options = {"annual": {"deck": "Island of Tilly"}, "night": {"weekly": True}}.get(kind, {})
    async with held(4, kind, **options) as (server, event):
        if kind == "annual":
            await event.run(server.members[0])
        else:
            await event.play_out((await event.tables())[0], 1)
        server.env.backend.delete_channel(server.channel.id)
        await server.wait(MINUTE)
        assert await server.sql("SELECT status, round FROM competitions") == [("deleted", 1)]
        assert await server.sql("SELECT id FROM games WHERE slot IS NOT NULL") == []
        assert await titles(server) == set()
