"""Finding a time zone."""

from zoneinfo import available_timezones

import pytest
from babel import Locale

from bot.servers import zone_names, zones

JULY, JANUARY = 1_814_983_800, 1_799_000_000


def search(typed, locale="en_US", now=JULY):
    return zones.search(typed, Locale.parse(locale), now)


@pytest.mark.parametrize(
    ("zone", "names"),
    [
        ("America/Sao_Paulo", ["são paulo", "Rio de Janeiro"]),
        ("America/New_York", ["NEW YORK ", "Nueva York", "Нью-Йорк", "NYC"]),
        ("Asia/Kolkata", ["Mumbai", "Kolkata", "India", "Калькутта"]),
        ("Asia/Tokyo", ["Japan", "Tokio", "Japão"]),
        ("Europe/Kyiv", ["Kyiv", "Kiev", "Киев"]),
        ("Europe/London", ["europe/london", "UK", "U.K.", "Royaume-Uni", "Англия", "UK time"]),
        ("Europe/Berlin", ["Germany", "Deutschland", "Alemania", "Allemagne", "Германия"]),
        ("America/Santarem", ["America/Santarem"]),
        ("Pacific/Kiritimati", ["Kiritimati"]),
        ("UTC", ["utc"]),
    ],
)
def test_a_place_with_one_zone_names_it_in_any_language(zone, names):
    assert [search(name) for name in names] == [([zone], True)] * len(names)


@pytest.mark.parametrize(
    ("first", "names"),
    [
        ("America/New_York", ["USA", "U.S.A.", "EE. UU.", "EUA", "États-Unis", "США"]),
        ("America/New_York", ["Eastern", "EST", "edt", "Eastern Standard Time", "GMT-4"]),
        ("America/Los_Angeles", ["Pacific Time", "PST", "hora del Pacífico"]),
        ("America/Chicago", ["Central", "CST"]),
        ("Europe/Berlin", ["MEZ", "CEST", "Mitteleuropäische Zeit", "UTC+2", "utc +02:00", "+2"]),
        ("Europe/Berlin", ["München, Deutschland"]),
        ("America/Sao_Paulo", ["Brasil", "BRT", "GMT-3", "UTC\u22123"]),
        ("Europe/Moscow", ["Россия", "мск", "UTC+3"]),
        ("Asia/Kolkata", ["IST, India", "UTC+5:30"]),
        ("Australia/Sydney", ["Australia", "AEST"]),
        ("America/Puerto_Rico", ["San Juan"]),
        ("America/Santarem", ["Santarém"]),
        ("UTC", ["GMT", "UTC+0"]),
    ],
)
def test_anything_less_certain_is_offered_with_the_likeliest_first(first, names):
    found = [search(name) for name in names]
    assert [(each.zones[0], each.sure) for each in found] == [(first, False)] * len(names)


def test_a_country_offers_each_of_its_times_once():
    assert [zone.split("/")[1] for zone in search("USA").zones] == [
        *("New_York", "Chicago", "Los_Angeles", "Denver"),
        *("Phoenix", "Anchorage", "Honolulu", "Adak"),
    ]


def test_the_members_own_country_comes_first():
    assert search("CET", "fr").zones[0] == search("UTC+2", "fr").zones[0] == "Europe/Paris"
    assert search("мск+2", "ru").zones[0] == "Asia/Yekaterinburg"


def test_an_offset_finds_those_that_have_it_now_and_then_those_that_will():
    found = search("UTC+2", now=JANUARY).zones
    assert found.index("Europe/Athens") < found.index("Europe/Berlin") < 25


@pytest.mark.parametrize(
    "typed", ["München", "York", "Bern", "Porto", "Leon", "East", "UTC+15", "UTC+2:30", ",", ""]
)
def test_a_name_that_is_not_known_finds_no_look_alike(typed):
    assert search(typed).zones == []


def test_every_zone_that_is_named_exists_and_can_be_chosen():
    named = {*zone_names.LIKELIEST, *zone_names.EVERYDAY, *zone_names.PLACES}
    assert named <= available_timezones()
    assert all(map(zones.is_known, named))
