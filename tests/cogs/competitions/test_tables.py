"""Tournaments and game nights."""

from collections import Counter
from random import Random

import pytest

from bot.matches.attendance import pause
from bot.matches.deadlines import DAY, HOUR, MINUTE
from bot.storage.database import StorageError
from tests.cogs.competitions.conftest import on_both_databases
from tests.harness.mishaps import Requests, run_sql, set_permissions


def seated(server, table):
    by_id = {member.id: member for member in server.members}
    return [by_id[member.id] for member in table.members.values()]


async def entries(server, number=1):
    """By name: the outcome and the points."""
    rows = await server.sql(
        "SELECT m.name, r.outcome, r.score FROM entries r JOIN entrants e ON e.number = r.entrant"
        " AND e.competition_id = r.competition_id JOIN members m ON m.member_id = e.member_id"
        " WHERE r.round = ?",
        number,
    )
    return {name: (outcome, score) for name, outcome, score in rows}


@on_both_databases
async def test_a_tournament_runs_from_swiss_rounds_to_its_final(held):
    async with held(9, rules="swift", name="Cup") as (server, cup):
        met, earned = Counter(), Counter()
        for number in (1, 2):
            tables = await cup.tables()
            assert [len(table.seats) for table in tables] == [3, 3, 3]
            for table in tables:
                [call] = [each for each in cup.calls() if each.id == table.channel_id]
                ids = {member.id for member in table.members.values()}
                assert set(call.message.mention_user_ids) == ids
                met.update((one, other) for one in ids for other in ids if one < other)
            member = seated(server, tables[0])[0]
            assert (
                f"<#{tables[0].channel_id}>"
                in (await server.press(member, cup.board, "My table")).text
            )
            hand = await server.slash(member, "roundtable hand", channel=cup.thread_of(tables[0]))
            assert "More" in hand.labels
            assert f"Round {number} of 2" in cup.board.text
            for table in tables:
                result = (await cup.play_out(table)).game.result()
                places = [placing.place for placing in result]
                for seat, each in table.members.items():
                    ahead, level = sum(p < places[seat] for p in places), places.count(places[seat])
                    earned[each.name] += sum([7, 4, 1][ahead : ahead + level]) // level
            await server.restart()
            await cup.catch_up()
        assert max(met.values()) == 1
        scores = await cup.scores()
        assert scores == earned

        [final] = await cup.tables()
        assert {each.name for each in final.members.values()} == set(list(scores)[:4])
        assert server.env.backend.channels[final.channel_id].name == "Final table · Cup"
        winners = (await cup.play_out(final)).game.view(None).winners
        await cup.catch_up()
        [(champion,)] = await server.sql("SELECT member_id FROM titles WHERE kind = 'tournament'")
        assert champion in {final.members[seat].id for seat in winners}
        assert "enters the hall of fame" in cup.board.text
        assert "Standings" in cup.table_board(final).labels
        assert len(cup.calls()) == 7


async def test_a_no_show_gets_the_stand_in_and_is_dropped(held):
    async with held(4, deck="Lunch Break") as (server, cup):
        [table] = await cup.tables()
        absent = table.members[0]

        def the_others_move(match):
            for seat in match.game.decisions() if not match.over else ():
                if seat and seat in match.game.decisions():
                    action = match.book.players["squire"](match.game.view(seat), Random(0))
                    match.play(match.members[seat], action)

        await server.change(table.id, the_others_move)
        await server.wait(4 * MINUTE)
        assert (await server.match(table.id)).seats[0].present
        while (await server.match(table.id)).seats[0].present:
            await server.change(table.id, the_others_move)
            await server.wait(MINUTE)
        assert (await server.match(table.id)).seats[0].misses == 1
        await cup.play_round()
        assert (await entries(server))[absent.name] == ("absent", 0)
        [table] = await cup.tables()
        assert len(table.seats) == 3
        assert absent not in table.members.values()


