"""Hands of any size, and decks at the limits of the format, fit Discord's limits."""

import json
from collections import Counter
from random import Random

import pytest

from bot.decks.reader import read_deck
from bot.games.roundtable.rule_sets import FULL
from bot.games.roundtable.state import Knight
from tests.cogs.roundtable.dealing import dealt, labels
from tests.games.roundtable.stacked import DECK, knight
from tests.harness.playing import Table


def holding(size):
    return Knight(
        hand=sorted(Random(size).sample(DECK.adventure_cards(FULL), size), key=DECK.order.get)
    )


@pytest.mark.parametrize("size", [0, 26, 80])
@pytest.mark.parametrize("story", ["Search for the Holy Grail", "Prosperity Throughout the Realm"])
async def test_every_card_of_a_hand_is_shown_in_order_and_can_be_reached(serve, size, story):
    async with serve(pictures=True) as server:
        table = await dealt(server, story, holding(size), knight(spare=12), rules="full", fillers=0)
        own = (await table.match()).game.view(0)
        panel = await table.open_panel(server.members[0])

        text = (await server.press(server.members[0], panel, "Details")).text
        shown = text[text.index("**Ann** ·") :]
        places = [shown.index(f" {card}") for card in dict.fromkeys(own.hand) if card != "Amour"]
        assert places == sorted(places)
        assert ("Your hand is empty" in shown) == (size == 0)
        assert len(panel.alt_texts) == 1
        if panel.menus and own.decision.kind == "sponsor":
            await server.choose(server.members[0], panel, "Choose a stage", "Edit stage 5")
        offered = [label for menu in panel.menus for label in labels(menu)]
        for card, copies in Counter(own.hand).items():
            wanted = (
                min(copies, size - 12) if own.decision.kind == "trim" else card not in DECK.amour
            )
            assert sum(label.startswith(card) for label in offered) >= wanted


def largest_deck():
    """As many kinds of card as are allowed, with names that double in length when escaped."""

    def kinds(letter, count, longest, **fields):
        return [{"name": f"{letter}{n}".ljust(longest, "_"), **fields} for n in range(count)]

    def rising(cards):
        return [card | {"strength": 5 + 7 * place} for place, card in enumerate(cards)]

    text = "*" * 200
    deck = {
        "format": 1,
        "game": "roundtable",
        "name": "Largest",
        "opening_hand": 25,
        "hand_limit": 25,
        "ranks": rising(kinds("R", 6, 40, shields=2)),
        "foes": rising(kinds("F", 20, 15, copies=6, power="strike")),
        "weapons": rising(kinds("W", 15, 15, copies=8)),
        "allies": rising(kinds("A", 20, 15, copies=3, free_bids=2, power="look")),
        "amours": rising(kinds("M", 5, 15, copies=4)),
        "tests": kinds("T", 5, 15, copies=4),
        "quests": kinds("Q", 4, 40, stages=6, shields=4, foes="all", text=text),
        "tournaments": kinds("U", 2, 40, shields=2, bonus=1, text=text),
        "events": kinds("E", 1, 40, effect={"do": "discard-weapons", "count": 10}, text=text)
        + kinds("D", 2, 40, effect={"do": "draw", "count": 10}, text=text),
    }
    return read_deck(json.dumps(deck).encode())


@pytest.mark.parametrize("rules", ["standard", "full"])
@pytest.mark.slow
async def test_the_largest_deck_can_be_played_to_the_end_by_members_with_the_longest_names(
    serve, rng, rules
):
    names = [f"{letter}{'_' * 31}" for letter in "ABCD"]
    async with serve(decks=[largest_deck()], names=names) as server:
        table = await Table.start(server, server.members, rules=rules, deck="Largest")
        await table.play(rng)

        assert (await table.match()).status == "finished"
        replay = await server.press(server.members[0], table.board, "Replay")
        assert "Replay" in (await server.press(server.members[0], replay, "End")).text
