"""A game's record: all that is needed to play it again, move for move, and check it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ValidationError

from bot.games.chance import SeededChance, seed_hash
from bot.games.contract import AnyGame, AnyRulebook, Placing, Refusal
from bot.games.decks import BaseDeck
from bot.games.normalize import printable, quoted

FORMAT = 1
SUSPECT = "Save its deck as a file, and see what questbot check-deck says."


class BadRecord(Exception):
    """What is wrong with a record, as plain text."""


class Move(NamedTuple):
    seat: int
    action: Any


class Record(NamedTuple):
    book: AnyRulebook
    deck: BaseDeck
    rules: str
    seats: int
    seed: str
    seed_hash: str
    moves: tuple[Move, ...]
    result: tuple[Placing, ...] | None  # None for a game that was ended early


class _Written(BaseModel, extra="forbid", strict=True):
    """A record's outline. Its deck and moves can be read once its game is known."""

    format: Literal[1]
    game: str
    rules: str
    seats: int
    seed: str
    seed_hash: str
    result: tuple[Placing, ...] | None
    moves: list[Any]
    deck: dict[str, Any]


class _WrittenMove(BaseModel, extra="forbid", strict=True):
    seat: int
    action: dict[str, Any]


def replay(
    book: AnyRulebook, deck: BaseDeck, rules: str, seats: int, seed: str, moves: Sequence[Move]
) -> Iterator[AnyGame]:
    """The one game, changing in place: before the first move, then after each."""
    game = book.start(deck, rules, seats, SeededChance(seed))
    yield game
    for seat, action in moves:
        game.apply(seat, action)
        yield game


def write_record(
    book: AnyRulebook,
    deck: BaseDeck,
    rules: str,
    seats: int,
    seed: str,
    moves: Sequence[Move],
    result: Sequence[Placing] | None,
) -> bytes:
    record = {
        "format": FORMAT,
        "game": book.name,
        "rules": rules,
        "seats": seats,
        "seed": seed,
        "seed_hash": seed_hash(seed),
        "result": None if result is None else [asdict(placing) for placing in result],
        "moves": [_written_move(book, move) for move in moves],
        "deck": json.loads(deck.canonical),
    }
    return f"{laid_out(record)}\n".encode()


def _written_move(book: AnyRulebook, move: Move) -> dict[str, Any]:
    return {"seat": move.seat, "action": book.action.dump_python(move.action, mode="json")}


def laid_out(value: object, indent: str = "") -> str:
    """JSON with a line for each field, and for each item of a list: a move, a card."""
    inner = f"{indent}  "
    if isinstance(value, dict):
        lines = [f'{inner}"{key}": {laid_out(item, inner)}' for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        lines = [inner + json.dumps(item, ensure_ascii=False) for item in value]
        return "[\n" + ",\n".join(lines) + f"\n{indent}]"
    return json.dumps(value, ensure_ascii=False)


def read_record(text: str, books: Mapping[str, AnyRulebook]) -> Record:
    written = _outline(text)
    book = books.get(written.game)
    if book is None:
        raise BadRecord(f"The game {quoted(written.game)} is not one of: {', '.join(books)}.")
    if written.rules not in book.rule_sets:
        known = ", ".join(book.rule_sets)
        raise BadRecord(f"The rules {quoted(written.rules)} are not one of: {known}.")
    if written.seats not in book.seats:
        raise BadRecord(f"{book.title} cannot be played with {written.seats} seats.")
    try:
        deck = book.deck.model_validate(written.deck)
    except ValidationError as error:
        raise BadRecord(f"The record's deck cannot be read: {_first_problem(error)}.") from None
    moves = tuple(_read_move(book, number, move) for number, move in enumerate(written.moves, 1))
    seed = written.seed, written.seed_hash
    return Record(book, deck, written.rules, written.seats, *seed, moves, written.result)


def _outline(text: str) -> _Written:
    try:
        fields = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadRecord(f"This is not JSON. Line {error.lineno}: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise BadRecord("This is not a record: it is nested or numbered beyond reason.") from None
    if not isinstance(fields, dict):
        raise BadRecord("This is not a record. Get one from /replay.")
    version = fields.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise BadRecord(
            f"This record has format {version}, and this release reads up to format {FORMAT}. "
            "Upgrade questbot to verify it."
        )
    if "moves" not in fields:
        raise BadRecord("This is not a record: it has no moves. Get one from /replay.")
    try:
        return _Written.model_validate_json(text)
    except ValidationError as error:
        raise BadRecord(f"The record cannot be read: {_first_problem(error)}.") from None


def _read_move(book: AnyRulebook, number: int, move: object) -> Move:
    try:
        written = _WrittenMove.model_validate_json(json.dumps(move))
        return Move(
            written.seat, book.action.validate_json(json.dumps(written.action), strict=True)
        )
    except ValidationError as error:
        raise BadRecord(f"Move {number} cannot be read: {_first_problem(error)}.") from None


def _first_problem(error: ValidationError) -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    return _harmless(f"{place}: {problem['msg']}" if place else problem["msg"])


def _harmless(text: str) -> str:
    """A record's own words, on one short line that cannot steer a terminal."""
    return printable(text[:400]) + "…" * (len(text) > 400)


def verify(record: Record) -> None:
    """Play the record again, and raise BadRecord at the first thing that does not fit."""
    if seed_hash(record.seed) != record.seed_hash:
        raise BadRecord(
            f"The seed does not fit its hash: it hashes to {seed_hash(record.seed)}, "
            f"and the record says {_harmless(record.seed_hash)}."
        )
    # The deck has not been through the reader, whose rules may have tightened since the game.
    try:
        _play_again(record)
    except BadRecord:
        raise
    except Exception as error:
        raise BadRecord(f"It cannot be played ({type(error).__name__}). {SUSPECT}") from None


def _play_again(record: Record) -> None:
    positions = replay(
        record.book, record.deck, record.rules, record.seats, record.seed, record.moves
    )
    game = next(positions)
    for number, move in enumerate(record.moves, 1):
        try:
            next(positions)
        except Refusal as refusal:
            written = json.dumps(_written_move(record.book, move), ensure_ascii=False)
            why = f"{_harmless(written)}\n{_harmless(str(refusal))}"
            raise BadRecord(f"Move {number} does not fit: {why}") from None
    if record.result is None and game.result() is None and record.book.resignation is not None:
        raise BadRecord(
            "Moves are missing: this run has no end. A real one always has a result, "
            "even when it was given up or ended by someone else."
        )
    if game.result() != record.result:
        raise BadRecord(
            f"The result does not fit.\nThe moves give: {describe(game.result())}.\n"
            f"The record says: {describe(record.result)}."
        )


def describe(result: Sequence[Placing] | None) -> str:
    if result is None:
        return "no result, as the game is unfinished"
    return "; ".join(
        f"seat {seat} placed {placing.place} (score {placing.score}, tiebreak {placing.tiebreak})"
        for seat, placing in enumerate(result)
    )
