import gc


def pytest_collection_finish():
    """Or the collector walks every module and test again and again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
