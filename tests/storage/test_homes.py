import re
from pathlib import Path

from bot.storage import jobs
from bot.storage.homes import Home
from bot.storage.jobs import Job
from bot.storage.shards import Shards

ROOT = Path(__file__).parents[2]


async def test_a_chats_jobs_go_to_shard_0_and_a_servers_to_its_own(db):
    homes = [make(n << 22) for n in range(1, 7) for make in (Home.chat, Home.server)]
    async with db.transaction() as tx:
        for number, home in enumerate(homes):
            await jobs.put(tx, Job(home.key, "any", number, 1))
    for number in range(3):
        shards = Shards(3, frozenset({number}))
        found = {job.guild_id for job in await jobs.earliest(db, shards, 100)}
        assert found == {home.key for home in homes if shards.of(home.key) == number}
        assert sum(Home(key).is_chat for key in found) == (0 if number else 6)


def test_only_one_module_asks_an_interaction_for_its_server():
    asking = {
        path.relative_to(ROOT).as_posix()
        for folder in ("bot/app", "cogs")
        for path in (ROOT / folder).rglob("*.py")
        if re.search(r"interaction\.guild_id", path.read_text(encoding="utf-8"))
    }
    assert asking == {"cogs/ui/homes.py"}