async def test_if_nobody_comes_it_ends_by_itself_with_no_winner(held):
    async with held(4) as (server, cup):
        await server.wait(20 * MINUTE)
        assert "nobody has won" in cup.board.text
        assert await server.sql("SELECT * FROM jobs") == []


@on_both_databases
async def test_no_player_can_void_a_loss(held):
    async with held(4, deck="Lunch Break") as (server, cup):
        [table] = await cup.tables()
        await cup.play_out(table, 12)
        where, (leaver, forgotten, *others) = cup.thread_of(table), seated(server, table)
        for command in ("pause", "end"):
            refusal = await server.slash(leaver, f"roundtable {command}", channel=where)
            assert "cannot be paused or ended" in refusal.text
        asked = await server.slash(leaver, "roundtable leave", channel=where)
        await server.press(leaver, asked, "Leave the game")
        await server.press(forgotten, await server.slash(forgotten, "forget-me"), "Forget me")
        asked = await server.slash(server.olga, "roundtable end", channel=where)
        await server.press(server.olga, asked, "End the game")
        await cup.catch_up()

        scores = await cup.scores()
        assert (scores[leaver.name], scores[None]) == (0, 0)
        assert sum(scores[each.name] for each in others) == 7 + 5
        assert "placed as it stood" in cup.table_board(table).text
        assert (await cup.stored()).round == 2


@pytest.mark.logs_errors
@pytest.mark.parametrize("mishap", ["time", "deleted", "damaged", "paused"])
async def test_no_table_holds_up_the_rest(held, mishap):
    options = {"deck": "Lunch Break", "pace": "relaxed", "round_time": 3 * DAY}
    async with held(6, **options) as (server, cup):
        sound, stuck = await cup.tables()
        await cup.play_out(sound)
        if mishap == "time":
            await server.wait(DAY - HOUR)
            for _ in range(2):
                await cup.play_out(stuck, 6)
                await server.wait(DAY - HOUR)
        stuck = await cup.play_out(stuck, 9)
        if mishap == "deleted":
            server.env.backend.delete_channel(stuck.channel_id)
        elif mishap == "damaged":
            await run_sql(server, f"UPDATE games SET state = '{{}}' WHERE id = {stuck.id}")
        elif mishap == "paused":
            await server.change(stuck.id, lambda match: pause(match, "idle"))
        while (await cup.stored()).round == 1:
            await server.wait(4 * HOUR)

        assert server.services.host.clock() < stuck.origin.ends_at + 5 * HOUR
        found = await entries(server)
        earned = [found[member.name][1] for member in stuck.members.values()]
        places = [placing.place for placing in stuck.book.standing(stuck.game)]
        if mishap == "damaged":
            assert earned == [4, 4, 4]
        else:
            assert len(set(places)) > 1
            assert [sum(other > own for other in earned) + 1 for own in earned] == places
        assert len(await entries(server, 2)) == 6


async def test_an_outage_costs_no_table_its_round(held):
    async with held(4) as (server, cup):
        await server.restart(down_for=DAY)
        await server.wait(MINUTE)
        [table] = await cup.tables()
        assert (table.status, table.origin.round) == ("playing", 1)
        assert all(seat.present for seat in table.seats)
        assert (await cup.stored()).ends_at > server.services.host.clock() + 55 * MINUTE


async def test_a_table_is_laid_once_even_if_that_is_never_recorded(held, monkeypatch):
    async def lost(*_):
        raise StorageError("gone")

    async with held(4, begin=False) as (server, cup):
        with monkeypatch.context() as patch:
            patch.setattr("bot.storage.posts.mark_shown", lost)
            await cup.start(server.olga)
            [table] = await cup.tables()
        await server.wait(MINUTE)
        assert await server.sql("SELECT id FROM games") == [(table.id,)]
        assert len(cup.calls()) == 1
        assert "is in <#" in (await server.press(server.members[0], cup.board, "My table")).text


