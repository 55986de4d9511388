"""Choosing a competition's start: by menus, by typing, and by suggestions."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from babel import Locale

from bot.competitions import kinds
from bot.competitions.start_times.reading import Reader
from bot.i18n import ENGLISH
from bot.matches.deadlines import HOUR, MINUTE
from cogs.competitions import start_menus
from tests.harness.events import Event
from tests.harness.managing import manager, set_zone

OPEN = "Open the sign-up"


def today(server):
    now = datetime.fromtimestamp(server.services.host.clock(), UTC)
    return now.replace(hour=0, minute=0, second=0, microsecond=0)


async def choose(server, member, shown, menu, label):
    """From the day's menu (0) or the time's (1)."""
    return await server.choose(member, shown, shown.menus[menu]["placeholder"], label)


async def opened(server, member, asked):
    await server.press(member, asked, OPEN)
    return await Event(server, server.board()).stored()


async def test_a_competition_can_be_created_without_typing_and_across_a_restart(serve):
    async with serve() as server:
        olga, when = manager(server), today(server) + timedelta(days=27, hours=9, minutes=30)
        await set_zone(server, olga, "Japan")
        asked = await server.slash(olga, "competition create", kind="night", weekly=True)
        asked = await choose(server, olga, asked, 1, "Before noon")
        asked = await choose(server, olga, asked, 1, "09:30")
        assert asked.labels == ["Cancel"]
        await server.restart()
        asked = await choose(server, olga, asked, 0, "Later days")
        asked = await choose(server, olga, asked, 0, ENGLISH.date(when.date(), "MMMMEd"))
        assert "09:30**, Asia/Tokyo time" in asked.text
        night = await opened(server, olga, asked)
        assert night.starts_at == night.weekly_at == when.timestamp() - 9 * HOUR


async def test_nothing_opens_until_a_time_has_been_chosen(serve):
    async with serve() as server:
        olga = manager(server)
        asked = await server.slash(olga, "competition create", kind="annual", start="tomorrow")
        await server.click(olga, asked, asked.button(OPEN)["custom_id"])  # though it is disabled
        assert server.public() == []


async def test_every_day_within_reach_and_every_half_hour_is_in_a_menu(serve):
    async with serve() as server:
        olga = manager(server)
        asked = await server.slash(olga, "competition create", kind="annual")
        for menu, turn, count in ((0, "Later days", 31), (1, "Before noon", 48)):
            options = list(asked.menus[menu]["options"])
            asked = await choose(server, olga, asked, menu, turn)
            options += asked.menus[menu]["options"]
            assert len({each["value"] for each in options if each["value"].isdigit()}) == count


async def test_a_start_that_is_unreadable_or_past_loses_no_other_option(serve):
    async with serve() as server:
        olga = manager(server)
        options = {"kind": "annual", "name": "Cup", "rounds": 5, "start": "<@1> **soon**"}
        asked = await server.slash(olga, "competition create", **options)
        assert "cannot read" in asked.text
        assert "<@1>" not in asked.text
        await server.wait(MINUTE)
        asked = await choose(server, olga, asked, 0, ENGLISH.date(today(server).date(), "MMMMEd"))
        asked = await choose(server, olga, asked, 1, "Before noon")
        asked = await choose(server, olga, asked, 1, "00:00")
        assert "has passed" in asked.text
        assert OPEN not in asked.labels
        cup = await opened(server, olga, await choose(server, olga, asked, 1, "11:00"))
        assert (cup.name, cup.rounds) == ("Cup", 5)
        assert cup.starts_at == today(server).timestamp() + 11 * HOUR


async def test_a_start_with_two_readings_offers_both_and_takes_neither(serve):
    async with serve() as server:
        olga = manager(server)
        asked = await server.slash(olga, "competition create", kind="annual", start="tomorrow at 8")
        morning, evening, _cancel = asked.labels
        assert (morning[-5:], evening[-5:]) == ("08:00", "20:00")
        cup = await opened(server, olga, await server.press(olga, asked, evening))
        assert cup.starts_at == today(server).timestamp() + 44 * HOUR


async def test_a_day_without_an_hour_leaves_only_the_hour_to_choose(serve):
    async with serve() as server:
        olga = manager(server)
        server.env.locales[olga.id] = "pt-BR"
        asked = await server.slash(olga, "competition create", kind="annual", start="amanhã")
        asked = await choose(server, olga, asked, 1, "20:00")
        assert f"<t:{int(today(server).timestamp()) + 44 * HOUR}:f>" in asked.text


async def test_a_suggestion_does_not_drift_whether_its_label_or_its_value_is_sent(serve):
    async with serve() as server:
        olga, when = manager(server), int(server.services.host.clock()) // 60 * 60 + 2 * HOUR
        [suggested] = await olga.autocomplete(
            server.channel, "competition create", "start", "in 2h"
        )
        await server.wait(10 * MINUTE)
        for sent in (suggested["name"], suggested["value"]):
            asked = await server.slash(olga, "competition create", kind="annual", start=sent)
            assert f"<t:{when}:f>" in asked.text
        assert len(await server.suggest(olga, "competition edit", "start", "tomorrow 8")) == 2
        for nothing in ("", "banana", "x" * 200):
            assert await server.suggest(olga, "competition create", "start", nothing) == []


async def test_a_start_that_passes_before_it_is_confirmed_leads_back_to_the_menus(serve):
    async with serve() as server:
        olga = manager(server)
        asked = await server.slash(olga, "competition create", kind="annual", start="in 2 min")
        await server.wait(3 * MINUTE)
        asked = await server.press(olga, asked, OPEN)
        assert "has passed" in asked.text
        assert server.public() == []
        await server.wait(kinds.DRAFT_KEPT)
        assert "waited too long" in (await choose(server, olga, asked, 1, "11:00")).text


async def test_the_menus_refuse_a_stranger_and_values_that_they_do_not_offer(serve):
    async with serve() as server:
        olga = manager(server)
        asked = await server.slash(olga, "competition create", kind="annual")
        day, hour = (menu["custom_id"] for menu in asked.menus)
        assert "Manage Events" in (await server.click(server.members[0], asked, hour, ["60"])).text
        for menu, value in ((day, "1"), (day, "9" * 30), (hour, "1440"), (hour, "x"), (hour, "-1")):
            assert "not one that I know" in (await server.click(olga, asked, menu, [value])).text
        assert "too far off" in (await server.click(olga, asked, hour[:-1] + "999999.", ["0"])).text


def test_the_menus_ask_about_an_hour_that_comes_twice_and_refuse_one_that_never_comes():
    def half_past_two(*day):
        day = datetime(*day, tzinfo=UTC)
        reader = Reader(
            ENGLISH, Locale("en"), ZoneInfo("Europe/Berlin"), day.timestamp() - 9 * HOUR
        )
        return reader, start_menus.after(reader, f"time.{day.toordinal()}.", ["150"])

    _, never = half_past_two(2027, 3, 28)
    assert (never.when, "never comes" in never.remark) == (None, True)
    reader, twice = half_past_two(2027, 10, 31)
    labels = [button.label for button in start_menus.blocks(reader, twice, "a:b")[1].buttons]
    assert (twice.when, labels) == (None, ["Sun 31 Oct, 02:30 UTC+2", "Sun 31 Oct, 02:30 UTC+1"])
