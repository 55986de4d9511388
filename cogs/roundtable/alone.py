"""Round Table against computers: the daily's result, the solo rating, and their leaderboards."""

from collections.abc import Iterator

from bot.games.roundtable.daily import DAILY
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.i18n import Translator, mark
from bot.rankings import leaderboards, places, solo
from bot.rankings.daily_tables import Finish
from bot.rankings.service import Standing
from cogs.presenting import dailies
from cogs.presenting.presenter import DailyStyle, Section
from cogs.presenting.wording import button, gain
from cogs.roundtable.match import CRIMSON, SeenTable
from cogs.ui.screen import Button, Screen, lines, screen
from cogs.ui.text import small

GAME = ROUNDTABLE.name
BOARDS = {"roundtable-daily": mark("Round Table daily"), "solo": mark("Against computers")}
BAR = 10  # squares in a shared result


def finish_words(tr: Translator, finish: Finish) -> str:
    if finish.place is None:
        return tr("gave up")
    if finish.place == 1:
        return tr.plural("won in {n} turn", "won in {n} turns", finish.margin)
    return tr.plural(
        "came {place}, {n} shield short",
        "came {place}, {n} shields short",
        finish.margin,
        place=tr.ordinal(finish.place),
    )


def _figures(tr: Translator, score: int, tiebreak: int) -> str:
    return finish_words(tr, Finish.stored(score, tiebreak))


STYLE = DailyStyle(
    mark("Round Table"),
    "🏰",
    mark("A swift game against three computers, on one deal."),
    _figures,
    "",
    mark("A tie goes to the sooner win or the nearer miss, then to whoever finished first."),
)


def _finish(match: SeenTable) -> Finish:
    return Finish.of(DAILY, match.view, None if match.abandoned else match.placings[0].place)


def shareable(tr: Translator, match: SeenTable) -> Screen:
    """It names no card, and no turn's outcome."""
    view = match.view
    goal = sum(rank.shields for rank in view.deck.ranks)
    filled = BAR * (goal - view.shields_to_win(0)) // goal
    day, finish = dailies.day(tr, match), finish_words(tr, _finish(match))
    return screen(
        tr("Round Table daily {day}: {result}", day=day, result=finish),
        "🟨" * filled + "⬛" * (BAR - filled) + " 👑" * (_finish(match).place == 1),
        dailies.streak(tr, match, least=2),
        accent=CRIMSON,
    )


def standing(tr: Translator, match: SeenTable) -> str:
    """What a finished game against computers means for its member."""
    if match.origin.day and match.daily_record is None:
        unplayed = tr("You made no move, so it does not count as played.")
        return lines(unplayed, dailies.next_daily(tr, match))
    if day := dailies.day(tr, match):
        told = tr("Daily of {day}: **{result}**", day=day, result=finish_words(tr, _finish(match)))
        if match.origin.day:
            return lines(told, dailies.record(tr, match), dailies.next_daily(tr, match))
        return lines(told, small(tr("unranked")))
    return lines(*(solo_rating(tr, seat.solo_rating) for seat in match.seats if seat.solo_rating))


def solo_rating(tr: Translator, change: tuple[int, int]) -> str:
    return tr("Solo rating **{n}** ({change})", n=change[1], change=gain(tr, change))


def onwards(tr: Translator, match: SeenTable) -> list[Button]:
    """What a game against computers offers besides Play again."""
    if dailies.day(tr, match):
        shares = [dailies.share_button(tr, match)] if match.daily_record else []
        return [*shares, dailies.past_button(tr, match)]
    won = match.status == "finished" and any(match.seats[s].human for s in places.winners(match))
    if not (level := won and solo.is_rated(match) and solo.level_above(match)):
        return []
    label = tr("Next level: {level}", level=tr(ROUNDTABLE.levels[level].title))
    return [button(label, "harder", match)]


def sections(tr: Translator) -> Iterator[Section]:
    def days(own: Standing) -> list[str]:
        if leaderboards.is_day(own.period):
            return [_figures(tr, own.score, own.tiebreak)]
        return [f"{tr.plural('{n} pt', '{n} pts', own.score)} 📅{own.games}"]

    def rated(own: Standing) -> list[str]:
        return [f"{own.score} 🏅{own.wins}/{own.games}"]

    yield Section(
        "roundtable-daily",
        tr(BOARDS["roundtable-daily"]),
        leaderboards.daily_ladder(GAME),
        days,
        tr("Nobody has finished one. Try `/roundtable daily`."),
        tr("7, 5, 3 or 1 points by place · 📅 days · 🔥 streak"),
    )
    yield Section(
        "solo",
        tr("Round Table against computers"),
        leaderboards.solo_ladder(GAME),
        rated,
        tr("No results yet. `/help` deals a quick game."),
        tr("Solo rating · 🏅\u00a0games won"),
    )