@on_both_databases
@pytest.mark.parametrize("lost", ["send_messages", "create_public_threads"])
async def test_a_round_waits_for_a_permission_and_loses_no_time(held, lost):
    async with held(4, rounds=1) as (server, cup):
        boss = server.add_member("Boss", manage_guild=True)
        await set_permissions(server, server.channel, **{lost: False})
        await cup.play_round()
        requests = Requests(server)
        await server.wait(3 * HOUR)
        assert "The clock is stopped" in cup.board.text
        assert len(requests.made("POST")) == 0
        waiting = (await server.slash(boss, "setup")).text
        assert f"waiting for <#{server.channel.id}>" in waiting
        assert f"I need {lost.replace('_', ' ').title()} there" in waiting.replace(
            " and ", " there "
        )

        await set_permissions(server, server.channel)
        await cup.catch_up()
        left = (await cup.stored()).ends_at - server.services.host.clock()
        assert left == pytest.approx(HOUR, abs=10)
        assert "waiting" not in (await server.slash(boss, "setup")).text
        await cup.play_round()
        assert "enters the hall of fame" in cup.board.text
        assert len(cup.calls()) == 2


async def test_a_round_that_is_refused_for_a_week_calls_it_off(held):
    async with held(4) as (server, cup):
        await set_permissions(server, server.channel, create_public_threads=False)
        await cup.play_round()
        await server.wait(6 * DAY)
        assert (await cup.stored()).status == "running"
        await server.wait(2 * DAY)
        assert "did not let me" in cup.board.text
        assert await server.sql("SELECT * FROM titles") == []


@on_both_databases
async def test_a_game_night_reminds_seats_everyone_and_comes_round_again(held):
    async with held(5, "night", begin=False, weekly=True) as (server, night):
        first = (await night.stored()).starts_at
        await server.wait(HOUR + 46 * MINUTE)
        [reminder] = night.calls()
        assert len(reminder.message.mention_user_ids) == 5
        await server.wait(15 * MINUTE)
        tables = await night.tables()
        assert [(len(table.members), len(table.seats)) for table in tables] == [(3, 4), (2, 4)]
        winners = set()
        for table in tables:
            placings = (await night.play_out(table, computers="random")).game.result()
            places = {member.id: placings[seat].place for seat, member in table.members.items()}
            winners |= {(each,) for each in places if places[each] == min(places.values())}
        await night.catch_up()
        assert set(await server.sql("SELECT member_id FROM titles")) == winners != set()

        [following] = await server.services.competitions.store.listed(server.guild.id)
        assert following.starts_at == first + 7 * DAY
        assert sum("Join" in shown.labels for shown in server.public()) == 1


async def test_a_weekly_night_that_nobody_joins_stops_after_four_weeks(held):
    async with held(1, "night", begin=False, weekly=True) as (server, _):
        await server.wait(15 * DAY)
        assert await server.services.competitions.store.listed(server.guild.id)
        await server.wait(7 * DAY)
        assert "no longer repeats" in server.public()[-1].text
        assert await server.services.competitions.store.listed(server.guild.id) == []


async def test_a_manager_can_remove_a_title_that_was_won_as_a_table_stood(held):
    async with held(2, "night", deck="Lunch Break") as (server, night):
        [table] = await night.tables()
        await night.play_out(table, 30, computers="random")
        await server.change(table.id, lambda match: match.close("day-over"))
        await night.catch_up()
        assert await server.sql("SELECT * FROM results") == []
        [(winner,), *others] = await server.sql("SELECT member_id FROM titles")
        boss = server.add_member("Boss", manage_guild=True)
        [member] = [each for each in server.members if each.id == winner]
        asked = await server.slash(boss, "standings remove", member=member)
        await server.press(boss, asked, "Remove their results")
        assert await server.sql("SELECT member_id FROM titles") == others
