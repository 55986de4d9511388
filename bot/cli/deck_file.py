"""A deck file named on the command line."""

from pathlib import Path
from typing import NoReturn

from bot.cli.report import fail
from bot.decks.reader import MAX_BYTES, DeckProblems, read_deck
from bot.games.decks import BaseDeck


def load_deck(path: Path) -> BaseDeck:
    """The deck in this file, or exit 1 with each problem."""
    try:
        with path.open("rb") as file:
            return read_deck(file.read(MAX_BYTES + 1))  # enough to see that it is too big
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    except DeckProblems as refusal:
        refuse(path, refusal)


def refuse(path: Path, refusal: DeckProblems) -> NoReturn:
    fail(f"{path} cannot be used:\n{refusal}")
