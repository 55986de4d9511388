"""Long text, a screenful at a time."""

from collections.abc import Callable, Iterable

from bot.i18n import Translator
from cogs.ui.height import text_height
from cogs.ui.screen import Block, Button, row

ROOM = 380  # pixels of text, which leaves a page its heading and controls


def paged(parts: Iterable[str], between: str = "\n") -> list[str]:
    """No part is split."""
    pages: list[str] = []
    for part in parts:
        if pages and text_height(longer := pages[-1] + between + part) <= ROOM:
            pages[-1] = longer
        else:
            pages.append(part)
    return pages or [""]


def one_page(tr: Translator, text: str, page: int, to: Callable[[int], str]) -> list[Block | None]:
    """A page of these paragraphs, counted from 1. `to` gives the control that opens another."""
    pages = paged(text.split("\n\n"), "\n\n")
    page = min(max(page, 1), len(pages))
    if len(pages) == 1:
        return [text]
    return [
        pages[page - 1],
        row(
            Button(tr("Back"), to(page - 1), disabled=page == 1),
            Button(tr("Next"), to(page + 1), disabled=page == len(pages)),
            Button(f"{page} / {len(pages)}", to(page), disabled=True),
        ),
    ]
