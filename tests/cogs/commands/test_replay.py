"""/replay, and its records through `questbot verify`."""

import hashlib
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games.records import replay
from tests.harness.playing import Table, finish_run, start_run
from tests.harness.quick import QUICK, quick_game
from tests.harness.runs import DAY, other_server, short_daily, short_run, small_deck


@pytest.fixture
def verified(tmp_path):
    """Take the record from a replay, and give what `questbot verify` says of it."""

    async def verify(server, member, shown):
        record = server.download(await server.press(member, shown, "Record"))
        assert server.answers[-1].private
        assert not re.search(f"{member.name}|{member.id}".encode(), record)
        (tmp_path / "record.json").write_bytes(record)
        result = CliRunner().invoke(app, ["verify", str(tmp_path / "record.json")])
        assert result.exit_code == 0, result.output
        return result.output

    return verify


def hash_on(shown):
    return re.search("[0-9a-f]{64}", shown.text)[0]


def fingerprint_on(shown):
    return re.search("Fingerprint `(.*?)`", shown.text)[1]


def move_on(shown):
    return int(re.search(r"move (\d+) of", shown.text)[1])


async def test_a_runs_revealed_seed_fits_the_hash_shown_at_the_start(serve, rng, verified):
    async with serve(pictures=True, decks=[small_deck("Île 島", quests=2)]) as server:
        ann = server.members[0]
        board = await start_run(server, ann, rules="second-wind", deck="île 島")
        more, match = await server.press(ann, board, "More"), await server.match()
        promised, fingerprint = hash_on(more), fingerprint_on(board)
        assert match.seed not in board.text + more.text
        await finish_run(server, ann, board, rng)

        seed = re.search(r"`([0-9a-f]{32})`", (await server.press(ann, board, "More")).text)[1]
        assert hashlib.sha256(seed.encode()).hexdigest() == promised
        shown = await server.slash(ann, "replay", game=str(match.id))
        said = await verified(server, ann, shown)
        assert promised in said
        assert fingerprint in said
        assert f"score {(await server.match()).game.view(0).score}," in said


async def test_a_tables_record_verifies_against_the_hash_shown_at_the_start(serve, rng, verified):
    async with serve(pictures=True, decks=[QUICK]) as server:
        ann = server.members[0]
        table = await Table.start(server, [ann], deck="Quick", rules="full", computers=1)
        [promised] = {fingerprint_on(s) for s in server.public() if "Fingerprint" in s.text}
        await table.play(rng)
        assert (await table.match()).seed in (await server.press(ann, table.board, "More")).text
        assert promised in await verified(
            server, ann, await server.press(ann, table.board, "Replay")
        )


async def test_a_game_that_was_ended_early_replays_and_verifies(serve, rng, verified):
    async with serve(pictures=True) as server:
        ann, moderator = server.members[0], server.add_member("Mod", manage_messages=True)
        table = await Table.start(server, server.members[:2])
        await table.decide((await table.awaited())[0], rng)
        question = await server.slash(moderator, "roundtable end")
        await server.click(moderator, question, question.styled(4)[0]["custom_id"])
        shown = await server.slash(ann, "replay", game=str(table.id))
        assert "no result" in await verified(server, ann, shown)


async def test_anyone_steps_privately_through_a_game_with_all_hands_open(serve, rng):
    async with serve(decks=[QUICK]) as server:
        cat = server.members[2]
        match = await quick_game(server, server.members[:2], rng)
        moves = await server.services.host.store.moves(match)
        shown = await server.slash(cat, "replay")
        await server.choose(cat, shown, "Choose", "")
        assert shown.private
        assert "Back" not in shown.labels

        for made, game in enumerate(replay(match.book, QUICK, "standard", 2, match.seed, moves)):
            if made:
                await server.press(cat, shown, "Next")
            assert move_on(shown) == made
            assert all(card in shown.text for seat in (0, 1) for card in game.view(seat).hand)
        assert "Next" not in shown.labels


async def test_a_replay_moves_by_turns_and_outlives_a_restart(serve):
    async with serve() as server:
        ann = server.members[0]
        await short_run(server, ann, *[1] * 4)
        [game] = await server.suggest(ann, "replay", "game", "ann")
        shown = await server.slash(ann, "replay", game=game)
        await server.restart()
        for label, move in (("Next turn", 3), ("End", 5), ("Back", 4), ("Previous turn", 3)):
            await server.press(ann, shown, label)
            assert move_on(shown) == move
        assert "Attach Files" in (await server.press(ann, shown, "Record")).text


async def test_the_list_says_how_each_game_went_and_dates_a_daily_by_its_day(serve, rng):
    async with serve(decks=[QUICK, small_deck()]) as server:
        ann, ben = server.members[:2]
        await short_daily(server, ann)
        await server.wait(2 * DAY)
        await finish_run(server, ben, await start_run(server, ben, deck="Tiny"), rng)
        score = (await server.match()).game.view(0).score
        await server.wait(60)
        table = await quick_game(server, [ann, ben], rng)
        [winner] = table.game.view(None).winners

        shown = await server.slash(ann, "replay")
        assert [(o["label"], o["description"]) for o in shown.menus[0]["options"]] == [
            (
                ("Ann beat Ben", "Ben beat Ann")[winner],
                "3 Jan 00:01 UTC · standard · Quick · Quests of the Round Table",
            ),
            (
                f"Ben · score {score}",
                "3 Jan 00:00 UTC · standard · Tiny · The Annual Quest-a-Thon",
            ),
            ("Ann · score 0 · ended early", "1 Jan · Daily · The Annual Quest-a-Thon"),
        ]
        await server.choose(ann, shown, "Choose", "Ann · score")
        assert "ended it early" in shown.text
        assert "early" not in (await server.slash(ann, "replay", game=str(table.id))).text


async def test_a_running_game_can_be_neither_replayed_nor_exported(serve):
    async with serve(pictures=True) as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        await Table.start(server, server.members[:2])
        for (game,) in await server.sql("SELECT id FROM games"):
            answers = [
                await server.slash(ann, "replay", game=str(game)),
                await server.click(ann, board, f"replay:record:{game}"),
                await server.click(ann, board, f"replay:step:{game}:1:Next"),
            ]
            assert all("still being played" in answer.text for answer in answers)
        assert "has finished yet" in (await server.slash(ann, "replay")).text
        assert await server.suggest(ann, "replay", "game") == []


async def test_another_servers_game_is_refused_as_if_there_were_none(serve):
    async with serve() as server:
        ann, (eve, channel) = server.members[0], await other_server(server)
        await short_run(server, eve, channel=channel)
        game = (await server.match()).id
        nothing = await server.slash(ann, "replay", game="1")
        assert (await server.slash(ann, "replay", game=str(game))).text == nothing.text
        assert (await server.click(ann, nothing, f"replay:record:{game}")).text == nothing.text
        assert await server.suggest(ann, "replay", "game") == []
        for typed in ("yesterday", "-1", "9" * 30, "²"):
            assert "suggestions" in (await server.slash(ann, "replay", game=typed)).text
