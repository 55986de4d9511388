"""Which homes a process looks after. Chats go with shard 0, which is the one that hears DMs."""

from typing import NamedTuple

from bot.storage.homes import Home


class Shards(NamedTuple):
    total: int
    ids: frozenset[int]

    def of(self, guild_id: int) -> int:
        return 0 if Home(guild_id).is_chat else (guild_id >> 22) % self.total

    @property
    def condition(self) -> str:
        """Whether a row's guild_id is in these shards, as SQL."""
        ids = ", ".join(f"{shard:d}" for shard in sorted(self.ids)) or "-1"
        shard = f"CASE WHEN guild_id < 0 THEN 0 ELSE (guild_id >> 22) % {self.total:d} END"
        return f"{shard} IN ({ids})"
