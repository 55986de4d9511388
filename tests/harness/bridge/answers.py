"""An interaction's answer, with its messages as a member sees them."""

import asyncio

from tests.harness.bridge.waiting import until
from tests.harness.shown import Shown

# On a slow machine this private line comes before a public answer, which is what a test waits for.
PLACEHOLDER = "Here it is."


class ShownAnswer:
    """The times and the record are those of the simulation's own Answer."""

    def __init__(self, answer):
        self._answer = answer

    def __getattr__(self, name):
        return getattr(self._answer, name)

    @property
    def messages(self):
        return [Shown(each) for each in self._answer.messages if each.content != PLACEHOLDER]

    @property
    def message(self):
        return next(iter(self.messages), None)

    async def shown(self, within=30):
        """Raises TimeoutError if there is nothing to read by then."""
        async with asyncio.timeout(within):
            await self._answer.shown.wait()
            await until(lambda: self.messages)
        return self

    async def private(self, within=30):
        """What only the member sees. An edit of the clicked message may come before it."""

        def found():
            return next((each for each in self.messages if each.private), None)

        return await until(found, "a private answer", within=within)
