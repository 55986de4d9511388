"""Answering a question that is still on its way: the offer on a panel, and what it stores."""

from dataclasses import dataclass

from bot.games.roundtable.ahead import upcoming
from bot.games.roundtable.view import View
from bot.i18n import Translator, mark
from bot.matches import ahead
from bot.matches.commands import Revision
from bot.matches.match import Stale
from cogs.presenting.wording import button
from cogs.roundtable.match import SeenTable, TableMatch
from cogs.ui.screen import Button, lines
from cogs.ui.text import small

GIVEN = {
    ("sponsor", False): mark("🔒 You will not sponsor this one."),
    ("join", True): mark("🔒 You will join, if you are asked."),
    ("join", False): mark("🔒 You will stay home, if you are asked."),
    ("enter", True): mark("🔒 You will enter."),
    ("enter", False): mark("🔒 You will not enter."),
}
OFFERS = {
    "sponsor": mark("You can answer now, in private."),
    "join": mark("Will you join the quest? You can answer now, in private."),
    "enter": mark("Will you enter? You can answer now, in private."),
}


@dataclass(frozen=True)
class AnswerAhead(Revision[TableMatch]):
    key: int
    yes: bool

    def draft(self, match: TableMatch, seat: int) -> str:
        view = match.game.view(seat)
        question = next((each for each in upcoming(view) if each.key == self.key), None)
        if question is None or (self.yes and not question.takes_yes):
            raise Stale("That question is no longer ahead. This is how things stand now.")
        _require_nothing_open(view)
        return ahead.dumps(_given(match, view) | {self.key: self.yes})


@dataclass(frozen=True)
class TakeBack(Revision[TableMatch]):
    key: int  # of an answer that the panel showed

    def draft(self, match: TableMatch, seat: int) -> str:
        view = match.game.view(seat)
        if self.key not in _given(match, view):
            raise Stale("No answer of yours is still waiting. This is how things stand now.")
        _require_nothing_open(view)
        return ahead.dumps({})


def _require_nothing_open(view: View) -> None:
    """A seat has one draft, and an open decision has the first claim on it."""
    if view.decision:
        raise Stale("There is a question for you first.")


def _given(match: TableMatch | SeenTable, view: View) -> dict[int, bool]:
    stored = ahead.answers(match.drafts, view.me)
    return {each.key: stored[each.key] for each in upcoming(view) if each.key in stored}


def offer(tr: Translator, match: SeenTable, view: View) -> tuple[str, list[Button]]:
    """The answers given, and the next that can be. Computers keep nobody waiting."""
    given, told, buttons = _given(match, view), [], []
    for question in () if match.lone else upcoming(view):
        if question.key in given:
            told.append(tr(GIVEN[question.kind, given[question.key]]))
            continue
        told.append(small(tr(OFFERS[question.kind])))
        choices = [(tr("I am in"), 1), (tr("I am out"), 0)]
        for label, yes in choices if question.takes_yes else [(tr("I will not sponsor"), 0)]:
            buttons.append(button(label, "ahead", match, question.key, yes))
        break
    if given:
        buttons.append(button(tr("Take back"), "undo", match, [*given][-1]))
    return lines(*told), buttons
