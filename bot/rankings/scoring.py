"""Turning a finished game into results and standings, in the transaction of its last move."""

from collections.abc import Sequence
from datetime import date

from bot.games.contract import Placing
from bot.matches.details import Unrated
from bot.matches.match import AnyMatch
from bot.rankings import leaderboards, places, rating, solo
from bot.rankings.daily_tables import Finish
from bot.servers import server_settings
from bot.storage import results, servers, standings
from bot.storage.database import Transaction
from bot.storage.standings import Standing

ACCURACY_RUNS = 5  # before a member is placed by accuracy


def has_result(match: AnyMatch) -> bool:
    """For a game that is just ending."""
    if match.abandoned:
        return is_lost_if_given_up(match)
    return match.status == "finished" and not never_played(match)


def is_lost_if_given_up(match: AnyMatch) -> bool:
    if match.origin.day:
        return match.seats[0].decisions > 0
    return match.started is not None and solo.is_rated(match)


async def record(tx: Transaction, match: AnyMatch) -> None:
    placings = match.placings
    if match.origin.day and (table := match.book.daily_table):
        place = None if match.abandoned else placings[0].place
        placings = (Finish.of(table, match.game.view(0), place).placing(), *placings[1:])
    serial = await servers.next_serial(tx, match.guild_id)
    ladder = leaderboards.ladder_of(match)
    calendar = (await server_settings.stored(tx, match.guild_id)).calendar
    day = date.fromisoformat(match.origin.day) if match.origin.day else calendar.day_of(match.now)
    periods = leaderboards.period_keys(day, daily=match.origin.day is not None)
    placed = places.by_seat(match)
    humans = sum(seat.human for seat in match.seats)

    if ladder:
        own = {
            seat: await standings.read(tx, match.guild_id, ladder, periods, member.id)
            for seat, member in match.members.items()
        }
        if match.book.solo or match.origin.day:
            _score_run(own.get(0, []), placings[0], serial, add_up=bool(match.origin.ladder))
        else:
            match.details.unrated = await _why_unrated(tx, match, calendar.start_of(day))
            _score_table(match, own, {seat: placed[seat] for seat in own}, serial)
        await standings.write(tx, [standing for each in own.values() for standing in each])

    for seat, member in match.members.items():
        if solo.is_rated(match):
            await _rate_solo(tx, match, seat, periods, serial)
        change = match.seats[seat].rating
        result = results.Result(
            game_id=match.id,
            seat=seat,
            guild_id=match.guild_id,
            member_id=member.id,
            serial=serial,
            game=match.book.name,
            rules=match.rules,
            deck_hash=match.deck_hash,
            ladder=ladder,
            day=match.origin.day,
            humans=humans,
            place=placed[seat],
            score=placings[seat].score,
            tiebreak=placings[seat].tiebreak,
            rating=change[1] if change else None,
            ungraded=int(match.book.solo and ladder is not None and not match.cut_short),
            ended_at=match.now,
            cut_short=int(match.cut_short),
        )
        await results.add(tx, result)


def never_played(match: AnyMatch) -> bool:
    """For a game that is just ending: whether its only move is the resignation that ends it."""
    return match.details.moves == 1 and match.unsaved == [(0, match.book.resignation)]


async def record_accuracy(tx: Transaction, game_id: int, accuracy: float | None) -> None:
    """Add a solo game's accuracy, once. None means that it can have none."""
    result = await results.grade(tx, game_id, accuracy)
    if result is None or result.ladder is None or result.day or accuracy is None:
        return
    await servers.next_serial(tx, result.guild_id)
    ladder = leaderboards.accuracy_ladder(result.ladder)
    calendar = (await server_settings.stored(tx, result.guild_id)).calendar
    periods = leaderboards.period_keys(calendar.day_of(result.ended_at))
    own = await standings.read(tx, result.guild_id, ladder, periods, result.member_id)
    for standing in own:
        standing.games += 1
        standing.total += accuracy
        if standing.games >= ACCURACY_RUNS:
            standing.score = round(1000 * standing.total / standing.games)
            standing.tiebreak, standing.seniority = standing.games, -result.serial
    await standings.write(tx, own)


async def _rate_solo(
    tx: Transaction, match: AnyMatch, seat: int, periods: list[str], serial: int
) -> None:
    game, member, placed = match.book.name, match.members[seat].id, places.by_seat(match)
    rated = await standings.read(
        tx, match.guild_id, leaderboards.solo_ladder(game), periods, member
    )
    of_level = leaderboards.solo_ladder(game, solo.level_of(match))
    counted = await standings.read(tx, match.guild_id, of_level, periods[:1], member)
    before = solo.shown(rated[0])
    for standing in rated:
        standing.score = solo.after(solo.shown(standing), match, placed, seat)
        standing.seniority = -serial
    for standing in (*rated, *counted):
        standing.games += 1
        standing.tiebreak = standing.wins = standing.wins + (placed[seat] == 1)
    match.seats[seat].solo_rating = (before, rated[0].score)
    await standings.write(tx, [*rated, *counted])


def _score_run(own: Sequence[Standing], placing: Placing, serial: int, *, add_up: bool) -> None:
    for standing in own:
        merit = (placing.score, placing.tiebreak)
        if add_up and standing.games:
            merit = (standing.score + placing.score, standing.tiebreak + placing.tiebreak)
        if merit > (standing.score, standing.tiebreak):
            standing.score, standing.tiebreak = merit
            standing.seniority = -serial
        standing.games += 1


def _score_table(
    match: AnyMatch, own: dict[int, list[Standing]], placed: dict[int, int], serial: int
) -> None:
    if match.details.unrated is None:
        before = {seat: rating.shown(each[0]) for seat, each in own.items()}
        for in_period in zip(*own.values(), strict=True):
            rating.rate(in_period, list(placed.values()))
        for seat, each in own.items():
            match.seats[seat].rating = (before[seat], each[0].score)

    alone = sum(seat.human for seat in match.seats) == 1
    for seat, each in own.items():
        for standing in each:
            if alone:
                standing.solo_wins += placed[seat] == 1
            else:
                standing.games += 1
                standing.wins += placed[seat] == 1
            standing.score = max(standing.score, 0)
            standing.tiebreak = standing.wins
            standing.seniority = standing.seniority or -serial


async def _why_unrated(tx: Transaction, match: AnyMatch, midnight: float) -> Unrated | None:
    party = {member.id for member in match.members.values()}
    if len(party) < 2:
        return "one-member"
    earlier = await results.rated_parties(tx, match.guild_id, min(party), midnight)
    deck, deserted = match.details.default_deck, rating.deserted_early(match)
    return rating.why_unrated(party, earlier, default_deck=deck, deserted=deserted)
