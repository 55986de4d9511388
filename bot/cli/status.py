"""`questbot status` and `questbot health`. They read the database, so the bot needs no port."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import typer

from bot.app.backups import backups_of
from bot.app.settings import Settings
from bot.cli.operating import finish, settings_or_fail
from bot.games.catalog import RULEBOOKS
from bot.storage import census, health_reports, orders, sqlite_file
from bot.storage.health_reports import HealthReport
from bot.storage.opening import beside_the_bot, is_postgres
from bot.storage.orders import Order

WEEK = 7 * 24 * 3600


def status() -> None:
    """Say whether the bot is well, and count its servers, games and players."""
    typer.echo("\n".join(finish(_status(settings_or_fail()))))


def health() -> None:
    """Exit with 0 if the bot that has these settings is running and healthy, and otherwise 1."""
    settings = settings_or_fail()
    report = finish(_reports(settings)).get(health_reports.process_name(settings.shard_ids))
    typer.echo(f"Bot: {_condition(report)}")
    if not (report and report.is_fresh(time.time())) or report.problems:
        raise typer.Exit(1)


async def _reports(settings: Settings) -> dict[str, HealthReport]:
    async with beside_the_bot(settings.database) as database:
        return await health_reports.read_all(database)


async def _status(settings: Settings) -> list[str]:
    async with beside_the_bot(settings.database) as database:
        reports = await health_reports.read_all(database)
        counts = await census.take(database, time.time() - WEEK)
        games = await census.open_games(database)
        blocks = await orders.standing(database, "block")
        erasures = await orders.standing(database, "erase")
    processes = [
        f"Bot{'' if shards == 'all' else f' (shards {shards})'}: {_condition(report)}"
        for shards, report in reports.items()
    ]
    former = f", and {counts.former_servers:,} that the bot has left" * bool(counts.former_servers)
    by_game = ", ".join(f"{game} {games.get(game, 0):,}" for game in RULEBOOKS)
    return [
        *(processes or [f"Bot: {_condition(None)}"]),
        f"Servers: {counts.servers:,}{former}",
        f"Open games: {sum(games.values()):,} ({by_game})",
        f"Finished games: {counts.finished_games:,}",
        f"Players: {counts.players:,}, of whom {counts.recent_players:,} played in the last 7 days",
        *_storage(settings),
        *_listed("Blocked", blocks),
        *_listed("Waiting to be erased", erasures),
    ]


def _condition(report: HealthReport | None) -> str:
    if report is None:
        return "not running."
    if not report.is_fresh(time.time()):
        return (
            f"silent since {_when(report.at)}. "
            "It has crashed or hung, or it cannot write to the database."
        )
    state = f"unhealthy. {' '.join(report.problems)}" if report.problems else "healthy."
    return f"running {report.version}, {state}"


def _storage(settings: Settings) -> Iterator[str]:
    if is_postgres(settings.database):
        yield "Database: PostgreSQL. The bot does not back it up: see docs/backups.md."
        return
    path = sqlite_file.locate(Path(settings.database))
    yield f"Database: {path} ({sqlite_file.size(path) / sqlite_file.MEGABYTE:,.1f} MB)"
    if not (backups := backups_of(settings)):
        yield "Backups: off"
    elif kept := backups.listed():
        yield f"Backups: {len(kept)}. The newest, of {_when(kept[-1].made_at)}, is {kept[-1].file}"
    else:
        yield f"Backups: none yet in {backups.folder}"


def _listed(heading: str, given: list[Order]) -> Iterator[str]:
    if given:
        yield f"{heading}: {', '.join(f'{each.whom} {each.id}' for each in given)}"


def _when(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y-%m-%d %H:%M} UTC"
