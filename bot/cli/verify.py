"""`questbot verify`: play a record again and check it."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from bot.games.records import Record


def verify(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A record from /replay.")],
) -> None:
    """Replay a game's record offline, and confirm its seed's hash and its result."""
    from bot.cli.record_file import load_record

    typer.echo("\n".join(_verdict(load_record(file))))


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
