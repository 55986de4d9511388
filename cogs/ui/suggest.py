"""Autocomplete."""

import asyncio
from collections.abc import Awaitable, Iterable

from discord.app_commands import Choice

from bot.games.contract import Refusal
from bot.games.normalize import folded
from bot.hosting.host import StorageError
from bot.hosting.match_store import DamagedGame, NewerGame
from cogs.ui.screen import OPTIONS
from cogs.ui.text import clipped, length

PATIENCE = 2  # seconds: autocomplete cannot be deferred

Suggestions = list[Choice[str]]


def suggestions(labelled: Iterable[tuple[str, str]], typed: str = "") -> Suggestions:
    """The first (label, value) pairs whose label holds what has been typed."""
    wanted = folded(typed)
    return [
        Choice(name=clipped(label, 100), value=value)
        for label, value in labelled
        if wanted in folded(label) and 0 < length(value) <= 100
    ][:OPTIONS]


async def in_time(work: Awaitable[Suggestions]) -> Suggestions:
    """No suggestions are better than no answer. The command itself will explain any fault."""
    try:
        return await asyncio.wait_for(work, PATIENCE)
    except (TimeoutError, Refusal, StorageError, DamagedGame, NewerGame):
        return []
