"""Which servers a process looks after."""

from typing import NamedTuple


class Shards(NamedTuple):
    total: int
    ids: frozenset[int]

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.total

    def hold(self, guild_id: int) -> bool:
        return self.of(guild_id) in self.ids

    @property
    def condition(self) -> str:
        """`hold`, as SQL on a guild_id column."""
        ids = ", ".join(f"{shard:d}" for shard in sorted(self.ids)) or "-1"
        return f"(guild_id >> 22) % {self.total:d} IN ({ids})"
