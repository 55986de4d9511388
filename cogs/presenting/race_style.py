"""What a solo game tells the rest of the bot about showing its races."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from bot.competitions.progress import Runner
from bot.games.contract import DeckT, ViewT
from bot.i18n import Translator
from cogs.ui.screen import Picture


class RaceStyle(ABC, Generic[DeckT, ViewT]):
    title: str
    pitch: str  # for the sign-up

    @abstractmethod
    def picture(self, tr: Translator, deck: DeckT, runners: Sequence[Runner]) -> Picture: ...

    @abstractmethod
    def progress(self, tr: Translator, deck: DeckT, runner: Runner) -> list[str]: ...

    @abstractmethod
    def turning_point(
        self, tr: Translator, winner: tuple[str, ViewT], second: tuple[str, ViewT]
    ) -> str:
        """How the race was won, from the name and the finished run of each of the first two."""
