"""`questbot demo`."""

import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from bot.app import logs
from bot.cli.operating import finish, settings_or_fail
from bot.cli.report import fail
from bot.decks import folder


def demo(
    database: Annotated[Path, typer.Option(help="The demo's own SQLite file.")] = Path(
        "questbot-demo.db"
    ),
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="On 127.0.0.1.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a simulated Discord server in your browser. No token is needed."""
    try:
        from bot.demo.run import run
        from bot.demo.web.site import CannotListen
    except ModuleNotFoundError:
        fail('The demo needs an extra package. In the checkout, run: pip install ".[demo]"')

    def ready(url: str) -> None:
        typer.echo(f"The demo is at {url}")
        typer.echo("Open it in a browser, and pick a game. Ctrl+C stops it.")
        if browser:  # in a thread, because a terminal browser would block the server
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

    logs.configure("WARNING")
    decks, problems = folder.read_folder(settings_or_fail().decks)
    for problem in problems:
        typer.echo(f"A deck is left out. {problem}", err=True)
    try:
        finish(run(database, decks, port, ready))
    except CannotListen as error:
        fail(str(error))
