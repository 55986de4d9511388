"""A SQLite database as a file: claiming it, inspecting it and copying it."""

import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal

from filelock import BaseFileLock, FileLock, Timeout

from bot.storage.database import UnusableDatabase
from bot.storage.migrate import VERSION, check_version, has_schema
from bot.storage.posts import REDRAW_BOARDS

PAGES_A_FLUSH = 1000
MEGABYTE = 2**20
# A backup is made before an upgrade too, so it may be of an earlier schema.
REDRAW_BEFORE_8 = "UPDATE games SET shown = 0 WHERE slot IS NOT NULL"
TAKEN = (
    "Another questbot process is using {path}. Stop it first, "
    "or give this one its own QUESTBOT_DATABASE."
)
TABLE_NAMES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'"


def locate(path: Path) -> Path:
    """The file's one true path, so that a link to it cannot dodge the claim."""
    try:
        path = path.expanduser().resolve()
        is_folder, has_folder = path.is_dir(), path.parent.is_dir()
    except (OSError, RuntimeError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise UnusableDatabase(
            f"{path} cannot be reached ({why}). Check the path and its permissions."
        ) from None
    if is_folder:
        raise UnusableDatabase(f"{path} is a folder. Name a file, such as {path / 'questbot.db'}.")
    if not has_folder:
        raise UnusableDatabase(f"The folder {path.parent} does not exist. Create it first.")
    return path


def claim(path: Path, if_taken: str = TAKEN) -> BaseFileLock:
    """Keep other bot processes out. The system frees the lock if this one dies."""
    lock = FileLock(f"{path}.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise UnusableDatabase(if_taken.format(path=path)) from None
    except OSError as error:
        raise UnusableDatabase(
            f"Nothing can be written in {path.parent} ({error.strerror}). "
            "Mend its permissions, or set QUESTBOT_DATABASE to another place."
        ) from None
    return lock


def inspect(path: Path, *, check: Literal["quick", "integrity"] | None = "quick") -> int:
    """The schema version of a sound database, or 0 for none yet. It only reads."""
    if not path.exists():
        return 0
    try:
        with closing(_read_only(path)) as connection:
            if check:
                [(verdict,)] = connection.execute(f"PRAGMA {check}_check(1)").fetchall()
                if verdict != "ok":
                    raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            tables = {name for (name,) in connection.execute(TABLE_NAMES)}
            if not has_schema(tables):
                return 0
            [(version,)] = connection.execute(VERSION)
    except sqlite3.OperationalError as error:
        raise UnusableDatabase(
            f"{path} cannot be read ({error}), and was left untouched. "
            "Check its permissions, and that no other program has it open."
        ) from error
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise UnusableDatabase(
            f"{path} is damaged or is not a database ({error}), and was left untouched. "
            "Restore a backup with `questbot restore`, or move it aside to start afresh."
        ) from error
    check_version(tables, version)
    return int(version)


def size(path: Path) -> int:
    """In bytes, with its log."""
    total = 0
    for file in (path, Path(f"{path}-wal")):
        with suppress(FileNotFoundError):
            total += file.stat().st_size
    return total


def free_space(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def back_up(path: Path, copy: Path, between_steps: Callable[[], None] = lambda: None) -> None:
    """Write a consistent copy, even while the bot is playing. It appears whole or not at all.

    `between_steps` may raise to abandon it.
    """
    path, copy = locate(path), locate(copy)
    if not (version := inspect(path)):
        raise UnusableDatabase(f"There is no database at {path}. Check QUESTBOT_DATABASE.")
    if copy.exists():
        raise UnusableDatabase(f"{copy} already exists. Choose a new name.")
    if size(path) > free_space(copy.parent):
        raise UnusableDatabase(
            f"The disk of {copy.parent} has no room for {size(path) // MEGABYTE + 1} MB. "
            "Free some, or choose another place."
        )
    partial = copy.with_name(f"{copy.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)  # it holds the seeds of running games
        with closing(_read_only(path)) as source, closing(sqlite3.connect(partial)) as target:
            _copy_gently(source, target, partial, between_steps)
            target.execute("PRAGMA journal_mode=DELETE")  # so that the copy is a single file
            # By the time of a restore the boards in Discord are ahead, and must be drawn again.
            target.execute(REDRAW_BOARDS if version >= 8 else REDRAW_BEFORE_8)
            target.commit()
        inspect(partial, check="integrity")
        partial.replace(copy)
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(f"{copy} could not be written ({error}).") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _copy_gently(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    file: Path,
    between_steps: Callable[[], None],
) -> None:
    """Flushed as it goes: one great flush at the end would hold up the bot's own commits."""
    source.execute("BEGIN")  # one snapshot for every step, or each move would restart the copy
    source.execute(VERSION).fetchall()
    with file.open("r+b") as written:

        def flush(*_: int) -> None:
            os.fsync(written.fileno())
            between_steps()

        source.backup(target, pages=PAGES_A_FLUSH, progress=flush)


def _read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)
