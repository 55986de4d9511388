"""Tables, opened through the cogs, whose position a test then chooses."""

from tests.games.roundtable.stacked import stacked
from tests.harness.playing import Table


async def dealt(server, story, *knights, rules="standard", then=None, deck=None, **position):
    """Seat 0 draws the first Story card. `then(game)` can play on from there."""
    named = {"deck": deck.name} if deck else {}
    table = await Table.start(server, server.members[: len(knights)], rules=rules, **named)
    position |= {"deck": deck} if deck else {}
    game = stacked(story, *knights, rules=rules, asked=1000, **position)
    if then:
        then(game)
    await replace_game(table, game)
    return table


async def replace_game(table, game):
    def swap(match):
        match.started = game

    await table.server.change(table.id, swap)
    await table.server.slash(table.members[0], "roundtable board")


async def view(table, seat=None):
    return (await table.match()).game.view(seat)


def labels(menu):
    return [option["label"] for option in menu["options"]]


def ticked(menu):
    return [option["label"] for option in menu["options"] if option.get("default")]
