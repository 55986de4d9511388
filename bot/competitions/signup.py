"""What members and organisers do: create, join, withdraw, start and cancel."""

from bot.competitions import kinds, store, weekly
from bot.competitions.kinds import FORMATS, Competition, Kind, format_of
from bot.competitions.rounds import Rounds
from bot.competitions.store import GATHER, CompetitionStore
from bot.decks.library import DeckLibrary
from bot.games.contract import Refusal
from bot.i18n import phrase
from bot.matches.commands import Changed
from bot.matches.deadlines import DAY, TIMINGS
from bot.matches.host import Options
from bot.matches.lobby import HOST_SILENCE, take_over_after
from bot.matches.match import Member, Place
from bot.servers import server_settings
from bot.storage import competitions, decks, entries
from bot.storage.competitions import CalledOff
from bot.storage.database import Transaction, new_id

MOST_DRAFTS = 20


def planned(kind: Kind, place: Place, options: Options, name: str, starts_at: float) -> Competition:
    """Of one round, as long as its pace makes it."""
    return Competition(
        id=new_id(),
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        kind=kind,
        name=name,
        game=options.deck.game,
        rules=options.rules,
        deck_hash=options.deck.deck_hash,
        default_deck=int(options.deck.source == "default"),
        pace=options.pace,
        rounds=1,
        round_length=FORMATS[kind].round_length[options.pace],
        starts_at=starts_at,
        language=options.language,
    )


