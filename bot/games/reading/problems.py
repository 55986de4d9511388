"""How the reader says what is wrong: a place, a cause and a remedy, on one line."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from bot.games.spelling import folded, quoted

MOST_PROBLEMS = 200


class DeckProblems(Exception):
    """A refused deck. Each of `problems` is one line of plain text."""

    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)  # pickling calls the class with these arguments

    def __str__(self) -> str:
        return "\n".join(self.problems)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    by_fold = {folded(choice): choice for choice in choices}
    found = get_close_matches(folded(word[:60]), by_fold, n=1, cutoff=0.65)
    return by_fold[found[0]] if found else None


def remedy(word: object, choices: Iterable[str], otherwise: str) -> str:
    """The near miss if there is one."""
    near = nearest(word, choices) if isinstance(word, str) else None
    return f"did you mean {quoted(near)}?" if near else otherwise


def either(choices: Iterable[object]) -> str:
    *most, last = map(quoted, choices)
    return f"{', '.join(most)} or {last}" if most else last
