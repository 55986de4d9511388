"""A confirmation names what it will do, and does that or nothing. An ending names who made it."""

import re
from decimal import Decimal

import pytest

from tests.harness.phases import stage
from tests.harness.playing import start_run
from tests.harness.runs import deck_file, game_of, load_dice, short_run, small_deck, upload

AGAIN = "Things have changed"


async def test_leave_asks_again_once_it_would_close_the_game(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        ann, ben = game.members
        question = await game.slash(ann, "roundtable leave")
        assert "take it back" in question.text
        await game.confirm(ben, "roundtable leave")

        await server.press(ann, question, "Leave")
        assert (await game.match()).status == "playing"
        assert AGAIN in question.text
        assert "closes the game" in question.text
        await server.press(ann, question, "Leave")
        assert (await game.match()).status == "closed"


async def test_leave_asks_again_once_it_would_carry_a_request_to_end(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        ann, ben = game.members
        question = await game.slash(ann, "roundtable leave")
        await game.confirm(ben, "roundtable end")
        await server.press(ann, question, "Leave")
        assert (await game.match()).status == "playing"
        assert "asked to end, so leaving closes the game" in question.text


async def test_of_two_who_leave_at_once_one_is_asked_again(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        asked = [(member, await game.slash(member, "roundtable leave")) for member in game.members]
        await server.together(*((m, q, q.styled(4)[0]["custom_id"]) for m, q in asked))
        assert sorted(AGAIN in question.text for _, question in asked) == [False, True]
        assert (await game.match()).status == "playing"


async def test_a_request_to_end_does_not_turn_into_an_ending(serve):
    async with serve() as server:
        game = await stage(server, "start", seats=2)
        ann, ben = game.members
        question = await game.slash(ann, "roundtable end")
        await game.confirm(ben, "roundtable leave")
        await server.press(ann, question, "End")
        assert (await game.match()).status == "playing"
        assert "End this game now?" in question.text


@pytest.mark.parametrize(
    ("phase", "control"),
    [
        ("join", "roundtable:left:{}"),
        ("join", "roundtable:end:{}:0"),
        ("roll", "questathon:end:{}"),
    ],
)
async def test_a_confirmation_that_names_no_terms_does_nothing(serve, phase, control):
    async with serve() as server:
        game = await stage(server, phase)
        before = await game.version()
        await server.click(
            game.actor, await game.slash(game.actor, "help"), control.format(game.id)
        )
        assert await game.version() == before
        assert "not one that I know" in server.answers[-1].text


async def test_quit_names_a_daily_and_a_run_apart_and_asks_again_after_a_move(serve, monkeypatch):
    load_dice(monkeypatch, 3)
    async with serve() as server:
        ann = server.members[0]
        board = await start_run(server, ann)
        private = await server.slash(ann, "questathon daily")
        for shown in (board, private):
            await server.press(ann, shown, "Roll 1")
        daily = await game_of(server, private)
        run = await game_of(server, board)
        question = await server.slash(ann, "questathon quit")
        assert "your daily of 1 Jan 2026" in question.text
        assert "your run in this channel" in question.text
        stars = 3 * len(run.deck.quests) - 1
        assert question.text.count(f"give up the {stars} Stars") == 2

        await server.press(ann, board, "Roll 1")
        await server.press(ann, question, "Quit the run")
        assert AGAIN in question.text
        assert f"give up the {stars - 1} Stars" in question.text
        await server.press(ann, question, "Quit the run")
        assert [(await server.match(each.id)).over for each in (run, daily)] == [True, False]


async def test_a_run_that_a_moderator_ends_names_them_and_lowers_no_figure(serve, monkeypatch):
    load_dice(monkeypatch, 3)
    async with serve(solving=["standard"]) as server:
        ann, mod = server.members[0], server.add_member("Morgan", manage_messages=True)
        await short_run(server, ann)
        before = re.search("mean.*", (await server.slash(ann, "stats")).text)[0]
        board = await start_run(server, ann)
        question = await server.press(mod, board, "Quit")
        assert "run of **Ann**" in question.text
        await server.press(ann, board, "Roll 1")
        await server.press(mod, question, "Quit the run")
        assert "Morgan, a moderator, ended it" in board.text
        assert f"best 1 · {before}" in (await server.slash(ann, "stats")).text

        review = await server.press(ann, board, "Review")
        assert "Morgan" in review.text
        assert "stopped early" not in review.text.lower()
        *parts, score, accuracy = map(Decimal, re.findall(r"\*\*([-+]?[\d.]+)", review.text))
        assert (sum(parts), len(parts)) == (score, 4)
        assert accuracy > 95

        replay = await server.press(ann, board, "Replay")
        assert "Morgan" in replay.text
        await server.press(mod, await server.slash(mod, "forget-me"), "Forget me")
        await server.press(ann, replay, "End")
        assert "A moderator ended it" in replay.text
        assert "by Ann" not in replay.text


async def test_a_table_that_a_moderator_ends_names_them(serve):
    async with serve() as server:
        game, mod = await stage(server, "play"), server.add_member("Morgan", manage_messages=True)
        panel = await game.slash(game.actor, "roundtable hand")
        await game.confirm(mod, "roundtable end")
        assert "Morgan" in game.board.text
        assert "Morgan" in panel.text
        await server.restart()
        assert "Morgan" in (await game.slash(game.actor, "replay", game=str(game.id))).text


async def test_replacing_or_removing_a_deck_says_that_its_leaderboard_goes(serve):
    async with serve() as server:
        (ann, ben, *_), admin = server.members, server.add_member("Admin", manage_guild=True)
        await upload(server, admin, deck_file(quests=2))
        assert "is replaced" in (await upload(server, admin, deck_file())).text  # nobody has played
        removal = await server.slash(admin, "decks remove", deck="Tiny")
        await short_run(server, ann, deck="Tiny")
        await server.press(admin, removal, "Remove")
        assert "leaderboard, with 1 member," in removal.text
        assert "is replaced" in (await upload(server, admin, deck_file())).text  # by itself

        question = await upload(server, admin, deck_file(quests=3))
        assert "leaderboard, with 1 member," in question.text
        assert "Manage Server" in (await server.press(ben, question, "Replace")).text
        await short_run(server, ben, deck="Tiny")
        await server.press(admin, question, "Replace")
        assert "with 2 members" in question.text
        assert await server.sql("SELECT deck_hash FROM server_decks") == [
            (small_deck().content_hash,)
        ]
        await server.press(admin, question, "Replace")
        assert "is replaced" in question.text
        assert "**Ann**" not in (await server.slash(ben, "leaderboard", deck="Tiny")).text
        await upload(server, admin, deck_file())
        assert "**Ann**" in (await server.slash(ben, "leaderboard", deck="Tiny")).text

        await server.wait(60)
        question = await upload(server, admin, deck_file(quests=3))
        await server.restart()
        assert "nothing was replaced" in (await server.press(admin, question, "Replace")).text
