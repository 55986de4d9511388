"""The parts that the cogs share, built once around an open database."""

import inspect
from collections.abc import Awaitable, Callable, Collection, Sequence
from functools import partial
from typing import Any, NamedTuple

import discord

from bot.competitions.kinds import Competition, final_round
from bot.competitions.service import Competitions
from bot.decks.library import DeckLibrary
from bot.games.contract import ActionT, DeckT, ViewT
from bot.games.decks import BaseDeck
from bot.hosting.daily_posts import DailyPosts
from bot.hosting.game_jobs import GameJobs
from bot.hosting.host import Host
from bot.hosting.match_store import ResultHook
from bot.hosting.names import Names
from bot.hosting.outbox import Outbox
from bot.hosting.retention import Presence
from bot.hosting.scheduler import Scheduler
from bot.hosting.server_settings import SettingsStore
from bot.hosting.table_posts import TablePosts
from bot.rankings import scoring
from bot.rankings.archive import Archive
from bot.rankings.champions_role import ChampionsRole
from bot.rankings.seasons import Seasons
from bot.rankings.service import Rankings
from bot.storage.database import Database
from bot.tasks.background import Background
from bot.tasks.request_budget import RequestBudget
from bot.tasks.workers import Workers
from cogs.core.lateness import Lateness
from cogs.matches import roles
from cogs.matches.access import GameAccess
from cogs.matches.details import Details
from cogs.matches.displays import Displays
from cogs.matches.invitations import Invitations
from cogs.matches.pings import Pings
from cogs.matches.posts import Poster
from cogs.matches.presenter import AnyPresenter, Presenter
from cogs.matches.seating import Seating
from cogs.matches.table_links import TableLinks
from cogs.matches.table_threads import TableThreads
from cogs.ui.locales import ServerLanguages
from cogs.ui.reply import Reply
from cogs.ui.sender import Sender
from cogs.ui.taps import Taps

PATIENCE = 3  # seconds for work in hand to finish at shutdown


class GamesSection(NamedTuple):
    title: str
    lines: list[str]  # with none, it is left out


class Services:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        workers: Workers,
        budget: RequestBudget,
        operator_decks: Sequence[BaseDeck],
    ) -> None:
        self.client = client
        self.database = database
        self.workers = workers
        self.budget = budget
        self.background = Background()
        self.sender = Sender()
        self.taps = Taps(_now)
        self.controls: dict[str, tuple[object, Callable[..., Awaitable[None]]]] = {}
        self.presenters: dict[str, AnyPresenter] = {}
        self.library = DeckLibrary(database, operator_decks)
        self.settings = SettingsStore(database)
        self.languages = ServerLanguages(client, self.settings)
        self.rankings = Rankings(database, self.settings, _now)
        self.names = Names(database, _now)
        self.lateness = Lateness()
        self.on_result: list[ResultHook] = [scoring.record]
        self.host = Host(self.library, _now, self.on_result)
        self.scheduler = Scheduler(self.host, self.background)
        self.game_jobs = GameJobs(self.host, self.scheduler, workers)
        self.poster = Poster(client, self.languages, self.sender, _now)
        self.outbox = Outbox(self.host, self.scheduler, budget, self.poster.deliver)
        timed = (self.host, self.scheduler, self.outbox)
        self.daily_posts = DailyPosts(*timed, self.settings)
        self.table_posts = TablePosts(*timed, self.background)
        self.on_result += [self.daily_posts.run_finished, self.table_posts.table_finished]
        self.table_links = TableLinks(self.host, self.poster)
        self.seasons = Seasons(*timed, self.settings)
        self.archive = Archive(database)
        self.champions_role = ChampionsRole(
            self.host, self.scheduler, self.settings, partial(roles.set_role, client, budget)
        )
        self.add_controls(Pings(self.settings))
        self.competitions = Competitions(*timed, self.background, self._thread_name)
        # What other features add to /games, below the member's own games.
        self.games_sections: list[Callable[[Reply], Awaitable[GamesSection]]] = []
        # An unavailable server is still in the cache.
        self.presence = Presence(self.host, self.scheduler, lambda id_: bool(client.get_guild(id_)))
        self.displays = Displays(
            client,
            self.host,
            self.scheduler,
            self.sender,
            self.background,
            budget,
            self.languages,
            self.presenters,
        )

    def add_game(
        self, presenter: Presenter[DeckT, ActionT, ViewT]
    ) -> GameAccess[DeckT, ActionT, ViewT]:
        self.presenters[presenter.book.name] = presenter
        games = GameAccess(presenter.book, self.host, self.displays, self.settings)
        self.add_controls(Details(games, presenter), f"{presenter.book.name}:")
        return games

    def add_seating(self, games: GameAccess[Any, Any, Any], levels: Collection[str]) -> Seating:
        """Lobbies, threads and invitations, for a game of several seats."""
        seating = Seating(games, levels, TableThreads(games, self.table_posts))
        for owner in (seating, Invitations(games, self.table_posts)):
            self.add_controls(owner, f"{games.book.name}:")
        return seating

    def add_controls(self, owner: object, prefix: str = "") -> None:
        """Route clicks to its methods that are marked with `handles`."""
        for _, method in inspect.getmembers(type(owner), inspect.isfunction):
            if name := method.__dict__.get("control"):
                self.controls[prefix + name] = owner, method

    def _thread_name(self, competition: Competition, table: int) -> str:
        tr, name, number = (
            self.languages.of(competition.guild_id),
            competition.name,
            competition.round,
        )
        if number == final_round(competition):
            return tr("Final table · {name}", name=name)
        if final_round(competition):
            return tr("Round {round}, table {n} · {name}", round=number, n=table, name=name)
        return tr("Table {n} · {name}", n=table, name=name)

    async def wind_down(self) -> None:
        await self.background.close(PATIENCE)
        await self.displays.boards.recovery.save()

    async def close(self) -> None:
        self.workers.close()
        self.sender.close()
        await self.database.close()


def _now() -> float:
    # discord.py's clock rather than time.time(), so that a simulated server can move it.
    return discord.utils.utcnow().timestamp()
