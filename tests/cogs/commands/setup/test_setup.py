"""/setup."""

import discord
import pytest

from bot.servers.server_settings import UNSET
from tests.harness.managing import (
    add_role,
    holders,
    manager,
    open_page,
    pick,
    post_daily,
    set_ping_role,
    set_zone,
    take_from_bot,
    type_city,
)
from tests.harness.runs import DAY, deck_file, upload


async def test_every_setting_is_kept_shown_and_can_be_undone(serve):
    async with serve() as server:
        boss, tavern = manager(server), await server.add_channel("tavern")
        crown = add_role(server, "Champion")
        await pick(server, boss, await open_page(server, boss, "Where"), "Choose", tavern)
        await post_daily(server, boss, "18:00", tavern)
        await server.choose(boss, await open_page(server, boss, "Threads"), "When", "For every")
        page = await server.choose(boss, await open_page(server, boss, "Seasons"), "A s", "Month")
        await pick(server, boss, page, "A role", crown)
        await server.choose(boss, await open_page(server, boss, "Language"), "Choose", "Deutsch")
        pings = await set_ping_role(server, boss)
        page = await open_page(server, boss, "Quests of")
        for menu, choice in {"Rules": "full", "Pace": "relaxed", "Deck": "Lunch"}.items():
            await server.choose(boss, page, menu, choice)

        await server.restart()
        shown = await server.slash(boss, "setup")
        assert shown.private
        assert "⚠️" not in shown.text
        for words in (
            f"At 18:00 in <#{tavern.id}>",
            "For every table",
            "Deutsch",
            f"Monthly · champions get <@&{crown.id}>",
            f"<@&{pings.id}>",
            "full rules · relaxed pace · Lunch Break",
        ):
            assert words in shown.text

        for option in shown.menu("Change")["options"]:
            await server.press(boss, await open_page(server, boss, option["label"]), "Reset")
        settings = server.services.settings.of(server.guild.id)
        assert settings.but(defaults={}) == UNSET
        assert settings.defaults_of("roundtable") == UNSET.defaults_of("roundtable")
        await server.wait(DAY)
        assert server.public(tavern) == []
        assert await server.sql("SELECT * FROM jobs") == []


async def test_only_a_manager_can_change_anything_and_only_to_what_is_on_offer(serve):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        page = await open_page(server, boss, "Threads")
        assert "Manage Server" in (await server.click(ann, page, "setup:threads", ["1"])).text
        for control, values in {
            "setup:hour": ["24"],
            "setup:zone": ["../../etc/passwd"],
            "setup:rules:roundtable": ["chess"],
            "setup:pace:chess": ["live"],
            "setup:daily": ["12"],
            "setup:pings": ["x"],
            "setup:reset:nothing": None,
        }.items():
            assert not (await server.click(boss, page, control, values)).labels
        assert await server.sql("SELECT * FROM server_settings") == []


async def test_games_start_only_in_the_chosen_channels_while_any_is_left(serve):
    async with serve() as server:
        boss, ann, tavern = manager(server), server.members[0], await server.add_channel("tavern")
        await pick(server, boss, await open_page(server, boss, "Where"), "Choose", tavern)
        for command in ("questathon start", "roundtable start"):
            refused = await server.slash(ann, command)
            assert refused.private
            assert f"<#{tavern.id}>" in refused.text
            assert not (await server.slash(ann, command, channel=tavern)).private
        assert "Quit" in (await server.slash(ann, "questathon daily")).labels

        server.env.backend.delete_channel(tavern.id)
        await server.env.settle()
        await server.slash(ann, "roundtable start")
        assert "Join" in server.board().labels
        assert "**Where games start** ⚠️" in (await server.slash(boss, "setup")).text


