"""The `questbot` command. Each subcommand has a module of its own."""

from typing import Annotated

import typer

from bot import __version__
from bot.cli.check_deck import check_deck
from bot.cli.databases import backup, copy_database, move_application, restore
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.orders import block, erase, unblock
from bot.cli.review import review
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.solve import solve
from bot.cli.status import health, status
from bot.cli.verify import verify

app = typer.Typer(
    help="Tabletop games for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # Rich tracebacks can print locals, the token among them
)
app.command()(run)
app.command()(demo)
app.command()(doctor)
app.command()(status)
app.command()(health)
app.command()(erase)
app.command()(block)
app.command()(unblock)
app.command()(backup)
app.command()(restore)
app.command("copy-database")(copy_database)
app.command("move-application")(move_application)
app.command("check-deck")(check_deck)
app.command()(simulate)
app.command()(solve)
app.command()(verify)
app.command()(review)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"questbot {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    app()
