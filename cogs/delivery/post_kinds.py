"""What a feature tells the writer about one kind of post."""

from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from bot.i18n import Translator
from bot.messages.outbox import Post
from cogs.ui.notice import Notice
from cogs.ui.screen import Screen


class Content(NamedTuple):
    """A screen with what a game's board needs besides."""

    shown: Screen | Notice
    version: int = 0
    chapter: int = 0  # a new one is a new message, and the old message shrinks to a recap
    anew: bool = False  # whether it should be a new message even so
    urgent_parts: Hashable = None  # remembered, to tell how soon the next change must be shown
    keeps_token: bool = True  # a run is written by its own presses, and has no use for one


Step = Callable[[Post], Awaitable[None]]


class PostKind(NamedTuple):
    # What it says now, or None for nothing. A Notice notifies, and is never edited.
    show: Callable[[Translator, Post], Awaitable[Content | Screen | Notice | None]]
    written: Step | None = None  # after each write, perhaps twice
    refused: Step | None = None  # after each refusal
    given_up: Step | None = None  # after a week of refusals
    reposts: bool = False  # whether it is posted again when it can no longer be edited
    retires: bool = False  # whether its message is deleted once it has nothing to say
    once: bool = False  # whether it is forgotten after one write
