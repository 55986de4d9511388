"""The choice among the time zones that a search has found."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.games.normalize import quoted
from bot.i18n import Translator
from bot.servers import zones
from cogs.ui.screen import OPTIONS, Button, Menu, Option, Row, Screen, lines, screen
from cogs.ui.text import plain


def choices(tr: Translator, found: Sequence[str], now: float) -> Screen:
    options = (_option(tr, key, now) for key in found[:OPTIONS])
    return screen(
        lines(f"### {tr('Time zone')}", tr("Which of these has your time?")),
        Menu("setup:zone", tr("Choose a time zone"), tuple(options)),
        _buttons(tr, tr("Search again")),
    )


def unknown(tr: Translator, typed: str) -> Screen:
    words = tr("I know no time zone for {city}. Which country is it in?", city=plain(quoted(typed)))
    return screen(lines(f"### {tr('Time zone')}", words), _buttons(tr, tr("Type the country")))


def _option(tr: Translator, key: str, now: float) -> Option:
    moment = datetime.fromtimestamp(now, ZoneInfo(key))
    about = [
        tr("now {time}", time=tr.time(moment.time())),
        zones.offset_name(moment),
        tr.locale.territories.get(zones.country_of(key), ""),
    ]
    return Option(key, key.replace("_", " "), " · ".join(filter(None, about)))


def _buttons(tr: Translator, search: str) -> Row:
    return Row((Button(search, "setup:ask", "primary"), Button(tr("All settings"), "setup:show")))
