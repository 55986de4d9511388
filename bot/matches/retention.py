"""When a member or a channel goes: closing its games, and erasing the member's data."""

from functools import partial

from bot.matches import attendance
from bot.matches.details import Reason
from bot.matches.host import Host
from bot.matches.match import AnyMatch, Member
from bot.storage import deletion, games


async def forget(host: Host, member: Member) -> None:
    """Give up the member's seats and runs, then erase them in every server."""
    for game_id in await games.open_for(host.database, member.id):
        await host.change_unless_lost(game_id, partial(_vanish, member=member))
    await deletion.forget(host.database, member.id)
    await deletion.scrub(host.database)


async def close_games(host: Host, reason: Reason, guild_id: int, channel_id: int | None) -> None:
    """Those of one channel, or with None those of the whole server."""

    def close(match: AnyMatch) -> None:
        needs_no_channel = match.origin.private and not match.origin.refereed
        if channel_id is None or not needs_no_channel:
            match.close(reason)

    for game_id in await games.open_in(host.database, guild_id, channel_id):
        await host.change_unless_lost(game_id, close)


def _vanish(match: AnyMatch, member: Member) -> None:
    if not match.over and match.find_seat(member.id) is not None:
        attendance.Leave(member).apply(match)
    if (seat := match.find_seat(member.id)) is not None:
        match.seats[seat].member = None
