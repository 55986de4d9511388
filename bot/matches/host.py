"""The one path of every change to a game: lock, load, apply, commit, follow up."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from bot.decks.library import DeckLibrary, Offer
from bot.games.catalog import is_built_in
from bot.games.chance import SeededChance, new_seed
from bot.games.contract import ActionT, AnyRulebook, DeckT, Refusal, Rulebook, ViewT
from bot.matches import deadlines
from bot.matches.commands import Command, Revision
from bot.matches.details import Claim, MatchDetails, Pace, Seat, Series
from bot.matches.match import AnyMatch, Home, Match, Member, Place
from bot.matches.match_store import Before, DamagedGame, FollowUps, MatchStore, NoSuchGame
from bot.matches.origin import Casual, Origin, PastDaily
from bot.matches.quotas import Quotas
from bot.storage import games
from bot.storage.database import Conflict, Database, new_id
from bot.storage.database import StorageError as StorageError

log = logging.getLogger(__name__)

ATTEMPTS = 3  # when another process keeps saving the same game first
ASK_AGAIN_AFTER = (0, 1, 2)  # seconds, when a save has gone unanswered


class Options(NamedTuple):
    rules: str
    deck: Offer
    pace: Pace = "live"
    computers: tuple[str, ...] = ()
    claim: Claim | None = None
    language: str | None = None  # of the member who opens it
    series: Series | None = None
    series_wins: tuple[int, ...] = ()  # by seat


class Deal(NamedTuple):
    origin: Origin
    seed: str
    slot: str  # what the game occupies, which no other can until it lets go
    draw: int | None = None  # from a pool. With none, the seed chooses.


class Unconfirmed(StorageError):
    """The database went away during a save, and cannot yet say whether it took it."""


class Host:
    def __init__(self, library: DeckLibrary, clock: Callable[[], float]) -> None:
        self.database: Database = library.database
        self.library = library
        self.clock = clock
        self.quotas = Quotas(self.database, clock)
        self.store = MatchStore(library, clock)
        self.follow_ups = FollowUps()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self, game_id: int) -> AnyMatch:
        """The game as it stands. The lock means that no newer version has been announced."""
        async with self._holding(game_id):
            return await self.store.load(game_id)

    async def load_at(
        self, book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, game_id: int
    ) -> Match[DeckT, ActionT, ViewT]:
        return _playable(book, place, await self.load(game_id))

    async def submit(
        self,
        book: Rulebook[DeckT, Any, ActionT, ViewT],
        place: Place,
        game_id: int,
        command: Command[Match[DeckT, ActionT, ViewT]],
    ) -> Match[DeckT, ActionT, ViewT]:
        """A member's change, asked for in that place."""

        return await self.change(
            game_id, lambda match: command.apply(_playable(book, place, match))
        )

    async def revise(
        self,
        book: Rulebook[DeckT, Any, ActionT, ViewT],
        place: Place,
        game_id: int,
        revision: Revision[Match[DeckT, ActionT, ViewT]],
    ) -> Match[DeckT, ActionT, ViewT]:
        async with self._holding(game_id):
            match = _playable(book, place, await self.store.load(game_id))
            seat = match.seat_of(revision.member)
            match.require_decision(seat, revision.decision)
            body = match.drafts[revision.decision] = revision.draft(match, seat)
            async with self.database.transaction() as tx:
                await games.save_draft(tx, game_id, seat, revision.decision, body)
            return match

    async def change(self, game_id: int, act: Callable[[AnyMatch], object]) -> AnyMatch:
        """Apply `act` to a fresh copy of the game and commit it. A Refusal saves nothing."""
        async with self._holding(game_id):
            for _ in range(ATTEMPTS - 1):
                try:
                    return await self._change(game_id, act)
                except Conflict:
                    log.info("game=%d was saved elsewhere first; trying again", game_id)
            return await self._change(game_id, act)

    async def change_unless_lost(self, game_id: int, act: Callable[[AnyMatch], object]) -> None:
        """For work on many games, which one that is damaged or erased must not stop."""
        with suppress(DamagedGame, NoSuchGame):
            await self.load_or_set_aside(game_id)
            await self.change(game_id, act)

    async def _change(self, game_id: int, act: Callable[[AnyMatch], object]) -> AnyMatch:
        match = await self.store.load(game_id)
        before = Before.of(match)
        if match.past_closing and not match.over:
            match.close("day-over")  # even if the scheduler has not got to it yet
        else:
            try:
                act(match)
            except Refusal as refusal:
                refusal.as_written = not is_built_in(match.deck)
                raise
        deadlines.set_clocks(match)
        await self._commit(match, self.store.save(match, before, self.follow_ups))
        if match.over and not before.over:
            log.info("%s %s (%s)", match, match.status, match.details.reason or "played out")
        self.follow_ups.committed(match)
        return match

    async def _commit(self, match: AnyMatch, saving: Awaitable[None]) -> None:
        try:
            await saving
        except Conflict:
            raise
        except StorageError:
            if not await self._was_saved(match):
                raise

    async def _was_saved(self, match: AnyMatch) -> bool:
        """A commit can succeed although its answer is lost, so ask."""
        for wait in ASK_AGAIN_AFTER:
            await asyncio.sleep(wait)
            try:
                stored = await self.store.load(match.id)
            except NoSuchGame:
                return False
            except StorageError:
                continue
            return (stored.version, stored.updated_at) == (match.version, match.updated_at)
        raise Unconfirmed(str(match))

    async def open(
        self,
        book: Rulebook[DeckT, Any, ActionT, ViewT],
        place: Place,
        member: Member,
        options: Options,
        *,
        allowed: bool = False,  # whether `quotas` has counted it already
    ) -> tuple[Match[DeckT, ActionT, ViewT], bool]:
        """A new lobby or run and True, or the game that is already in its place and False."""
        deal = Deal(Casual(), new_seed(), slot_of(book, place, member))
        if not allowed and await games.in_slot(self.database, place.guild_id, deal.slot) is None:
            await self.quotas.allow_start(place.guild_id, member.id)
        return await self.open_seated(book, place, [member], options, deal, asked=True)

    async def open_private(
        self,
        book: Rulebook[DeckT, Any, ActionT, ViewT],
        place: Place,
        member: Member,
        options: Options,
        deal: Deal,
    ) -> tuple[Match[DeckT, ActionT, ViewT], bool]:
        """As `open`, for a game that begins at once and takes no channel's place."""
        if await games.in_slot(self.database, place.guild_id, deal.slot) is None:
            await self.quotas.allow_start(place.guild_id, member.id)
        return await self.open_seated(book, place, [member], options, deal)

    async def open_seated(
        self,
        book: Rulebook[DeckT, Any, ActionT, ViewT],
        place: Place,
        members: Sequence[Member],
        options: Options,
        deal: Deal,
        *,
        asked: bool = False,
    ) -> tuple[Match[DeckT, ActionT, ViewT], bool]:
        """Opening a deal's slot twice gives the same game, so a crashed caller can ask again."""
        with suppress(DamagedGame):
            if existing := await self.in_slot(place.guild_id, deal.slot):
                return existing, False
        seats = [Seat(member=member) for member in members]
        seats += [Seat(computer=level) for level in options.computers]
        for seat, wins in zip(seats, options.series_wins, strict=False):
            seat.series_wins = wins
        default = options.deck.source == "default"
        deck, drawn_from = await self.library.deck(book, options.deck.deck_hash), None
        if book.pool and options.deck == self.library.pool(book):
            [usual] = SeededChance(deal.seed).numbers(1, book.pool.usual_draws, "draw")
            deck, drawn_from = book.pool.draw(deck, deal.draw or usual), options.deck.deck_hash
        match = Match(
            id=new_id(),
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            book=book,
            rules=options.rules,
            deck=deck,
            deck_hash=deck.content_hash if drawn_from else options.deck.deck_hash,
            seed=deal.seed,
            details=MatchDetails(
                origin=deal.origin,
                pace=options.pace,
                default_deck=default,
                claim=options.claim,
                series=options.series,
                language=options.language,
                drawn_from=drawn_from,
                ranked=not isinstance(deal.origin, PastDaily),
                seats=seats,
            ),
            now=self.clock(),
            updated_at=self.clock(),
            slot=deal.slot,
        )
        if book.solo or not asked:
            match.begin()
        deadlines.set_clocks(match)
        try:
            async with self._holding(match.id):
                await self._commit(match, self.store.create(match, self.follow_ups))
        except Conflict:
            if existing := await self.in_slot(place.guild_id, deal.slot):
                return existing, False
            raise
        log.info("%s opened: %s, %s", match, book.name, match.rules)
        self.follow_ups.committed(match)
        return match, True

    async def find(
        self, book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, member: Member
    ) -> Match[DeckT, ActionT, ViewT] | None:
        """The channel's open table, or the member's open run there."""
        return await self.in_slot(place.guild_id, slot_of(book, place, member))

    async def in_slot(self, guild_id: int, slot: str) -> AnyMatch | None:
        game_id = await games.in_slot(self.database, guild_id, slot)
        return None if game_id is None else await self.load_or_set_aside(game_id)

    async def load_or_set_aside(self, game_id: int) -> AnyMatch:
        """A damaged game would otherwise block its place for good, and be tried for ever."""
        try:
            return await self.load(game_id)
        except DamagedGame as damage:
            log.error("Setting aside a damaged game: %s", damage)
            async with self.database.transaction() as tx:
                await games.set_aside(tx, game_id)
            raise

    @asynccontextmanager
    async def _holding(self, game_id: int) -> AsyncIterator[None]:
        async with self._locks.setdefault(game_id, asyncio.Lock()):
            try:
                yield
            except StorageError:
                self.follow_ups.failed(game_id)
                raise


def _playable(
    book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, match: AnyMatch
) -> Match[DeckT, ActionT, ViewT]:
    """A private game can be played anywhere in its server, and any other in its channel."""
    here = match.origin.private or match.channel_id == place.channel_id
    # A game that began in a chat can be finished there after its server has added the bot.
    at_home = match.home in (place.home, Home.chat(place.channel_id))
    if match.book is not book or not (at_home and here):
        raise NoSuchGame
    return match


def slot_of(book: AnyRulebook, place: Place, member: Member) -> str:
    return f"{book.name}/{place.channel_id}" + (f"/{member.id}" if book.solo else "")
