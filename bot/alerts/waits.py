"""What awaits a member, in every server."""

from typing import NamedTuple

from bot.competitions.kinds import Competition, at_tables
from bot.matches import directory
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.storage import alerts, competitions


class Wait(NamedTuple):
    key: str  # the same for as long as the wait lasts
    deadline: float
    at: AnyMatch | Competition


async def waits_for(host: Host, member_id: int) -> list[Wait]:
    """The most urgent first."""
    games = await directory.load(host, await alerts.timed_games(host.database, member_id))
    found = [wait for match in games if (wait := _at_table(match, member_id))]
    for number in await alerts.unbegun_rounds(host.database, member_id):
        event = await competitions.load(host.database, number)
        if event and not at_tables(event):  # a table is about to be opened, and counts then
            found.append(Wait(f"{event.id}/{event.round}", event.ends_at, event))
    return sorted(found, key=lambda wait: (wait.deadline, wait.key))


def _at_table(match: AnyMatch, member_id: int) -> Wait | None:
    """A live table is too quick for a DM, except for a competition's call to sit down at it."""
    if (number := match.find_seat(member_id)) is None:
        return None
    seat = match.seats[number]
    called = match.origin.refereed and not seat.decisions
    if seat.clock and not seat.clock.expired and (called or match.details.pace == "relaxed"):
        return Wait(f"{match.id}/{seat.clock.decision}", seat.clock.deadline, match)
    return None
