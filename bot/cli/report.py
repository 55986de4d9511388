"""How commands talk to the terminal."""

from typing import NoReturn

import typer


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