async def test_defaults_fill_what_is_left_out_and_outlive_their_deck(serve):
    async with serve() as server:
        boss, (ann, ben, cat, _) = manager(server), server.members
        await upload(server, boss, deck_file())
        page = await open_page(server, boss, "The Annual")
        await server.choose(boss, page, "Rules", "second-wind")
        await server.choose(boss, page, "Deck", "Tiny")

        async def started(member, **options):
            await server.wait(1)
            await server.slash(member, "questathon start", **options)
            match = await server.match()
            return match.rules, match.deck.name

        assert await started(ann) == ("second-wind", "Tiny")
        assert await started(ben, rules="standard", deck="Island of Tilly") == (
            "standard",
            "Island of Tilly",
        )
        offer = await server.services.library.find(server.guild.id, "questathon", "Tiny")
        await server.services.library.remove(server.guild.id, offer)
        assert await started(cat) == ("second-wind", "Island of Tilly")
        assert "has been removed" in (await open_page(server, boss, "The Annual")).text


async def test_a_country_offers_its_zones_each_with_its_present_time(serve):
    async with serve() as server:
        boss = manager(server)
        offered = await set_zone(server, boss, "USA")
        first = offered.menu("Choose")["options"][0]
        assert first["description"] == "now 19:00 · UTC-5 · United States"
        page = await server.choose(boss, offered, "Choose", "America/Chicago")
        assert "America/Chicago · now 18:00" in page.text


async def test_an_unknown_city_asks_for_its_country_and_offers_nothing(serve):
    async with serve() as server:
        boss = manager(server)
        assert "@everyone" not in (await set_zone(server, boss, "@everyone 12")).text
        asked = await set_zone(server, boss, "München")
        assert "Which country is it in?" in asked.text
        assert not asked.menus
        page = await type_city(server, boss, asked, "Deutschland", "Type the country")
        assert "Europe/Berlin · now 01:00" in page.text


async def test_members_take_and_drop_the_ping_role(serve):
    async with serve() as server:
        ann, role = server.members[0], await set_ping_role(server, manager(server))
        answer = await server.press(ann, await server.slash(ann, "games"), "Ping me")
        assert holders(server, role) == {ann.id}
        await server.press(ann, answer, "Stop")
        assert holders(server, role) == set()


@pytest.mark.parametrize(
    "power", ["ban_members", "pin_messages", "mute_members", "move_members", "view_audit_log"]
)
async def test_no_role_with_powers_is_handed_out(serve, power):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        powers = discord.Permissions(**{power: True})
        mods, plain = add_role(server, "Mods", permissions=powers), add_role(server, "Plain")
        junior = server.add_member("Jo", manage_guild=True)
        await server.env.settle()
        page = await open_page(server, boss, "Pings")
        assert "not everyone has" in (await pick(server, boss, page, "A role", mods)).text
        assert "Manage Roles" in (await pick(server, junior, page, "A role", plain)).text

        await pick(server, boss, page, "A role", plain)
        server.env.backend.edit_role(server.guild.id, plain.id, {"permissions": powers.value})
        await server.press(ann, await server.slash(ann, "games"), "Ping me")
        assert holders(server, plain) == set()


async def test_a_missing_permission_is_named_with_the_link_and_a_deleted_role_shows(serve):
    async with serve() as server:
        boss, ann = manager(server), server.members[0]
        role = await set_ping_role(server, boss)
        await take_from_bot(server, "manage_roles")
        refused = await server.press(ann, await server.slash(ann, "games"), "Ping me")
        for shown in (refused, await open_page(server, boss, "Pings")):
            assert "Manage Roles" in shown.text
            assert "oauth2/authorize" in shown.text
        shut = await server.add_channel("shut", send_messages=False)
        assert "Send Messages" in (await post_daily(server, boss, channel=shut)).text

        server.env.backend.delete_role(server.guild.id, role.id)
        await server.env.settle()
        assert "a deleted role" in (await server.slash(boss, "setup")).text
        assert "Ping me" not in (await server.slash(ann, "games")).labels
