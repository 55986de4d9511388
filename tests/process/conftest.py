import pytest

from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.waiting import PATIENCE


@pytest.fixture
async def bridge():
    """Without Discord's deadline, which a loaded machine could miss."""
    async with Bridge(deadline=PATIENCE) as bridge:
        yield bridge
    assert not bridge.problems
