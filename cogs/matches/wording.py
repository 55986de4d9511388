"""Words and buttons that every game's screens share."""

from collections.abc import Iterable

from bot.art.heraldry import EMBLEMS
from bot.games.chance import seed_hash
from bot.hosting.match import AnyMatch
from bot.i18n import Translator
from cogs.ui.controls import control
from cogs.ui.screen import Button, Style
from cogs.ui.text import countdown, member_name, plain, small

STYLES: dict[str, Style] = {
    "hand": "primary",
    "start": "primary",
    "join": "success",
    "again": "success",
    "resume": "success",
    "back": "success",
    "leave": "danger",
}


def button(label: str, verb: str, match: AnyMatch, *arguments: object) -> Button:
    name = control(f"{match.book.name}:{verb}", match.id, *arguments)
    return Button(label, name, "danger" if "end" in arguments else STYLES.get(verb, "secondary"))


def player(tr: Translator, match: AnyMatch, number: int) -> str:
    seat = match.seats[number]
    if seat.member:
        return member_name(tr, seat.member.name)
    return (
        tr("A former player") if seat.human else tr("{emblem} bot", emblem=tr(EMBLEMS[number].name))
    )


def named(tr: Translator, match: AnyMatch, seat: int) -> str:
    return f"{EMBLEMS[seat].emoji}\N{NO-BREAK SPACE}**{player(tr, match, seat)}**"


def all_named(tr: Translator, match: AnyMatch, seats: Iterable[int]) -> str:
    return tr.list([named(tr, match, seat) for seat in seats])


def setup(tr: Translator, match: AnyMatch) -> str:
    if match.sitting.default_deck:
        return tr("{rules} rules", rules=match.rules)
    return tr("{rules} rules · {deck} deck", rules=match.rules, deck=plain(match.deck.name))


def proof(tr: Translator, match: AnyMatch) -> str:
    """The seed's hash from the start, and the seed once it can spoil nothing."""
    fixed = small(tr("Seed hash `{hash}`", hash=seed_hash(match.seed)))
    if not match.sealed:
        return f"{small(tr('Seed `{seed}`', seed=match.seed))}\n{fixed}"
    if match.over and (opens := match.origin.closes_at):
        return f"{fixed} · {tr('the seed opens {when}', when=countdown(opens))}"
    return fixed
