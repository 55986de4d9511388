"""Autocomplete."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

from discord.app_commands import Choice

from bot.games.contract import Refusal
from bot.games.normalize import holds, picked
from bot.matches.host import StorageError
from bot.matches.match_store import DamagedGame, NewerGame
from cogs.ui.screen import OPTIONS
from cogs.ui.text import clipped, length

PATIENCE = 2  # seconds: autocomplete cannot be deferred

Suggestions = list[Choice[str]]


def suggestions(
    labelled: Iterable[tuple[str, str]],
    typed: str = "",
    english: Callable[[str], str] | None = None,
) -> Suggestions:
    """The first (label, value) pairs whose label holds what has been typed.

    `english` gives a value's English label, which may be typed too.
    """
    return [
        Choice(name=clipped(label, 100), value=value)
        for label, value in labelled
        if (holds(label, typed) or (english and holds(english(value), typed)))
        and 0 < length(value) <= 100
    ][:OPTIONS]


def chosen(labelled: Iterable[tuple[str, str]], typed: str) -> str | None:
    """The value that was meant. A phone may send a suggestion's label in its place."""
    pairs = list(labelled)
    found = picked(pairs, typed, lambda pair: pair[1]) or picked(pairs, typed, lambda pair: pair[0])
    return found[0][1] if found else None


async def in_time(work: Awaitable[Suggestions]) -> Suggestions:
    """No suggestions are better than no answer. The command itself will explain any fault."""
    try:
        return await asyncio.wait_for(work, PATIENCE)
    except (TimeoutError, Refusal, StorageError, DamagedGame, NewerGame):
        return []
