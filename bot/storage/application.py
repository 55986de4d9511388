"""The Discord application that a database belongs to."""

from bot.storage import notes, servers
from bot.storage.database import Database, Reader, UnusableDatabase

NOTE = "application"


async def owner(db: Reader) -> int | None:
    return int(await notes.read(db, NOTE) or 0) or None


async def claim(db: Database, application_id: int) -> None:
    """Another application is in none of these servers, and would take each for a removal."""
    async with db.transaction() as tx:
        if (known := await owner(tx)) is None:
            await notes.write(tx, NOTE, str(application_id))
        elif known != application_id:
            raise UnusableDatabase(mismatch(known, application_id))


def mismatch(known: int, application_id: int) -> str:
    return (
        f"This database belongs to the Discord application {known}, but DISCORD_TOKEN is that of "
        f"{application_id}, so nothing was changed. Put the right token back. To move the bot to "
        f"the new application on purpose, run: questbot move-application {application_id}"
    )


async def move(db: Database, application_id: int, now: float) -> None:
    """Each server waits, with no count towards a purge, until it invites the new bot."""
    async with db.transaction() as tx:
        if await owner(tx) != application_id:
            await notes.write(tx, NOTE, str(application_id))
            await servers.mark_all_left(tx, now)
