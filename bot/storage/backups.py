"""The automatic backups of a SQLite database: one each day, and one before a migration."""

import asyncio
import logging
import os
import re
import threading
from contextlib import suppress
from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from bot.storage import sqlite_file
from bot.storage.database import UnusableDatabase
from bot.storage.sqlite_file import MEGABYTE

log = logging.getLogger(__name__)

KEPT_DAYS = 7  # the privacy page promises this
RESERVE = 256 * MEGABYTE  # that a backup leaves free, so that moves can still be saved
LOOK_EVERY, RETRY_AFTER = 60, 3600  # seconds


class Backup(NamedTuple):
    day: date
    made_at: float
    file: Path


class Abandoned(Exception):
    """The bot is stopping."""


class Backups:
    """It touches only files that it named itself, so the folder may hold others."""

    def __init__(self, database: Path, folder: Path | None = None) -> None:
        self.database = sqlite_file.locate(database)
        self.folder = (folder or Path(f"{self.database}.backups")).resolve()
        self._names = re.compile(
            rf"{re.escape(self.database.stem)}\.auto-(\d{{4}}-\d\d-\d\d)(-before-upgrade)?\.db"
        )
        self._stopping = threading.Event()

    def listed(self) -> list[Backup]:
        """Oldest first."""
        found = []
        for file in self._files():
            if named := self._names.fullmatch(file.name):
                with suppress(ValueError, FileNotFoundError):
                    found.append(Backup(date.fromisoformat(named[1]), file.stat().st_mtime, file))
        return sorted(found)

    def refuse_a_fresh_start(self) -> None:
        """A week of backups of an empty database would push out all that is left of the old one."""
        if (kept := self.listed()) and not sqlite_file.size(self.database):
            raise UnusableDatabase(
                f"{self.database} is missing, but it has backups. To bring it back, run: questbot "
                f"restore {kept[-1].file}\nTo start afresh, move the backups out of {self.folder}."
            )

    def check_folder(self) -> None:
        """Raises unless a backup could be made now. It changes nothing."""
        place = self.folder if self.folder.exists() else self.folder.parent
        if not (place.is_dir() and os.access(place, os.W_OK)):
            raise UnusableDatabase(
                f"No backup can be written in {self.folder}. Create that folder and give it to the "
                "bot's user, or set QUESTBOT_BACKUPS to another."
            )
        short = self._shortfall(place)
        if short > sum(each.file.stat().st_size for each in self.listed()[:-1]):
            raise UnusableDatabase(
                f"The disk of {self.folder} is too full for a backup. Free "
                f"{short // MEGABYTE + 1} MB, or set QUESTBOT_BACKUPS to a folder on another disk."
            )

    def before_upgrade(self) -> None:
        try:
            file = self._make(_today(), "-before-upgrade")
        except UnusableDatabase as error:
            raise UnusableDatabase(
                f"The database was not upgraded, since it could not be backed up first. {error} "
                "To upgrade without a backup, set QUESTBOT_BACKUPS=off."
            ) from error
        log.info("Backed up the database to %s before upgrading it", file)

    def daily(self, today: date) -> None:
        """Make today's if it is missing, and drop those of a week ago, but never the newest."""
        try:
            if not any(each.file == self._file(today, "") for each in self.listed()):
                log.info("Backed up the database to %s", self._make(today, ""))
        finally:
            # Those from the future were made while the clock was wrong.
            by_age = sorted(self.listed(), key=lambda each: abs(today - each.day))
            for each in by_age[1:]:
                if abs(today - each.day).days >= KEPT_DAYS:
                    each.file.unlink(missing_ok=True)

    async def keep_making(self) -> None:
        try:
            while True:
                try:
                    await asyncio.to_thread(self.daily, _today())
                except Exception as error:  # the games matter more than their backup
                    log.error("The daily backup failed, and is tried again in an hour. %s", error)
                    await asyncio.sleep(RETRY_AFTER)
                await asyncio.sleep(LOOK_EVERY)
        finally:
            self._stopping.set()

    def _files(self) -> list[Path]:
        try:
            return list(self.folder.iterdir())
        except OSError:  # making one will say why
            return []

    def _file(self, day: date, suffix: str) -> Path:
        return self.folder / f"{self.database.stem}.auto-{day}{suffix}.db"

    def _make(self, day: date, suffix: str) -> Path:
        file = self._file(day, suffix)
        fresh = file.with_name(f"{file.name}.new")  # an upgrade may be tried twice in a day
        try:
            for each in self._files():  # left by a crash
                name, unfinished, _ = each.name.rpartition(".new")
                if unfinished and self._names.fullmatch(name):
                    each.unlink()
            self.check_folder()
            self.folder.mkdir(mode=0o700, exist_ok=True)
            self._make_room()
            sqlite_file.back_up(self.database, fresh, self._unless_stopping)
            fresh.replace(file)
        except OSError as error:
            raise UnusableDatabase(
                f"Nothing can be written in {self.folder} ({error.strerror}). "
                "Mend that, or set QUESTBOT_BACKUPS to another folder."
            ) from error
        return file

    def _make_room(self) -> None:
        """The oldest give way, but never the newest."""
        for each in self.listed()[:-1]:
            if self._shortfall(self.folder) > 0:
                log.warning("The disk is nearly full, so %s makes way for a new backup", each.file)
                each.file.unlink()

    def _shortfall(self, place: Path) -> int:
        return sqlite_file.size(self.database) + RESERVE - sqlite_file.free_space(place)

    def _unless_stopping(self) -> None:
        if self._stopping.is_set():
            raise Abandoned


def _today() -> date:
    return datetime.now(UTC).date()
