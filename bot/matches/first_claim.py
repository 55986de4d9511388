"""After Play again, the last game's players have the first claim on the seats for a while."""

import math
from dataclasses import dataclass

from bot.games.contract import Refusal
from bot.i18n import Phrase, plural_phrase
from bot.matches import lobby
from bot.matches.commands import Command
from bot.matches.details import Claim, Pace
from bot.matches.host import Host
from bot.matches.match import AnyMatch, Member

CLAIM_MINUTES: dict[Pace, int] = {"live": 2, "relaxed": 60}


def claim_after(played: AnyMatch, member: Member) -> Claim | None:
    """For the lobby that this member would open. A bystander must let the players go first."""
    claimants, lasts = _claimants(played), 60 * CLAIM_MINUTES[played.details.pace]
    if not claimants:
        return None
    if played.find_seat(member.id) is not None:
        return Claim(game=played.id, until=played.now + lasts)
    if (left := played.updated_at + lasts - played.now) > 0:
        raise Refusal(
            "That game's players have first claim on Play again for {wait}. "
            "You can join their lobby if it has a seat to spare.",
            wait=_minutes(left),
        )
    return None


async def join(host: Host, match: AnyMatch, member: Member) -> Command[AnyMatch]:
    claim = match.details.claim
    if claim is None or claim.until <= match.now:
        return lobby.Join(member)
    return _JoinIfSpare(member, _claimants(await host.load(claim.game)), claim.until)


@dataclass(frozen=True)
class _JoinIfSpare(Command[AnyMatch]):
    claimants: frozenset[int]
    until: float

    def apply(self, match: AnyMatch) -> None:
        lobby.Join(self.member).apply(match)
        awaited = self.claimants - {member.id for member in match.members.values()}
        spare = match.book.seats[-1] - len(match.seats) - len(awaited)
        if spare < 0 and self.member.id not in self.claimants:
            raise Refusal(
                "The free seats are kept for the last game's players for {wait}. Try again then.",
                wait=_minutes(self.until - match.now),
            )


def _claimants(played: AnyMatch) -> frozenset[int]:
    seats = played.seats if played.started and played.over else ()
    return frozenset(seat.member.id for seat in seats if seat.member and seat.presence != "left")


def _minutes(seconds: float) -> Phrase:
    return plural_phrase("{n} more minute", "{n} more minutes", max(1, math.ceil(seconds / 60)))
