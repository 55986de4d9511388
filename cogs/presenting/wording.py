"""Words and buttons that every game's screens share."""

from collections.abc import Iterable
from typing import Literal

from bot.art.heraldry import EMBLEMS
from bot.competitions.games import table_points
from bot.games import chance
from bot.games.catalog import for_deck
from bot.i18n import Translator, mark, rules_name
from bot.matches.details import Pace, Reason
from bot.matches.match_view import AnyMatchView, MatchFacts
from bot.matches.origin import Refereed
from bot.rankings import places
from cogs.ui.controls import control
from cogs.ui.screen import Button, Style
from cogs.ui.text import card_words, date_and_time, member_name, small

COMPUTERS = (mark("Kay bot"), mark("Enid bot"), mark("Bors bot"))
PACES: dict[Pace, str] = {"live": mark("live pace"), "relaxed": mark("relaxed pace")}
STYLES: dict[str, Style] = {
    "hand": "primary",
    "start": "primary",
    "harder": "primary",
    "join": "success",
    "again": "success",
    "resume": "success",
    "back": "success",
    "leave": "danger",
}
ENDED_EARLY: dict[Reason | None, str] = {
    None: mark("Its player ended it early."),
    "idle": mark("It ended early, since nobody came back."),
    "agreed": mark("The players agreed to end it early."),
    "moderator": mark("A moderator ended it early."),
    "deserted": mark("It ended early, since everyone had left."),
    "unreachable": mark("It ended early, since I could not reach its channel."),
    "day-over": mark("It ended early, since its time was up."),
    "cancelled": mark("It ended early, since its competition was called off."),
}


def button(label: str, verb: str, match: MatchFacts, *arguments: object) -> Button:
    name = control(f"{match.book.name}:{verb}", match.id, *arguments)
    return Button(label, name, "danger" if "end" in arguments else STYLES.get(verb, "secondary"))


def what_next(tr: Translator, match: MatchFacts) -> Button:
    """For a game that is over."""
    if isinstance(match.origin, Refereed):
        standings = control("competition:standings", match.origin.competition)
        return Button(tr("Standings"), standings, "primary")
    return button(tr("Play again"), "again", match)


def looking_back(tr: Translator, match: MatchFacts) -> list[Button]:
    replay = Button(tr("Replay"), control("replay:open", match.id))
    return [button(tr("Review"), "review", match), replay]


def names_to_draw(tr: Translator, match: MatchFacts) -> tuple[str, ...]:
    """By seat, for a picture, which needs no escaping."""
    return tuple(
        seat.member.name if seat.member else player(tr, match, number)
        for number, seat in enumerate(match.seats)
    )


def player(tr: Translator, match: MatchFacts, number: int) -> str:
    seat = match.seats[number]
    if seat.member:
        return member_name(tr, seat.member.name)
    if seat.human:
        return tr("A former player")
    # By its place among the computers, which stays when members come, go or change seats.
    return tr(COMPUTERS[sum(not each.human for each in match.seats[:number])])


def named(tr: Translator, match: MatchFacts, seat: int) -> str:
    return f"{EMBLEMS[seat].emoji}\N{NO-BREAK SPACE}**{player(tr, match, seat)}**"


def all_named(tr: Translator, match: MatchFacts, seats: Iterable[int]) -> str:
    return tr.list([named(tr, match, seat) for seat in seats])


def setup(tr: Translator, match: MatchFacts) -> str:
    if match.details.default_deck:
        return tr("{rules} rules", rules=rules_name(match.rules))
    return tr(
        "{rules} rules · {deck} deck",
        rules=rules_name(match.rules),
        deck=card_words(for_deck(tr, match.deck), match.deck.name),
    )


def more(tr: Translator, match: MatchFacts, of: Literal["board", "panel"] = "board") -> Button:
    return button(tr("More"), "extras", match, of)


def rules_button(tr: Translator, match: MatchFacts, phase: str) -> Button:
    """For More, which the rules then replace."""
    return Button(tr("Rules"), control("help:rules", match.book.name, match.rules, phase, 1))


def fingerprint(tr: Translator, match: AnyMatchView) -> str:
    return small(tr("Fingerprint `{hash}`", hash=chance.fingerprint(match.seed_hash)))


def proof(tr: Translator, match: AnyMatchView) -> str:
    """The seed's hash from the start, and the seed once it can spoil nothing."""
    fixed = small(tr("Seed hash `{hash}`", hash=match.seed_hash))
    if match.seed:
        return f"{small(tr('Seed `{seed}`', seed=match.seed))}\n{fixed}"
    if match.over and (opens := match.origin.closes_at):
        return f"{fixed} · {tr('seed sealed until {date}', date=date_and_time(opens))}"
    return fixed


def gain(tr: Translator, before_and_after: tuple[int, int]) -> str:
    return tr.number(before_and_after[1] - before_and_after[0], "+0;-0")


def placings(tr: Translator, match: MatchFacts) -> dict[int, list[str]]:
    """By seat, best first: the place that counts, then what follows from it."""
    placed, told = places.by_seat(match), {}
    for number in sorted(range(len(placed)), key=placed.__getitem__):
        seat, told[number] = match.seats[number], [tr.ordinal(placed[number])]
        if match.origin.refereed and seat.human:
            told[number].append(tr.plural("{n} pt", "{n} pts", table_points(match)[number]))
        if seat.rating:
            change = gain(tr, seat.rating)
            told[number].append(tr("rating {n} ({change})", n=seat.rating[1], change=change))
        if seat.solo_rating:
            after, change = seat.solo_rating[1], gain(tr, seat.solo_rating)
            told[number].append(tr("solo rating {n} ({change})", n=after, change=change))
        if match.details.series and match.details.series.games:
            wins = seat.series_wins + (placed[number] == 1)
            told[number].append(tr.plural("{n} win in the series", "{n} wins in the series", wins))
        if places.forfeited(seat):
            told[number].append(tr("counts as last, for being away"))
    return told


def ended_early(tr: Translator, match: MatchFacts) -> str:
    """For a game that was not played out: who or what stopped it."""
    if match.ended_by:
        name = member_name(tr, match.ended_by.name)
        return tr("{name}, a moderator, ended it early.", name=name)
    return tr(ENDED_EARLY[match.details.reason])
