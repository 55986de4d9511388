"""The parts that the cogs share, built once around an open database."""

from collections.abc import Sequence

import discord

from bot.decks.library import DeckLibrary
from bot.games.decks import BaseDeck
from bot.hosting.host import Host
from bot.hosting.scheduler import Scheduler
from bot.storage.database import Database
from bot.tasks.background import Background
from bot.tasks.workers import Workers
from cogs.matches.boards import Boards
from cogs.matches.presenter import Presenter
from cogs.ui.controls import Router
from cogs.ui.sender import Sender

PATIENCE = 3  # seconds for work in hand to finish at shutdown


class Services:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        workers: Workers,
        operator_decks: Sequence[BaseDeck],
    ) -> None:
        self.client = client
        self.database = database
        self.workers = workers
        self.background = Background()
        self.sender = Sender()
        self.router = Router()
        self.presenters: dict[str, Presenter] = {}  # each game's cog adds its own
        self.library = DeckLibrary(database, operator_decks)
        self.host = Host(database, self.library, _now)
        self.scheduler = Scheduler(self.host, workers, self.background)
        self.boards = Boards(
            client, self.host, self.scheduler, self.sender, self.background, self.presenters
        )

    async def wind_down(self) -> None:
        await self.background.close(PATIENCE)
        await self.boards.recovery.save()

    async def close(self) -> None:
        self.workers.close()
        self.sender.close()
        await self.database.close()


def _now() -> float:
    # discord.py's clock rather than time.time(), so that a simulated server can move it.
    return discord.utils.utcnow().timestamp()
