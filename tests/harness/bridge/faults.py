"""Trouble between the bot and Discord."""

import random
from dataclasses import dataclass, field
from fnmatch import fnmatchcase


@dataclass
class Fault:
    """Strikes requests whose method and path fit these patterns."""

    method: str = "*"
    path: str = "*"
    status: int | None = None  # answer with this in place of the real answer
    code: int = 0  # Discord's error code
    delay: float = 0
    after: bool = False  # the request takes effect first, so only its answer is late or lost
    retry_after: float = 0.2  # for a 429
    times: int | None = 1  # None for no end
    chance: float = 1
    rng: random.Random = field(default_factory=random.Random, repr=False)
    struck: int = 0

    def strikes(self, method, path):
        if (
            self.struck == self.times
            or not (fnmatchcase(method, self.method) and fnmatchcase(path, self.path))
            or self.rng.random() >= self.chance
        ):
            return False
        self.struck += 1
        return True
