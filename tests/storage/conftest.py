import pytest

from tests.cogs.conftest import nothing_goes_wrong_unseen, rng, seeded  # noqa: F401
from tests.harness.databases import opened


@pytest.fixture
def sqlite(tmp_path):
    return str(tmp_path / "questbot.db")


@pytest.fixture(params=["sqlite", "postgres"])
def target(request):
    """A value for QUESTBOT_DATABASE, of each kind in turn."""
    return request.getfixturevalue(request.param)


@pytest.fixture
async def db(target):
    async with opened(target) as database:
        yield database
