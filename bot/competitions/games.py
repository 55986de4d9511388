"""A round's games: opening each exactly once, and entering how it ended.

Both happen in the game's own transaction, so no crash can come between a game and its entry.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bot.competitions import store
from bot.competitions.kinds import TO_SIT_DOWN, Competition, at_tables, format_of
from bot.competitions.lines import points
from bot.competitions.store import CompetitionStore
from bot.decks.library import Offer
from bot.games.catalog import RULEBOOKS
from bot.games.chance import new_seed
from bot.games.contract import Refusal
from bot.matches import origin
from bot.matches.host import Deal, Host, Options, slot_of
from bot.matches.match import AnyMatch, Member, Place
from bot.matches.match_store import DamagedGame
from bot.matches.match_view import MatchFacts
from bot.messages.outbox import Post
from bot.rankings import places, scoring
from bot.storage import competitions, entries, servers
from bot.storage.database import Transaction
from bot.storage.entries import RoundEntry

DRAWN = points(1, [1])  # for a table that could not be played


class NotAwaited(Refusal):
    def __init__(self) -> None:
        super().__init__("That round is over, so it can no longer be played.")


class RoundGames:
    def __init__(self, host: Host, stored: CompetitionStore) -> None:
        self._host = host
        self._store = stored

    async def entry_of(self, competition: Competition, member_id: int) -> RoundEntry:
        """In the latest round."""
        db = self._host.database
        if competition.status == "signup":
            raise Refusal("It has not begun yet.")
        if competition.called_off:
            raise Refusal("It has been called off.")
        entrant = await competitions.entrant(db, competition.id, member_id)
        if entrant is None:
            raise Refusal("Only those who signed up before the start can play in this one.")
        entry = await entries.of_entrant(db, competition.id, competition.round, entrant.number)
        if entry is None or (entry.withdrawn and not entry.game_id):
            raise Refusal("You are not in this round. Standings shows your place.")
        return entry

    async def run_of(self, competition: Competition, place: Place, member: Member) -> AnyMatch:
        """The member's run in the latest round, dealt if it has not been."""
        entry = await self.entry_of(competition, member.id)
        if entry.game_id:
            return await self._host.load_or_set_aside(entry.game_id)
        at = competition.id, competition.round
        slot = "competition/{}/{}/{}".format(*at, entry.entrant)
        deal = Deal(self._origin(competition), competition.seed, slot)
        return await self._open(competition, place, [member], deal)

    async def called(self, competition: Competition, number: int, table: int) -> list[Member]:
        """Who is to play at that table, or in that group of runs, in the order of their seats."""
        db = self._host.database
        known = {e.number: e.member for e in await competitions.entrants(db, competition.id)}
        found = await entries.of_table(db, competition.id, number, table)
        return [
            known[entry.entrant]
            for entry in found
            if entry.entrant in known and not entry.withdrawn
        ]

    async def thread_of(self, competition: Competition, entry: RoundEntry) -> int | None:
        about = store.subject_of(competition, entry.round, entry.table_number)
        call = await self._store.outbox.find(competition.guild_id, store.CALL, about)
        return call.thread_id if call else None

    async def call_posted(self, call: Post) -> None:
        """Seat its table, if it has one, and start the round's clock. It may be asked twice."""
        competition_id, number, table = store.numbers_of(call)
        competition = await self._store.load(call.guild_id, competition_id)
        while at_tables(competition) and await self._awaits_game(competition_id, number, table):
            members = await self.called(competition, number, table)
            if not (call.thread_id and members):
                break
            place = Place(call.guild_id, call.thread_id)
            slot = slot_of(RULEBOOKS[competition.game], place, members[0])
            with suppress(DamagedGame):
                if await self._host.in_slot(call.guild_id, slot):  # a member was quicker
                    slot = f"competition/{call.about}"
            with suppress(NotAwaited):  # one of them was forgotten just now, or time is up
                deal = Deal(self._origin(competition), new_seed(), slot)
                await self._open(competition, place, members, deal)
        async with self._store.changing(call.guild_id, competition_id) as (tx, competition):
            found = await entries.of_table(tx, competition_id, number, table)
            unseated = [e for e in found if e.outcome == "open" and not e.game_id]
            if competition.stopped_at is not None and not competition.over:
                await self._store.wake_referee(tx, competition)
            if unseated and at_tables(competition):
                await self._settle(tx, competition, excused(competition, unseated))

    async def _awaits_game(self, competition_id: int, number: int, table: int) -> bool:
        db = self._host.database
        found = await entries.of_table(db, competition_id, number, table)
        competition = await competitions.load(db, competition_id)
        running = competition is not None and competition.status == "running"
        seated = any(entry.game_id for entry in found)
        return running and not seated and any(entry.outcome == "open" for entry in found)

    def _origin(self, competition: Competition) -> origin.Race | origin.Competition:
        if not format_of(competition).organised:
            return origin.Race(competition=competition.id, ends_at=competition.ends_at)
        return origin.Competition(
            competition=competition.id,
            round=competition.round,
            ends_at=competition.ends_at,
            name=competition.name,
            private=not at_tables(competition),
            seated_by=self._host.clock() + TO_SIT_DOWN,
        )

    async def _open(
        self, competition: Competition, place: Place, members: Sequence[Member], deal: Deal
    ) -> AnyMatch:
        book = RULEBOOKS[competition.game]
        seats = format_of(competition).seats
        computers = (book.stand_in,) * (seats - len(members)) if book.stand_in else ()
        deck = Offer(book.name, "", competition.deck_hash, "server")
        if competition.default_deck:
            deck = deck._replace(source="default")
        elif (pool := self._host.library.pool(book)) and pool.deck_hash == deck.deck_hash:
            deck = pool
        options = Options(competition.rules, deck, competition.pace, computers)
        options = options._replace(language=competition.language)
        match, _ = await self._host.open_seated(book, place, members, options, deal)
        return match

    async def opened(self, tx: Transaction, match: AnyMatch) -> None:
        if not isinstance(source := match.origin, origin.Refereed):
            return
        await servers.hold(tx, match.guild_id)
        competition = await competitions.load(tx, source.competition)
        if competition is None or competition.status != "running":
            raise NotAwaited
        for seat, member in match.members.items():
            entrant = await competitions.entrant(tx, competition.id, member.id)
            entry = entrant and await entries.of_entrant(
                tx, competition.id, source.round, entrant.number
            )
            if not entry or entry.outcome != "open" or entry.game_id:
                raise NotAwaited
            entry.game_id, entry.seat = match.id, seat
            await entries.save(tx, [entry])
        if match.over:
            await self.ended(tx, match)

    async def ended(self, tx: Transaction, match: AnyMatch) -> None:
        if not isinstance(source := match.origin, origin.Refereed):
            return
        await servers.hold(tx, match.guild_id)
        if competition := await competitions.load(tx, source.competition):
            found = await entries.of_game(tx, competition.id, source.round, match.id)
            awaited = [entry for entry in found if entry.outcome == "open"]
            await self._settle(tx, competition, [as_it_stands(each, match) for each in awaited])

    async def _settle(
        self, tx: Transaction, competition: Competition, settled: Iterable[RoundEntry]
    ) -> None:
        await entries.save(tx, settled)
        if await entries.any_open(tx, competition.id, competition.round):
            await self._store.show(tx, competition, store.gathering(competition))
        else:
            await self._store.wake_referee(tx, competition)


