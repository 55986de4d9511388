"""Everything that follows from a change to a game, in the order in which it happens."""

from dataclasses import dataclass

from bot.alerts.service import Alerts
from bot.coach.service import Coach
from bot.competitions.games import RoundGames
from bot.competitions.progress import Progress
from bot.daily.posts import DailyPosts
from bot.jobs.scheduler import Scheduler
from bot.matches.game_jobs import GameJobs
from bot.matches.match import AnyMatch
from bot.matches.match_store import Before, FollowUps
from bot.messages import game_posts, table_posts
from bot.messages.outbox import Outbox
from bot.rankings import scoring
from bot.storage.database import Transaction
from cogs.delivery.redraws import Redraws


@dataclass
class GameFollowUps(FollowUps):
    outbox: Outbox
    scheduler: Scheduler
    game_jobs: GameJobs
    daily_posts: DailyPosts
    round_games: RoundGames
    race_progress: Progress
    coach: Coach
    redraws: Redraws
    alerts: Alerts

    async def opened(self, tx: Transaction, match: AnyMatch) -> None:
        await self.round_games.opened(tx, match)
        await game_posts.opened(self.outbox, tx, match)
        await self.alerts.game_opened(tx, match)
        await table_posts.changed(self.outbox, tx, match)

    async def changed(self, tx: Transaction, match: AnyMatch, before: Before) -> None:
        if match.over and not before.over:
            if scoring.has_result(match):
                await scoring.record(tx, match)
                await self.daily_posts.result_recorded(tx, match)
            await self.round_games.ended(tx, match)
        await game_posts.changed(tx, match, before.notices)
        await self.alerts.game_changed(tx, match, before.notices)
        await table_posts.changed(self.outbox, tx, match)

    def committed(self, match: AnyMatch) -> None:
        self.redraws.committed(match)
        self.game_jobs.expect(match)
        self.race_progress.run_changed(match)
        self.coach.run_changed(match)
        if match.over or table_posts.is_news(match):  # posts or jobs may have been stored with it
            self.scheduler.look()
        if self.observer:
            self.observer(match)

    def failed(self, game_id: int) -> None:
        self.scheduler.storage_failed(game_id)
        self.redraws.check_later(game_id)
