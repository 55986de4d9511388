"""Which servers a process looks after."""

from typing import NamedTuple


class Shards(NamedTuple):
    total: int
    ids: frozenset[int]

    def of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.total

    @property
    def condition(self) -> str:
        """Whether a row's guild_id is in these shards, as SQL."""
        ids = ", ".join(f"{shard:d}" for shard in sorted(self.ids)) or "-1"
        return f"(guild_id >> 22) % {self.total:d} IN ({ids})"
