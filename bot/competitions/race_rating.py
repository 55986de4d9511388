"""A race's leaderboard and rating, under the same guards against farming as a table's."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import groupby
from statistics import fmean

from bot.competitions.kinds import Competition
from bot.competitions.lines import Line
from bot.rankings import leaderboards, rating
from bot.servers import server_settings
from bot.storage import competitions, jobs, servers, standings
from bot.storage.database import Transaction
from bot.storage.standings import Standing

REVIEW_JOB = "race-review"  # in which the coach finds who chose best
REALLY_RAN = 2  # the turn that a runner must reach before beating them is worth anything


async def record(tx: Transaction, race: Competition, ranked: Sequence[Line]) -> None:
    await jobs.put(tx, jobs.Job(race.guild_id, REVIEW_JOB, race.id, race.ends_at))
    calendar = (await server_settings.stored(tx, race.guild_id)).calendar
    day = calendar.day_of(race.ends_at)
    runners = [line for line in ranked if line.entries[0].outcome != "excused"]
    race.unrated = rating.why_unrated(
        {line.member.id for line in runners if line.member and _ran(line)},
        await competitions.rated_parties(tx, race.guild_id, calendar.start_of(day), REALLY_RAN),
        default_deck=bool(race.default_deck),
        deserted=not any(map(_ran, runners)),
    )
    if not race.default_deck:
        return
    serial = await servers.next_serial(tx, race.guild_id)
    where = race.guild_id, leaderboards.race_ladder(race.game), leaderboards.period_keys(day)
    # Someone who has been forgotten still loses, as a newcomer.
    own = [await standings.read(tx, *where, e.member.id if e.member else 0) for e in runners]
    before = [rating.shown(each[0]) for each in own]
    if race.unrated is None:
        for in_period in zip(*own, strict=True):
            _rate(runners, in_period)

    contested = sum(map(_ran, runners)) > 1
    for line, each, was in zip(runners, own, before, strict=True):
        if line.member is None:
            continue
        for standing in each:
            standing.games += 1
            standing.wins += line.won
            standing.score, standing.tiebreak = max(standing.score, 0), standing.wins
            standing.seniority = standing.seniority or -serial
        await standings.write(tx, each)
        if race.unrated is None and (contested or not _ran(line)):
            await competitions.save_rating(tx, race.id, line.entrant, was, each[0].score)


def _ran(line: Line) -> bool:
    return line.entries[0].turn >= REALLY_RAN


def _rate(runners: Sequence[Line], own: Sequence[Standing]) -> None:
    """Those who hardly ran lose to those who did, who gain nothing by it.

    Each loses at least what last place does, and a no-show at least what anyone who came does.
    """
    pairs = [(line, standing) for line, standing in zip(runners, own, strict=True)]
    before = {line.entrant: rating.shown(standing) for line, standing in pairs}
    ran = [(line, standing) for line, standing in pairs if _ran(line)]
    field = [copy(standing) for _, standing in ran]

    def changes(rated: Iterable[tuple[Line, Standing]]) -> list[int]:
        return [rating.shown(standing) - before[line.entrant] for line, standing in rated]

    if len(ran) > 1:
        _rate_field([standing for _, standing in ran], [line.place for line, _ in ran])
    most = min([0, *changes(pair for pair in ran if pair[0].place == ran[-1][0].place)])
    for came in (True, False):
        behind = [pair for pair in pairs if not _ran(pair[0]) and pair[0].played == came]
        for line, standing in behind:
            rating.rate([*map(copy, field), standing], [*range(1, len(field) + 2)])
            rating.cap(standing, before[line.entrant] + most)
        most = min([most, *changes(behind)])


def _rate_field(own: Sequence[Standing], places: Sequence[int]) -> None:
    """Best first. Those who tie share what their places earn, as the model would underpay them."""
    rated = [copy(standing) for standing in own]
    rating.rate(rated, range(1, len(own) + 1))
    for _, group in groupby(range(len(own)), places.__getitem__):
        tied = [(own[number], rated[number]) for number in group]
        skills = [(rating.skill(old), rating.skill(new)) for old, new in tied]
        gain = fmean(new[0] - old[0] for old, new in skills)
        narrowing = fmean(new[1] / old[1] for old, new in skills)
        for (standing, _), ((mu, sigma), _) in zip(tied, skills, strict=True):
            rating.set_skill(standing, mu + gain, sigma * narrowing)
