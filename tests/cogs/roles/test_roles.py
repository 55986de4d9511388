"""Which roles the bot hands out, and what it says when it cannot."""

import discord
import pytest

from tests.harness.managing import (
    add_role,
    holders,
    manager,
    open_page,
    overwrite,
    pick,
    require_two_factor,
    set_ping_role,
)
from tests.harness.runs import short_run


async def ping_me(server, member):
    return await server.press(member, await server.slash(member, "games"), "Ping me")


@pytest.mark.parametrize(
    ("everyone", "muted", "own", "fit"),
    [
        ({"view_channel": False}, {}, {"view_channel": True}, False),
        ({}, {}, {"manage_messages": True}, False),
        ({}, {"send_messages": False}, {"send_messages": True}, False),
        ({}, {}, {"send_messages": True}, True),
        ({"manage_threads": True}, {}, {"manage_threads": True}, True),
        ({}, {}, {"send_messages": False}, True),
    ],
)
async def test_the_role_for_pings_gains_nothing_in_any_channel(serve, everyone, muted, own, fit):
    async with serve() as server:
        boss, side = manager(server), await server.add_channel("side", **everyone)
        role = add_role(server, "Players")
        await overwrite(server, side, add_role(server, "Muted"), **muted)
        await overwrite(server, side, role, **own)
        answer = await pick(server, boss, await open_page(server, boss, "Pings"), "A role", role)
        assert ("A channel gives that role" not in answer.text) == fit
        assert (server.services.settings.of(server.guild.id).ping_role == role.id) == fit


async def test_the_champions_role_may_open_a_channel(serve):
    async with serve() as server:
        boss, lounge = manager(server), await server.add_channel("lounge", view_channel=False)
        role = add_role(server, "Champion")
        await overwrite(server, lounge, role, view_channel=True)
        page = await pick(server, boss, await open_page(server, boss, "Seasons"), "A role", role)
        assert f"champions get <@&{role.id}>" in page.text
        assert "⚠️" not in page.text


@pytest.mark.parametrize("where", ["server", "channel"])
async def test_a_role_that_gains_a_power_is_flagged_and_can_only_be_dropped(serve, where):
    async with serve() as server:
        boss, (ann, ben, *_) = manager(server), server.members
        role = await set_ping_role(server, boss)
        await ping_me(server, ann)
        if where == "server":
            power = discord.Permissions(pin_messages=True)
            server.env.backend.edit_role(server.guild.id, role.id, {"permissions": power.value})
        else:
            await overwrite(server, server.channel, role, pin_messages=True)
        assert "not everyone has" in (await ping_me(server, ben)).text
        assert holders(server, role) == {ann.id}
        assert "**Pings** ⚠️" in (await server.slash(boss, "setup")).text
        await server.press(ann, await ping_me(server, ann), "Stop")
        assert holders(server, role) == set()


async def test_two_factor_authentication_is_named_until_the_owner_has_it(serve):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        role, crown = await set_ping_role(server, boss), add_role(server, "Champion")
        await require_two_factor(server, owner_has_it=False)
        await short_run(server, ann)
        for shown in (
            await ping_me(server, ann),
            await open_page(server, boss, "Pings"),
            await pick(server, boss, await open_page(server, boss, "Seasons"), "A role", crown),
            await server.press(boss, await server.slash(boss, "standings new-season"), "Start"),
        ):
            assert "two-factor" in shown.text

        await require_two_factor(server, owner_has_it=True)
        assert "⚠️" not in (await server.slash(boss, "setup")).text
        await ping_me(server, ann)
        assert holders(server, role) == {ann.id}
