"""Each bot process's latest word on its own health, for `questbot status` and `health`."""

from collections.abc import Iterable

from pydantic import BaseModel

from bot.storage import notes
from bot.storage.database import Reader, Transaction

PREFIX = "health/"
STALE_AFTER = 45  # seconds


class HealthReport(BaseModel, frozen=True):
    at: float
    version: str
    problems: tuple[str, ...]

    def is_fresh(self, now: float) -> bool:
        return abs(now - self.at) < STALE_AFTER


def process_name(shard_ids: Iterable[int] | None) -> str:
    return ",".join(map(str, shard_ids)) if shard_ids else "all"


async def save(tx: Transaction, process: str, report: HealthReport) -> None:
    await notes.write(tx, PREFIX + process, report.model_dump_json())


async def drop(tx: Transaction, process: str) -> None:
    await notes.drop(tx, PREFIX + process)


async def read_all(db: Reader) -> dict[str, HealthReport]:
    found = await notes.under(db, PREFIX)
    return {name: HealthReport.model_validate_json(found[name]) for name in sorted(found)}
