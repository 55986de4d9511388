"""What a member has yet to be told: their own results, and the news around them."""

from collections.abc import Sequence

from bot.games.roundtable import history as h
from bot.games.roundtable.outcomes import Outcome, outcomes
from bot.i18n import Translator
from cogs.roundtable import narration
from cogs.roundtable.match import SeenTable
from cogs.roundtable.narration import Detail, Narrator, NewsItem
from cogs.ui.screen import Log, lines

MOST_TURNS = 6  # of news on one screen
MOST_RESULTS = 5  # to press through. Someone who was away for more finds the rest in History


class Unseen:
    """Since the member's own last move or Continue. A move that was made for them is news too."""

    def __init__(self, match: SeenTable) -> None:
        self._match, view = match, match.view
        self._moves, looked = match.seats[view.me].looked
        self.since = max(looked, match.read)
        self.turns = list(outcomes(view.history, self.since))
        # Where the turn in play began, or else the end of the game.
        self.now = len(view.history) if match.over or not self.turns else self.turns[-1].start
        own = [each for each in self.turns if each.end > self.since and each.concerns(view.me)]
        self.results: list[Outcome] = own[-MOST_RESULTS:]
        self.cut = len(own) > MOST_RESULTS

    def between(self, start: int, end: int | None = None) -> list[NewsItem]:
        """The history, with the notes that belong in it. None is the present."""
        history = self._match.view.history[:end]
        notes = [
            note
            for note in self._match.details.notes
            if note.moves >= self._moves
            and note.events >= start
            and (end is None or note.events < end)
        ]
        return narration.chronicle(history, notes, start)

    def turns_between(self, start: int, end: int) -> list[Outcome]:
        return [each for each in self.turns if start <= each.start < end]


def news(tr: Translator, match: SeenTable, entries: Sequence[NewsItem]) -> Log | None:
    """Whole turns in a line each, with what they did."""
    if match.reads_text:
        return narration.log(tr, match, entries)
    told = [
        each
        for each in entries
        if not isinstance(each, h.Sponsored | h.Revealed | h.TestRevealed | h.TestPassed | h.Tied)
    ]
    return narration.log(
        tr, match, entries, lines(*Narrator(tr, match, Detail.GIST).in_brief(told))
    )
