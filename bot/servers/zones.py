"""Finding a time zone by a city, a country, an everyday name, an abbreviation or an offset.

Only whole names match, since a name that merely looks alike is usually on another continent.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime, timedelta
from functools import cache
from importlib import resources
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from bot.i18n import LANGUAGES
from bot.i18n.letters import as_typed, bare
from bot.servers.zone_names import COUNTRIES, EVERYDAY, LIKELIEST, PLACES

OFFSET = re.compile(r"(?:utc|gmt|(msk|мск))? ?([+-]) ?(\d\d?)(?::?(00|30|45))?")
# The words around a name in "Pacific Standard Time" or "heure de Paris".
AROUND = re.compile(
    r"^(?:no )?(?:hora|hor[aá]rio|heure)(?: d[eoua]l?)? |^de "
    r"|(?: standard| daylight| summer)?[ -](?:time|time ?zone|zeit)$"
)
RANKS = {key: rank for rank, key in enumerate(LIKELIEST)}
FORTNIGHT = 14 * 24 * 3600


class Found(NamedTuple):
    zones: list[str]  # the likeliest first
    sure: bool  # whether it names a place that has one zone


def search(typed: str, locale: Locale, now: float) -> Found:
    """The locale is the member's, whose own country comes first. The first call is slow."""
    text, home = " ".join(as_typed(typed).casefold().split()), _home(locale)
    if (offset := offset_of(text)) is not None:
        return Found(_at_offset(offset, home, now), sure=False)
    if usual := _look_up(_everyday(), text):
        years = {_year(key, now) for key in usual}
        alike = [key for key in LIKELIEST if _year(key, now) in years]
        own = [key for key in (*usual, *alike) if country_of(key) == home]
        return Found(_distinct([*own, *usual, *alike], now), sure=usual == ["UTC"])
    if places := _look_up(_places(), text):
        found = _distinct(_ranked(places, home), now)
        small = "/" not in text and _is_lesser_town(found[0])
        return Found(found, sure=len(found) == 1 and not small)
    if regions := _look_up(_regions(), text):
        return Found(_distinct(_ranked(regions, home), now), sure=False)
    city, _, country = text.rpartition(",")
    within = _look_up(_places(), country) if city else []
    both = [key for key in _look_up(_places(), city) if key in within]
    return Found(_distinct(_ranked(both or within, home), now), sure=False)


def meant(text: str, server: ZoneInfo, locale: Locale, now: float) -> list[str]:
    """The zones that these words can mean after a time of day."""
    if bare(text) == "gmt":  # in Britain it is also said of summer time
        return _everyday()["gmt"]
    own = [server.key] if _is_called(server.key, text, now) else []
    if usual := _look_up(_everyday(), text):
        if bare(text) == "pt" and locale.language == "pt":
            return [*usual, "Europe/Lisbon"]
        if server.key in usual:
            return [server.key]
        home = country_of(server.key) or locale.territory
        return ([key for key in usual if country_of(key) == home] or usual) + own
    if own:
        return own
    # Small places are left out, or "8pm Christmas" would be read as on Christmas Island.
    places = _look_up(_places(), text) or _look_up(_regions(), text)
    return [key for key in places if key in RANKS or bare(key) == bare(text)]


def offset_of(text: str) -> timedelta | None:
    """Of lower-case text such as "utc+2", "-03:30", or "msk+2", which counts from Moscow."""
    if not (found := OFFSET.fullmatch(text)) or int(found[3]) > 14:
        return None
    moscow, sign, hours, minutes = found.groups()
    offset = int(f"{sign}1") * timedelta(hours=int(hours), minutes=int(minutes or 0))
    return offset + timedelta(hours=3 if moscow else 0)


def offset_name(moment: datetime) -> str:
    digits = f"{moment:%z}"
    hours, minutes = f"{digits[0]}{int(digits[1:3])}", digits[3:5]
    return f"UTC{hours}:{minutes}".removesuffix(":00").removesuffix("+0")


def is_known(key: str) -> bool:
    return key == "UTC" or key in _countries()


