"""The `questbot` command. Each subcommand has a module of its own."""

import typer

from bot.cli.check_deck import check_deck
from bot.cli.databases import backup, copy_database, move_application
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.solve import solve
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
app.command()(backup)
app.command("copy-database")(copy_database)
app.command("move-application")(move_application)
app.command("check-deck")(check_deck)
app.command()(simulate)
app.command()(solve)
app.command()(verify)


def main() -> None:
    app()
