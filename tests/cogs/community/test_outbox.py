"""A post reaches its channel once, whatever happens on the way."""

import asyncio

import pytest

from bot.hosting.outbox import LEASE, Post
from bot.storage import posts
from bot.storage.database import StorageError
from cogs.matches.posts import PostKind
from cogs.ui.screen import screen
from tests.harness.mishaps import refuse


def teach(server, words, told=None):
    async def show(_tr, post):
        return screen(f"{post.about}: {words}")

    async def then(post):
        told.append(post)

    server.services.poster.kinds["news"] = PostKind(show, None if told is None else then)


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
        await store(server, lambda tx: outbox.revise(tx, server.guild.id, "news", "today"))
        assert news(server) == ["today: rain"]
        assert await server.sql("SELECT * FROM jobs") == []


async def test_a_post_whose_sending_was_never_recorded_is_found_again(serve, monkeypatch):
    """This simulation ignores nonces, as Discord does after a few minutes."""

    async def lost(*_):
        raise StorageError("gone")

    async with serve() as server:
        teach(server, "fair")
        with monkeypatch.context() as patch:
            patch.setattr(posts, "save_ids", lost)
            await add(server)
        teach(server, "rain")
        await server.wait(LEASE + 1)
        assert news(server) == ["today: rain"]
        assert await server.sql("SELECT * FROM jobs") == []


@pytest.mark.parametrize("denied", ["send_messages", "create_public_threads"])
async def test_a_refusal_is_told_and_not_asked_for_again(serve, denied):
    async with serve() as server:
        told = []
        teach(server, "fair", told)
        await add(server, await server.add_channel("shut", **{denied: False}), thread_name="T")
        await server.wait(3 * LEASE)
        assert [(bool(post.message_id), post.thread_id) for post in told] == [
            (denied != "send_messages", None)
        ]


async def test_a_post_that_is_too_late_is_not_sent(serve):
    async with serve() as server:
        teach(server, "fair")
        await add(server, send_by=server.services.host.clock() - 1)
        assert news(server) == []
        assert await server.sql("SELECT * FROM jobs") == []


async def test_a_thread_whose_name_automod_blocks_opens_under_another(serve):
    async with serve() as server:
        teach(server, "a table", told := [])
        refuse(server, "POST", "*/threads", 200001, status=400, times=1)
        await add(server, thread_name="Rude Cup")
        assert server.env.backend.channels[told[0].thread_id].name == "🎲"
