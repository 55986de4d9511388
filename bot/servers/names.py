"""What members are called: a name that shows, is their present one, and is nobody else's."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from cachetools import TTLCache

from bot.i18n.letters import legible
from bot.storage import members
from bot.storage.database import Database, StorageError

REMEMBERED, REMEMBERED_FOR = 10_000, 600  # members, and seconds


class Names:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self._database = database
        self._settled: TTLCache[tuple[int, int], tuple[str, str]] = TTLCache(
            REMEMBERED, REMEMBERED_FOR, clock
        )

    async def present(self, guild_id: int, member_id: int, names: Sequence[str]) -> str:
        """`names` are Discord's for them, best first, and end with the username, which is unique.

        The stored name follows. Nothing is stored about someone who has never played.
        """
        wanted = next((name for name in names if legible(name)), names[-1])
        known, name = self._settled.get((guild_id, member_id), (None, wanted))
        if known == wanted:
            return name
        name = wanted
        with suppress(StorageError):  # whatever the member came for will say so
            stored, taken = await members.look_up(self._database, guild_id, member_id, wanted)
            if taken:
                name = f"{wanted} ({names[-1]})"
            if stored is not None:
                if stored != (name, legible(name)):
                    async with self._database.transaction() as tx:
                        await members.rename(tx, guild_id, member_id, name)
                self._settled[guild_id, member_id] = wanted, name
        return name

    async def stored(self, guild_id: int, member_id: int) -> str | None:
        stored, _ = await members.look_up(self._database, guild_id, member_id, "")
        return stored[0] if stored else None
