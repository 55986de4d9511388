"""The first minute: /help's buttons, and the one welcome."""

import pytest

from bot.matches.deadlines import DAY
from tests.harness.mishaps import gateway, set_permissions


async def added(server, **permissions):
    """The bot joins a server whose system channel has these permissions."""
    backend, channel = server.env.backend, server.channel
    backend.edit_guild(server.guild.id, {"system_channel_id": channel.id})
    await set_permissions(server, channel, **permissions)
    async with server.services.database.transaction() as tx:
        await tx.execute("DELETE FROM servers")
    await gateway(server, "guild_join", guild := server.bot.get_guild(server.guild.id))
    await server.wait(5)
    return guild


@pytest.mark.parametrize("place", range(8))
@pytest.mark.parametrize("where", ["help", "welcome"])
async def test_each_button_starts_something(serve, where, place):
    async with serve(solving=["standard"]) as server:
        ann = server.members[0]
        await added(server)
        shown = server.board() if where == "welcome" else await server.slash(ann, "help")
        welcome, control = repr(server.board()), shown.buttons[place]["custom_id"]
        await server.click(ann, shown, control)
        controls = [b["custom_id"] for each in server.answers for b in each.buttons]
        assert any(each.startswith(control.split(":")[0]) and each != control for each in controls)
        assert repr(server.public()[0]) == welcome


async def test_the_welcome_is_posted_once(serve):
    async with serve() as server:
        guild = await added(server)
        assert "/setup" in server.board().text
        await server.restart(down_for=40 * DAY)
        guild = server.bot.get_guild(guild.id)
        for event in ("guild_unavailable", "guild_available", "guild_remove", "guild_join"):
            await gateway(server, event, guild)
        await server.wait(DAY)
        assert len(server.public()) == 1


async def test_there_is_no_welcome_where_the_bot_may_not_post_or_already_was(serve):
    async with serve() as server:
        await added(server, send_messages=False)
        await set_permissions(server, server.channel)
        async with server.services.database.transaction() as tx:
            await tx.execute("DELETE FROM servers")
        await server.restart()
        await server.wait(DAY)
        assert server.public() == []


async def test_help_rules_leads_to_each_games_rules(serve):
    async with serve() as server:
        ann = server.members[0]
        page = await server.slash(ann, "help", topic="rules")
        assert len(page.labels) == 5
        assert "Sponsoring" in (await server.press(ann, page, "Quests of the Round Table")).text