def country_of(key: str) -> str:
    return _countries().get(key, "")


def _is_lesser_town(key: str) -> bool:
    """Of a large country. Many, such as Santarém, have a namesake elsewhere."""
    return key not in RANKS and country_of(key) in map(country_of, LIKELIEST)


def _home(locale: Locale) -> str:
    likely = get_global("likely_subtags").get(locale.language, "")
    return locale.territory or str(likely).rpartition("_")[2]


def _is_called(key: str, text: str, now: float) -> bool:
    """Manila has a PST of its own, and Sydney an Eastern time."""
    if (name := AROUND.sub("", text)) in ("eastern", "central"):
        return name in get_global("meta_zones").get(key, "").lower()
    return text.isalpha() and text.upper() in {each.tzname() for each in _moments(key, now)}


def _look_up(names: Mapping[str, list[str]], text: str) -> list[str]:
    return names.get(bare(text)) or names.get(bare(AROUND.sub("", text)), [])


def _at_offset(offset: timedelta, home: str, now: float) -> list[str]:
    """Those that have it now, and the large ones that have it in the other half of the year."""
    ranked = _ranked(_countries(), home)
    present = [key for key in ranked if _moments(key, now)[0].utcoffset() == offset]
    large = [key for key in present if key in RANKS]
    later = [key for key in ranked if key in RANKS and offset in _year(key, now)]
    return _distinct([*([] if offset else ["UTC"]), *large, *later, *present], now)


def _ranked(keys: Iterable[str], home: str) -> list[str]:
    return sorted(
        keys, key=lambda key: (key not in RANKS, country_of(key) != home, RANKS.get(key, 0))
    )


def _distinct(keys: Iterable[str], now: float) -> list[str]:
    """The first of each country's zones whose clocks agree all year."""
    first: dict[object, str] = {}
    for key in keys:
        first.setdefault((country_of(key), _year(key, now)), key)
    return list(first.values())


def _moments(key: str, now: float) -> list[datetime]:
    zone = ZoneInfo(key)
    return [datetime.fromtimestamp(now + n * FORTNIGHT, zone) for n in range(26)]


def _year(key: str, now: float) -> tuple[timedelta | None, ...]:
    return tuple(moment.utcoffset() for moment in _moments(key, now))


@cache
def _countries() -> dict[str, str]:
    """Every zone, with its country."""
    table = resources.files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {key: country for country, _, key, *_ in rows}


@cache
def _everyday() -> dict[str, list[str]]:
    return _index((name, key) for key, names in EVERYDAY.items() for name in names.split(", "))


@cache
def _places() -> dict[str, list[str]]:
    """Cities and countries, in every language of the bot's."""
    locales = [Locale.parse(language) for language in LANGUAGES]
    # Babel files some cities under an older name of their zone, such as Asia/Calcutta.
    older = {new: old for old, new in get_global("zone_aliases").items() if _has_city(old)}

    def names(key: str, country: str) -> Iterator[str]:
        yield from (key, key.split("/")[-1])
        yield from f"{PLACES.get(key, '')}, {COUNTRIES.get(country, '')}".split(", ")
        for locale in locales:
            yield locale.territories.get(country, "")
            for each in (key, older.get(key)):
                yield locale.time_zones.get(each, {}).get("city", "")

    return _index((name, key) for key, land in _countries().items() for name in names(key, land))


def _has_city(key: str) -> bool:
    return key not in _countries() and "city" in Locale("ru").time_zones.get(key, {})


@cache
def _regions() -> dict[str, list[str]]:
    """Names such as "Mitteleuropäische Zeit"."""
    regions = get_global("meta_zones")
    return _index(
        (name, key)
        for locale in map(Locale.parse, LANGUAGES)
        for key in _countries()
        for name in locale.meta_zones.get(regions.get(key), {}).get("long", {}).values()
    )


def _index(named: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, key in named:
        if (plain := bare(name)) and key not in found.setdefault(plain, []):
            found[plain].append(key)
    return found