class SignUp:
    def __init__(self, stored: CompetitionStore, rounds: Rounds, library: DeckLibrary) -> None:
        self._store = stored
        self._rounds = rounds
        self._library = library

    async def open_race(
        self, place: Place, member: Member, options: Options
    ) -> tuple[Competition, bool]:
        """A new sign-up and True, or the one that the channel already has and False."""
        lapses = self._store.clock() + TIMINGS[options.pace].lobby
        race, deck = planned("race", place, options, "", lapses), options.deck
        body = (await self._library.deck_of(deck)).canonical
        async with self._store.holding(place.guild_id) as tx:
            races = _races(await competitions.of_server(tx, place.guild_id, "signup", "running"))
            for other in races:
                if other.status != "signup" or other.channel_id != place.channel_id:
                    continue
                if self._is_quiet(other) and await competitions.count_entrants(tx, other.id) < 2:
                    await self._rounds.call_off(tx, other, "too-few")  # its host has wandered off
                else:
                    await self._store.show(tx, other, GATHER)  # it may have been deleted
                    return other, False
            if len(races) >= kinds.MOST_RACES:
                raise Refusal(
                    "A server can hold {n} races at once. Wait for one to end.", n=kinds.MOST_RACES
                )
            own = _races(await competitions.of_member(tx, place.guild_id, member.id))
            if len(own) >= kinds.RACES_A_MEMBER:
                raise Refusal(
                    "You are in {n} races, so you cannot open another. /games lists them.",
                    n=len(own),
                )
            await decks.keep(tx, deck.deck_hash, body)
            race.seen_at = self._store.clock()
            await self._rounds.open_signup(tx, race)
            await competitions.add_entrant(tx, race, member)
            await self._store.await_board(tx, race)
        return race, True

    async def restore(self, competition: Competition) -> None:
        """Post its sign-up again if that was deleted: with no Join, nothing else would."""
        if competition.status == "signup":
            async with self._store.holding(competition.guild_id) as tx:
                await self._store.show(tx, competition, GATHER)

    async def draft(self, competition: Competition, options: Options) -> None:
        """Keep it for a while, unseen, so that its time can be shown back."""
        body = (await self._library.deck_of(options.deck)).canonical
        async with self._store.holding(competition.guild_id) as tx:
            await _require_room(tx, competition.guild_id)
            drafts = await competitions.of_server(tx, competition.guild_id, "draft")
            if len(drafts) >= MOST_DRAFTS:
                await competitions.delete(tx, min(drafts, key=lambda each: each.seen_at).id)
            competition.seen_at = self._store.clock()
            await decks.keep(tx, competition.deck_hash, body)
            await self._store.save(tx, competition)

    async def confirm(self, guild_id: int, competition_id: int) -> Competition:
        async with self._store.changing(guild_id, competition_id) as (tx, competition):
            if competition.status == "draft":
                if competition.starts_at <= self._store.clock():
                    raise Refusal("That time has now passed. Create it again with a later one.")
                await _require_room(tx, guild_id)
                await self._rounds.open_signup(tx, competition)
                await self._store.show(tx, competition)
        return competition

    async def edit(
        self,
        guild_id: int,
        competition_id: int,
        *,
        name: str | None = None,
        starts_at: float | None = None,
    ) -> Competition:
        """Of a draft or a sign-up, which keeps its entrants. A weekly night keeps the new time."""
        async with self._store.changing(guild_id, competition_id) as (tx, competition):
            _require_editable(competition)
            competition.name = name or competition.name
            moved = starts_at not in (None, competition.starts_at)
            if moved and starts_at:
                competition.starts_at = starts_at
                if competition.weekly_at:
                    competition.weekly_at = competition.weekly_from = starts_at
            await self._save_edit(tx, competition, moved=moved)
        return competition

    async def skip_week(self, guild_id: int, competition_id: int, *, was: float) -> Competition:
        """`was` is the start that the organiser saw, so that a second press skips no more."""
        async with self._store.changing(guild_id, competition_id) as (tx, competition):
            _require_editable(competition)
            if not competition.weekly_at:
                raise Refusal("Only a game night can repeat weekly.")
            if int(competition.starts_at) != int(was):
                raise Changed
            zone = (await server_settings.stored(tx, guild_id)).calendar.zone
            weekly.move_to_next_week(competition, zone, self._store.clock())
            await self._save_edit(tx, competition, moved=True)
        return competition

    async def _save_edit(self, tx: Transaction, competition: Competition, *, moved: bool) -> None:
        now = self._store.clock()
        if moved and not now < competition.starts_at <= now + kinds.FURTHEST_START:
            raise Refusal(
                "That is past, or too far off. A competition must start within {n} days.",
                n=kinds.FURTHEST_START // DAY,
            )
        if moved and competition.status == "signup":
            await self._rounds.open_signup(tx, competition)  # with a reminder for the new time
            await self._store.announce_move(tx, competition, store.MOVED)
        await self._store.save(tx, competition)
        if competition.status == "signup":
            await self._store.show(tx, competition)

    async def join(self, guild_id: int, competition_id: int, member: Member) -> bool:
        """False if they had joined already."""
        async with self._store.changing(guild_id, competition_id) as (tx, competition):
            _require_signup(competition)
            if await competitions.entrant(tx, competition.id, member.id):
                return False
            most = FORMATS[competition.kind].most
            if await competitions.count_entrants(tx, competition.id) >= most:
                raise Refusal("It is full: there are {n} places.", n=most)
            await competitions.add_entrant(tx, competition, member)
            competition.seen_at = self._store.clock()
            await competitions.save(tx, competition)
            await self._store.show(tx, competition, GATHER)
        return True

    async def withdraw(
        self, guild_id: int, competition_id: int, member: Member, *, once_begun: bool
    ) -> Competition:
        """Once it has begun, they play in no later round and can no longer win."""
        async with self._store.changing(guild_id, competition_id) as (tx, competition):
            _require_open(competition)
            entered = await competitions.of_member(tx, guild_id, member.id)
            if competition.id not in [each.id for each in entered]:
                raise Refusal("You are not among the entrants.")
            if competition.status == "running" and not once_begun:
                raise Changed
            if competition.status == "running" and competition.round >= kinds.last_round(
                competition
            ):
                raise Refusal("The last round has begun, so your game counts as it stands.")
            await self._withdraw(tx, competition, member.id)
        return competition

    async def withdraw_everywhere(self, member_id: int) -> None:
        """For a member who is about to be forgotten."""
        for each in await competitions.entered_anywhere(self._store.database, member_id):
            async with self._store.changing(each.guild_id, each.id) as (tx, competition):
                if not competition.over:
                    await self._withdraw(tx, competition, member_id)

    async def _withdraw(self, tx: Transaction, competition: Competition, member_id: int) -> None:
        if (entrant := await competitions.entrant(tx, competition.id, member_id)) is None:
            return
        await self._store.show(tx, competition, GATHER)
        if competition.status == "running":
            await entries.withdraw(tx, competition.id, entrant.number)
            await self._store.wake_referee(tx, competition)
            return
        await competitions.remove_entrant(tx, competition.id, entrant.number)
        left = await competitions.count_entrants(tx, competition.id)
        if not (left or format_of(competition).organised):
            await self._rounds.call_off(tx, competition, "too-few")

    async def start(
        self, guild_id: int, competition_id: int, member: Member, *, organiser: bool
    ) -> None:
        async with self._store.changing(guild_id, competition_id) as (tx, competition):
            _require_signup(competition)
            entrants = [each.member for each in await competitions.entrants(tx, competition.id)]
            kind = format_of(competition)
            if not organiser and kind.organised:
                raise Refusal("Starting it early takes Manage Events or Manage Server.")
            if not organiser and entrants:
                self._require_host(competition, entrants, member)
            if len(entrants) < kind.least:
                raise Refusal("It takes at least {n} entrants to start.", n=kind.least)
            await self._rounds.start(tx, competition)

    def _require_host(self, race: Competition, runners: list[Member], member: Member) -> None:
        """The host has been in it longest. As in a lobby, another can take over from them."""
        rule = phrase("Only the host, {name}, can start.", name=runners[0].name)
        if member.id not in [runner.id for runner in runners]:
            raise Refusal(rule)
        if member.id != runners[0].id and not self._is_quiet(race):
            raise take_over_after(rule, race.pace)

    def _is_quiet(self, race: Competition) -> bool:
        return self._store.clock() >= race.seen_at + 60 * HOST_SILENCE[race.pace]

    async def cancel(self, guild_id: int, competition_id: int) -> None:
        async with self._store.changing(guild_id, competition_id) as (tx, competition):
            _require_open(competition)
            if not format_of(competition).organised:  # or an organiser could void their own loss
                raise Refusal("A race cannot be cancelled. It ends by its clock.")
            await self._rounds.call_off(tx, competition, "cancelled")

    async def channel_deleted(self, guild_id: int, channel_id: int) -> None:
        for each in await self._store.listed(guild_id):
            if each.channel_id == channel_id:
                await self.call_off(each, "deleted")

    async def call_off(self, listed: Competition, why: CalledOff) -> None:
        async with self._store.changing(listed.guild_id, listed.id) as (tx, competition):
            if not competition.over:
                await self._rounds.call_off(tx, competition, why)


def _races(found: list[Competition]) -> list[Competition]:
    return [each for each in found if not format_of(each).organised]


async def _require_room(tx: Transaction, guild_id: int) -> None:
    found = await competitions.of_server(tx, guild_id, "signup", "running")
    if len(found) - len(_races(found)) >= kinds.MOST_OPEN:
        raise Refusal(
            "A server can hold {n} competitions at once. Cancel one, or wait for it to end.",
            n=kinds.MOST_OPEN,
        )


def _require_open(competition: Competition) -> None:
    if competition.status not in ("signup", "running"):
        raise Refusal("That is over now.")


def _require_editable(competition: Competition) -> None:
    if competition.over:
        raise Refusal("That is over now.")
    if competition.status == "running" or not format_of(competition).organised:
        raise Refusal("It has begun, so it can no longer be changed.")


def _require_signup(competition: Competition) -> None:
    _require_open(competition)
    if competition.status != "signup":
        raise Refusal("It has begun, so the sign-up is closed.")
