"""A game's daily: one deal a day for a whole home, and one ranked try at it for each member."""

import hmac
from datetime import date
from typing import Any

from bot.games.chance import new_seed
from bot.games.contract import ActionT, AnyRulebook, DeckT, Refusal, Rulebook, ViewT
from bot.matches.host import Deal, Host, Options
from bot.matches.match import Match, Member, Place
from bot.matches.origin import Daily, PastDaily
from bot.servers import server_settings
from bot.servers.calendar import ONE_DAY, Calendar
from bot.storage import dailies, servers
from bot.storage.dailies import Dealt, Key
from bot.tasks.workers import Workers

PAST_DAYS = 14


class Dailies:
    def __init__(self, host: Host, workers: Workers) -> None:
        self._host, self._workers = host, workers

    async def today(
        self, book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, member: Member
    ) -> Match[DeckT, ActionT, ViewT]:
        """The member's unfinished daily, or else today's, dealt if it has not been."""
        if unfinished := await self.unfinished(book, place, member):
            return unfinished
        calendar = await self._calendar(place)
        today = calendar.day_of(self._host.clock())
        (seed, draw), options = await self._deal(book, place, today)
        origin = Daily(day=today.isoformat(), closes=calendar.closes_at(today))
        todays = Deal(origin, seed, _slot(book.name, seed, member.id), draw)
        match, _ = await self._host.open_seated(book, place, [member], options, todays)
        if not match.members:
            raise Refusal(
                "You have had today's daily. The next is dealt at midnight, {zone} time.",
                zone=calendar.zone.key,
            )
        return match

    async def unfinished(
        self, book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, member: Member
    ) -> Match[DeckT, ActionT, ViewT] | None:
        host, calendar = self._host, await self._calendar(place)
        since = calendar.day_of(host.clock()) - 2 * ONE_DAY  # a change of zone can leave out a day
        for seed in await dailies.seeds(host.database, _key(book, place, since)):
            match = await host.in_slot(place.guild_id, _slot(book.name, seed, member.id))
            if match and not match.over and not match.past_closing:
                return match
        return None

    async def past_days(self, place: Place) -> list[date]:
        """Those whose daily has closed and can be played unranked, the latest first."""
        calendar, now = await self._calendar(place), self._host.clock()
        days = (calendar.day_of(now) - ago * ONE_DAY for ago in range(1, PAST_DAYS + 1))
        return [day for day in days if calendar.closes_at(day) <= now]

    async def past(
        self, book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, member: Member, day: date
    ) -> Match[DeckT, ActionT, ViewT]:
        """The member's unfinished try at that day's deal, or else a new one."""
        if day not in await self.past_days(place):
            raise Refusal(
                "You can play the dailies of the last {n} days, once they have closed.", n=PAST_DAYS
            )
        (seed, draw), options = await self._deal(book, place, day)
        slot = f"{book.name}/past/{day}/{member.id}"
        again = Deal(PastDaily(dealt_on=day.isoformat()), seed, slot, draw)
        return (await self._host.open_private(book, place, member, options, again))[0]

    async def played(
        self, book: AnyRulebook, place: Place, member: Member, day: date
    ) -> int | None:
        """The id of the member's ranked game of that day."""
        return await dailies.game_of(self._host.database, _key(book, place, day), member.id)

    async def _deal(self, book: AnyRulebook, place: Place, day: date) -> tuple[Dealt, Options]:
        host, key, table = self._host, _key(book, place, day), book.daily_table
        pool, default = host.library.pool(book), await host.library.find(0, book.name, None)
        if (dealt := await dailies.dealt(host.database, key)) is None:
            seed = new_seed()
            if table:
                deck = await host.library.deck(book, default.deck_hash)
                seed = await self._workers.run("coach", table.choose_seed, deck, seed)
            async with host.database.transaction() as tx:
                await servers.enrol(tx, place.guild_id)
                # The day alone chooses the draw, so that one solution serves every server.
                dealt = await dailies.deal(tx, key, Dealt(seed, day.toordinal() if pool else None))
        if table:
            return dealt, Options(table.rules, default, "relaxed", table.computers)
        return dealt, Options(book.rule_sets[0], pool if pool and dealt.draw else default)

    async def _calendar(self, place: Place) -> Calendar:
        return (await server_settings.stored(self._host.database, place.guild_id)).calendar


def _key(book: AnyRulebook, place: Place, day: date) -> Key:
    return Key(place.guild_id, book.name, day.isoformat())


def _slot(game: str, seed: str, member_id: int) -> str:
    """Marks that someone has played, without saying who."""
    return f"{game}/daily/{hmac.digest(seed.encode(), str(member_id).encode(), 'sha256').hex()}"
