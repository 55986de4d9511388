"""Writing to a member's DM. These are not posts: a refusal ends them, and is never tried again."""

import hashlib
import logging
import secrets
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass

import discord

from bot.alerts.service import Alert, Courier, DmsClosed, Undelivered
from bot.alerts.waits import Wait
from bot.competitions.kinds import Competition
from bot.i18n import Translator, translator
from bot.matches.match import Home
from bot.tasks.request_budget import RequestBudget, Urgency
from cogs.competitions.boards import LISTED_NAME, CompetitionBoards
from cogs.delivery.boards import Boards
from cogs.presenting.alerts import stop_button
from cogs.ui import errors
from cogs.ui.notice import Notice
from cogs.ui.screen import lines
from cogs.ui.text import countdown, small

log = logging.getLogger(__name__)

LISTED = 8  # waits, which keeps it within a plain message's length
OPENING_TOO_FAST = 40003


@dataclass
class DirectMessages(Courier):
    client: discord.Client
    budget: RequestBudget
    boards: Boards
    events: CompetitionBoards

    async def greet(self, tr: Translator, member_id: int) -> Home:
        """Discord has no way to ask whether a DM would arrive, other than to send one."""
        words = tr(
            "🔔 I will tell you here when a relaxed table or a round of an event awaits you."
        )
        async with _delivering():
            channel = await self.client.create_dm(discord.Object(member_id))
            await Notice(words, (stop_button(tr),)).post(channel, secrets.token_hex(12))
        return Home.chat(channel.id)

    async def send(self, alert: Alert, waits: Sequence[Wait]) -> int:
        purpose = f"{alert.guild_id}/{alert.message_id}/{[wait.key for wait in waits]}"
        notice, nonce = await self._notice(alert, waits), hashlib.sha256(purpose.encode())
        async with self._turn(alert) as channel:
            return await notice.post(channel, nonce.hexdigest()[:24])

    async def edit(self, alert: Alert, message_id: int, waits: Sequence[Wait]) -> None:
        notice = await self._notice(alert, waits)
        async with self._turn(alert) as channel:
            with _unless_gone():
                await notice.reword(channel.get_partial_message(message_id))

    async def delete(self, alert: Alert, message_id: int) -> None:
        async with self._turn(alert) as channel:
            with _unless_gone():
                await channel.get_partial_message(message_id).delete()

    @asynccontextmanager
    async def _turn(self, alert: Alert) -> AsyncIterator[discord.PartialMessageable]:
        async with self.budget.turn(alert.guild_id, Urgency.BULK), _delivering():
            yield self.client.get_partial_messageable(Home(alert.guild_id).discord_id)

    async def _notice(self, alert: Alert, waits: Sequence[Wait]) -> Notice:
        tr, more = translator(alert.language), len(waits) - LISTED
        heading = tr.plural(
            "🔔 **{n} game awaits you.**", "🔔 **{n} games await you.**", len(waits)
        )
        listed = [await self._line(tr, wait) for wait in waits[:LISTED]]
        rest = small(tr("And {n} more.", n=more)) if more > 0 else None
        return Notice(lines(heading, *listed, rest), (stop_button(tr),))

    async def _line(self, tr: Translator, wait: Wait) -> str:
        """Discord shows a bare link as its server and channel."""
        if isinstance(at := wait.at, Competition):
            title, link = self.events.title(tr, at, LISTED_NAME), await self.events.link(at)
        else:
            title, link = tr(at.book.title), await self.boards.address(at)
        return lines(f"{title} · {tr('deadline: {when}', when=countdown(wait.deadline))}", link)


@contextmanager
def _unless_gone() -> Iterator[None]:
    try:
        yield
    except discord.NotFound as error:
        if error.code != errors.UNKNOWN_MESSAGE:
            raise


@asynccontextmanager
async def _delivering() -> AsyncIterator[None]:
    try:
        yield
    except errors.FAILURES as error:
        log.info("A DM was not delivered: %s", error)
        passing = errors.code(error) in (OPENING_TOO_FAST, errors.UNKNOWN_MESSAGE)
        raise (Undelivered if passing or errors.is_passing(error) else DmsClosed) from error
