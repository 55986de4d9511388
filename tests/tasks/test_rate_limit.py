from bot.tasks.rate_limit import RateLimit


def test_each_span_has_its_own_limit_and_a_refusal_is_not_counted():
    now = 0
    limit = RateLimit({10: 2, 100: 3}, lambda: now)
    assert [limit.take("ann") for _ in range(4)] == [None, None, 10, 10]
    assert limit.take("ben") is None
    now = 10
    assert [limit.take("ann") for _ in range(2)] == [None, 100]
