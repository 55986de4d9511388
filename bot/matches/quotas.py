"""How many games one member may open, so that nobody floods a server. All are per server."""

import math
from collections.abc import Callable

from bot.games.contract import Refusal
from bot.i18n import plural_phrase
from bot.storage import games
from bot.storage.database import Database
from bot.tasks.rate_limit import RateLimit

OPEN_GAMES = 20
STARTS = {60: 10, 3600: 100}  # the most in so many seconds


class Quotas:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._clock = clock
        self._starts = RateLimit(STARTS, clock)

    async def allow_start(self, guild_id: int, member_id: int) -> None:
        """Count it, or refuse it. A refused start is not counted."""
        if await games.holds_channel_games(self._database, guild_id, member_id, OPEN_GAMES):
            raise Refusal(
                "You have {n} games open in this server, which is as many as I keep for one "
                "member. Finish or quit one first: /games lists them.",
                n=OPEN_GAMES,
            )
        if until := self._starts.take((guild_id, member_id)):
            seconds = math.ceil(until - self._clock())
            wait = plural_phrase("{n} second", "{n} seconds", seconds)
            if seconds > 90:
                wait = plural_phrase("{n} minute", "{n} minutes", math.ceil(seconds / 60))
            raise Refusal(
                "That is a lot of new games in a short time. You can start another in {wait}, "
                "and those that you have go on as usual.",
                wait=wait,
            )
