"""Reading and writing a match. One transaction holds the move, state, deadline and result."""

from collections.abc import Callable
from typing import cast, get_args

from pydantic import ValidationError

from bot.decks.library import DeckLibrary
from bot.games.catalog import RULEBOOKS
from bot.games.chance import SeededChance
from bot.games.contract import Refusal
from bot.games.records import Move
from bot.hosting import deadlines
from bot.hosting.match import Match, Sitting, Status
from bot.rankings import scoring
from bot.storage import decks, games, servers
from bot.storage.database import Database
from bot.storage.games import GameRow


class NoSuchGame(Refusal):
    def __init__(self) -> None:
        super().__init__("That game is not one that can be played here.")


class DamagedGame(Exception):
    """A saved game that cannot be read. The message holds none of its contents."""


class NewerGame(Exception):
    """A game saved by a later release, as can happen during a deploy. It is left alone."""


class MatchStore:
    def __init__(
        self, database: Database, library: DeckLibrary, clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._library = library
        self._clock = clock

    async def load(self, game_id: int) -> Match:
        found = await games.load(self._database, game_id)
        if found is None:
            raise NoSuchGame
        row, members, drafts = found
        where = f"server={row.guild_id} channel={row.channel_id} game={row.id}"
        try:
            match = await self._read(row)
            match.drafts = drafts
            for number, member in members.items():
                match.seats[number].member = member
        except ValidationError as error:
            # Pydantic's own message would quote the hands and the deck into the log.
            first = error.errors(include_input=False)[0]
            if first["loc"] == ("format",) and first["type"] == "literal_error":
                raise NewerGame(where) from None
            raise DamagedGame(f"{where}: {first['type']} at {first['loc']}") from None
        except LookupError as error:
            raise DamagedGame(f"{where}: {error!r}") from None
        return match

    async def _read(self, row: GameRow) -> Match:
        if row.status not in get_args(Status):
            raise LookupError(row.status)
        book = RULEBOOKS[row.game]
        sitting = Sitting.model_validate_json(row.sitting)
        deck = await self._library.deck(row.game, row.deck_hash)
        game = None
        if row.state is not None:
            state = book.state.validate_json(row.state)
            game = book.resume(deck, row.rules, state, SeededChance(row.seed))
        return Match(
            id=row.id,
            guild_id=row.guild_id,
            channel_id=row.channel_id,
            book=book,
            rules=row.rules,
            deck=deck,
            deck_hash=row.deck_hash,
            seed=row.seed,
            sitting=sitting,
            now=self._clock(),
            updated_at=row.updated_at,
            slot=row.slot,
            day=row.day,
            status=cast("Status", row.status),
            version=row.version,
            started=game,
        )

    async def moves(self, match: Match) -> list[Move]:
        rows = await games.moves(self._database, match.id)
        return [Move(seat, match.book.action.validate_json(action)) for seat, action in rows]

    async def create(self, match: Match) -> None:
        match.version = 1
        async with self._database.transaction() as tx:
            await servers.enrol(tx, match.guild_id)
            await decks.keep(tx, match.deck_hash, match.deck.canonical)
            row = _row(match)
            await games.insert(tx, row)
            await games.seat_members(tx, row, match.members)

    async def save(self, match: Match, *, reseated: bool, just_ended: bool) -> None:
        match.version += 1
        match.updated_at = match.now
        first = match.sitting.moves - len(match.unsaved) + 1
        async with self._database.transaction() as tx:
            if just_ended:
                await games.drop_drafts(tx, match.id)
                if match.status == "finished":
                    await scoring.record(tx, match)
            row = _row(match)
            await games.update(tx, row)
            if reseated:
                await games.seat_members(tx, row, match.members)
            for number, (seat, action) in enumerate(match.unsaved, first):
                body = match.book.action.dump_json(action).decode()
                await games.add_move(tx, match.id, number, seat, body)
        match.unsaved = []


def _row(match: Match) -> GameRow:
    game = match.started
    return GameRow(
        id=match.id,
        guild_id=match.guild_id,
        channel_id=match.channel_id,
        game=match.book.name,
        rules=match.rules,
        deck_hash=match.deck_hash,
        seed=match.seed,
        day=match.day,
        slot=match.slot,
        status=match.status,
        version=match.version,
        due_at=deadlines.due_at(match),
        updated_at=match.updated_at,
        sitting=match.sitting.model_dump_json(),
        state=match.book.state.dump_json(game.state).decode() if game else None,
    )
