"""Words and buttons that races and competitions share."""

from collections.abc import Sequence
from datetime import timedelta
from typing import NamedTuple

from babel.dates import format_timedelta

from bot.competitions.kinds import Competition, at_tables
from bot.competitions.standings import Line
from bot.games.catalog import for_deck
from bot.games.decks import BaseDeck
from bot.hosting.match import Member
from bot.i18n import Translator, rules_name
from cogs.matches.presenter import AnyPresenter
from cogs.ui.controls import control
from cogs.ui.rows import entry_row, shortened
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
    return f"**{short_name(tr, member, 2 * NAME)}**"


def some_names(tr: Translator, members: Sequence[Member | None], most: int) -> str:
    names = [short_name(tr, member) for member in members[:most]]
    more = len(members) - most
    return tr.list([*names, tr("{n} more", n=more)] if more > 0 else names)


def setup(tr: Translator, competition: Competition, setting: Setting) -> str:
    if competition.default_deck:
        return tr("{rules} rules", rules=rules_name(competition.rules))
    deck = card_words(for_deck(tr, setting.deck), setting.deck.name)
    return tr("{rules} rules · {deck} deck", rules=rules_name(competition.rules), deck=deck)


def span(tr: Translator, seconds: int) -> str:
    return format_timedelta(timedelta(seconds=seconds), threshold=1, locale=tr.locale)


def moment(when: float) -> str:
    """In each reader's own time zone."""
    return f"<t:{int(when)}:f>"


def standing_row(
    tr: Translator, competition: Competition, setting: Setting, line: Line, *, own: bool = False
) -> str:
    if competition.kind == "tournament":
        final = f" ⚔️{line.final.score}" if line.final else ""
        figures = [f"{line.score} ({tr.number(line.tiebreak)}){final}"]
    elif at_tables(competition):
        figures = [tr.plural("{n} pt", "{n} pts", line.score)]
    elif line.played or not competition.over:
        figures = [setting.presenter.score_figures(line.score, int(line.tiebreak))]
    else:
        figures = [tr("did not run")]
    if line.rating:
        before, after = line.rating
        figures[-1] += f" ({tr.number(after - before, '+0;-0')})"
    if line.out and not competition.over:
        figures += [tr("out")]
    name = line.member.name if line.member else tr("A former player")
    return entry_row(tr, line.place, name, figures, own=own)
