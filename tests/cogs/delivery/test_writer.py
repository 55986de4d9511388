"""A post reaches its channel once, whatever happens on the way."""

import asyncio

import pytest

from bot.jobs.scheduler import Scheduler
from bot.matches.deadlines import DAY, MINUTE
from bot.messages.ledger import Ledger
from bot.messages.outbox import Post
from bot.storage import jobs, posts
from bot.storage.database import StorageError
from cogs.delivery.post_kinds import PostKind
from cogs.ui.screen import screen
from tests.cogs.faults.test_channels import move_elsewhere
from tests.harness.mishaps import (
    POSTS,
    Requests,
    gateway,
    refuse,
    relent,
    set_permissions,
    stalled_channel,
)
from tests.harness.phases import in_both_games, stage


def teach(server, words, told=None):
    async def show(_tr, post):
        return screen(f"{post.about}: {words}")

    async def then(post):
        told.append(post)

    server.services.writer.kinds["news"] = PostKind(show, None if told is None else then)


async def store(server, write):
    async def work():
        async with server.services.database.transaction() as tx:
            await write(tx)
        server.services.scheduler.look()

    with server.env._bot_scope():
        task = asyncio.create_task(work())
    await server.env.settle()
    task.result()
    await server.wait(1)


async def add(server, channel=None, **options):
    post = Post(server.guild.id, "news", "today", (channel or server.channel).id, **options)
    await store(server, lambda tx: server.services.outbox.add(tx, post))


async def due(server):
    return await server.sql("SELECT kind FROM posts WHERE due_at IS NOT NULL")


async def lost(*_):
    raise StorageError("gone")


def news(server):
    return [shown.text for shown in server.public() if shown.text.startswith("today")]


@pytest.mark.parametrize("bulk", [0, 1])
async def test_a_post_is_sent_once_with_its_thread_and_then_edited(serve, bulk):
    async with serve() as server:
        told = []
        teach(server, "fair", told)
        await add(server, thread_name="Table 1", bulk=bulk)
        await add(server, thread_name="Table 1")
        assert server.env.backend.channels[told[0].thread_id].name == "Table 1"
        teach(server, "rain")
        outbox = server.services.outbox
        post = await outbox.find(server.guild.id, "news", "today")
        await store(server, lambda tx: outbox.revise(tx, post))
        assert news(server) == ["today: rain"]
        assert await due(server) == []


async def test_a_post_whose_sending_was_never_recorded_is_found_again(serve, monkeypatch):
    """This simulation ignores nonces, as Discord does after a few minutes."""

    async with serve() as server:
        teach(server, "fair")
        with monkeypatch.context() as patch:
            patch.setattr(posts, "save_message", lost)
            await add(server)
        await server.stop_bot()
        bot = await server.new_bot()
        teach(server, "rain")
        await server.env.restart_bot(bot)
        assert news(server) == ["today: rain"]
        assert await due(server) == []


@pytest.mark.parametrize("denied", ["send_messages", "create_public_threads"])
async def test_a_refused_post_stays_wanted_and_appears_once_when_it_may(serve, denied):
    async with serve() as server:
        teach(server, "fair", told := [])
        await set_permissions(server, server.channel, **{denied: False})
        await add(server, thread_name="T")
        requests = Requests(server)
        await server.wait(DAY)
        assert (told, len(requests)) == ([], 0)
        await set_permissions(server, server.channel)
        assert news(server) == ["today: fair"]
        assert [bool(post.thread_id) for post in told] == [True]


async def test_a_refusal_that_no_permission_shows_is_tried_again_sparingly(serve):
    async with serve() as server:
        teach(server, "fair")
        refuse(server, "POST", POSTS, 50013)
        requests = Requests(server)
        await add(server)
        await server.wait(DAY)
        assert 3 <= len(requests) <= 10
        relent(server)
        await server.wait(DAY)
        assert news(server) == ["today: fair"]


async def test_a_post_that_fails_slowly_is_tried_again_on_a_quiet_bot(serve):
    async with serve() as server:
        teach(server, "fair")
        refuse(server, "POST", POSTS, 0, status=502, times=1)
        async with stalled_channel(server, server.channel):
            await add(server)
            await server.wait(45)
        await server.wait(20)
        assert news(server) == ["today: fair"]


async def test_a_call_that_is_deleted_before_its_thread_opens_is_posted_afresh(serve):
    async with serve() as server:
        teach(server, "fair", told := [])
        refuse(server, "POST", "*/threads", 0, status=502, times=1)
        await add(server, thread_name="T")
        server.env.backend.delete_message(server.channel.id, server.board().id)
        await server.wait(MINUTE)
        assert [post.thread_id for post in told] == [server.board().id]


