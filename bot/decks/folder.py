"""The folder of decks that an operator offers to every server."""

from pathlib import Path

from bot.decks.reader import MAX_BYTES, DeckProblems, read_deck
from bot.decks.trial import examine
from bot.games.catalog import shipped_decks
from bot.games.decks import BaseDeck
from bot.games.normalize import folded


def read_folder(folder: Path | None) -> tuple[list[BaseDeck], list[str]]:
    """The sound decks, and a line for each problem with the others."""
    if folder is None:
        return [], []
    try:
        files = sorted(filter(_is_deck_file, folder.iterdir()))
    except OSError as error:
        return [], [f"QUESTBOT_DECKS: {folder} cannot be read ({error.strerror}). Name a folder."]
    decks: list[BaseDeck] = []
    problems = []
    for file in files:
        try:
            with file.open("rb") as stream:
                deck = read_deck(stream.read(MAX_BYTES + 1))
            examine(deck)
        except OSError as error:
            problems.append(f"{file} cannot be read ({error.strerror}). Check its permissions.")
        except DeckProblems as refused:
            problems += [f"{file}: {problem}" for problem in refused.problems]
        else:
            rivals = [
                each for each in (*shipped_decks(deck.game), *decks) if each.game == deck.game
            ]
            if any(folded(each.name) == folded(deck.name) for each in rivals):
                problems.append(f'{file}: another deck is called "{deck.name}". Change "name".')
            else:
                decks.append(deck)
    return decks, problems


def _is_deck_file(file: Path) -> bool:
    """Not a hidden file, such as an editor's lock, nor a schema kept beside the decks."""
    name = file.name.lower()
    return name.endswith(".json") and not name.endswith(".schema.json") and name[0] != "."
