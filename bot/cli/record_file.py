"""Reading a game's record from a file, for the commands that take one."""

import json
import multiprocessing
from multiprocessing.pool import ThreadPool
from pathlib import Path

from bot.cli.report import fail
from bot.games import records
from bot.games.catalog import RULEBOOKS

MAX_BYTES = 20 * 1024 * 1024  # a long game's record is about 30 KB
PATIENCE = 10  # seconds to play a record again; a real game takes hundredths of one


def load_record(file: Path) -> records.Record:
    """A record that has been played again and found to fit. Any other ends the command."""
    try:
        record = records.read_record(_text(file), RULEBOOKS)
        with ThreadPool(1) as pool:  # which can be left behind, should the deck stall the engine
            pool.apply_async(records.verify, (record,)).get(PATIENCE)
    except multiprocessing.TimeoutError:
        slow = f"It takes over {PATIENCE} seconds to play, which no real game does."
        fail(f"{file}: {slow} {records.SUSPECT}")
    except UnicodeDecodeError:
        fail(f"{file}: is not text in UTF-8. Download the record again from /replay.")
    except records.BadRecord as problem:
        fail(f"{file}: {problem}")
    return record


def _text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"{file}: cannot be read: {error.strerror}.")
    if len(data) > MAX_BYTES:
        fail(f"{file}: is over {MAX_BYTES // 2**20} MB, too large to be a record.")
    return data.decode(json.detect_encoding(data))
