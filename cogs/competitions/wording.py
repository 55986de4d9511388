"""Words and buttons that races and competitions share."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.competitions.kinds import Competition, at_tables
from bot.competitions.lines import Line
from bot.competitions.store import Standings
from bot.games.catalog import for_deck
from bot.games.decks import BaseDeck
from bot.i18n import Translator, rules_name
from bot.matches.match import Member
from cogs.competitions.styles import style_of
from cogs.presenting.presenter import AnyPresenter
from cogs.ui.controls import control
from cogs.ui.rows import shortened, whole_row
from cogs.ui.screen import Button, Style
from cogs.ui.text import card_words, member_name

GOLD = 0xD4A017
NAME = 14  # narrow letters, where several names share a paragraph


class Setting(NamedTuple):
    """What a competition's screens need besides the competition."""

    presenter: AnyPresenter
    deck: BaseDeck


def button(label: str, verb: str, competition: Competition, style: Style = "secondary") -> Button:
    return Button(label, control(f"competition:{verb}", competition.id), style)


def play_button(tr: Translator, competition: Competition, label: str = "") -> Button:
    if at_tables(competition):
        return button(tr("My table"), "table", competition, "primary")
    to_run = control(f"{competition.game}:compete", competition.id)
    return Button(label or tr("Play"), to_run, "secondary" if label else "primary")


def standings_button(tr: Translator, competition: Competition) -> Button:
    return button(tr("Standings"), "standings", competition)


def short_name(tr: Translator, member: Member | None, room: int = NAME) -> str:
    return member_name(tr, shortened(member.name, room)) if member else tr("A former player")


def bold_name(tr: Translator, member: Member | None) -> str:
    return f"**{member_name(tr, member.name) if member else tr('A former player')}**"


def some_names(tr: Translator, members: Sequence[Member | None], most: int) -> str:
    names = [short_name(tr, member) for member in members[:most]]
    more = len(members) - most
    return tr.list([*names, tr("{n} more", n=more)] if more > 0 else names)


def setup(tr: Translator, competition: Competition, setting: Setting) -> str:
    if competition.default_deck:
        return tr("{rules} rules", rules=rules_name(competition.rules))
    deck = card_words(for_deck(tr, setting.deck), setting.deck.name)
    return tr("{rules} rules · {deck} deck", rules=rules_name(competition.rules), deck=deck)


def standing_row(
    tr: Translator, standings: Standings, setting: Setting, line: Line, *, own: bool = False
) -> str:
    competition = standings.competition
    figures = [style_of(competition).figures(tr, setting.presenter, line, over=competition.over)]
    if line.rating:
        before, after = line.rating
        figures[-1] += f" ({tr.number(after - before, '+0;-0')})"
    if line.out and (line.played or at_tables(competition) or not competition.over):
        figures += [tr("out")]
    name = line.member.name if line.member else tr("A former player")
    # With no winner there is no first place.
    place = None if competition.over and not standings.winners else line.place
    return whole_row(tr, place, name, figures, own=own)
