"""What members see of the operator: blocks, and the support link."""

import pytest

from bot.storage import orders
from bot.storage.orders import Order

LINK = "https://example.org/help_desk"


async def block(server, whom, number):
    async with server.services.database.transaction() as tx:
        await orders.give(tx, Order("block", whom, number))
    await server.restart()


async def test_a_blocked_member_makes_no_move_and_can_still_be_forgotten(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        await server.slash(ann, "questathon start")
        board = server.board()
        await block(server, "member", ann.id)
        assert "blocked you" in (await server.click(ann, board, board.buttons[0]["custom_id"])).text
        assert await server.sql("SELECT * FROM moves") == []
        assert "blocked" not in (await server.slash(ben, "questathon start")).text

        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        assert await server.sql("SELECT member_id FROM members") == [(ben.id,)]
        await server.restart()
        assert "blocked you" in (await server.slash(ann, "questathon start")).text


async def test_a_blocked_server_starts_nothing(serve):
    async with serve() as server:
        await block(server, "server", server.guild.id)
        answer = await server.slash(server.members[0], "roundtable start")
        assert ("blocked this server" in answer.text, server.public()) == (True, [])
        assert await server.sql("SELECT * FROM games") == []


@pytest.mark.logs_errors
async def test_the_support_link_is_in_help_and_beside_an_errors_reference(serve, monkeypatch):
    async with serve() as server:
        ann = server.members[0]
        assert "Support" not in (await server.slash(ann, "help")).text
        server.services.answers.support_url = LINK
        for topic in ({}, {"topic": "privacy"}):
            assert f"<{LINK}>" in (await server.slash(ann, "help", **topic)).text
        monkeypatch.setattr(server.services.host, "open", None)
        error = (await server.slash(ann, "questathon start")).text
        assert ("Reference" in error, f"<{LINK}>" in error) == (True, True)
