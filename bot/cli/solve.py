"""`questbot solve`: the expected Stars of perfect Quest-a-Thon play."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.report import fail


def solve(
    file: Annotated[
        Path | None, typer.Argument(help="A Quest-a-Thon deck. Without it, the built-in deck.")
    ] = None,
    rules: Annotated[str, typer.Option(help="standard or second-wind.")] = "standard",
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Work out the expected Stars of perfect Quest-a-Thon play."""
    from rich.console import Console
    from rich.progress import Progress

    from bot.cli.deck_file import load_deck
    from bot.games.catalog import default_deck
    from bot.games.contract import Refusal
    from bot.games.questathon import solver
    from bot.games.questathon.deck import Deck
    from bot.games.questathon.dice import STARS

    deck = default_deck("questathon") if file is None else load_deck(file)
    if not isinstance(deck, Deck):
        fail(f"{file} is not a Quest-a-Thon deck, and only those can be solved.")

    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Solving")
            solution = solver.solve(
                deck, rules, lambda done, total: bar.update(task, completed=done, total=total)
            )
    except Refusal as refusal:
        fail(str(refusal))

    expected, most = solution.expected_stars, STARS * len(deck.quests)
    if as_json:
        result = {"expected_stars": expected, "most_stars": most, "deck": deck.name, "rules": rules}
        typer.echo(json.dumps(result))
    else:
        typer.echo(f"{deck.name} ({rules}): perfect play averages {expected:.3f} of {most} Stars.")
