"""One game's stored state is damaged, or the bot's own code raises."""

import re
from dataclasses import replace

import pytest

from bot.games.catalog import RULEBOOKS
from bot.matches.deadlines import MINUTE
from bot.matches.match import Match
from tests.harness.mishaps import run_sql
from tests.harness.phases import in_both_games, stage

pytestmark = pytest.mark.logs_errors


def is_reported(answer, caplog, game):
    """Whether the answer is private, with a reference that the log ties to the game."""
    [reference] = re.findall(r"`([0-9a-f]{8})`", answer.text)
    return answer.private and f"game={game.id} reference={reference}" in caplog.text


@in_both_games
@pytest.mark.parametrize(
    "damage",
    ["state = substr(state, 1, 60)", "state = '{}'", "sitting = ''", "status = 'x'", "game = 'x'"],
)
async def test_a_damaged_game_is_reported_and_every_other_runs_on(serve, caplog, phase, damage):
    async with serve() as server:
        game = await stage(server, phase)
        other = await stage(server, "start", channel=await server.add_channel("other"))
        move, match = await game.ready(), await game.match()
        await run_sql(server, f"UPDATE games SET {damage} WHERE id = {game.id}")

        assert is_reported(await server.click(*move), caplog, game)
        await other.time_out()
        assert (await other.seat()).covered == 1
        assert (await stage(server, "roll" if match.book.solo else "lobby")).id != game.id
        assert match.seed not in caplog.text
        assert not any(card in caplog.text for card in getattr(match.game.state, "adventure", ()))


async def test_a_damaged_daily_does_not_keep_a_member_from_their_run(serve):
    async with serve() as server:
        game = await stage(server, "roll")
        await game.slash(game.actor, "questathon daily")
        await run_sql(server, "UPDATE games SET state = '' WHERE day IS NOT NULL")
        assert (await game.slash(game.actor, "questathon board")).id == game.board.id
        assert "Reference" in (await game.slash(game.actor, "questathon daily")).text


@in_both_games
async def test_a_game_that_has_lost_track_of_its_board_goes_on(serve, phase):
    async with serve() as server:
        game = await stage(server, phase)
        await run_sql(server, "UPDATE posts SET message_id = 1")
        await game.skip()
        assert "Play again" in game.board.labels


async def test_a_game_from_a_later_release_is_left_untouched(serve, caplog):
    async with serve() as server:
        game = await stage(server, "join")
        move = await game.ready()
        await run_sql(server, "UPDATE games SET sitting = json_set(sitting, '$.format', 2)")
        stored = await game.stored()
        assert is_reported(await server.click(*move), caplog, game)
        await server.wait(30 * MINUTE)
        assert await game.stored() == stored


@in_both_games
async def test_a_handler_that_raises_changes_nothing(serve, caplog, monkeypatch, phase):
    play = Match.play

    def play_then_raise(*arguments):
        play(*arguments)
        raise RuntimeError

    async with serve() as server:
        game = await stage(server, phase)
        move, stored = await game.ready(), await game.stored()
        with monkeypatch.context() as patch:
            patch.setattr(Match, "play", play_then_raise)
            assert is_reported(await server.click(*move), caplog, game)
        assert await game.stored() == stored
        await server.click(*move)
        assert await game.stored() != stored


@pytest.mark.parametrize("knight", [lambda *_: 1 / 0, lambda *_: None], ids=["raises", "cheats"])
async def test_a_broken_computer_does_not_jam_its_table(serve, monkeypatch, knight):
    book = RULEBOOKS["roundtable"]
    broken = replace(book, players={**book.players, "knight": knight})
    monkeypatch.setitem(RULEBOOKS, "roundtable", broken)
    async with serve() as server:
        game = await stage(server, "join")
        await game.time_out()
        assert (await game.seat()).covered == 1
        assert await game.board_is_current()
