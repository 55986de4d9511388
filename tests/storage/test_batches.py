import asyncio
from functools import partial

from bot.storage import servers
from bot.storage.batches import Batches
from bot.storage.database import StorageError
from tests.harness.databases import rows


async def test_writes_share_a_commit_and_one_that_fails_takes_no_other_with_it(db, monkeypatch):
    begun, transaction = [], db.transaction
    monkeypatch.setattr(db, "transaction", lambda: begun.append(1) or transaction())
    batches = Batches(db)

    async def enrol(*ids):
        writes = (batches.save(partial(servers.enrol, guild_id=each)) for each in ids)
        return await asyncio.gather(*writes, return_exceptions=True)

    assert (await enrol(1, 2, 3), len(begun)) == ([None] * 3, 1)
    assert [type(each) for each in await enrol(4, 2**63, 5)] == [
        type(None),
        StorageError,
        type(None),
    ]
    assert await rows(db, "SELECT COUNT(*) FROM servers") == [(5,)]
