"""Changing only hidden cards changes nothing that the other seats are sent."""

import random
from random import Random

import pytest

from bot.games.chance import SeededChance
from bot.games.roundtable import options
from bot.games.roundtable.actions import Play
from bot.games.roundtable.rulebook import ROUNDTABLE
from tests.cogs.roundtable.dealing import replace_game
from tests.games.hidden import resampled
from tests.games.roundtable.stacked import DECK
from tests.harness.playing import Table


def positions(rules):
    """A game just after each kind of decision has been put to someone, mid-game."""
    rng, seen = Random(4), set()
    for seed in range(4):
        game = ROUNDTABLE.start(DECK, rules, 3, SeededChance(str(seed)))
        while decisions := game.decisions():
            seat = min(decisions)
            phase = (decisions[seat].kind, bool(game.state.sealed), bool(game.state.quest))
            if phase not in seen and game.turn > 1:
                seen.add(phase)
                yield game
            game.apply(seat, ROUNDTABLE.players["random"](game.view(seat), rng))


async def received(table, game, member):
    """Every request that shows this member the game, with the pictures' bytes."""
    server = table.server
    await replace_game(table, game)
    random.seed(0)  # for the numbers that menus are given
    first = len(server.env.http_requests)
    board = await server.slash(member, "roundtable board")
    shown = [board, await server.press(member, board, "My hand")]
    await server.press(member, board, "History")
    await server.slash(member, "roundtable play", cards="dragon, dragon")
    await server.suggest(member, "roundtable play", "cards")
    requests = server.env.http_requests[first:]
    bodies = [request.json for request in requests if request.path.startswith("/interactions")]
    return bodies, [server.download(each) for each in shown]


@pytest.mark.parametrize("rules", ["standard", "full"])
async def test_text_ids_alt_text_pictures_and_refusals_do_not_depend_on_hidden_cards(serve, rules):
    async with serve(pictures=True) as server:
        table = await Table.start(server, server.members[:3], rules=rules)
        rng, compared = Random(2), 0
        for game in positions(rules):
            seat = rng.randrange(3)
            twin = resampled(game, seat, rng)
            for other in twin.state.sealed.keys() - {seat}:  # their own panels must draw it
                twin.state.sealed[other] = Play(tuple(options.playable(twin.view(other))[:1]))
            assert twin.state != game.state
            member = table.members[seat]
            assert await received(table, game, member) == await received(table, twin, member)
            compared += 1
        assert compared >= 5
