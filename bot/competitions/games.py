"""A round's games: opening each exactly once, and entering how it ended.

Both happen in the game's own transaction, so no crash can come between a game and its entry.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bot.competitions import pairing, standings, store
from bot.competitions.kinds import TO_SIT_DOWN, Competition, at_tables
from bot.competitions.store import CompetitionStore
from bot.decks.library import Offer
from bot.games.catalog import RULEBOOKS
from bot.games.chance import new_seed
from bot.games.contract import Refusal
from bot.hosting import origin
from bot.hosting.host import Deal, Host, Options, slot_of
from bot.hosting.match import AnyMatch, Member, Place
from bot.hosting.match_store import DamagedGame
from bot.hosting.outbox import Post
from bot.rankings import rating
from bot.storage import competitions, entries, servers
from bot.storage.database import Transaction
from bot.storage.entries import Entry

DRAWN = standings.points(1, [1])  # for a table that could not be played


class NotAwaited(Refusal):
    def __init__(self) -> None:
        super().__init__("That round is over, so it can no longer be played.")


class RoundGames:
    def __init__(self, host: Host, stored: CompetitionStore) -> None:
        self._host = host
        self._store = stored
        host.store.on_open.append(self._opened)
        host.store.on_end.append(self._ended)

    async def entry_of(self, competition: Competition, member_id: int) -> Entry:
        """In the latest round."""
        db = self._host.database
        if competition.status == "signup":
            raise Refusal("It has not begun yet.")
        entrant = await competitions.entrant(db, competition.id, member_id)
        if entrant is None:
            raise Refusal("Only those who signed up before the start can play in this one.")
        entry = await entries.of_entrant(db, competition.id, competition.round, entrant.number)
        if entry is None:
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
        return [known[entry.entrant] for entry in found if entry.entrant in known]

    async def thread_of(self, competition: Competition, entry: Entry) -> int | None:
        about = store.subject_of(competition, entry.round, entry.table_number)
        call = await self._store.outbox.find(competition.guild_id, store.CALL, about)
        return call.thread_id if call else None

    async def seat_table(self, call: Post) -> None:
        """In the thread under its call. This may be asked again after a crash."""
        competition_id, number, table = store.numbers_of(call)
        competition = await self._store.load(call.guild_id, competition_id)
        if not at_tables(competition):
            return
        while await self._awaits_game(competition_id, number, table):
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
            if unseated := [e for e in found if e.outcome == "open" and not e.game_id]:
                await self._settle(tx, competition, excused(competition, unseated))

    async def _awaits_game(self, competition_id: int, number: int, table: int) -> bool:
        db = self._host.database
        found = await entries.of_table(db, competition_id, number, table)
        competition = await competitions.load(db, competition_id)
        running = competition is not None and competition.status == "running"
        return running and all(e.outcome == "open" and not e.game_id for e in found)

    def _origin(self, competition: Competition) -> origin.Race | origin.Competition:
        if competition.kind == "race":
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
        seats = pairing.FULL if competition.kind == "night" else pairing.LEAST
        computers = (book.stand_in,) * (seats - len(members)) if book.stand_in else ()
        deck = Offer(book.name, "", competition.deck_hash, "server")
        if competition.default_deck:
            deck = deck._replace(source="default")
        elif (pool := self._host.library.pool(book)) and pool.deck_hash == deck.deck_hash:
            deck = pool
        options = Options(competition.rules, deck, competition.pace, computers)
        match, _ = await self._host.open_seated(book, place, members, options, deal)
        return match

    async def _opened(self, tx: Transaction, match: AnyMatch) -> None:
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
            await self._ended(tx, match)

    async def _ended(self, tx: Transaction, match: AnyMatch) -> None:
        if not isinstance(source := match.origin, origin.Refereed):
            return
        await servers.hold(tx, match.guild_id)
        if competition := await competitions.load(tx, source.competition):
            found = await entries.of_game(tx, competition.id, source.round, match.id)
            awaited = [entry for entry in found if entry.outcome == "open"]
            await self._settle(tx, competition, [as_it_stands(each, match) for each in awaited])

    async def _settle(
        self, tx: Transaction, competition: Competition, settled: Iterable[Entry]
    ) -> None:
        await entries.save(tx, settled)
        if await entries.any_open(tx, competition.id, competition.round):
            await self._store.show(tx, competition, store.gathering(competition))
        else:
            await self._store.hasten(tx, competition)


def as_it_stands(entry: Entry, match: AnyMatch) -> Entry:
    """Fill in an entry from its game. However that ended, whoever had left it is last."""
    placings = match.game.result() or match.book.standing(match.game)
    entry.turn, entry.outcome = match.turn, "played"
    if match.book.solo:
        entry.score, entry.tiebreak = placings[0].score, placings[0].tiebreak
        return entry
    merits = [
        (rating.forfeited(seat), placings[number].place if placings else 1)
        for number, seat in enumerate(match.seats)
    ]
    places = [1 + sum(other < merit for other in merits) for merit in merits]
    seat, entry.place = match.seats[entry.seat], places.pop(entry.seat)
    moved = seat.decisions > seat.covered
    if rating.forfeited(seat):
        entry.outcome = "forfeit" if moved else "absent"
    else:
        entry.score = standings.points(entry.place, places)
        entry.outcome = "played" if moved else "excused"
    return entry


def excused(competition: Competition, unplayable: list[Entry]) -> list[Entry]:
    for entry in unplayable:
        entry.outcome, entry.score = "excused", DRAWN if at_tables(competition) else 0
    return unplayable
