"""How the reader says what is wrong: a place, a cause and a remedy, on one line."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from heapq import nlargest

from bot.games.normalize import quoted
from bot.i18n import ENGLISH, Either

MOST_PROBLEMS = 100


class DeckProblems(Exception):
    """A refused deck. Each of `problems` is one line of plain text."""

    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)  # pickling calls the class with these arguments

    def __str__(self) -> str:
        return "\n".join(self.problems)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    wanted = word[:40].lower()
    spellings = {choice[:40].lower(): choice for choice in choices}
    matcher = SequenceMatcher(b=wanted)

    def shared_letters(choice: str) -> float:
        matcher.set_seq1(choice)
        return matcher.quick_ratio()

    # The full comparison is slow, so only the likeliest few get it.
    found = get_close_matches(wanted, nlargest(8, spellings, key=shared_letters), n=1, cutoff=0.7)
    return spellings[found[0]] if found else None


def remedy(word: object, choices: Iterable[str], otherwise: str) -> str:
    """The near miss if there is one."""
    near = nearest(word, choices) if isinstance(word, str) else None
    return f"did you mean {quoted(near)}?" if near else otherwise


def either(choices: Iterable[object]) -> str:
    return ENGLISH.list(Either(map(quoted, choices)))
