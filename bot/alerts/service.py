"""One DM for a wait, however many games it is for.

The message is kept up to date by edits, which do not notify, for as long as anything that it lists
still waits. After that it is deleted, and the next wait brings a new one.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from bot.alerts.waits import Wait, waits_for
from bot.jobs.scheduler import Job, Scheduler
from bot.matches.deadlines import HOUR
from bot.matches.host import Host
from bot.matches.match import AnyMatch, Home
from bot.storage import alerts, jobs
from bot.storage.alerts import ALERT
from bot.storage.alerts import Alert as Alert
from bot.storage.database import Transaction

RECHECK = HOUR  # for a wait that ends with no game changing, as when a round is called off
RETRY = 300  # seconds


class DmsClosed(Exception):
    """Discord will not deliver to that member. Asking again could get the bot's address banned."""


class Undelivered(Exception):
    """A failure that passes by itself."""


class Courier(ABC):
    """Each method may raise DmsClosed or Undelivered."""

    @abstractmethod
    async def send(self, alert: Alert, waits: Sequence[Wait]) -> int:
        """Gives the message's id. Sent twice in a few minutes, it is one message."""

    @abstractmethod
    async def edit(self, alert: Alert, message_id: int, waits: Sequence[Wait]) -> None: ...

    @abstractmethod
    async def delete(self, alert: Alert, message_id: int) -> None: ...


class Alerts:
    def __init__(self, host: Host, scheduler: Scheduler) -> None:
        self._host, self._database = host, host.database
        self._scheduler = scheduler

    def deliver_by(self, courier: Courier) -> None:
        self._courier = courier
        self._scheduler.handlers[ALERT] = self._check

    async def are_on(self, member_id: int) -> bool:
        return await alerts.read(self._database, member_id) is not None

    async def switch_on(self, member_id: int, dm: Home, language: str) -> None:
        async with self._database.transaction() as tx:
            await alerts.add(tx, Alert(member_id, dm.key, language))
            await self._check_soon(tx, {member_id})

    async def switch_off(self, member_id: int) -> None:
        async with self._database.transaction() as tx:
            await alerts.drop(tx, member_id)

    async def game_opened(self, tx: Transaction, match: AnyMatch) -> None:
        if match.origin.refereed:
            await self._check_soon(tx, {member.id for member in match.members.values()})

    async def game_changed(self, tx: Transaction, match: AnyMatch, before: dict[str, int]) -> None:
        """`before` is the notices that it had."""
        if match.details.pace == "relaxed" or match.origin.refereed:
            seats = {seat for _, seat in match.notices.items() ^ before.items()}
            await self._check_soon(tx, {m.id for seat, m in match.members.items() if seat in seats})

    async def _check_soon(self, tx: Transaction, member_ids: set[int]) -> None:
        for job in await alerts.check_soon(tx, member_ids, self._host.clock()):
            self._scheduler.expect(job)

    async def _check(self, job: Job) -> None:
        alert, again_in = await alerts.read(self._database, job.key), None
        try:
            if alert and await self._tell(alert):
                again_in = RECHECK
        except DmsClosed:
            await self.switch_off(job.key)
        except Undelivered:
            again_in = RETRY
        async with self._database.transaction() as tx:
            if await jobs.finish(tx, job) and again_in:
                await jobs.put(tx, job._replace(due_at=self._host.clock() + again_in))
        self._scheduler.look()

    async def _tell(self, alert: Alert) -> bool:
        """Whether anything waits."""
        waits = await waits_for(self._host, alert.member_id)
        keys, told = [wait.key for wait in waits], alert.told.split()
        if keys == told:
            return bool(waits)
        if alert.message_id and set(keys) & set(told):
            await self._courier.edit(alert, alert.message_id, waits)
        else:
            if alert.message_id:
                await self._courier.delete(alert, alert.message_id)
            sent = await self._courier.send(alert, waits) if waits else None
            alert = alert._replace(message_id=sent)
        async with self._database.transaction() as tx:
            await alerts.save_told(tx, alert._replace(told=" ".join(keys)))
        return bool(waits)
