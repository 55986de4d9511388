"""Words and buttons that every game's daily shares."""

from datetime import date

from bot.i18n import Translator
from bot.matches.match_view import AnyMatchView, MatchFacts
from bot.matches.origin import PastDaily
from bot.servers import calendar
from cogs.ui.controls import control
from cogs.ui.screen import Button
from cogs.ui.text import date_and_time, small


def day(tr: Translator, match: MatchFacts) -> str:
    """Of a daily, whether ranked or played again."""
    dealt = match.origin.dealt_on if isinstance(match.origin, PastDaily) else match.origin.day
    return tr.date(date.fromisoformat(dealt)) if dealt else ""


def streak(tr: Translator, match: AnyMatchView, least: int = 1) -> str | None:
    days = match.daily_record.streak if match.daily_record else 0
    return tr.plural("🔥 {n} day in a row", "🔥 {n} days in a row", days) if days >= least else None


def record(tr: Translator, match: AnyMatchView) -> str | None:
    if match.daily_record is None:
        return None
    place, players, _ = match.daily_record
    placed = tr("🏆 Leaderboard: **{place}** of {n}", place=tr.ordinal(place), n=players)
    return " · ".join(filter(None, [placed, streak(tr, match)]))


def next_daily(tr: Translator, match: MatchFacts) -> str:
    dealt = (match.origin.closes_at or match.now) - calendar.LATE_FINISH
    if dealt <= match.now:
        return tr("A new daily is ready: `/{game} daily`.", game=match.book.name)
    return small(tr("Next daily: {date}", date=date_and_time(dealt)))


def share_button(tr: Translator, match: MatchFacts) -> Button:
    name = control(f"{match.book.name}:share", match.id)
    if match.details.shared:
        return Button(tr("Shared"), name, disabled=True)
    return Button(tr("Share"), name, "success")


def past_button(tr: Translator, match: MatchFacts) -> Button:
    return Button(tr("Past dailies"), f"{match.book.name}:past-days")


def play_button(label: str, game: str) -> Button:
    return Button(label, f"{game}:daily", "success")
