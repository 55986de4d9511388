"""The one path of every change to a game: lock, load, apply, commit, tell the listeners."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot.decks.library import DeckLibrary, Offer
from bot.games.chance import new_seed
from bot.games.contract import AnyRulebook, Refusal
from bot.hosting import daily, deadlines, lobby
from bot.hosting.match import Match, Pace, Seat, Sitting
from bot.hosting.match_store import DamagedGame, MatchStore, NoSuchGame
from bot.storage import games, servers
from bot.storage.database import Conflict, Database, StorageError
from bot.storage.games import Member

log = logging.getLogger(__name__)

ATTEMPTS = 3  # when another process keeps saving the same game first
ASK_AGAIN_AFTER = (0, 1, 2)  # seconds, when a save has gone unanswered


class Place(NamedTuple):
    guild_id: int
    channel_id: int


class Options(NamedTuple):
    rules: str
    deck: Offer
    pace: Pace = "live"
    computers: tuple[str, ...] = ()


class Unconfirmed(StorageError):
    """The database went away during a save, and cannot yet say whether it took it."""


class Host:
    def __init__(
        self, database: Database, library: DeckLibrary, clock: Callable[[], float]
    ) -> None:
        self.database = database
        self.library = library
        self.clock = clock
        self.store = MatchStore(database, library, clock)
        # Called after each commit with the saved match, which nothing changes again.
        self.listeners: list[Callable[[Match], None]] = []
        # Called with the id of a game that could not be read or saved.
        self.on_storage_failure: list[Callable[[int], None]] = []
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self, game_id: int) -> Match:
        """The game as it stands. The lock means that no newer version has been announced."""
        async with self._holding(game_id):
            return await self.store.load(game_id)

    async def change(self, game_id: int, act: Callable[[Match], object]) -> Match:
        """Apply `act` to a fresh copy of the game and commit it. A Refusal saves nothing."""
        async with self._holding(game_id):
            for _ in range(ATTEMPTS - 1):
                try:
                    return await self._change(game_id, act)
                except Conflict:
                    log.info("game=%d was saved elsewhere first; trying again", game_id)
            return await self._change(game_id, act)

    async def _change(self, game_id: int, act: Callable[[Match], object]) -> Match:
        match = await self.store.load(game_id)
        members, was_over = match.members, match.over
        if match.day and not was_over and match.now >= daily.closes_at(match.day):
            match.close("day-over")  # even if the scheduler has not got to it yet
        else:
            act(match)
        deadlines.wind(match)
        just_ended = match.over and not was_over
        saving = self.store.save(match, reseated=match.members != members, just_ended=just_ended)
        await self._commit(match, saving)
        if just_ended:
            log.info("%s %s (%s)", match, match.status, match.sitting.reason or "played out")
        self._announce(match)
        return match

    async def _commit(self, match: Match, saving: Awaitable[None]) -> None:
        try:
            await saving
        except Conflict:
            raise
        except StorageError:
            if not await self._was_saved(match):
                raise

    async def _was_saved(self, match: Match) -> bool:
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

    async def revise_draft(
        self,
        game_id: int,
        member: Member,
        decision: int,
        revise: Callable[[Match], str],
    ) -> Match:
        """Change a member's half-built choice, which is no move and concerns nobody else."""
        async with self._holding(game_id):
            match = await self.store.load(game_id)
            seat = match.seat_of(member)
            match.require_decision(seat, decision)
            body = match.drafts[decision] = revise(match)
            async with self.database.transaction() as tx:
                await games.save_draft(tx, game_id, seat, decision, body)
            return match

    async def open(
        self, book: AnyRulebook, place: Place, member: Member, options: Options
    ) -> tuple[Match, bool]:
        """A new game and True, or the game that is already in its place and False."""
        slot = _slot(book, place, member)
        return await self._open(book, place, member, options, slot, new_seed(), None)

    async def open_daily(self, book: AnyRulebook, place: Place, member: Member) -> Match:
        """The member's unfinished daily, or else today's, dealt if it has not been."""
        if unfinished := await self.find_daily(book, place, member):
            return unfinished
        day = daily.day_of(self.clock()).isoformat()
        async with self.database.transaction() as tx:
            await servers.enrol(tx, place.guild_id)
            await servers.offer_daily_seed(tx, place.guild_id, day, new_seed())
            seed = await servers.daily_seed(tx, place.guild_id, day) or ""
        deck = await self.library.find(place.guild_id, book.name, None)
        options, slot = Options(book.rule_sets[0], deck), daily.slot(book.name, seed, member.id)
        match, _ = await self._open(book, place, member, options, slot, seed, day)
        if not match.members:
            raise Refusal("You have had today's daily. The next is dealt at midnight UTC.")
        return match

    async def find(self, book: AnyRulebook, place: Place, member: Member) -> Match | None:
        """The channel's open table, or the member's open run there."""
        return await self._in_slot(place.guild_id, _slot(book, place, member))

    async def find_daily(self, book: AnyRulebook, place: Place, member: Member) -> Match | None:
        for day in daily.open_days(self.clock()):
            if seed := await servers.daily_seed(self.database, place.guild_id, day):
                match = await self._in_slot(place.guild_id, daily.slot(book.name, seed, member.id))
                if match and not match.over:
                    return match
        return None

    async def set_aside(self, game_id: int, damage: DamagedGame) -> None:
        log.error("Setting aside a damaged game: %s", damage)
        async with self.database.transaction() as tx:
            await games.set_aside(tx, game_id)

    async def _open(
        self,
        book: AnyRulebook,
        place: Place,
        member: Member,
        options: Options,
        slot: str,
        seed: str,
        day: str | None,
    ) -> tuple[Match, bool]:
        try:
            existing = await self._in_slot(place.guild_id, slot)
        except DamagedGame:
            existing = None
        if existing:
            return existing, False

        seats = [Seat(member=member), *(Seat(computer=level) for level in options.computers)]
        default_deck = options.deck.source == "default"
        match = Match(
            id=secrets.randbits(53),
            guild_id=place.guild_id,
            channel_id=place.channel_id,
            book=book,
            rules=options.rules,
            deck=await self.library.deck(book.name, options.deck.deck_hash),
            deck_hash=options.deck.deck_hash,
            seed=seed,
            sitting=Sitting(pace=options.pace, default_deck=default_deck, seats=seats),
            now=self.clock(),
            updated_at=self.clock(),
            slot=slot,
            day=day,
        )
        if book.solo:
            lobby.start(match, member)
        deadlines.wind(match)
        try:
            async with self._holding(match.id):
                await self._commit(match, self.store.create(match))
        except Conflict:
            if existing := await self._in_slot(place.guild_id, slot):
                return existing, False
            raise
        log.info("%s opened: %s, %s", match, book.name, match.rules)
        self._announce(match)
        return match, True

    async def _in_slot(self, guild_id: int, slot: str) -> Match | None:
        game_id = await games.in_slot(self.database, guild_id, slot)
        if game_id is None:
            return None
        try:
            return await self.load(game_id)
        except DamagedGame as damage:
            await self.set_aside(game_id, damage)  # or it would block its place for good
            raise

    def _announce(self, match: Match) -> None:
        for listener in self.listeners:
            listener(match)

    @asynccontextmanager
    async def _holding(self, game_id: int) -> AsyncIterator[None]:
        async with self._lock(game_id):
            try:
                yield
            except StorageError:
                for listener in self.on_storage_failure:
                    listener(game_id)
                raise

    def _lock(self, game_id: int) -> asyncio.Lock:
        return self._locks.setdefault(game_id, asyncio.Lock())


def _slot(book: AnyRulebook, place: Place, member: Member) -> str:
    return f"{book.name}/{place.channel_id}" + (f"/{member.id}" if book.solo else "")
