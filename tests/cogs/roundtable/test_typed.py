"""Typed moves: the same actions as the buttons, forgiving of how they are written."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.contract import Refusal
from bot.games.roundtable.actions import Play
from cogs.questathon.cog import read_dice
from cogs.roundtable.typed import completions, read_cards, read_layout
from tests.cogs.roundtable.dealing import dealt, view
from tests.games.roundtable.stacked import DECK, cards, knight, layout, sponsor, stacked

HAND = "Saxons + Saxon Knight + Boar + Sword + Sword + Horse + Battle-ax + Sir Gawain + Sir Galahad"
VIEW = stacked("Boar Hunt", knight(HAND), knight()).view(0)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sword, horse", "Sword + Horse"),
        ("  SWORD+horse ;", "Sword + Horse"),
        ("sword and horse", "Sword + Horse"),
        ("battle ax sword saxon knight", "Battle-ax + Sword + Saxon Knight"),
        ("battleaxe", "Battle-ax"),
        ("ax, gawain", "Battle-ax + Sir Gawain"),
        ("2 swords", "Sword + Sword"),
        ("thieves x2", "Thieves + Thieves"),
        ("Thieves ×3", "Thieves + Thieves + Thieves"),
        ("\uff53word\uff0chorse", "Sword + Horse"),
        ("axe & horses", "Battle-ax + Horse"),
        ("nothing", ""),
    ],
)
def test_cards_are_read_however_they_are_typed(typed, meant):
    assert read_cards(VIEW, typed) == cards(meant)


@pytest.mark.parametrize(
    "typed",
    ["saxons / boar + sword", "Saxons/Boar,Sword/", "saxons, boar + sword", "saxons boar sword"],
)
def test_stages_are_split_at_a_slash_or_else_at_each_foe(typed):
    assert read_layout(VIEW, typed) == layout("Saxons / Boar + Sword")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("swrod", "Did you mean Sword"),
        ("sir", "could be Sir Galahad or Sir Gawain"),
        ("?!", "no card"),
    ],
)
def test_an_unclear_name_is_refused_with_what_it_might_be(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_cards(VIEW, typed)


FRAGMENTS = st.sampled_from([*DECK.adventure, *"/+,;x×*2 0\n", "99", "sir", "and"]) | st.text(
    max_size=6
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(FRAGMENTS, max_size=12).map("".join))
def test_any_typing_gives_cards_of_the_deck_or_a_refusal(typed):
    with suppress(Refusal):
        assert set(read_cards(VIEW, typed)) <= set(DECK.adventure)
    with suppress(Refusal):
        assert {card for pile in read_layout(VIEW, typed) for card in pile} <= set(DECK.adventure)
    with suppress(Refusal):
        assert set(read_dice(typed)) <= set(range(1, 7))
    assert all(each.endswith(VIEW.hand) for each in completions(typed, VIEW.hand))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.sampled_from(list(DECK.adventure)), max_size=8), st.sampled_from([", ", "+", " "])
)
def test_full_names_always_read_back(chosen, separator):
    assert read_cards(VIEW, separator.join(chosen).upper()) == tuple(chosen)


async def test_the_worked_boar_hunt_can_be_typed(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        hands = ("Saxons + Boar + Dagger + Sword", "", "Horse + Excalibur", "Battle-ax + Lance")
        table = await dealt(server, "Boar Hunt", *map(knight, hands))
        assert "not your turn" in (await server.slash(ben, "roundtable pass")).text
        refusal = await server.slash(ann, "roundtable sponsor", stages="boar / saxons")
        assert refusal.private
        assert "must be higher" in refusal.text

        await server.slash(ann, "roundtable sponsor", stages="saxons / boar + dagger + sword")
        await server.slash(ben, "roundtable pass")
        assert (
            "You hold no Lance" in (await server.slash(cat, "roundtable play", cards="lance")).text
        )
        assert (await server.slash(cat, "roundtable play", cards="horse")).private
        await server.slash(dan, "roundtable play", cards="battle ax")
        await server.slash(cat, "roundtable play", cards="excal")
        await server.slash(dan, "roundtable play", cards="lance")

        assert [seat.shields for seat in (await view(table)).knights] == [0, 0, 2, 0]
        panel = await server.slash(ben, "roundtable hand")
        assert "You fall at stage 1" in panel.text
        assert "**Foes:**" in (await server.press(ben, panel, "Continue")).text


async def test_joining_bidding_and_discarding_can_be_typed(serve):
    async with serve() as server:
        _, ben, cat, _ = server.members
        hands = knight("Test of Valor + Dragon"), knight("King Arthur + Sword"), knight()
        laid = lambda game: sponsor(game, "Test of Valor / Dragon")  # noqa: E731
        table = await dealt(server, "Boar Hunt", *hands, rules="full", then=laid)
        await server.slash(ben, "roundtable join")
        await server.slash(cat, "roundtable join")
        assert "at most 6" in (await server.slash(ben, "roundtable bid", amount=9)).text
        await server.slash(ben, "roundtable bid", amount=4, allies="arthur")
        await server.slash(cat, "roundtable pass")
        assert "exactly 2" in (await server.slash(ben, "roundtable discard", cards="sword")).text
        await server.slash(ben, "roundtable discard", cards="2 thieves")

        own = await view(table, 1)
        assert (own.face_down, own.contenders) == (("Thieves", "Thieves"), (1,))
        await server.slash(ben, "roundtable play")
        moves = await server.services.host.store.moves(await table.match())
        assert moves[-1].action == Play()


async def test_autocomplete_offers_the_callers_own_legal_cards(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        table = await dealt(server, "Boar Hunt", knight("Boar + Sword"), knight("Lance + Horse"))
        assert (await server.suggest(ann, "roundtable sponsor", "stages"))[
            0
        ] == "Thieves / Boar + Sword"
        typed = "thieves / boar + sw"
        assert await server.suggest(ann, "roundtable sponsor", "stages", typed) == [
            "thieves / boar + Sword"
        ]
        await server.slash(ann, "roundtable sponsor", stages=typed)

        assert await server.suggest(ben, "roundtable play", "cards", "lance, ") == ["lance, Horse"]
        assert await server.suggest(cat, "roundtable play", "cards") == []
        assert (await view(table)).quest.sizes == (1, 2)


async def test_merlins_look_and_mordreds_strike_can_be_typed(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        hands = knight("Mordred + Sir Gawain", "Merlin"), knight("Dragon", "Sir Galahad")
        table = await dealt(server, "Boar Hunt", *hands, rules="full")
        assert await server.suggest(ann, "roundtable pass", "allies") == ["Sir Gawain"]
        assert await server.suggest(ann, "roundtable pass", "strike") == ["Sir Galahad"]
        assert (
            "No rival has Merlin"
            in (await server.slash(ann, "roundtable pass", strike="merlin")).text
        )

        await server.slash(ann, "roundtable pass", allies="gaw", strike="gal")
        await server.slash(ben, "roundtable sponsor", stages="thieves / dragon")

        assert [seat.allies for seat in (await view(table)).knights] == [
            ("Merlin", "Sir Gawain"),
            (),
        ]
        assert "stage 2 has Dragon" in (await server.slash(ann, "roundtable look", stage=2)).text
