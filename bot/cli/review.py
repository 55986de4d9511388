"""`questbot review`: the coach's Review of a record, for either game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.report import fail


def review(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A record from /replay.")],
    seat: Annotated[int, typer.Option(help="Whose choices to judge, counting from 0.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the Review as JSON.")] = False,
) -> None:
    """Find one seat's costliest choices in a game's record, and the better moves."""
    from rich.console import Console
    from rich.progress import Progress

    from bot.cli.record_file import load_record
    from bot.cli.reviews import REVIEWERS
    from bot.games.contract import Refusal

    record = load_record(file)
    if record.book.name not in REVIEWERS:
        fail(f"{file}: {record.book.title} has no Review.")
    if not 0 <= seat < record.seats:
        seats = f"seats 0 to {record.seats - 1}" if record.seats > 1 else "only seat 0"
        fail(f"{file}: there is no seat {seat}. This game has {seats}.")
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Reviewing")
            fields, lines = REVIEWERS[record.book.name](
                record, seat, lambda done, total: bar.update(task, completed=done, total=total)
            )
    except Refusal as refusal:
        fail(f"{file}: {refusal}")
    heading = {"game": record.book.name, "rules": record.rules, "seat": seat}
    typer.echo(json.dumps(heading | fields) if as_json else "\n".join(lines))
