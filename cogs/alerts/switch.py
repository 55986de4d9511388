"""Asking for the DMs, and stopping them."""

from collections.abc import Callable

from bot.alerts.service import Alerts, DmsClosed, Undelivered
from bot.games.contract import Refusal
from bot.tasks.rate_limit import RateLimit
from cogs.alerts.direct_messages import DirectMessages
from cogs.presenting.alerts import OFF, ON, switch_button
from cogs.ui.controls import handles
from cogs.ui.reply import Reply
from cogs.ui.screen import row, screen
from cogs.ui.text import time_of_day

TRIES = {600: 3}  # in so many seconds. Each refused DM counts towards a ban of the bot's address.


class AlertSwitch:
    def __init__(self, alerts: Alerts, dms: DirectMessages, clock: Callable[[], float]) -> None:
        self._alerts, self._dms = alerts, dms
        self._tries = RateLimit(TRIES, clock)

    @handles(ON)
    async def on_ask(self, reply: Reply) -> None:
        tr, member_id = reply.tr, reply.member.id
        if not await self._alerts.are_on(member_id):
            if until := self._tries.take(member_id):
                await reply.private(tr("You can ask again after {time}.", time=time_of_day(until)))
                return
            await self._switch_on(reply)
        words = tr(
            "🔔 I will send you a DM when a relaxed table or a round of an event has waited two "
            "minutes for you, in any server."
        )
        await reply.private(screen(words, row(switch_button(tr, are_on=True))))

    async def _switch_on(self, reply: Reply) -> None:
        try:
            dm = await self._dms.greet(reply.tr, reply.member.id)
        except DmsClosed:
            raise Refusal(
                "Discord will not let me send you a DM. Allow Direct Messages in this server's "
                "Privacy Settings, then ask again. Until then I mention you in the channel."
            ) from None
        except Undelivered:
            raise Refusal("Discord did not take the DM. Try again in a minute.") from None
        await self._alerts.switch_on(reply.member.id, dm, reply.tr.language)
        reply.saved = True

    @handles(OFF)
    async def on_stop(self, reply: Reply) -> None:
        await self._alerts.switch_off(reply.member.id)
        reply.saved = True
        words = reply.tr("🔕 I will send you no more DMs. I still mention you in the channel.")
        await reply.private(screen(words, row(switch_button(reply.tr, are_on=False))))
