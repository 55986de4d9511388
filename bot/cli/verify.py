"""`questbot verify`: play a record again and check it."""

import json
import multiprocessing
from collections.abc import Iterator
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.report import fail

if TYPE_CHECKING:
    from bot.games.records import Record

MAX_BYTES = 20 * 1024 * 1024  # a long game's record is about 30 KB
PATIENCE = 10  # seconds to play a record again; a real game takes hundredths of one


def verify(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A record from /replay.")],
) -> None:
    """Replay a game's record offline, and confirm its seed's hash and its result."""
    from bot.games import records
    from bot.games.catalog import RULEBOOKS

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

    typer.echo("\n".join(_verdict(record)))


def _verdict(record: "Record") -> Iterator[str]:
    from bot.games.catalog import is_built_in, shipped_decks
    from bot.games.chance import fingerprint
    from bot.games.records import describe

    game = f"{record.book.title}, {record.rules} rules"
    resigned = bool(record.moves) and record.moves[-1].action == record.book.resignation
    if record.result is None:
        yield f"Checked in part: {game}. The record stops before the game's end."
    elif resigned:
        yield f"Checked in part: {game}. The run was stopped before its end."
    else:
        yield f"Verified: {game}, played to the end."
    # The hash covers the seed alone, so a reader must be told if the deck could be anything.
    pool = record.book.pool
    shipped = {deck.content_hash for deck in shipped_decks(record.book.name)}
    if record.deck.content_hash in shipped:
        origin = "as shipped with questbot"
    elif pool and record.deck.name == pool.name and is_built_in(record.deck):
        origin = "a selection from one that ships with questbot"
    else:
        origin = "not one that this release ships"
    yield f"Deck: {record.deck.name!r}, {origin}."
    yield f"Moves: {len(record.moves)}, all legal." if record.moves else "Moves: none."
    yield f"Result: {describe(record.result)}."
    yield f"Seed hash: {record.seed_hash}"
    yield f"Fingerprint: {fingerprint(record.seed_hash)}"
    yield "Proved: the seed has this hash, and with this deck and these moves it gives the above."
    yield "If the game showed this hash when it began, its deal was fixed before play."
    yield "Not proved: that this deck and these moves were the ones played. A record is not signed."
    if record.result is None or resigned:
        yield "Not proved: that play stopped here. A longer game, cut short, would look the same."


def _text(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_BYTES + 1)
    except OSError as error:
        fail(f"{file}: cannot be read: {error.strerror}.")
    if len(data) > MAX_BYTES:
        fail(f"{file}: is over {MAX_BYTES // 2**20} MB, too large to be a record.")
    return data.decode(json.detect_encoding(data))
