"""The kinds of competition, and their limits."""

from typing import NamedTuple

from bot.hosting.deadlines import DAY, HOUR, MINUTE
from bot.hosting.match import Pace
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


class Format(NamedTuple):
    least: int
    most: int
    tables: bool  # or else everyone plays one deal, in private
    round_length: dict[Pace, int]  # unless the organiser chooses


FORMATS: dict[Kind, Format] = {
    "race": Format(2, 50, False, {"live": 10 * MINUTE, "relaxed": DAY}),
    "annual": Format(2, 1000, False, {"live": 15 * MINUTE, "relaxed": DAY}),
    "tournament": Format(4, 128, True, {"live": HOUR, "relaxed": 7 * DAY}),
    "night": Format(2, 128, True, {"live": 2 * HOUR, "relaxed": 7 * DAY}),
}


def at_tables(competition: Competition) -> bool:
    return FORMATS[competition.kind].tables


def final_round(competition: Competition) -> int | None:
    return competition.rounds + 1 if competition.kind == "tournament" else None


def last_round(competition: Competition) -> int:
    return final_round(competition) or competition.rounds
