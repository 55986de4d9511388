"""What is rated, who places last, and that a result is recorded exactly once."""

from unittest.mock import patch

import pytest

from bot.games.catalog import RULEBOOKS, default_deck
from bot.games.chance import SeededChance
from bot.matches.deadlines import DAY
from tests.harness.mishaps import full_database
from tests.harness.phases import stage


async def rated(game):
    ratings = await game.server.sql("SELECT rating FROM results WHERE game_id = ?", game.id)
    return all(rating is not None for (rating,) in ratings) and bool(ratings)


@pytest.mark.logs_errors
@pytest.mark.parametrize("phase", ["start", "roll"])
async def test_a_result_is_recorded_once_with_the_move_that_brings_it(serve, phase):
    async with serve() as server:
        game = await stage(server, phase, seats=2)
        if phase == "roll":
            question = await game.slash(game.actor, "questathon quit")
            last = game.actor, question, question.styled(4)[0]["custom_id"]
        else:
            last, _ = await game.last_move()

        async with full_database(server):
            await server.click(*last)
        assert await server.sql("SELECT * FROM results") == []
        assert await server.sql("SELECT * FROM standings") == []

        await server.together(last, last)
        await server.restart()
        await server.click(*last)
        await game.change(lambda match: match.close("unreachable"))
        await server.wait(8 * DAY)
        assert (await game.match()).status == "finished"
        assert len(await server.sql("SELECT * FROM results")) == len(game.members)
        assert await server.sql("SELECT DISTINCT games FROM standings") == [(1,)]


async def test_games_against_computers_move_no_members_rating(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=1, computers=1)
        await game.skip()
        assert await server.sql("SELECT rating FROM results") == [(None,)]
        members = "SELECT DISTINCT mu, games, wins FROM standings WHERE ladder = 'roundtable//'"
        assert await server.sql(members) == [(None, 0, 0)]


@pytest.mark.parametrize(("turn", "is_rated"), [(1, False), (2, False), (3, True)])
async def test_leaving_moves_ratings_only_after_the_first_round_of_turns(serve, turn, is_rated):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        assert (await game.skip(lambda match: match.turn >= turn)).turn == turn
        await game.confirm(game.members[1], "roundtable leave")
        stayer, leaver = (await game.skip()).seats
        assert await rated(game) == is_rated
        if is_rated:
            assert stayer.rating[1] > leaver.rating[1]


async def test_leaving_before_any_move_moves_no_rating_when_events_took_the_first_round(serve):
    book = RULEBOOKS["roundtable"]
    seeds = (f"{number:032x}" for number in range(1000))
    deck = default_deck(book.name)
    seed = next(s for s in seeds if book.start(deck, "standard", 2, SeededChance(s)).turn > 2)
    with patch("bot.matches.host.new_seed", lambda: seed):
        async with serve() as server:
            game = await stage(server, "start", seats=2, rules="standard")
            await game.confirm(game.members[1], "roundtable leave")
            assert (await game.skip()).details.unrated == "deserted"
            assert not await rated(game)


async def test_a_member_who_never_makes_a_move_gives_nobody_a_rating(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        ann = game.members[0]
        for turn in (0, 3, 3):  # the stand-in takes the seat only after the first round
            await game.skip(lambda match, turn=turn: match.turn >= turn, silent=ann)
            await game.skip_to(ann, silent=ann)
            await game.time_out()
        assert (await game.skip()).details.unrated == "deserted"
        assert not await rated(game)


@pytest.mark.parametrize("over_a_third", [False, True])
async def test_a_winner_places_last_if_the_stand_in_made_over_a_third(serve, over_a_third):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        last, ending = await game.last_move()
        winner = ending.game.view(None).winners[0]

        def cover(match):
            match.seats[winner].covered = ending.seats[winner].decisions // 3 + over_a_third

        await game.change(cover)
        await server.click(*last)
        ratings = [seat.rating[1] for seat in (await game.match()).seats]
        assert (ratings[winner] < ratings[1 - winner]) == over_a_third


async def test_only_three_games_a_day_among_the_same_members_are_rated(serve):
    async def play(seats):
        game = await stage(server, "start", seats=seats, rules="standard")
        await game.skip()
        return await rated(game)

    async with serve() as server:
        assert [await play(2) for _ in range(4)] == [True, True, True, False]
        assert await play(3)
        await server.wait(DAY)
        assert await play(2)
