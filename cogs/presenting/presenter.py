"""What a game tells the rest of the bot about showing it. Values go in, and screens come out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from bot.art.drawing import Drawing
from bot.competitions.kinds import Kind
from bot.games.contract import ActionT, DeckT, Game, Rulebook, ViewT
from bot.i18n import Translator
from bot.matches.match_view import MatchView
from bot.rankings import leaderboards
from bot.rankings.service import Standing
from cogs.presenting.race_style import RaceStyle
from cogs.ui.screen import Button, Screen


class HelpPage(NamedTuple):
    title: str
    text: str


class DailyStyle(NamedTuple):
    """A game's part of the daily post. Its words are translated when they are shown."""

    name: str
    emoji: str
    pitch: str
    figures: Callable[[Translator, int, int], str]  # of a score and its tie-break
    legend: str
    ties: str


class Section(NamedTuple):
    """One ladder, as /leaderboard shows it."""

    board: str  # the game's name, or one of its `other_boards`
    title: str
    ladder: str
    figures: Callable[[Standing], list[str]]
    empty: str
    legend: str = ""  # what the figures mean, since a row has little room for words


class Presenter(ABC, Generic[DeckT, ActionT, ViewT]):
    book: Rulebook[DeckT, Any, ActionT, ViewT]
    intro: str  # its paragraph on the first page of /help
    other_boards: Mapping[str, str] = MappingProxyType({})  # titles, by /leaderboard's choice
    questions: Mapping[str, str] = MappingProxyType({})  # for a notice, by kind of decision
    competitions: Mapping[Kind, str] = MappingProxyType({})  # titles, by /competition's kind
    race: RaceStyle[DeckT, ViewT] | None = None
    score_legend = ""  # what `score_figures` mean
    daily: DailyStyle | None = None

    @abstractmethod
    def board(self, tr: Translator, match: MatchView[DeckT, ViewT]) -> Screen: ...

    def score_figures(self, score: int, tiebreak: int) -> str:
        """A solo result, short enough for a row of the standings."""
        return str(score)

    def starters(self, tr: Translator) -> list[Button]:
        """The buttons under `intro`, each of which starts something."""
        return []

    def chapter(self, match: MatchView[DeckT, ViewT]) -> int:
        """Each new chapter gets a fresh board. A game that is one message stays at 0."""
        return 0

    def news(self, match: MatchView[DeckT, ViewT]) -> Hashable:
        """It changes when the board must show something at once. Other changes may wait."""
        return match.version

    def drafted(self, match: MatchView[DeckT, ViewT]) -> ActionT | None:
        """The move that this seat had chosen and not confirmed when its time ran out."""
        return None

    def recap(self, tr: Translator, match: MatchView[DeckT, ViewT], chapter: int) -> Screen:
        """What the board of that chapter shrinks to, covering all before the present one."""
        raise NotImplementedError("A game with chapters must say how they end")

    @abstractmethod
    def help_pages(self, tr: Translator) -> Mapping[str, HelpPage]:
        """By topic."""

    @abstractmethod
    def phase_rules(self, tr: Translator, rules: str, phase: str) -> str | None:
        """What a board's Rules button says, or None for a phase that the game does not have."""

    def look_ups(self, tr: Translator, match: MatchView[DeckT, ViewT]) -> list[Button]:
        """What More offers besides Details."""
        return []

    @abstractmethod
    def sections(self, tr: Translator, deck_hash: str) -> Iterable[Section]: ...

    @abstractmethod
    def frame(
        self,
        tr: Translator,
        match: MatchView[DeckT, ViewT],
        game: Game[ActionT, ViewT],
        events: Sequence[Any],
    ) -> Screen:
        """One position of a replay, with nothing hidden, and the events that led to it."""

    @abstractmethod
    def card_names(self, deck: DeckT) -> list[str]: ...

    @abstractmethod
    def card(self, tr: Translator, deck: DeckT, name: str) -> Screen: ...

    @abstractmethod
    def preview(self, tr: Translator, deck: DeckT) -> Drawing: ...


class TablePresenter(Presenter[DeckT, ActionT, ViewT]):
    """For a game of several seats, which has a lobby, private panels and ratings."""

    @abstractmethod
    def panel(self, tr: Translator, match: MatchView[DeckT, ViewT]) -> Screen:
        """For the seat whose view it is."""

    def sections(self, tr: Translator, deck_hash: str) -> Iterable[Section]:
        def figures(own: Standing) -> list[str]:
            told = [] if own.mu is None else [str(own.score)]
            if own.games:
                told += [f"🏅{own.wins}/{own.games}"]
            else:  # a row has no room for both, and /stats does
                told += [f"🤖{own.solo_wins}"]
            return [" ".join(told)]

        name = self.book.name
        empty = tr("No results yet. Try `/{game} start`.", game=name)
        ladder = leaderboards.ladder(name, "", deck_hash)
        legend = tr("Rating · 🏅\u00a0games won with members · 🤖\u00a0wins over computers")
        if deck_hash:
            legend = tr(
                "This deck is unrated · 🏅\u00a0games won with members · "
                "🤖\u00a0wins over computers"
            )
        yield Section(name, tr(self.book.title), ladder, figures, empty, legend)


AnyPresenter = Presenter[Any, Any, Any]
Presenters = Mapping[str, AnyPresenter]  # by game
