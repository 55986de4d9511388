"""Short Quest-a-Thon runs, small decks, and dice that fall as a test needs."""

import json
from unittest.mock import patch

from bot.games.chance import SeededChance
from bot.games.questathon.deck import Deck
from tests.harness.playing import start_run

HOUR, DAY = 3600, 86400


def deck_file(name="Tiny", stars=(["any"], ["4+"], ["3-"]), quests=1):
    cards = [{"name": f"Errand {n}", "stars": stars} for n in range(1, quests + 1)]
    return json.dumps({"format": 1, "game": "questathon", "name": name, "quests": cards}).encode()


def small_deck(*args, **options):
    return Deck.model_validate_json(deck_file(*args, **options))


class FairChance(SeededChance):
    shuffled, numbers = SeededChance.shuffled, SeededChance.numbers


def load_dice(monkeypatch, *faces):
    """Quests come in the deck's order, and each roll shows the first of these faces."""
    # A pool's draws are cached, so a stacked one would reach other tests.
    monkeypatch.setattr("bot.games.questathon.pool.SeededChance", FairChance)
    monkeypatch.setattr(SeededChance, "shuffled", lambda _, cards, *purpose: list(cards))
    monkeypatch.setattr(
        SeededChance, "numbers", lambda _, count, *purpose: [face - 1 for face in faces[:count]]
    )


async def quit_run(server, member, board):
    return await server.press(member, await server.press(member, board, "Quit"), "Quit the")


async def roll(server, member, board, *rolls):
    """These many dice for each Star in turn. With none given, one die that shows 1 and misses."""
    for dice in rolls:
        await server.press(member, board, f"Roll {dice}")
    if not rolls:
        with patch.object(SeededChance, "numbers", lambda _, count, *purpose: [0] * count):
            await server.press(member, board, "Roll 1")


async def short_run(server, member, *rolls, **options):
    """`roll`, then quit."""
    board = await start_run(server, member, **options)
    await roll(server, member, board, *rolls)
    await quit_run(server, member, board)
    return board


async def short_daily(server, member, *rolls):
    """Gives the closing screen."""
    board = await server.slash(member, "questathon daily")
    await roll(server, member, board, *rolls)
    return await quit_run(server, member, board)


async def game_of(server, shown):
    """The stored run behind a board."""
    button = shown.button("More")
    return await server.match(int(button["custom_id"].split(":")[2]))


async def other_server(server, name="Eve", **permissions):
    """A member of a second server, and a channel there."""
    guild = server.env.create_guild("Elsewhere")
    channel = await server.add_channel("games", guild=guild)
    return server.add_member(name, guild=guild, **permissions), channel


async def upload(server, member, data, **options):
    return await server.slash(member, "decks add", file=("deck.json", data), **options)


WIDE = small_deck("Wide", (["any"] * 4, ["any"], ["any"]))  # many ways to assign
