"""`questbot simulate`: many games between computer players."""

import json
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import fmean, pstdev
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bot.cli.report import fail

if TYPE_CHECKING:
    from bot.games.contract import AnyRulebook
    from bot.games.simulation import Report

MOST_JOBS = 64
Summary = dict[str, Any]


def simulate(
    game: Annotated[str, typer.Argument(help="The game, by the name of its slash command.")],
    seats: Annotated[
        str | None,
        typer.Option(
            help="The players, with commas between. Without it, a full table of the usual level. "
            "For a solo game, the habits to compare; without it, all of them."
        ),
    ] = None,
    rules: Annotated[str, typer.Option(help="The rule set.")] = "standard",
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 0,
    deck_file: Annotated[
        Path | None, typer.Option("--deck", help="A deck file. Without it, the built-in deck.")
    ] = None,
    jobs: Annotated[
        int, typer.Option(min=1, max=MOST_JOBS, help="Processes to use. The result is the same.")
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play many games between computers, and report who wins and how long it takes."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from bot.cli.deck_file import load_deck
    from bot.games import simulation
    from bot.games.catalog import RULEBOOKS, default_deck
    from bot.games.contract import Refusal

    if game not in RULEBOOKS:
        fail(f"There is no game {game!r}. Choose {' or '.join(RULEBOOKS)}.")
    book = RULEBOOKS[game]
    tables = _tables(book, seats)
    try:
        for table in tables:
            simulation.check_table(book, rules, table)
    except Refusal as refusal:
        fail(str(refusal))
    deck = default_deck(game) if deck_file is None else load_deck(deck_file)
    if deck.game != game:
        fail(f"{deck_file} is a {deck.game} deck, not a {game} deck.")

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=games * len(tables))
        reports = [
            simulation.simulate(
                book, deck, rules, table, games, seed, lambda: bar.advance(task), jobs=jobs
            )
            for table in tables
        ]

    summary: Summary = {
        "game": game,
        "deck": deck.name,
        "rules": rules,
        "games": games,
        "seed": seed,
    }
    if book.solo:
        summary["habits"] = {report.players[0]: _spread(report) for report in reports}
    else:
        summary |= _standings(reports[0])
    if as_json:
        typer.echo(json.dumps(summary))
    else:
        typer.echo(f"{book.title}: {deck.name} deck, {rules} rules, {games:,} games, seed {seed}")
        (_print_habits if book.solo else _print_standings)(summary)


def _tables(book: "AnyRulebook", seats: str | None) -> list[list[str]]:
    """The players at each table. In a solo game, each has a table to itself."""
    if seats is not None:
        players = [name.strip().lower() for name in seats.split(",")]
    elif book.stand_in:
        players = [book.stand_in] * book.seats[-1]
    else:
        players = list(book.players)
    return [[player] for player in dict.fromkeys(players)] if book.solo else [players]


def _length(report: "Report") -> Summary:
    return {
        "mean_turns": report.mean_turns,
        "mean_decisions": report.mean_decisions,
        "unfinished": report.unfinished,
    }


def _standings(report: "Report") -> Summary:
    return {
        "seats": report.players,
        "wins": report.wins,
        "intervals": report.intervals,
        **_length(report),
        "median_turns": report.median_turns,
        "mean_waits": report.mean_waits,
        "mean_waits_answering_ahead": report.mean_waits_answering_ahead,
        "shares": report.shares,
    }


def _spread(report: "Report") -> Summary:
    from bot.games.simulation import Z_95

    scores = sorted(report.scores[0])
    mean, deviation = fmean(scores), pstdev(scores)
    margin = Z_95 * deviation / sqrt(max(1, len(scores) - 1))
    return {
        "mean": mean,
        "interval": (mean - margin, mean + margin),
        "deviation": deviation,
        "quartiles": [scores[quarter * (len(scores) - 1) // 4] for quarter in range(5)],
        "scores": Counter(scores),
        **_length(report),
    }


def _print_standings(summary: Summary) -> None:
    games = summary["games"]
    seats = zip(summary["seats"], summary["wins"], summary["intervals"], strict=True)
    _print_table(
        ("player", "wins", "share", "95% interval"),
        [
            (player, f"{wins:,.1f}", f"{wins / games:.1%}", f"{low:.1%} to {high:.1%}")
            for player, wins, (low, high) in seats
        ],
    )
    turns, decisions = summary["mean_turns"], summary["mean_decisions"]
    typer.echo(f"A game averages {turns:.1f} turns and {decisions:.1f} decisions.")
    _print_table(
        ("liveliness", ""),
        [
            ("median turns", f"{summary['median_turns']:g}"),
            ("waits a game", f"{summary['mean_waits']:.1f}"),
            ("waits, answering ahead", f"{summary['mean_waits_answering_ahead']:.1f}"),
            *((name.replace("_", " "), f"{part:.1%}") for name, part in summary["shares"].items()),
        ],
    )
    if summary["unfinished"]:
        typer.echo(f"Cut off with no winner: {summary['unfinished']:,} of {games:,} games.")


def _print_habits(summary: Summary) -> None:
    _print_table(
        ("habit", "mean", "95% interval", "least", "25%", "median", "75%", "most", "decisions"),
        [
            (
                habit,
                f"{spread['mean']:.2f}",
                "{:.2f} to {:.2f}".format(*spread["interval"]),
                *map(str, spread["quartiles"]),
                f"{spread['mean_decisions']:.1f}",
            )
            for habit, spread in summary["habits"].items()
        ],
    )


def _print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = (Column(heading, justify="right") for heading in headings[1:])
    table = Table(headings[0], *figures, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    Console().print(table)
