"""Play again: one lobby for everyone who presses it, and the score of the games so far."""

from dataclasses import dataclass

from bot.matches import directory, first_claim
from bot.matches.commands import Command
from bot.matches.details import Series
from bot.matches.host import Host, Options
from bot.matches.match import AnyMatch, Member
from bot.storage import results

MOST_GAMES = 100  # after which the score starts afresh


async def next_table(host: Host, played: AnyMatch, member: Member) -> AnyMatch | None:
    """The open lobby that follows that game, or else a later game that the member sits at."""
    tables = await directory.tables(host, played.guild_id)
    lobbies = await directory.load(host, [each.id for each in tables if each.status == "lobby"])
    for match in (*lobbies, *await directory.games_of(host, played.guild_id, member.id)):
        if match.details.series and match.details.series.first == _first(played):
            return match
    return None


async def continued(host: Host, played: AnyMatch, member: Member, same: Options) -> Options:
    """For the lobby that this member opens. One who did not play starts with a clean score."""
    same = same._replace(claim=first_claim.claim_after(played, member))
    games = played.details.series.games if played.details.series else []
    if played.find_seat(member.id) is None or len(games) >= MOST_GAMES:
        return same._replace(series=Series(first=_first(played)))
    finished = played.status == "finished"
    games = [*games, played.id] if finished else games
    computers = [
        seat.series_wins + (finished and played.placings[number].place == 1)
        for number, seat in enumerate(played.seats)
        if not seat.human
    ]
    wins = await results.wins_among(host.database, games, member.id)
    return same._replace(
        series=Series(first=_first(played), games=games), series_wins=(wins, *computers)
    )


async def join(host: Host, match: AnyMatch, member: Member) -> Command[AnyMatch]:
    """Taking a seat in any lobby, with the member's wins if it is one of a series."""
    games = match.details.series.games if match.details.series else []
    wins = await results.wins_among(host.database, games, member.id)
    return _JoinWithWins(member, await first_claim.join(host, match, member), wins)


@dataclass(frozen=True)
class _JoinWithWins(Command[AnyMatch]):
    join: Command[AnyMatch]
    wins: int

    def apply(self, match: AnyMatch) -> None:
        self.join.apply(match)
        match.seats[match.seat_of(self.member)].series_wins = self.wins


def _first(played: AnyMatch) -> int:
    return played.details.series.first if played.details.series else played.id
