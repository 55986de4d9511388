from bot.games.catalog import default_deck
from bot.games.roundtable import daily
from bot.games.roundtable.opponents import champion, squire

DECK = default_deck("roundtable")


def test_the_dailys_deal_is_won_by_good_play_and_lost_by_poor_play():
    seeds = {daily.choose_seed(DECK, secret) for secret in ("a", "b", "c", "a")}
    assert len(seeds) == 3
    for seed in seeds:
        assert daily.wins_in(DECK, seed, champion.choose) >= daily.LEAST_DECISIONS
        assert daily.wins_in(DECK, seed, squire.choose) is None
