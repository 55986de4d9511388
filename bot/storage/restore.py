"""Putting a backup in the place of a SQLite database, which is set aside and never deleted."""

import os
import re
import sys
import tempfile
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.storage import sqlite_file
from bot.storage.database import UnusableDatabase

# A log that stayed behind would be replayed into the restored file, and damage it.
PARTS = ("", "-wal", "-shm", "-journal")


def restore(backup: Path, path: Path, confirm: Callable[[], object]) -> Path | None:
    """Gives the folder of the database that was set aside. `confirm` may raise to call it off."""
    backup, path = sqlite_file.locate(backup), sqlite_file.locate(path)
    if path.exists() and backup.exists() and backup.samefile(path):
        raise UnusableDatabase(f"{backup} is the bot's own database. Name a backup of it.")
    _check(backup)
    claim = sqlite_file.claim(path, if_taken="The bot is running on {path}. Stop it first.")
    staged = Path(f"{path}.restoring")
    try:
        confirm()
        staged.unlink(missing_ok=True)
        sqlite_file.back_up(backup, staged)
        _hand_to_the_bot(path, staged, Path(claim.lock_file))
        return _swap(path, staged)
    except OSError as error:
        raise UnusableDatabase(f"Nothing was restored: {error}.") from error
    finally:
        staged.unlink(missing_ok=True)
        claim.release()


def _check(backup: Path) -> None:
    try:
        if sqlite_file.inspect(backup, check="integrity"):
            return
    except UnusableDatabase as error:
        # The rest of the message is advice about the bot's own database.
        cause = re.split(r", (?:and|so it) was left untouched", str(error))[0]
        raise UnusableDatabase(f"{cause}. Nothing was restored.") from error
    raise UnusableDatabase(f"There is no database at {backup}. Nothing was restored.")


def _hand_to_the_bot(path: Path, *files: Path) -> None:
    """Restored by root, a private file would shut the bot's own user out."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = (path if path.exists() else path.parent).stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _swap(path: Path, staged: Path) -> Path | None:
    present = [file for part in PARTS if (file := Path(f"{path}{part}")).exists()]
    if not present:
        staged.rename(path)
        return None
    prefix = f"{path.name}.replaced-{datetime.now(UTC):%Y-%m-%d}-"
    aside = Path(tempfile.mkdtemp(prefix=prefix, dir=path.parent))
    try:
        _hand_to_the_bot(path, aside)
        for file in present:
            file.rename(aside / file.name)
        staged.rename(path)
    except BaseException:
        for file in aside.iterdir():
            file.rename(path.parent / file.name)
        aside.rmdir()
        raise
    return aside
