"""What a game's cog tells the rest of the bot about showing that game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.art.drawing import Drawing
from bot.games.contract import AnyGame
from bot.hosting.match import Match
from cogs.ui.screen import Screen


class HelpPage(NamedTuple):
    title: str
    text: str


class Presenter(ABC):
    help_pages: Mapping[str, HelpPage]  # by topic

    @abstractmethod
    async def board(self, match: Match) -> Screen: ...

    def chapter(self, match: Match) -> int:
        """Each new chapter gets a fresh board. A game that is one message stays at 0."""
        return 0

    def recap(self, match: Match, chapter: int) -> Screen:
        """What the board of that chapter shrinks to, covering all before the present one."""
        raise NotImplementedError("A game with chapters must say how they end")

    @abstractmethod
    def phase_rules(self, rules: str, phase: str) -> str | None:
        """What a board's Rules button says, or None for a phase that the game does not have."""

    @abstractmethod
    def frame(self, match: Match, game: AnyGame, events: Sequence[Any]) -> Screen:
        """One position of a replay, with nothing hidden, and the events that led to it."""

    @abstractmethod
    def card_names(self, deck: Any) -> list[str]: ...

    @abstractmethod
    def card(self, deck: Any, name: str) -> Screen: ...

    @abstractmethod
    def preview(self, deck: Any) -> Drawing: ...
