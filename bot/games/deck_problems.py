"""How the reader says what is wrong: a place, a cause and a remedy, on one line."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from heapq import nlargest

from bot.games.normalize import quoted
from bot.i18n import Either, Phrase, phrase

MOST_PROBLEMS = 100


class DeckProblems(Exception):
    """A refused deck. Each of its phrases is one line of plain text."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self.phrases = list(phrases)
        super().__init__(self.phrases)  # pickling calls the class with these arguments

    @property
    def problems(self) -> list[str]:
        """In English, for the shell and the log."""
        return list(map(str, self.phrases))

    def __str__(self) -> str:
        return "\n".join(self.problems)


def at(place: str, cause: Phrase) -> Phrase:
    """The place is a route through the file, such as `foes[2].name`."""
    return phrase("{place}: {cause}", place=place, cause=cause)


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


def remedy(word: object, choices: Iterable[str], otherwise: Phrase) -> Phrase:
    """The near miss if there is one."""
    near = nearest(word, choices) if isinstance(word, str) else None
    return phrase("did you mean {value}?", value=quoted(near)) if near else otherwise


def either(choices: Iterable[object]) -> Either:
    return Either(map(quoted, choices))
