"""Play again, and the score of a series."""

from types import SimpleNamespace

from bot.rankings import places
from tests.harness.phases import Staged, stage

QUICK = {"rules": "swift", "deck": "lunch break"}


async def finished(server, **options):
    game = await stage(server, "start", **QUICK, **options)
    await game.skip()
    await server.wait(5)
    return game


async def lobbies(server):
    found = await server.sql("SELECT id FROM games WHERE status = 'lobby'")
    return [await server.match(game_id) for (game_id,) in found]


def names(match):
    return sorted(member.name for member in match.members.values())


async def test_in_a_busy_channel_everyone_gets_the_same_new_lobby_and_not_a_strangers(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        result = (await finished(server)).board
        await server.slash(dan, "roundtable start")
        again = result.button("Play again")["custom_id"]
        await server.together((ben, result, again), (cat, result, again))
        told = await server.click(ann, result, again)

        theirs, strangers = sorted(await lobbies(server), key=names)
        assert (names(theirs), names(strangers)) == (["Ann", "Ben", "Cat"], ["Dan"])
        assert (theirs.rules, theirs.deck.name) == ("swift", "Lunch Break")
        assert f"/{theirs.channel_id}/" in told.text
        assert "Game 2 of the series" in server.board(SimpleNamespace(id=theirs.channel_id)).text


async def test_a_series_keeps_everyones_wins_and_its_first_result_still_leads_to_it(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        game, wins = await finished(server, seats=2, computers=1), {}
        first = game.board
        for _ in range(3):
            match = await game.match()
            for seat in places.winners(match):
                name = match.seats[seat].computer or match.members[seat].name
                wins[name] = wins.get(name, 0) + 1
            await server.press(ben, game.board, "Play again")
            await server.press(ann, first, "Play again")
            [lobby] = await lobbies(server)
            score = {seat.computer or seat.member.name: seat.series_wins for seat in lobby.seats}
            assert score == {"Ann": 0, "Ben": 0, "knight": 0} | wins
            assert f"**Ann** · 🏆{score['Ann']}" in server.board().text
            await server.press(ben, server.board(), "Start")
            game = Staged(server, lobby.id, [ben, ann], None)
            await game.skip()
            await server.wait(5)
        assert "in the series" in game.board.text
