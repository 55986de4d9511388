"""A game's public history, a screenful at a time."""

from bot.games.roundtable import history as h
from bot.i18n import Translator
from cogs.presenting.wording import button
from cogs.roundtable.match import SeenTable
from cogs.roundtable.narration import Detail, Narrator, NewsItem, chronicle
from cogs.ui.height import text_height
from cogs.ui.pages import ROOM
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import small


def page(tr: Translator, match: SeenTable, number: int, *, seated: bool) -> Screen:
    """Pages count from 1, and 0 is the latest."""
    pages = _pages(tr, match)
    number = min(number or len(pages), len(pages))
    earlier, later = (button("", "history", match, number + step).control for step in (-1, 1))
    return screen(
        pages[number - 1],
        row(
            Button(tr("Earlier"), earlier, disabled=number == 1),
            Button(tr("Later"), later, disabled=number == len(pages)),
            button(tr("My hand"), "hand", match) if seated and not match.over else None,
        ),
        small(tr("History, page {n} of {pages}", n=number, pages=len(pages))),
    )


def _pages(tr: Translator, match: SeenTable) -> list[str]:
    """Filled from the end, so that the latest is full. Only a turn longer than a page is split."""
    turns: list[list[NewsItem]] = []
    for entry in chronicle(match.view.history, match.details.notes):
        if isinstance(entry, h.TurnBegan) or not turns:
            turns.append([])
        turns[-1].append(entry)
    narrator, parts = Narrator(tr, match, Detail.ALL), []
    for first, *rest in turns:
        heading = lines(*narrator.in_brief([first])).removeprefix(small(""))
        told = [heading, *narrator.in_brief(rest)]
        parts += [lines(*told)] if text_height(lines(*told)) <= ROOM else told
    pages: list[str] = []
    for part in reversed(parts):
        if pages and text_height(part) + text_height(pages[0]) <= ROOM:
            pages[0] = lines(part, pages[0])
        else:
            pages.insert(0, part)
    return pages
