"""Pairing, for every size of field."""

from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from bot.competitions import pairing
from bot.competitions.lines import points

SIZES = range(4, 129)


@pytest.fixture(scope="module")
def tournaments():
    """By size: for each round, the points before it and its tables. Results are random."""
    played = {}
    for size in SIZES:
        rng, earlier = Random(size), []
        scores, played[size] = dict.fromkeys(range(size), 0), []
        for _ in range(pairing.swiss_rounds(size)):
            tables = pairing.swiss(scores, earlier, rng)
            played[size].append((dict(scores), tables))
            earlier += tables
            for table in tables:
                places = range(max(len(table), 3))
                for entrant, place in zip(table, rng.sample(places, len(table)), strict=True):
                    scores[entrant] += points(place, [each for each in places if each != place])
    return played


def repeats(rounds):
    met = Counter(p for _, tables in rounds for t in tables for p in combinations(sorted(t), 2))
    return sum(met.values()) - len(met)


def test_everyone_has_one_seat_at_as_few_tables_as_will_do(tournaments):
    for size, rounds in tournaments.items():
        for _, tables in rounds:
            assert sorted(entrant for table in tables for entrant in table) == list(range(size))
            assert len(tables) == -(-size // 4)
            assert set(map(len, tables)) <= ({2, 3} if size == 5 else {3, 4})


def test_nobody_meets_twice_unless_the_field_is_too_small_for_that(tournaments):
    least = {4: 6, 5: 1, 6: 2, 7: 3, 8: 4, 10: 1, 11: 2, 12: 3}  # that two rounds allow
    assert {size: n for size in SIZES if (n := repeats(tournaments[size]))} == least


@pytest.mark.slow
@pytest.mark.parametrize(("size", "rounds"), [(9, 4), (16, 3), (15, 3), (20, 3)])
def test_a_round_has_no_second_meeting_where_one_without_exists(size, rounds):
    for seed in range(100):
        rng, played = Random(seed), []
        for _ in range(rounds):
            scores = {entrant: rng.randrange(15) for entrant in range(size)}
            earlier = [table for _, tables in played for table in tables]
            played.append((scores, pairing.swiss(scores, earlier, rng)))
        assert repeats(played) == 0, seed


def test_like_meets_like(tournaments):
    def spread(scores, tables):
        return fmean(max(map(scores.get, t)) - min(map(scores.get, t)) for t in tables)

    for size in range(24, 129):
        for scores, tables in tournaments[size][1:]:
            by_chance = pairing.balanced(Random(0).sample(range(size), size))
            assert spread(scores, tables) < spread(scores, by_chance) * 0.6, size


def test_a_game_night_spreads_its_strongest_and_evens_its_tables():
    for size in range(2, 129):
        tables = pairing.balanced(range(size))
        assert sorted(entrant for table in tables for entrant in table) == list(range(size))
        assert [table[0] for table in tables] == list(range(len(tables)))
        assert max(map(len, tables)) <= min(4, min(map(len, tables)) + 1)
        if size % 4 == 0:
            assert len(set(map(sum, tables))) == 1


@pytest.mark.parametrize(
    ("places", "earned"),
    [
        ([1, 2, 3, 4], [7, 5, 3, 1]),
        ([1, 2, 3], [7, 4, 1]),
        ([1, 1, 3, 3], [6, 6, 2, 2]),
        ([1, 1, 1, 1], [4, 4, 4, 4]),
        ([1, 2, 2], [7, 2, 2]),
    ],
)
def test_points_go_by_place_and_a_tie_shares_them(places, earned):
    assert [points(own, places[:n] + places[n + 1 :]) for n, own in enumerate(places)] == earned
