"""Where the operator's settings put the automatic backups."""

from pathlib import Path

from bot.app.settings import Settings
from bot.storage.backups import Backups
from bot.storage.opening import is_postgres


def backups_of(settings: Settings) -> Backups | None:
    """None on PostgreSQL, which has its own tools, and when they are switched off."""
    if is_postgres(settings.database) or settings.backups == "off":
        return None
    return Backups(Path(settings.database), Path(settings.backups) if settings.backups else None)
