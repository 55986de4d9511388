"""Finding a time zone by the name of a city or a country."""

import difflib
from functools import lru_cache
from importlib import resources

from babel import Locale
from babel.dates import get_timezone_location

from bot.games.normalize import folded

# Large cities and other places after which no zone is named.
OTHER_CITIES = {
    "America/New_York": "Atlanta, Boston, Miami, Philadelphia, Washington",
    "America/Chicago": "Austin, Dallas, Houston, Minneapolis",
    "America/Los_Angeles": "Las Vegas, Portland, San Diego, San Francisco, Seattle",
    "America/Toronto": "Ottawa",
    "America/Edmonton": "Calgary",
    "America/Sao_Paulo": "Belo Horizonte, Brasilia, Rio de Janeiro",
    "Europe/London": "England, Scotland, UK, Wales, Edinburgh, Glasgow, Manchester",
    "Europe/Berlin": "Cologne, Frankfurt, Hamburg, Munich",
    "Europe/Paris": "Lyon, Marseille",
    "Europe/Madrid": "Barcelona",
    "Europe/Rome": "Milan",
    "Europe/Moscow": "Saint Petersburg, St Petersburg",
    "Asia/Kolkata": "Bangalore, Bengaluru, Chennai, Delhi, Mumbai, New Delhi",
    "Asia/Shanghai": "Beijing, Shenzhen",
    "Asia/Tokyo": "Osaka",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Africa/Johannesburg": "Cape Town",
    "Pacific/Auckland": "Wellington",
}


def search(typed: str, locale: Locale) -> tuple[list[str], bool]:
    """The zones that fit, and whether they are of exactly that name. The first call is slow."""
    names, wanted = _names(str(locale)), _plain(typed)
    if wanted in names:
        return names[wanted], True
    near = [name for name in names if wanted and wanted in name]
    near += difflib.get_close_matches(wanted, names, n=5, cutoff=0.75)
    return list(dict.fromkeys(zone for name in near for zone in names[name])), False


def is_known(key: str) -> bool:
    return key in _names("en").get(_plain(key), ())


@lru_cache(maxsize=8)
def _names(language: str) -> dict[str, list[str]]:
    """In English and in that language."""
    found, locales = {"utc": ["UTC"]}, {Locale.parse("en"), Locale.parse(language)}
    table = resources.files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    for line in table.splitlines():
        if line.startswith("#"):
            continue
        country, _, key, *_ = line.split("\t")
        names = [key, key.split("/")[-1], *OTHER_CITIES.get(key, "").split(", ")]
        for locale in locales:
            names.append(get_timezone_location(key, locale=locale, return_city=True))
            names.append(locale.territories.get(country, ""))
        for name in set(filter(None, map(_plain, names))):
            found.setdefault(name, []).append(key)
    return found


def _plain(name: str) -> str:
    return folded(name.replace("_", " ").replace(".", ""))
