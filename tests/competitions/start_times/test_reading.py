"""Start times, as people type them."""

import random
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import discord
import pytest
from babel import Locale
from babel.dates import format_date

from bot.competitions.kinds import FURTHEST_START
from bot.competitions.start_times import spelling
from bot.competitions.start_times.reading import LONGEST, Reader, Reading, in_reach
from bot.games.contract import Refusal
from bot.i18n import ENGLISH
from cogs.ui.locales import for_locale

LOCALES = ["en-US", "en-GB", "de", "es-ES", "es-419", "fr", "pt-BR", "ru"]
ZONES = ["UTC", "Europe/Berlin", "America/New_York", "America/Santiago", "Pacific/Chatham"]
YEAR = range(1_800_000_000, 1_832_000_000)


def phrasings():
    for line in Path(__file__).with_name("phrasings.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            locale, key, now = line.strip("[]").split(", ")
            zone = ZoneInfo(key)
            now = datetime.fromisoformat(now).replace(tzinfo=zone).timestamp()
            reader = Reader(ENGLISH, Locale.parse(locale, sep="-"), zone, now)
        elif line and not line.startswith("#"):
            typed, meant = line.split(" = ")
            yield pytest.param(reader, typed, meant, id=f"{locale} {typed}")


def written(when, zone):
    moment = datetime.fromtimestamp(when, zone)
    return f"{moment:%m-%d %H:%M}" + " again" * moment.fold


def some_reader(rng):
    locale = rng.choice(LOCALES)
    tr, zone = for_locale(discord.Locale(locale)), ZoneInfo(rng.choice(ZONES))
    return Reader(tr, Locale.parse(locale, sep="-"), zone, rng.choice(YEAR))


def some_minute(rng, now):
    return (now + rng.randrange(60, FURTHEST_START)) // 60 * 60


@pytest.mark.parametrize(("reader", "typed", "meant"), list(phrasings()))
def test_a_time_is_read_as_meant_or_asked_about_or_refused(reader, typed, meant):
    if meant.startswith("!"):
        with pytest.raises(Refusal, match=meant[2:] or "cannot read"):
            reader.read(typed)
        return
    reading = reader.read(typed)
    times = sorted(written(when, reader.zone) for when in reading.times)
    if meant.startswith("day"):
        assert (times, f"day {reading.day:%m-%d}") == ([], meant)
    else:
        assert times == sorted(meant.removeprefix("? ").split(" | "))
        assert reading.sure != meant.startswith("?")


def test_a_suggestions_label_is_read_back_as_its_time_however_late_it_is_sent():
    rng = random.Random(1)
    for _ in range(600):
        reader = some_reader(rng)
        when = some_minute(rng, reader.now)
        label = spelling.exact(reader.tr, when, reader.zone)
        later = reader._replace(now=rng.uniform(reader.now, when - 1))
        assert later.read(label) == Reading((when,), sure=True), label


def test_a_date_as_the_locale_writes_it_is_never_read_as_another():
    rng, sure = random.Random(2), 0
    for _ in range(600):
        reader = some_reader(rng)
        moment = datetime.fromtimestamp(when := some_minute(rng, reader.now), reader.zone)
        day = format_date(moment, rng.choice(["short", "medium", "long", "full"]), reader.locale)
        hour = rng.choice([f"{moment:%H:%M}", f"{moment:%I:%M}{'ap'[moment.hour // 12]}m"])
        reading = reader.read(typed := " ".join(rng.sample([day, hour], 2)))
        assert when in reading.times, typed
        sure += reading.sure
    assert sure > 500


def test_a_word_that_is_not_known_is_never_skipped():
    rng = random.Random(3)
    for case in phrasings():
        reader, typed, _ = case.values
        words = typed.split()
        words.insert(rng.randint(0, len(words)), "blorp")
        with pytest.raises(Refusal, match="cannot read"):
            reader.read(" ".join(words))


def test_any_jumble_of_known_words_is_refused_or_within_reach():
    rng, cases = random.Random(4), [case.values for case in phrasings()]
    for _ in range(1500):
        first = rng.randrange(len(cases))
        words = [word for _, typed, _ in cases[first : first + 40] for word in typed.split()]
        reader = cases[first][0]
        try:
            reading = reader.read(" ".join(rng.choices(words, k=rng.randint(1, 4))))
        except Refusal:
            continue
        assert all(in_reach(when, reader.now) for when in reading.times)


@pytest.mark.parametrize("locale", list(discord.Locale))
def test_english_is_read_in_every_locale_of_discords(locale):
    reader = Reader(ENGLISH, Locale.parse(locale.value, sep="-"), ZoneInfo("UTC"), YEAR[0])
    assert [written(when, reader.zone) for when in reader.read("1/20 8pm").times] == ["01-20 20:00"]


@pytest.mark.parametrize("locale", LOCALES)
def test_the_examples_that_a_member_is_given_are_read_without_a_question(locale):
    tr = for_locale(discord.Locale(locale))
    reader = Reader(tr, Locale.parse(locale, sep="-"), ZoneInfo("UTC"), YEAR[0])
    examples = tr("In the server's time zone: fri 20:00, tomorrow 8pm, in 2h").split(": ")[1]
    assert [reader.read(example).sure for example in examples.split(", ")] == [True] * 3


def test_a_start_time_has_a_stated_limit():
    with pytest.raises(Refusal, match="60 characters"):
        some_reader(random.Random(5)).read("x" * (LONGEST + 1))
