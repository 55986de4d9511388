"""`questbot check-deck`: the same checks as `/decks add`."""

import sys
from importlib import import_module
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.report import fail
from bot.i18n import ENGLISH


def check_deck(
    file: Annotated[Path, typer.Argument(help="A deck for either game, as JSON.")],
    preview: Annotated[
        Path | None, typer.Option(metavar="PNG", help="Save a picture of its cards here.")
    ] = None,
) -> None:
    """Check a deck and report its balance, or list its problems."""
    from bot.cli.deck_file import load_deck, refuse
    from bot.decks.reader import DeckProblems
    from bot.decks.trial import examine
    from bot.games.catalog import RULEBOOKS

    deck = load_deck(file)
    try:
        report = examine(deck)
    except DeckProblems as refusal:
        refuse(file, refusal)
    if isinstance(sys.stdout, TextIOWrapper):  # a Windows pipe cannot encode every script
        sys.stdout.reconfigure(errors="backslashreplace")
    typer.echo(f"{deck.name} is a playable deck for {RULEBOOKS[deck.game].title}.")
    typer.echo("\n".join(map(str, report)))
    if preview is None:
        return
    if preview.exists() and preview.samefile(file):
        fail("The preview would overwrite the deck. Give it another name, such as preview.png.")
    try:
        preview.write_bytes(import_module(f"bot.art.{deck.game}").preview(ENGLISH, deck).png)
    except OSError as error:
        fail(f"Cannot write {preview}: {error.strerror}.")
    typer.echo(f"Saved a preview as {preview}.")
