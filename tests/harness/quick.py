"""A Round Table deck whose games last a few turns."""

import json

from bot.games.catalog import default_deck
from bot.games.roundtable.deck import Deck
from tests.harness.playing import Table

QUICK = Deck.model_validate(
    json.loads(default_deck("roundtable").canonical)
    | {"name": "Quick", "ranks": [{"name": "Squire", "strength": 5, "shields": 2}]}
)


async def quick_game(server, members, rng):
    """Play to the end, and give the stored game."""
    table = await Table.start(server, members, deck=QUICK.name)
    await table.play(rng)
    return await table.match()
