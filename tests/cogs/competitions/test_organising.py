"""/competition create, list and cancel, and the time before a start."""

from functools import partial

import pytest

from bot.competitions import kinds
from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.harness.events import Event
from tests.harness.mishaps import add_thread
from tests.harness.phases import as_the_bot


async def test_only_organisers_create_and_each_bad_option_names_its_cause(serve):
    async with serve() as server:
        ann, olga = server.members[0], server.add_member("Olga", manage_events=True)

        async def told(member=olga, **options):
            options = {"kind": "tournament", "start": "in 2h"} | options
            return (await server.slash(member, "competition create", **options)).text

        assert "Manage Events or the Manage Server" in await told(ann)
        for command in ("list", "cancel"):
            assert "Manage Events" in (await server.slash(ann, f"competition {command}")).text
        assert "would start" in await told(server.add_member("Max", manage_guild=True))
        shut = await server.add_channel("shut", create_public_threads=False)
        assert "Create Public Threads" in await told(channel=shut)
        assert "would start" in await told(channel=shut, kind="annual")
        assert "text channel" in await told(channel=await add_thread(server))
        assert "has passed" in await told(start="yesterday 20:00")
        assert "Which time do you mean" in await told(start="fri 8:00")
        assert "standard, full or swift" in await told(rules="second-wind")
        assert "no deck called" in await told(deck="Nowhere")
        assert "Only a game night" in await told(weekly=True)
        assert "one round" in await told(kind="night", rounds=2)
        assert "3 days or more" in await told(pace="relaxed", round_time=HOUR)
        assert "visible characters" in await told(name="\u200b")
        assert "no competition" in (await server.slash(olga, "competition cancel")).text
        assert not any(shown.labels for shown in server.public())
        await server.wait(kinds.DRAFT_KEPT + 1)
        assert await server.sql("SELECT id FROM competitions") == []


async def test_the_time_is_shown_back_and_too_few_entrants_close_it_with_a_word(serve, monkeypatch):
    monkeypatch.setattr(kinds, "MOST_OPEN", 1)
    async with serve() as server:
        ann, ben = server.members[:2]
        olga, name = server.add_member("Olga", manage_events=True), "@everyone **Cup** <@1>"
        when = server.services.host.clock() + 2 * HOUR
        options = {"kind": "tournament", "start": "in 2h", "name": name}
        asked = await server.slash(olga, "competition create", **options)
        assert "UTC time" in asked.text
        confirm = asked.button("Open the sign-up")["custom_id"]
        await server.together((olga, asked, confirm), (olga, asked, confirm))
        [board] = server.public()
        cup = Event(server, board)
        assert (await cup.stored()).starts_at == pytest.approx(when, abs=30)
        assert "@everyone" not in board.text
        assert "1 competitions" in (await server.slash(olga, "competition create", **options)).text

        joined = await cup.join(ann, ben)
        assert "Manage Events" in (await server.press(ann, board, "Start")).text
        assert "at least 4" in (await server.press(olga, board, "Start")).text
        assert "Your events" in (await server.slash(ben, "games")).text
        await server.press(ben, joined, "Withdraw")
        assert "Your events" not in (await server.slash(ben, "games")).text
        assert "👥1" in (await server.slash(olga, "competition list")).text
        await server.wait(2 * HOUR)
        assert sum("fewer than 4" in shown.text for shown in server.public()) == 2
        assert await server.sql("SELECT * FROM jobs") == []


async def test_cancelling_asks_first_and_ends_the_games(serve):
    async with serve() as server:
        olga = server.add_member("Olga", manage_events=True)
        await Event.create(server, olga, "annual", name="Other", begin=False)
        cup = await Event.create(
            server, olga, "tournament", server.members, name="Cup", begin=False
        )
        assert "cannot tell which" in (await server.slash(olga, "competition cancel")).text
        assert await server.suggest(olga, "competition cancel", "competition", "cu") == [
            str(cup.id)
        ]
        asked = await server.slash(olga, "competition cancel", competition="cup")
        await cup.start(olga)
        assert "Its games end now" in (await server.press(olga, asked, "Call it off")).text
        assert "is cancelled" in (await server.press(olga, asked, "Call it off")).text
        await cup.catch_up()
        assert [table.status for table in await cup.tables()] == ["closed"]
        assert "An organiser cancelled it" in cup.board.text
        assert await server.sql("SELECT * FROM titles") == []
        assert "Cup" not in (await server.slash(olga, "competition list")).text


async def test_a_start_waits_for_a_server_that_is_out_of_reach(serve):
    async with serve() as server:
        olga = server.add_member("Olga", manage_events=True)
        set_available = partial(server.services.membership.set_available, server.guild.id)
        cup = await Event.create(server, olga, "tournament", server.members, begin=False)
        await as_the_bot(server, set_available(available=False))
        await server.wait(2 * HOUR + 2 * MINUTE)
        assert (await cup.stored()).status == "signup"
        await as_the_bot(server, set_available(available=True))
        await server.wait(2 * MINUTE)
        assert len(await cup.tables()) == 1


async def test_a_start_that_the_bot_slept_through_is_put_off_with_a_reminder(serve):
    async with serve() as server:
        olga = server.add_member("Olga", manage_events=True)
        annual = await Event.create(server, olga, "annual", server.members, begin=False)
        await server.restart(down_for=DAY)
        await server.wait(14 * MINUTE)
        assert (await annual.stored()).status == "signup"
        [reminder] = annual.calls()
        assert len(reminder.message.mention_user_ids) == 4
        await server.wait(2 * MINUTE)
        assert (await annual.stored()).round == 1


async def test_listing_brings_back_a_deleted_sign_up(serve):
    async with serve() as server:
        olga = server.add_member("Olga", manage_events=True)
        event = await Event.create(server, olga, "annual", server.members[:1], begin=False)
        await event.catch_up()
        server.env.backend.delete_message(server.channel.id, event.board.id)
        await server.slash(olga, "competition list")
        await event.catch_up()
        assert ["Entrants (1/" in shown.text for shown in server.public()] == [True]
