"""One member or server that takes too much is slowed or refused, and nobody else is."""

from concurrent.futures import Future

import pytest

from bot.matches import quotas
from bot.matches.host import Deal, Options
from bot.matches.match import Member, Place
from bot.matches.origin import Casual
from tests.harness.phases import as_the_bot, stage
from tests.harness.playing import start_run
from tests.harness.runs import deck_file, other_server, short_run, small_deck, upload
from tests.harness.server import ThreadWorkers, solved


async def test_looping_start_and_quit_is_slowed_for_that_member_alone(serve, monkeypatch):
    monkeypatch.setitem(quotas.STARTS, 3600, 12)
    async with serve() as server:
        ann, ben = server.members[:2]
        for _ in range(10):
            board = await short_run(server, ann)
        posted = len(server.public())
        for refusal in (
            await start_run(server, ann),
            await server.slash(ann, "roundtable start"),
            await server.press(ann, board, "Play again"),
        ):
            assert refusal.private
            assert "start another in" in refusal.text
        assert len(server.public()) == posted
        assert "Quit" in (await server.slash(ann, "questathon daily")).labels
        assert not (await start_run(server, ben)).private

        await server.wait(60)
        for _ in range(2):
            await short_run(server, ann)
        assert "59 minutes" in (await start_run(server, ann)).text


async def test_a_table_in_a_thread_counts_as_one_start(serve, monkeypatch):
    monkeypatch.setitem(quotas.STARTS, 60, 1)
    async with serve() as server:
        for member in server.members[:2]:
            await server.slash(member, "roundtable start")
        assert await server.sql("SELECT status FROM games") == [("lobby",), ("lobby",)]


async def test_a_member_holds_only_so_many_games_besides_those_dealt_to_them(serve, monkeypatch):
    monkeypatch.setattr(quotas, "OPEN_GAMES", 2)
    async with serve() as server:
        ann, host = server.members[0], server.services.host
        book, extra = (
            server.services.presenters["questathon"].book,
            await server.add_channel("more"),
        )
        options = Options("standard", await host.library.find(0, book.name, None))

        async def deal(slot):
            place, members = Place(server.guild.id, extra.id), [Member(ann.id, ann.name)]
            dealt = Deal(Casual(), "0" * 32, slot)
            await as_the_bot(server, host.open_seated(book, place, members, options, dealt))

        await deal("race/1")
        await server.slash(ann, "questathon daily")
        await start_run(server, ann)
        await server.slash(ann, "roundtable start")
        assert "2 games open" in (await start_run(server, ann, channel=extra)).text
        assert not (await start_run(server, ann)).private  # the run that is there comes back
        await deal("race/2")
        assert len(await server.sql("SELECT id FROM games")) == 5
        await server.slash(ann, "roundtable leave")
        assert not (await start_run(server, ann, channel=extra)).private


@pytest.fixture
def solves(monkeypatch):
    """The worker's queue of small decks, by name, for a test to work through."""
    queue, submit = [], ThreadWorkers.submit

    def holding(workers, lane, work, *args):
        if lane != "solves" or len(args[0].quests) > 5:
            return submit(workers, lane, work, *args)
        queue.append((*args, Future()))
        return queue[-1][-1]

    monkeypatch.setattr(ThreadWorkers, "submit", holding)
    return queue


async def test_servers_take_turns_at_solving_and_a_replaced_deck_is_dropped(serve, solves):
    async with serve(decks=[small_deck("Theirs")]) as server:
        admin = server.add_member("Admin", manage_guild=True)
        eve, channel = await other_server(server)
        for name, member in zip("AB", server.members, strict=False):
            await upload(server, admin, deck_file(name))
            await start_run(server, member, deck=name)
        await upload(server, admin, deck_file("C"))
        await short_run(server, admin, deck="C")
        await start_run(server, eve, deck="Theirs", channel=channel)
        assert [deck.name for deck, *_ in solves] == ["A", "Theirs"]

        await server.press(admin, await upload(server, admin, deck_file("C", quests=2)), "Replace")
        await upload(server, admin, deck_file("A", quests=2))
        assert solves[0][-1].cancelled()
        assert "replaced" in (await server.slash(server.members[0], "questathon hint")).text
        for deck, rules, future in solves[1:]:
            future.set_result(solved(deck, rules))
        await server.wait(1)
        assert [deck.name for deck, *_ in solves] == ["A", "Theirs", "B"]
        assert "unranked" in (await server.slash(eve, "questathon hint", channel=channel)).text
        assert await server.sql("SELECT accuracy, ungraded FROM results") == [(None, 0)]


async def test_a_games_players_have_first_claim_on_play_again_for_a_while(serve):
    async with serve(names=["Ann", "Ben", "Cat", "Dan", "Eve"]) as server:
        ann, ben, cat, dan, eve = server.members
        game = await stage(server, "start", seats=2, computers=1, rules="standard")
        await game.skip()
        result = game.board
        assert "first claim" in (await server.press(cat, result, "Play again")).text
        await server.press(ann, result, "Play again")
        lobby = server.answers[0]
        assert "have a seat" in (await server.press(cat, result, "Play again")).text  # the spare
        await server.restart()
        assert "kept for" in (await server.press(dan, lobby, "Join")).text
        assert "kept for" in (await server.press(dan, result, "Play again")).text
        assert "have a seat" in (await server.press(ben, result, "Play again")).text

        await server.slash(ben, "roundtable leave")
        await server.wait(121)
        await server.press(eve, lobby, "Join")
        assert [each.name for each in (await server.match()).members.values()] == [
            "Ann",
            "Cat",
            "Eve",
        ]
