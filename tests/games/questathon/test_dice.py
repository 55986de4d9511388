from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest

from bot.games.catalog import default_deck
from bot.games.questathon.dice import chances, faces, seated, ways

SLOTS = ["any", *(f"{number}{sign}" for number in range(2, 7) for sign in ("", "+", "-"))]


def accepts(slot, die):
    if die == 1 or slot == "any":
        return die != 1
    number = int(slot[0])
    return {"": die == number, "+": die >= number, "-": die <= number}[slot[1:]]


def fillings(star, dice):
    return (order for order in permutations(dice, len(star)) if all(map(accepts, star, order)))


@pytest.mark.parametrize(
    ("slot", "accepted"),
    [("4", [4]), ("4+", [4, 5, 6]), ("4-", [2, 3, 4]), ("2-", [2]), ("any", [2, 3, 4, 5, 6])],
)
def test_a_slot_accepts_its_faces_and_never_a_one(slot, accepted):
    assert list(faces(slot)) == accepted


def test_a_full_matching_is_found_where_a_greedy_pass_fails():
    assert seated(("any", "5", "3+"), (5, 3, 4)) == (3, 5, 4)


def test_one_die_fills_one_slot():
    assert ways(("6", "6"), (5, 6)) == ()


def test_three_anys_can_give_thirty_ways():
    assert len(ways(("any",) * 3, (2, 2, 3, 3, 4, 4, 5, 5, 6, 6))) == 30


def test_each_distinct_way_is_offered_once():
    rng = Random(0)
    for _ in range(200):
        star = tuple(rng.choices(SLOTS, k=rng.randint(1, 4)))
        pool = tuple(sorted(rng.choices(range(2, 7), k=rng.randint(0, 6))))
        assert list(ways(star, pool)) == sorted({tuple(sorted(x)) for x in fillings(star, pool)})


def test_chances_equal_a_count_of_every_roll():
    rng = Random(0)
    stars = {star for quest in default_deck("questathon").quests for star in quest.stars}
    for star in [*sorted(stars), *(tuple(rng.choices(SLOTS, k=4)) for _ in range(4))]:
        for pool in [(), tuple(sorted(rng.choices(range(2, 7), k=rng.randint(1, 2))))]:
            most = 3 if pool else 4
            counted = [
                Fraction(
                    sum(
                        any(fillings(star, pool + roll)) for roll in product(range(1, 7), repeat=n)
                    ),
                    6**n,
                )
                for n in range(1, most + 1)
            ]
            assert list(chances(star, pool, most)) == counted


def test_chances_hold_for_the_largest_roll():
    none, one = Fraction(5, 6) ** 10, 10 * Fraction(1, 6) * Fraction(5, 6) ** 9
    assert chances(("6", "6"), (), 10)[-1] == 1 - none - one
