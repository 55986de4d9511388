"""The members and servers that the operator has blocked, held in memory for every interaction."""

from bot.storage import orders
from bot.storage.database import Reader


class Blocklist:
    members: frozenset[int] = frozenset()
    servers: frozenset[int] = frozenset()

    async def load(self, db: Reader) -> None:
        blocks = await orders.standing(db, "block")
        self.members = frozenset(each.id for each in blocks if each.whom == "member")
        self.servers = frozenset(each.id for each in blocks if each.whom == "server")
