"""`questbot erase`, `block` and `unblock`. Each stores an order, which the bot carries out."""

import asyncio
import time
from enum import Enum
from typing import Annotated

import typer

from bot.cli.operating import LARGEST_ID, Yes, ask_first, finish, settings_or_fail
from bot.cli.report import fail
from bot.storage import census, health_reports, orders
from bot.storage.database import Database
from bot.storage.opening import beside_the_bot
from bot.storage.orders import Order

PATIENCE, LOOK_EVERY = 30, 0.25  # seconds, while the bot erases


class Kind(Enum):
    MEMBER = "member"
    SERVER = "server"


Whom = Annotated[Kind, typer.Argument(metavar="member|server", help="What the id belongs to.")]
Id = Annotated[
    int, typer.Argument(min=1, max=LARGEST_ID, metavar="ID", help="From Discord's Copy ID.")
]


def erase(whom: Whom, discord_id: Id, yes: Yes = False) -> None:
    """Erase all that the bot keeps about one member or one server."""
    order = Order("erase", whom.value, discord_id)
    target = settings_or_fail().database
    if not (known := finish(_describe(target, order))):
        fail(f"Nothing is kept about {order.whom} {order.id}. Check the id, and which kind it is.")
    ask_first(f"Erase {known}? This cannot be undone.", yes)
    typer.echo(finish(_erase(target, order)))


def block(whom: Whom, discord_id: Id, yes: Yes = False) -> None:
    """Refuse a member's commands everywhere, or leave a server and stay out of it."""
    order = Order("block", whom.value, discord_id)
    target = settings_or_fail().database
    known = finish(_describe(target, order)) or f"{order.whom} {order.id} (unknown to the bot)"
    leaves = " The bot will leave it, and erase its data 30 days later." * (whom is Kind.SERVER)
    ask_first(f"Block {known}?{leaves}", yes)
    finish(_give(target, order))
    typer.echo(f"Blocked {order.whom} {order.id}. A running bot obeys within seconds.")


def unblock(whom: Whom, discord_id: Id) -> None:
    """Lift a block."""
    order = Order("block", whom.value, discord_id)
    if not finish(_lift(settings_or_fail().database, order)):
        fail(f"No block names {order.whom} {order.id}. `questbot status` lists the blocks.")
    again = " It can now invite the bot again." * (whom is Kind.SERVER)
    typer.echo(f"Unblocked {order.whom} {order.id}.{again}")


async def _describe(target: str, order: Order) -> str | None:
    """Enough for the operator to notice a wrong id."""
    async with beside_the_bot(target) as database:
        if order.whom == "server":
            games = await census.games_of_server(database, order.id)
            return None if games is None else f"server {order.id} (games: {games:,})"
        names = await census.names_of_member(database, order.id)
        # repr, so that a name cannot steer the terminal
        return f"member {order.id} ({names[0]!r}, servers: {len(names)})" if names else None


async def _give(target: str, order: Order) -> None:
    async with beside_the_bot(target) as database, database.transaction() as tx:
        await orders.give(tx, order)


async def _lift(target: str, order: Order) -> bool:
    async with beside_the_bot(target) as database, database.transaction() as tx:
        return await orders.drop(tx, order)


async def _erase(target: str, order: Order) -> str:
    await _give(target, order)
    async with beside_the_bot(target) as database:
        if not await _is_running(database):
            return "The order is stored. The bot is not running, and will erase when it starts."
        for _ in range(int(PATIENCE / LOOK_EVERY)):
            if order not in await orders.standing(database, "erase"):
                return f"Erased {order.whom} {order.id}. Backups keep the data until they expire."
            await asyncio.sleep(LOOK_EVERY)
    return "The order is stored, but not finished yet. `questbot status` lists it until it is."


async def _is_running(database: Database) -> bool:
    reports = await health_reports.read_all(database)
    return any(report.is_fresh(time.time()) for report in reports.values())
