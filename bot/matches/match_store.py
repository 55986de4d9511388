"""Reading and writing a match. One transaction holds the move, state, deadline and result."""

from collections.abc import Callable
from typing import NamedTuple, cast, get_args

from cachetools import LRUCache
from pydantic import ValidationError

from bot.decks.library import DeckLibrary
from bot.games.catalog import RULEBOOKS
from bot.games.chance import SeededChance
from bot.games.contract import AnyRulebook, Refusal
from bot.games.records import Move
from bot.matches import deadlines
from bot.matches.details import MatchDetails, Status
from bot.matches.match import AnyMatch, Match, Member
from bot.storage import decks, games, jobs, preferences, servers
from bot.storage.database import Transaction
from bot.storage.games import GameRow
from bot.tasks import metrics

COMPUTER_JOB = "computer"
MOST_PARSED = 256  # games, of about 100 kB each


class NoSuchGame(Refusal):
    def __init__(self) -> None:
        super().__init__("That game is not one that can be played here.")


class DamagedGame(Exception):
    """A saved game that cannot be read. The message holds none of its contents."""


class NewerGame(Exception):
    """A game saved by a later release, as can happen during a deploy. It is left alone."""


class Before(NamedTuple):
    """How a match stood when it was loaded, so that a save writes only what has changed."""

    members: dict[int, Member]
    over: bool
    automatic: bool
    notices: dict[str, int]
    setup: tuple[str, str]  # the rules and the deck's hash, which a lobby's host can change

    @classmethod
    def of(cls, match: AnyMatch) -> "Before":
        automatic, setup = match.automatic_turn() is not None, (match.rules, match.deck_hash)
        return cls(match.members, match.over, automatic, match.notices, setup)


class FollowUps:
    """What follows from a change to a game. This one does nothing: the bot has its own."""

    observer: Callable[[AnyMatch], None] | None = None  # the demo watches games through this

    async def opened(self, tx: Transaction, match: AnyMatch) -> None:
        """In the transaction of its first save."""

    async def changed(self, tx: Transaction, match: AnyMatch, before: Before) -> None:
        """In the transaction of each later save, before the game's own row is written."""

    def committed(self, match: AnyMatch) -> None:
        """With the saved match, which nothing changes again."""

    def failed(self, game_id: int) -> None:
        """The game could not be read or saved."""


class MatchStore:
    def __init__(self, library: DeckLibrary, clock: Callable[[], float]) -> None:
        self._database = library.database
        self._library = library
        self._clock = clock
        # By game: the state as it was last read or written, and as it parses.
        self._parsed: LRUCache[int, tuple[str, object]] = LRUCache(MOST_PARSED)

    async def load(self, game_id: int) -> AnyMatch:
        found = await games.load(self._database, game_id)
        if found is None:
            raise NoSuchGame
        row, members, drafts, text_only = found
        where = f"server={row.guild_id} channel={row.channel_id} game={row.id}"
        try:
            match = await self._read(row)
            match.drafts, match.text_only = drafts, text_only
            if match.details.reason == "moderator":
                match.ended_by = await games.ender(self._database, row)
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

    async def _read(self, row: GameRow) -> AnyMatch:
        if row.status not in get_args(Status):
            raise LookupError(row.status)
        book = RULEBOOKS[row.game]
        details = MatchDetails.model_validate_json(row.sitting)
        deck = await self._library.deck(book, row.deck_hash)
        game = None
        if row.state is not None:
            state = self._state(book, row.id, row.state)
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
            details=details,
            now=self._clock(),
            updated_at=row.updated_at,
            slot=row.slot,
            status=cast("Status", row.status),
            version=row.version,
            started=game,
        )

    def _state(self, book: AnyRulebook, game_id: int, stored: str) -> object:
        """The database is always read. Only the parsing of the very same text is saved."""
        if book.copy is None:
            return book.state.validate_json(stored)
        text, state = self._parsed.get(game_id, ("", None))
        if not text or text != stored:
            self._parsed[game_id] = _, state = stored, book.state.validate_json(stored)
        return book.copy(state)

    async def moves(self, match: AnyMatch) -> list[Move]:
        rows = await games.moves(self._database, match.id)
        return [Move(seat, match.book.action.validate_json(action)) for seat, action in rows]

    async def create(self, match: AnyMatch, follow_ups: FollowUps) -> None:
        match.version = 1
        async with self._database.transaction() as tx:
            await servers.enrol(tx, match.guild_id)
            await decks.keep(tx, match.deck_hash, match.deck.canonical)
            row = _row(match)
            await games.insert(tx, row)
            await follow_ups.opened(tx, match)
            await games.seat_members(tx, row, match.members)
            await _schedule_computer(tx, match, pending=False)
            for member in match.members.values():
                if await preferences.text_only(tx, match.guild_id, member.id):
                    match.text_only.add(member.id)

    async def save(self, match: AnyMatch, before: Before, follow_ups: FollowUps) -> None:
        match.version += 1
        match.updated_at = match.now
        first = match.details.moves - len(match.unsaved) + 1
        async with self._database.transaction() as tx:
            if match.over and not before.over:
                await games.drop_drafts(tx, match.id)
            await follow_ups.changed(tx, match, before)
            row = _row(match)
            await games.update(tx, row)
            if (match.rules, match.deck_hash) != before.setup:
                await decks.keep(tx, match.deck_hash, match.deck.canonical)
                await games.save_setup(tx, row)
            if match.ended_by and not before.over:
                await games.save_ender(tx, row, match.ended_by)
            if match.members != before.members:
                await games.seat_members(tx, row, match.members)
            for number, (seat, action) in enumerate(match.unsaved, first):
                body = match.book.action.dump_json(action).decode()
                await games.add_move(tx, match.id, number, seat, body)
            await _schedule_computer(tx, match, pending=before.automatic)
        if match.over:
            self._parsed.pop(match.id, None)
        elif row.state and match.book.copy:
            self._parsed[match.id] = row.state, match.book.copy(match.game.state)
        metrics.MOVES.labels(match.book.name).inc(len(match.unsaved))
        match.unsaved = []

    async def text_only(self, guild_id: int, member_id: int) -> bool:
        return await preferences.text_only(self._database, guild_id, member_id)

    async def set_text_only(self, guild_id: int, member_id: int, *, chosen: bool) -> None:
        async with self._database.transaction() as tx:
            await servers.enrol(tx, guild_id)
            await preferences.set_text_only(tx, guild_id, member_id, chosen=chosen)


async def _schedule_computer(tx: Transaction, match: AnyMatch, *, pending: bool) -> None:
    if not match.automatic_turn():
        if pending:
            await jobs.drop(tx, COMPUTER_JOB, match.id)
    elif not pending:
        await jobs.put(tx, jobs.Job(match.guild_id, COMPUTER_JOB, match.id, match.now))


def _row(match: AnyMatch) -> GameRow:
    game = match.started
    return GameRow(
        id=match.id,
        guild_id=match.guild_id,
        channel_id=match.channel_id,
        game=match.book.name,
        rules=match.rules,
        deck_hash=match.deck_hash,
        seed=match.seed,
        day=match.origin.day,
        slot=match.slot,
        status=match.status,
        version=match.version,
        due_at=deadlines.due_at(match),
        updated_at=match.updated_at,
        sitting=match.details.model_dump_json(),
        state=match.book.state.dump_json(game.state).decode() if game else None,
    )
