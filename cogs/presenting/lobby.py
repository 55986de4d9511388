"""What any table shows apart from play: its lobby, a request to pause or end, and its closing."""

from bot.art.heraldry import EMBLEMS
from bot.games.contract import AnyRulebook
from bot.games.decks import BaseDeck
from bot.i18n import Translator, mark, rules_name
from bot.matches import attendance, lobby
from bot.matches.details import Pace
from bot.matches.match_view import AnyMatchView, MatchFacts
from cogs.presenting.wording import (
    all_named,
    button,
    ended_early,
    fingerprint,
    gain,
    named,
    placings,
    proof,
    setup,
    what_next,
)
from cogs.ui.controls import control
from cogs.ui.screen import Block, Button, Menu, Option, Screen, lines, row, screen
from cogs.ui.text import countdown, small

PACES: dict[Pace, str] = {
    "live": mark("live pace, 2 minutes a decision"),
    "relaxed": mark("relaxed pace, a day a decision"),
}
CLOSED = {
    "idle": mark("Nobody came back, so it has closed."),
    "agreed": mark("The players agreed to end it."),
    "moderator": mark("A member with Manage Messages ended it."),
    "deserted": mark("Everyone has left."),
    "unreachable": mark("I can no longer reach its channel."),
    "day-over": mark("The round's time was up."),
    "cancelled": mark("Its competition was called off."),
}
SECONDS_A_WAIT, WAITS_A_DAY = 30, 4  # that a live table and a relaxed one are taken to need
AGREE = {"pause": mark("Agree to pause"), "end": mark("Agree to end")}


def open_lobby(
    tr: Translator, match: AnyMatchView, heading: str, accent: int | None = None
) -> Screen:
    levels, series = match.book.levels, match.details.series
    played = len(series.games) if series else 0
    seats = [
        named(tr, match, number)
        + (f" · {tr('host')}" if number == lobby.host_seat(match) else "")
        + (f" · {tr(levels[seat.computer].title)}" if seat.computer else "")
        + (f" · 🏆{seat.series_wins}" if played else "")
        for number, seat in enumerate(match.seats)
    ]
    emblems = EMBLEMS[len(seats) : match.book.seats[-1]]
    free = [f"{emblem.emoji} *{tr('free seat')}*" for emblem in emblems]
    options = tuple(Option(key, tr(each.title), tr(each.summary)) for key, each in levels.items())
    computers, game = sum(not seat.human for seat in match.seats), match.book.name
    closes = tr("this lobby closes {when}", when=countdown(match.details.deadline or match.now))
    score = tr("Game {n} of the series · 🏆 wins so far", n=played + 1)
    return screen(
        # Those who have just played need no introduction to the game.
        lines(heading.partition("\n")[0], small(score)) if played else heading,
        lines(*seats, *free),
        tr("Press **Join** to take a seat. The host presses **Start**.")
        if free
        else tr("The table is full. The host presses **Start**."),
        *motions(tr, match),
        row(
            button(tr("Join"), "join", match) if free else None,
            button(tr("Start"), "start", match),
            button(tr("Invite"), "invite", match) if free else None,
            button(tr("Leave"), "leave", match),
            Button(tr("Rules"), control("help:phase", game, match.rules, "lobby")),
        ),
        Menu(control(f"{game}:add", match.id), tr("Add a computer"), options) if free else None,
        _rule_sets(tr, match),
        row(
            button(tr("Pace and deck"), "settings", match),
            button(tr("Remove a computer"), "unseat", match, computers) if computers else None,
        ),
        lines(
            small(f"{setup(tr, match)} · {tr(PACES[match.details.pace])} · {closes}"),
            fingerprint(tr, match),
        ),
        accent=accent,
    )


def _rule_sets(tr: Translator, match: MatchFacts) -> Menu | None:
    book, options = match.book, []
    for rules in book.rule_sets:
        name = tr("{rules} rules", rules=rules_name(rules))
        length = usual_length(tr, book, match.deck, rules, match.details.pace)
        label = " · ".join(filter(None, [name[:1].upper() + name[1:], length]))
        summary = tr(book.rule_summaries.get(rules, ""))
        options.append(Option(rules, label, summary, chosen=rules == match.rules))
    name = control(f"{book.name}:ruleset", match.id)
    return Menu(name, tr("Choose the rules"), tuple(options)) if len(options) > 1 else None


def usual_length(tr: Translator, book: AnyRulebook, deck: BaseDeck, rules: str, pace: Pace) -> str:
    if (waits := book.usual_waits(deck, rules)) is None:
        return ""
    if pace == "relaxed":
        return tr.plural("about {n} day", "about {n} days", max(1, round(waits / WAITS_A_DAY)))
    return tr("about {n} min", n=5 * max(1, round(waits * SECONDS_A_WAIT / 300)))


def closed(tr: Translator, match: AnyMatchView, heading: str) -> Screen:
    what = tr("This lobby is closed.")
    if match.turn:
        what = tr("The game ended on turn {turn}, with no result.", turn=match.turn)
    placed = []
    for rating in filter(None, (seat.solo_rating for seat in match.seats)):
        what = tr(
            "The game was given up on turn {turn}. Solo rating: {n} ({change}).",
            turn=match.turn,
            n=rating[1],
            change=gain(tr, rating),
        )
    if match.origin.refereed and match.details.reason != "cancelled":
        placed = [
            " · ".join([f"{place}: {named(tr, match, seat)}", *notes])
            for seat, (place, *notes) in placings(tr, match).items()
        ]
        what = tr("The game ended on turn {turn}, and is placed as it stood.", turn=match.turn)
    return screen(
        lines(heading, f"{what} {why_closed(tr, match)}"),
        lines(*placed),
        row(what_next(tr, match)),
        proof(tr, match) if match.turn else None,
    )


def why_closed(tr: Translator, match: MatchFacts) -> str:
    return ended_early(tr, match) if match.ended_by else tr(CLOSED[match.details.reason or "idle"])


def motions(tr: Translator, match: MatchFacts, reader: int | None = None) -> list[Block | None]:
    """A request to pause or to end the game, with the means to answer it."""
    told, buttons = [], []
    for motion, ayes in match.details.votes.items():
        asked = tr.plural(
            "{names} asked to pause the game."
            if motion == "pause"
            else "{names} asked to end the game.",
            "{names} asked to pause the game."
            if motion == "pause"
            else "{names} asked to end the game.",
            len(ayes),
            names=all_named(tr, match, ayes),
        )
        needs = tr("It needs one more press to agree.")
        if needed := [seat for seat in attendance.voters(match, motion) if seat not in ayes]:
            needs = tr.plural(
                "It needs {names} to agree.",
                "It needs {names} to agree.",
                len(needed),
                names=all_named(tr, match, needed),
            )
        told.append(f"✋ {asked} {needs}")
        if reader not in ayes:
            buttons.append(button(tr(AGREE[motion]), "agree", match, motion))
    return [lines(*told), row(*buttons, button(tr("Play on"), "playon", match))] if told else []