def as_it_stands(entry: RoundEntry, match: AnyMatch) -> RoundEntry:
    """Fill in an entry from its game, however that ended."""
    entry.turn, entry.played_out = match.turn, int(match.status == "finished")
    if match.book.solo:
        [placing] = match.placings
        entry.outcome, entry.score, entry.tiebreak = "played", placing.score, placing.tiebreak
        if scoring.never_played(match):
            entry.outcome, entry.tiebreak, entry.turn = "absent", 0, 0
        return entry
    seat, entry.place = match.seats[entry.seat], places.by_seat(match)[entry.seat]
    moved, entry.score = seat.decisions > seat.covered, table_points(match)[entry.seat]
    if places.forfeited(seat):
        entry.outcome = "forfeit" if moved else "absent"
    else:
        entry.outcome = "played" if moved else "excused"
    return entry


def table_points(match: MatchFacts) -> list[int]:
    """By seat. Whoever forfeited scores nothing."""
    placed = places.by_seat(match)
    return [
        0 if places.forfeited(seat) else points(placed[n], placed[:n] + placed[n + 1 :])
        for n, seat in enumerate(match.seats)
    ]


def excused(competition: Competition, unplayable: list[RoundEntry]) -> list[RoundEntry]:
    for entry in unplayable:
        entry.outcome, entry.score = "excused", DRAWN if at_tables(competition) else 0
    return unplayable