@in_both_games
@pytest.mark.parametrize("by", ["a command", "the channel"])
async def test_a_board_that_was_sent_just_before_a_crash_is_adopted(serve, phase, by, monkeypatch):
    async with serve() as server:
        game = await stage(server, phase)
        old, name = game.board, (await game.match()).book.name
        with monkeypatch.context() as patch:
            patch.setattr(Ledger, "replace", crash)
            if by == "a command":
                await game.slash(game.actor, f"{name} board")
            else:
                server.env.backend.delete_message(server.channel.id, old.id)
                await move_elsewhere(game)
        await server.restart()
        await server.wait(5)
        boards = [shown for shown in server.public() if "More" in shown.labels]
        assert [shown.id != old.id for shown in boards] == [True]
        assert await game.board_is_current()


@in_both_games
@pytest.mark.parametrize("by", ["a command", "a press on the old board"])
async def test_such_a_board_is_taken_down_if_a_member_is_quicker(serve, phase, by, monkeypatch):
    async with serve() as server:
        game = await stage(server, phase)
        old, name = game.board, (await game.match()).book.name
        with monkeypatch.context() as patch:
            patch.setattr(Ledger, "replace", crash)
            await game.slash(game.actor, f"{name} board")
        with monkeypatch.context() as patch:
            patch.setattr(Scheduler, "_start", lambda *_: None)
            await server.restart()
            if by == "a command":
                await game.slash(game.actor, f"{name} board")
            else:
                await server.click(game.actor, old, f"{name}:present:{(await game.match()).id}")
        await server.wait(MINUTE)
        assert len([shown for shown in server.public() if "More" in shown.labels]) == 1
        assert await game.board_is_current()


async def crash(*_):
    raise asyncio.CancelledError


async def test_a_notice_that_was_sent_just_before_a_crash_is_taken_down_in_its_turn(
    serve, monkeypatch
):
    async with serve() as server:
        game = await stage(server, "join")
        with monkeypatch.context() as patch:
            patch.setattr(Ledger, "replace", crash)
            await server.wait(21)
        await server.restart()
        assert len(server.notices()) == 1
        await game.move()
        assert server.notices() == []


async def test_a_link_whose_thread_never_opened_is_taken_down(serve, monkeypatch):
    async with serve() as server:
        await stage(server, "join")
        with monkeypatch.context() as patch:
            patch.setattr(Ledger, "replace", crash)
            await server.members[3].slash(server.channel, "roundtable start")
        assert "Opening a table" in server.board().text
        await server.restart()
        assert not any("Opening a table" in shown.text for shown in server.public())


async def test_fresh_work_and_other_servers_go_before_one_servers_backlog(serve, monkeypatch):
    async def note(job):
        ran.append(job.guild_id)
        async with server.services.database.transaction() as tx:
            await jobs.finish(tx, job)

    async def fall_due(tx):
        now = server.services.host.clock()
        for number in range(500):
            await jobs.put(tx, jobs.Job(1, "note", number, now + 100 + number / 10))
        await jobs.put(tx, jobs.Job(2, "note", 500, now + 200))

    monkeypatch.setattr("bot.jobs.scheduler.CATCH_UP_GAP", 5)  # on the simulated clock
    async with serve() as server:
        ran, scheduler = [], server.services.scheduler
        scheduler.handlers["note"] = note
        await store(server, fall_due)
        await gateway(server, "shard_disconnect", 0)
        await server.wait(300)
        await gateway(server, "shard_resumed", 0)
        teach(server, "fair")
        await add(server)
        assert news(server) == ["today: fair"]
        await server.wait(10)
        # Catching up starts again once the outage is measured, and one job may run before that.
        assert ran in ([1, 2, 1], [1, 1, 2, 1])
        await server.wait(2500)
        assert len(ran) == 501


async def test_a_post_that_is_too_late_is_not_sent(serve):
    async with serve() as server:
        teach(server, "fair")
        await add(server, send_by=server.services.host.clock() - 1)
        assert news(server) == []
        assert await due(server) == []


async def test_a_thread_whose_name_automod_blocks_opens_under_another(serve):
    async with serve() as server:
        teach(server, "a table", told := [])
        refuse(server, "POST", "*/threads", 200001, status=400, times=1)
        await add(server, thread_name="Rude Cup")
        assert server.env.backend.channels[told[0].thread_id].name == "🎲"
