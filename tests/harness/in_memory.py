"""simcord's own environment: the bot with no sockets, on a simulated clock. It is the quickest."""

import simcord

from bot.tasks import request_budget

LONG_TIMER = 4  # seconds
# On a slow machine this timer would fire in real time, and move the simulated clock.
request_budget.LONGEST_TURN = LONG_TIMER + 1


class Simulation(simcord.Env):
    """Two changes to private parts of simcord, which is why its version is pinned."""

    def __init__(self, bot):
        super().__init__(bot, settle_timeout=15)
        self.backend.bot_user.name = "questbot"
        self.locales = {}  # Discord's language for each member who has chosen one, by id
        emit = self.backend.emit
        self.backend.emit = lambda event, payload: emit(event, self._localised(event, payload))

    def _localised(self, event, payload):
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["locale"] = self.locales.get(int(payload["member"]["user"]["id"]), "en-US")
            payload["guild_locale"] = self.backend.guilds[int(payload["guild_id"])].preferred_locale
        return payload

    def _schedule_timer(self, record, *args, **kwargs):
        # simcord holds an action back until timers that are nearly due have fired in real time.
        # Long ones, such as deadlines, are left to the simulated clock alone.
        if record.when - self.backend.clock.elapsed < LONG_TIMER:
            super()._schedule_timer(record, *args, **kwargs)

    async def _settle_internal(self, **options):
        options["idle"] = 0.001  # 50 ms an action otherwise
        await super()._settle_internal(**options)
