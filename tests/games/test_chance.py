import doctest
import hashlib
from collections import Counter
from itertools import permutations
from pathlib import Path

from bot.games.chance import SeededChance, new_seed, seed_hash

SEED = "00112233445566778899aabbccddeeff"


def test_dice_and_shuffles_never_change():
    chance = SeededChance(SEED)
    assert chance.numbers(6, 6, "dice", 1, 0, 0) == [1, 2, 0, 3, 1, 1]
    assert chance.shuffled(range(12), "quests") == [6, 4, 9, 5, 7, 0, 1, 10, 3, 2, 8, 11]
    assert chance.numbers(1, 4, "first seat") == [3]


def test_the_hash_is_plain_sha_256():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_numbers_and_shuffles_follow_the_published_recipe():
    stream = hashlib.shake_256(f"{SEED}/story/3".encode()).digest(8 * 5)
    words = [int.from_bytes(stream[at : at + 8], "big") for at in range(0, 40, 8)]
    assert SeededChance(SEED).numbers(5, 6, "story", 3) == [word % 6 for word in words]
    by_word = [card for _, card in sorted(zip(words, "abcde", strict=True))]
    assert SeededChance(SEED).shuffled("abcde", "story", 3) == by_word


def test_the_example_in_the_docs_runs():
    page = Path(__file__).parents[2] / "docs" / "records.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8") == (0, 4)


def test_asking_for_more_gives_the_same_numbers_first():
    chance = SeededChance(SEED)
    assert chance.numbers(10, 6, "dice")[:3] == chance.numbers(3, 6, "dice")


def test_each_seed_and_purpose_has_its_own_numbers():
    rolls = {
        tuple(SeededChance(seed).numbers(20, 6, "dice", star)) for seed in "ab" for star in (0, 1)
    }
    assert len(rolls) == 4


def test_dice_and_shuffles_are_even():
    chance = SeededChance(SEED)
    faces = Counter(chance.numbers(6000, 6, "dice"))
    orders = Counter(tuple(chance.shuffled("abc", "deck", number)) for number in range(6000))
    assert faces.keys() == set(range(6))
    assert orders.keys() == set(permutations("abc"))
    assert all(900 < count < 1100 for count in (*faces.values(), *orders.values()))


def test_a_new_seed_has_128_fresh_bits(monkeypatch):
    monkeypatch.undo()  # other tests have seeded deals
    assert len(bytes.fromhex(new_seed())) == 16
    assert new_seed() != new_seed()
