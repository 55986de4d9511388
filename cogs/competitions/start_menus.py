"""Choosing a start from menus. What has been chosen so far is kept in the controls' names."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time
from typing import Annotated

import discord
from babel import Locale
from pydantic import Field

from bot.competitions.start_times import spelling
from bot.competitions.start_times.reading import Reader, days_in_reach, instants
from bot.games.contract import Refusal
from bot.games.normalize import quoted
from bot.matches.deadlines import MINUTE
from bot.servers.server_settings import SettingsStore
from bot.servers.zones import offset_name
from cogs.ui import locales
from cogs.ui.controls import MALFORMED, control
from cogs.ui.homes import home_of
from cogs.ui.refusals import explained
from cogs.ui.screen import OPTIONS, Block, Button, Menu, Option, lines, rows
from cogs.ui.suggest import Suggestions, suggestions
from cogs.ui.text import countdown, date_and_time, plain, small

# "at.TIME" for a button. For a menu, its name and then the day and the minute that are chosen.
Step = Annotated[str, Field(pattern=r"^(at\.\d{1,10}|(day|time)\.([1-9]\d{5})?\.\d{0,4})$")]
Moment = Annotated[int, Field(ge=0, lt=10**10)]

PAGE = OPTIONS - 1  # the last place leads to the other page
EARLIER, LATER = "earlier", "later"
HALF_HOURS = range(0, 24 * 60, 30)
MOST_OFFERED = 6


@dataclass(frozen=True)
class Start:
    """As far as it has been chosen."""

    day: date | None = None
    minutes: int | None = None  # after midnight
    when: int | None = None  # once it is settled, and within reach
    offered: tuple[float, ...] = ()
    remark: str = ""
    turned: tuple[str, str] | None = None  # a menu, and the page that was asked for


@dataclass
class Readers:
    settings: SettingsStore
    clock: Callable[[], float]

    def of(self, interaction: discord.Interaction) -> Reader:
        """For this member's language and this server's time zone."""
        return Reader(
            locales.for_member(interaction),
            Locale.parse(interaction.locale.value, sep="-"),
            self.settings.of(home_of(interaction).key).calendar.zone,
            self.clock(),
        )


async def suggested(reader: Reader, text: str) -> Suggestions:
    """Both the label and the value name a fixed minute, so "in 2h" does not drift."""
    reading = await asyncio.to_thread(reader.read, text)
    minutes = (int(when // MINUTE * MINUTE) for when in reading.times)
    return suggestions(
        (spelling.exact(reader.tr, when, reader.zone), f"<t:{when}>") for when in minutes
    )


async def typed(reader: Reader, text: str) -> Start:
    try:
        reading = await asyncio.to_thread(reader.read, text)
    except Refusal as refusal:
        return _troubled(reader, Start(), refusal)
    if reading.sure:
        return at(reader, reading.times[0])
    if not reading.times:
        return Start(day=reading.day)
    question = reader.tr("Which time do you mean by {typed}?", typed=plain(quoted(text)))
    return Start(offered=reading.times, remark=question)


def at(reader: Reader, when: float) -> Start:
    moment = datetime.fromtimestamp(when, reader.zone)
    start = Start(moment.date(), moment.hour * 60 + moment.minute)
    try:
        reader.require_in_reach(when)
    except Refusal as refusal:
        return _troubled(reader, start, refusal)
    return replace(start, when=int(when))


def after(reader: Reader, step: str, values: Sequence[str]) -> Start:
    """What is chosen once that control has been used."""
    menu, *numbers = step.split(".")
    if menu == "at":
        return at(reader, int(numbers[0]))
    chosen, value = dict(zip(("day", "time"), numbers, strict=True)), "".join(values)
    turned = (menu, value) if value in (EARLIER, LATER) else None
    if not turned:
        if not (value.isascii() and value.isdigit() and len(value) <= 6):
            raise Refusal(MALFORMED)
        chosen[menu] = value
    day, minutes = (int(number) if number else None for number in chosen.values())
    if (day is not None and day < date(2000, 1, 1).toordinal()) or (minutes or 0) >= 24 * 60:
        raise Refusal(MALFORMED)
    start = _settled(reader, Start(date.fromordinal(day) if day else None, minutes))
    return replace(start, turned=turned)


def shown_back(reader: Reader, when: float) -> str:
    tr, time = reader.tr, spelling.spelled(reader.tr, when, reader.zone)
    starts = tr(
        "It would start on **{time}**, {zone} time.", time=time, zone=plain(reader.zone.key)
    )
    yours = tr("That is {date} for you, {when}.", date=date_and_time(when), when=countdown(when))
    return lines(starts, small(yours))


def blocks(reader: Reader, start: Start, name: str) -> list[Block]:
    """Any question and its answers, then the menus. `name` is a control that takes a Step."""
    tr, zone = reader.tr, plain(reader.zone.key)
    ask = tr("Choose a day and a time, in {zone} time.", zone=zone)
    if start.offered:
        ask = small(tr("Or choose another. All are in {zone} time.", zone=zone))
    days = [
        Option(str(day.toordinal()), tr.date(day, "MMMMEd"), chosen=day == start.day)
        for day in days_in_reach(reader.zone, reader.now)
    ]
    times = [
        Option(str(each), _time_of_day(reader, each), chosen=each == start.minutes)
        for each in HALF_HOURS
    ]
    day, minutes = start.day, start.minutes
    so_far = f"{day.toordinal() if day else ''}.{'' if minutes is None else minutes}"
    pages = {
        "day": LATER if any(option.chosen for option in days[PAGE:]) else EARLIER,
        "time": LATER if minutes is None or minutes >= 12 * 60 else EARLIER,
    } | dict([start.turned] if start.turned else [])
    shown: list[Block] = [
        start.remark,
        *rows(_offers(reader, start.offered[:MOST_OFFERED], name), 2),
        "" if start.when else ask,
        Menu(
            control(name, f"day.{so_far}"),
            tr.date(day, "MMMMEd") if day else tr("Day"),
            _page(days, pages["day"], tr("Earlier days…"), tr("Later days…")),
        ),
        Menu(
            control(name, f"time.{so_far}"),
            tr("Time of day") if minutes is None else _time_of_day(reader, minutes),
            _page(times, pages["time"], tr("Before noon…"), tr("From noon on…")),
        ),
    ]
    return [block for block in shown if block]


def _settled(reader: Reader, start: Start) -> Start:
    if start.day is None or start.minutes is None:
        return start
    first, *again = instants(start.day, start.minutes, reader.zone)
    if first.skipped:
        never = Refusal(
            "The clocks go forward around {typed}, so that time never comes.",
            typed=_time_of_day(reader, start.minutes),
        )
        return _troubled(reader, start, never)
    if again:
        twice = reader.tr("The clocks go back then, so that time comes twice. Which do you mean?")
        return replace(start, offered=(first.when, again[0].when), remark=twice)
    return at(reader, first.when)


def _troubled(reader: Reader, start: Start, refusal: Refusal) -> Start:
    return replace(start, remark=f"⚠️ {explained(reader.tr, refusal)}")


def _offers(reader: Reader, times: Sequence[float], name: str) -> list[Button]:
    def button(when: float) -> Button:
        moment = datetime.fromtimestamp(when, reader.zone)
        label = f"{reader.tr.date(moment.date(), 'MMMEd')}, {reader.tr.time(moment.time())}"
        if moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset():
            label += f" {offset_name(moment)}"
        return Button(label, control(name, f"at.{int(when)}"), "primary")

    return [button(when) for when in times]


def _page(options: list[Option], page: str, earlier: str, later: str) -> tuple[Option, ...]:
    if page == EARLIER:
        return (*options[:PAGE], Option(LATER, later))
    return (Option(EARLIER, earlier), *options[PAGE:])


def _time_of_day(reader: Reader, minutes: int) -> str:
    return reader.tr.time(time(*divmod(minutes, 60)))
