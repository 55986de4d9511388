"""The daily challenge: one deal a day for a whole server, and one run at it for each member."""

import hmac
from typing import Any

from bot.games.chance import new_seed
from bot.games.contract import ActionT, DeckT, Refusal, Rulebook, ViewT
from bot.matches.host import Deal, Host, Options
from bot.matches.match import Match, Member, Place
from bot.matches.origin import Daily
from bot.servers import server_settings
from bot.servers.calendar import ONE_DAY
from bot.storage import dailies, servers
from bot.storage.dailies import Dealt


async def deal(
    host: Host, book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, member: Member
) -> Match[DeckT, ActionT, ViewT]:
    """The member's unfinished daily, or else today's, dealt if it has not been."""
    if unfinished := await find(host, book, place, member):
        return unfinished
    calendar = (await server_settings.stored(host.database, place.guild_id)).calendar
    today = calendar.day_of(host.clock())
    day = today.isoformat()
    pool = host.library.pool(book)
    async with host.database.transaction() as tx:
        await servers.enrol(tx, place.guild_id)
        # The day alone chooses the draw, so that one solution serves every server.
        offered = Dealt(new_seed(), today.toordinal() if pool else None)
        seed, draw = await dailies.deal(tx, place.guild_id, day, offered)
    deck = pool if pool and draw else await host.library.find(0, book.name, None)
    options = Options(book.rule_sets[0], deck)
    origin = Daily(day=day, closes=calendar.closes_at(today))
    todays = Deal(origin, seed, _slot(book.name, seed, member.id), draw)
    match, _ = await host.open_seated(book, place, [member], options, todays)
    if not match.members:
        raise Refusal(
            "You have had today's daily. The next is dealt at midnight, {zone} time.",
            zone=calendar.zone.key,
        )
    return match


async def find(
    host: Host, book: Rulebook[DeckT, Any, ActionT, ViewT], place: Place, member: Member
) -> Match[DeckT, ActionT, ViewT] | None:
    calendar = (await server_settings.stored(host.database, place.guild_id)).calendar
    since = calendar.day_of(host.clock()) - 2 * ONE_DAY  # a change of zone can leave out a day
    for seed in await dailies.seeds(host.database, place.guild_id, since.isoformat()):
        match = await host.in_slot(place.guild_id, _slot(book.name, seed, member.id))
        if match and not match.over and not match.past_closing:
            return match
    return None


def _slot(game: str, seed: str, member_id: int) -> str:
    """Marks that someone has played, without saying who."""
    return f"{game}/daily/{hmac.digest(seed.encode(), str(member_id).encode(), 'sha256').hex()}"
