"""The services, built once around an open database. Cogs are handed those that they need."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import discord

from bot.alerts.service import Alerts
from bot.app.follow_ups import GameFollowUps
from bot.coach.service import Coach
from bot.competitions.kinds import Competition, final_round
from bot.competitions.service import Competitions
from bot.daily.dealing import Dailies
from bot.daily.posts import DailyPosts
from bot.decks.library import DeckLibrary
from bot.games.contract import ActionT, DeckT, ViewT
from bot.games.decks import BaseDeck
from bot.jobs.scheduler import Scheduler
from bot.matches import retention
from bot.matches.game_jobs import GameJobs
from bot.matches.host import Host
from bot.matches.match_view import AnyMatchView
from bot.messages.ledger import Ledger
from bot.messages.outbox import Outbox
from bot.rankings.archive import Archive
from bot.rankings.champions_role import ChampionsRole
from bot.rankings.seasons import Seasons
from bot.rankings.service import Rankings
from bot.servers.membership import Membership
from bot.servers.names import Names
from bot.servers.server_settings import ServerSettings, SettingsStore
from bot.storage.database import Database, Transaction
from bot.tasks.background import Background
from bot.tasks.request_budget import RequestBudget
from bot.tasks.workers import Workers
from cogs.core.base import Answers
from cogs.delivery.boards import Boards
from cogs.delivery.panels import Panels
from cogs.delivery.redraws import Redraws
from cogs.delivery.writer import Writer
from cogs.matches.access import GameAccess
from cogs.matches.details import Details
from cogs.presenting.presenter import AnyPresenter, Presenter
from cogs.roles import roles
from cogs.tables.invitation_posts import InvitationPosts
from cogs.tables.invitations import Invitations
from cogs.tables.links import TableLinks
from cogs.tables.lobby_settings import LobbySettings
from cogs.tables.seating import Seating
from cogs.tables.solo import SoloGames
from cogs.tables.threads import TableThreads
from cogs.ui.controls import Controls
from cogs.ui.locales import ServerLanguages
from cogs.ui.sender import Sender
from cogs.ui.taps import Taps

PATIENCE = 3  # seconds for work in hand to finish at shutdown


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
        self.controls = Controls()
        self.presenters: dict[str, AnyPresenter] = {}
        self.library = DeckLibrary(database, operator_decks, self._deck_withdrawn)
        self.settings = SettingsStore(database, self._settings_changed)
        self.languages = ServerLanguages(client, self.settings)
        self.rankings = Rankings(database, self.settings, _now)
        names = Names(database, _now)
        self.answers = Answers(self.languages, self.sender, self.background, names, self.controls)
        self.host = Host(self.library, _now)
        self.scheduler = Scheduler(database, _now, self.background)
        self.game_jobs = GameJobs(self.host, self.scheduler, workers, self._drafted)
        self.outbox = Outbox(database, _now)
        self.ledger = Ledger(database, self.scheduler, self.background)
        self.writer = Writer(
            client,
            self.ledger,
            self.scheduler,
            budget,
            self.languages,
            self.sender,
            self.channel_deleted,
        )
        self.panels = Panels(
            self.presenters, _now, self.sender, self.background, self.rankings.daily_record
        )
        self.boards = Boards(
            self.host, self.outbox, self.writer, self.presenters, self.panels.follows
        )
        self.redraws = Redraws(self.writer, self.boards, self.panels, budget, self.background)
        timed = (self.host, self.scheduler, self.outbox)
        self.dailies = Dailies(self.host, workers)
        self.daily_posts = DailyPosts(*timed, self.settings)
        TableLinks(self.host, self.writer)
        self.invitation_posts = InvitationPosts(self.host, self.outbox, self.writer)
        self.seasons = Seasons(*timed)
        self.coach = Coach(self.host, self.scheduler, workers, self.background)
        self.archive = Archive(database)
        self.champions_role = ChampionsRole(
            self.host, self.scheduler, partial(roles.set_role, client, budget)
        )
        self.competitions = Competitions(*timed, self.background, self._thread_name)
        self.membership = Membership(database, self.scheduler, self.settings)
        self.alerts = Alerts(self.host, self.scheduler)
        self.host.follow_ups = GameFollowUps(
            self.outbox,
            self.scheduler,
            self.game_jobs,
            self.daily_posts,
            self.competitions.games,
            self.competitions.progress,
            self.coach,
            self.redraws,
            self.alerts,
        )

    async def _settings_changed(
        self, tx: Transaction, guild_id: int, old: ServerSettings, new: ServerSettings
    ) -> None:
        await self.daily_posts.settings_changed(tx, guild_id, old, new)
        await self.seasons.settings_changed(tx, guild_id, old, new)
        await self.champions_role.settings_changed(tx, guild_id, old, new)

    def _deck_withdrawn(self, guild_id: int, deck_hash: str) -> None:
        self.coach.deck_withdrawn(guild_id, deck_hash)

    def _drafted(self, match: AnyMatchView) -> object | None:
        return self.presenters[match.book.name].drafted(match)

    def add_game(
        self, presenter: Presenter[DeckT, ActionT, ViewT]
    ) -> GameAccess[DeckT, ActionT, ViewT]:
        self.presenters[presenter.book.name] = presenter
        games = GameAccess(
            presenter.book, self.host, self.settings, self.boards, self.panels, self.redraws
        )
        self.controls.add(Details(games, presenter), f"{presenter.book.name}:")
        return games

    def add_seating(self, games: GameAccess[Any, Any, Any]) -> Seating:
        """Lobbies, threads and invitations, for a game of several seats."""
        solo = SoloGames(games, self.rankings)
        seating = Seating(games, TableThreads(games, self.outbox, self.writer), solo)
        invitations = Invitations(games, self.languages, self.invitation_posts)
        for owner in (seating, solo, invitations, LobbySettings(games)):
            self.controls.add(owner, f"{games.book.name}:")
        return seating

    def _thread_name(self, competition: Competition, table: int) -> str:
        tr, name, number = (
            self.languages.of(competition.guild_id, competition.language),
            competition.name,
            competition.round,
        )
        if number == final_round(competition):
            return tr("Final table · {name}", name=name)
        if final_round(competition):
            return tr("Round {round}, table {n} · {name}", round=number, n=table, name=name)
        return tr("Table {n} · {name}", n=table, name=name)

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        await self.competitions.signup.channel_deleted(guild_id, channel_id)
        await retention.close_games(self.host, "unreachable", guild_id, channel_id)

    async def finish_work(self) -> None:
        await self.background.close(PATIENCE)
        await self.scheduler.outages.record(listen=False)
        await self.ledger.save_marks()

    async def close(self) -> None:
        self.workers.close()
        self.sender.close()
        await self.database.close()


def _now() -> float:
    # discord.py's clock rather than time.time(), so that a simulated server can move it.
    return discord.utils.utcnow().timestamp()
