"""`questbot verify`: play a record again and check it."""

import multiprocessing
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.report import fail
from bot.decks.textfiles import UnreadableText, decode

MAX_BYTES = 20 * 1024 * 1024  # a long game's record is about 30 KB
PATIENCE = 10  # seconds to play a record again; a real game takes hundredths of one


def verify(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A record from /replay.")],
) -> None:
    """Replay a game's record offline, and confirm its seed's hash and its result."""
    from bot.games import records
    from bot.games.catalog import RULEBOOKS, shipped_decks

    try:
        record = records.read_record(_text(file), RULEBOOKS)
        with ThreadPool(1) as pool:  # which can be left behind, should the deck stall the engine
            pool.apply_async(records.verify, (record,)).get(PATIENCE)
    except multiprocessing.TimeoutError:
        slow = f"It takes over {PATIENCE} seconds to play, which no real game does."
        fail(f"{file}: {slow} {records.SUSPECT}")
    except (records.BadRecord, UnreadableText) as problem:
        fail(f"{file}: {problem}")

    # The hash covers the seed alone, so a reader must be told if the deck could be anything.
    shipped = record.deck.content_hash in (
        deck.content_hash for deck in shipped_decks(record.book.name)
    )
    origin = "as shipped with questbot" if shipped else "not one that this release ships"
    typer.echo(
        f"Verified: {record.book.title}, {record.rules} rules.\n"
        f"Deck: {record.deck.name!r}, {origin}.\n"
        f"Moves: {len(record.moves)}, all legal.\n"
        f"Result: {records.describe(record.result)}.\n"
        f"Seed hash: {record.seed_hash}\n"
        "If the game showed this hash when it began, its deal was fixed before play."
    )


def _text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"{file}: cannot be read: {error.strerror}.")
    if len(data) > MAX_BYTES:
        fail(f"{file}: is over {MAX_BYTES // 2**20} MB, too large to be a record.")
    return decode(data)
