"""The kinds of competition, and their limits."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar

from bot.competitions import pairing
from bot.competitions.lines import Line, best_members, tables_of
from bot.matches.deadlines import DAY, HOUR, MINUTE
from bot.matches.details import Pace
from bot.storage.competitions import Competition as Competition
from bot.storage.competitions import Kind as Kind

MOST_ROUNDS = 7
LONGEST_NAME = 50
FURTHEST_START = 30 * DAY
MOST_OPEN = 10  # competitions in a server
MOST_RACES, RACES_A_MEMBER = 25, 3
REMINDER = 15 * MINUTE  # before the start
DRAFT_KEPT = 15 * MINUTE
QUIET_WEEKS = 4  # in a row with too few entrants, after which a weekly one stops
TO_SIT_DOWN = 5 * MINUTE  # before any clock at a new table can run out
MENTIONS = 70  # in a message: at 24 characters each, they leave 320 of Discord's 2,000


class Format:
    """How one kind is played and won. As it stands, everyone plays one deal in private."""

    least, most = 2, 1000
    round_length: ClassVar[Mapping[Pace, int]]  # unless the organiser chooses
    usual_rounds = 1  # 0 leaves it to the size of the field
    organised = True  # or else any member opens it, and it moves a rating and gives no title
    tables = False
    seats = 0  # to which computers fill a table
    has_final = False
    repeats = False  # whether it can be weekly, which is only for a single round

    def groups(
        self, playing: Sequence[Line], ratings: Mapping[int, int], rng: Random, *, final: bool
    ) -> list[list[int]]:
        """Who is called by each message of the next round. `playing` is best first."""
        numbers = sorted(line.entrant for line in playing)
        return [numbers[first : first + MENTIONS] for first in range(0, len(numbers), MENTIONS)]

    def merit(self, line: Line) -> tuple[float, ...]:
        """More is better, and equals share a place."""
        return line.score, line.tiebreak

    def winners(self, eligible: Sequence[Line]) -> list[Line]:
        """Of those who are still in, best first."""
        best = max(map(self.merit, eligible), default=None)
        return [line for line in eligible if self.merit(line) == best and line.score]


class Race(Format):
    most, organised = 50, False
    round_length: ClassVar = {"live": 10 * MINUTE, "relaxed": DAY}


class Annual(Format):
    usual_rounds = 3
    round_length: ClassVar = {"live": 15 * MINUTE, "relaxed": DAY}


class Tournament(Format):
    least, most, usual_rounds = 4, 128, 0
    tables, seats, has_final = True, pairing.LEAST, True
    round_length: ClassVar = {"live": HOUR, "relaxed": 7 * DAY}

    def groups(
        self, playing: Sequence[Line], ratings: Mapping[int, int], rng: Random, *, final: bool
    ) -> list[list[int]]:
        if final:
            return [[line.entrant for line in playing[: pairing.FULL]]]
        earlier = tables_of(entry for line in playing for entry in line.entries)
        met = [[entry.entrant for entry in table] for table in earlier]
        return pairing.swiss({line.entrant: line.score for line in playing}, met, rng)

    def merit(self, line: Line) -> tuple[float, ...]:
        at_final = line.final.score if line.final else -1
        return at_final, line.score, line.tiebreak, line.wins, -line.entrant

    def winners(self, eligible: Sequence[Line]) -> list[Line]:
        """Having joined first decides nothing for someone who has never won a table."""
        level = len(eligible) > 1 and self.merit(eligible[0])[:-1] == self.merit(eligible[1])[:-1]
        return [line for line in eligible[:1] if line.wins or not level]


class GameNight(Format):
    most, tables, seats, repeats = 128, True, pairing.FULL, True
    round_length: ClassVar = {"live": 2 * HOUR, "relaxed": 7 * DAY}

    def groups(
        self, playing: Sequence[Line], ratings: Mapping[int, int], rng: Random, *, final: bool
    ) -> list[list[int]]:
        entrants = rng.sample([line.entrant for line in playing], len(playing))
        return pairing.balanced(sorted(entrants, key=lambda entrant: -ratings[entrant]))

    def merit(self, line: Line) -> tuple[float, ...]:
        return (line.score,)

    def winners(self, eligible: Sequence[Line]) -> list[Line]:
        tables = tables_of(entry for line in eligible for entry in line.entries)
        best = {entry.entrant for table in tables for entry in best_members(table)}
        return [line for line in eligible if line.entrant in best]


FORMATS: dict[Kind, Format] = {
    "race": Race(),
    "annual": Annual(),
    "tournament": Tournament(),
    "night": GameNight(),
}


def format_of(competition: Competition) -> Format:
    return FORMATS[competition.kind]


def at_tables(competition: Competition) -> bool:
    return format_of(competition).tables


def final_round(competition: Competition) -> int | None:
    return competition.rounds + 1 if format_of(competition).has_final else None


def last_round(competition: Competition) -> int:
    return final_round(competition) or competition.rounds
