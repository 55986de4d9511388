"""What phones really send: other digits and punctuation, and a suggestion's label for its value."""

import pytest
from discord import app_commands

from bot.games.catalog import default_deck
from bot.games.chance import SeededChance
from bot.games.contract import Refusal
from bot.games.roundtable.rulebook import ROUNDTABLE
from cogs.questathon.typed import read_dice
from cogs.roundtable.typed import completions, read_cards, read_layout
from tests.harness.playing import start_run
from tests.harness.runs import deck_file, load_dice, short_run, small_deck, upload

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}


def view_of(deck):
    return ROUNDTABLE.start(deck, "full", 2, SeededChance("0" * 32)).view(0)


@pytest.mark.parametrize(
    "typed",
    ["2 3".translate(WIDE), "2\u30013", "\u0662 \u0663", "2\ufe0f\u20e3 3\ufe0f\u20e3", "2. 3. "],
)
def test_dice_are_read_from_any_keyboard(typed):
    assert read_dice(typed) == (2, 3)


@pytest.mark.parametrize(
    "typed",
    [
        "thieves x2 / boar + sword, battle-ax".translate(WIDE),
        "thieves \u2716\ufe0f2\u30fbboar\u2795sword\u3001battle\u2014ax\u3002",
        "\u201cThieves\u201d x\u0662. / \u200eBoar + Sword\u060c Battle\u2013ax\u2026",
    ],
)
def test_cards_are_read_from_any_keyboard(typed):
    view = view_of(default_deck("roundtable"))
    assert read_layout(view, typed) == (("Thieves",) * 2, ("Boar", "Sword", "Battle-ax"))
    with pytest.raises(Refusal):
        read_cards(view, "!")


def test_a_card_whose_name_holds_a_keyboards_comma_is_still_one_card():
    name, camelot = "Fire\u3001Ice", default_deck("roundtable")
    deck = type(camelot).model_validate_json(camelot.canonical.replace("Dagger", name))
    assert read_cards(view_of(deck), f"{name}\u3001sword") == (name, "Sword")
    assert list(completions("sword\uff0cfi", [name, "Sword"])) == [f"sword,{name}"]


async def test_names_are_found_whatever_the_keyboard_did_to_them(serve, monkeypatch):
    load_dice(monkeypatch, 2, 3, 4)
    deck = small_deck('Al\'s "Best" -- 2', (["any"] * 2, ["any"], ["any"]))
    typed = "al\u2019s \u201cbest\u201d \u2014 \uff12. "
    async with serve(decks=[deck]) as server:
        ann = server.members[0]
        assert await server.suggest(ann, "questathon start", "deck", typed) == [deck.name]
        await server.press(ann, await start_run(server, ann, deck=typed), "Roll 3")
        assert await server.suggest(ann, "questathon assign", "dice", "\uff12\u3000\uff13") == [
            "2 3"
        ]
        await server.slash(ann, "questathon assign", dice="\uff12\u3000\uff13")
        assert (await server.match()).game.view(0).assigned == ((2, 3),)
        assert "Battle-ax" in (await server.slash(ann, "card", name="battle\u2014ax.")).text
        for topic in ("round table", "Round-Table.", "roundtable".translate(WIDE)):
            page = await server.slash(ann, "help", topic=topic)
            assert page.text == (await server.slash(ann, "help", topic="roundtable")).text
        assert "/standings" in (await server.slash(ann, "help", topic="managers")).text


async def test_every_option_that_suggests_takes_the_label_as_it_takes_the_value(serve):
    async with serve() as server:
        admin = server.add_member("Admin", manage_guild=True)
        await upload(server, admin, deck_file())
        for _ in range(2):
            await short_run(server, admin)
        await start_run(server, admin)
        suggesting = [
            (command.qualified_name, option.name)
            for command in server.bot.tree.walk_commands()
            if isinstance(command, app_commands.Command)
            for option in command.parameters
            if option.autocomplete
        ]
        compared = set()
        for command, option in suggesting:
            choices = await admin.autocomplete(server.channel, command, option, "")
            server.check()
            for choice in (each for each in choices if each["name"] != str(each["value"])):
                await server.wait(60)  # or both would meet the limit on new games
                by_label = await server.slash(admin, command, **{option: choice["name"]})
                by_value = await server.slash(admin, command, **{option: choice["value"]})
                assert (by_label.text, by_label.buttons) == (by_value.text, by_value.buttons)
                compared.add(command)
        assert {"help", "replay"} <= compared
