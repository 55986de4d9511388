from bot.games.catalog import shipped_decks
from bot.games.questathon.pool import GROUP, draw

DEFAULT, POOL = shipped_decks("questathon")


def test_the_pool_is_the_default_quests_and_36_that_are_all_different():
    assert set(POOL.quests[::GROUP]) == set(DEFAULT.quests)
    for part in ("name", "text", "icon", "stars"):
        assert len({getattr(quest, part) for quest in POOL.quests}) == 48


def test_each_round_of_draws_has_every_quest_once_and_no_draw_comes_twice_in_a_year():
    draws = [draw(POOL, number).quests for number in range(740_000, 740_368)]
    assert len(set(draws)) == len(draws)
    assert {len(quests) for quests in draws} == {12}
    for first in range(0, len(draws), GROUP):
        assert {q for quests in draws[first : first + GROUP] for q in quests} == set(POOL.quests)
