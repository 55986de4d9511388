"""The deciding panel: the hand, ready choices with their odds, and what a sponsor is told."""

import pytest

from bot.games.roundtable.actions import Bid, Discard, Play
from bot.games.roundtable.suggestions import suggest_move
from cogs.roundtable import offers
from tests.cogs.roundtable.dealing import dealt, replace_game, view
from tests.games.roundtable.stacked import answer, knight, play, sponsor, stacked
from tests.harness.playing import Table

ARMS = "Dagger + Horse + Sword + Battle-ax + Lance + Excalibur"


def second_stage(game):
    sponsor(game, "Saxon Knight / Giant")
    play(game, "Excalibur")


async def at_the_second_stage(server, hand):
    hands = knight("Saxon Knight + Giant"), knight(f"Excalibur + {hand}")
    table = await dealt(server, "Boar Hunt", *hands, then=second_stage)
    return table, server.members[1], await table.open_panel(server.members[1])


async def last_move(table):
    return (await table.server.services.host.store.moves(await table.match()))[-1].action


async def test_a_stage_shows_the_hand_and_ready_plays_that_take_one_press(serve):
    async with serve(pictures=True) as server:
        table, ben, panel = await at_the_second_stage(server, "Lance + Excalibur")
        assert panel.labels == [
            "Give up",
            "Lance: 25 · 37%",
            "Excalibur: 35 · 67%",
            "⚔️ 55 · 100%",
            "More",
        ]
        assert "**55** = Lance + Excalibur" in panel.text
        assert "Weapon: Lance (20), Excalibur (30)." in panel.alt_texts[0]
        assert "It is over 15. Stronger here: Boar\xa015. Chances are estimates." in panel.text
        await server.press(ben, panel, "Excalibur")
        assert await last_move(table) == Play(("Excalibur",))


async def test_a_play_that_cannot_pass_says_so(serve):
    async with serve() as server:
        _, ben, panel = await at_the_second_stage(server, "Dagger")
        assert panel.labels == ["Give up", "More"]
        assert "Nothing in your hand is enough" in panel.text
        await server.choose(ben, panel, "Choose cards", "Dagger")
        assert panel.labels == ["Give up, playing 1 card", "More"]
        assert "sure to lose" in panel.text


async def test_the_knights_pick_is_marked_only_where_no_rating_moves(serve):
    async with serve() as server:
        _, _, rated = await at_the_second_stage(server, ARMS)
        assert "💡" not in str(rated)

        ann, channel = server.members[2], await server.add_channel("alone")
        table = await Table.start(server, [ann], channel, computers=1)
        await server.change(table.id, lambda match: setattr(match.details, "ranked", False))
        game = stacked(
            "Boar Hunt",
            knight(f"Excalibur + {ARMS}"),
            knight("Saxon Knight + Giant"),
            drawer=1,
            asked=1000,
        )
        second_stage(game)
        pick = suggest_move(game.view(0))
        await server.change(table.id, lambda match: setattr(match, "started", game))
        panel = await server.slash(ann, "roundtable hand", channel=channel)
        await server.press(ann, await server.past_results(ann, panel), "💡")
        moves = await server.services.host.store.moves(await table.match())
        assert sorted([m for m in moves if m.seat == 0][-1].action.cards) == sorted(pick.cards)


async def test_odds_are_worked_out_once_for_a_decision(serve, monkeypatch):
    calls, ready_plays = [], offers.ready_plays
    monkeypatch.setattr(offers, "ready_plays", lambda *args: calls.append(1) or ready_plays(*args))
    async with serve() as server:
        table, ben, _ = await at_the_second_stage(server, ARMS)
        await server.press(ben, await table.open_panel(ben), "Give up")
        assert len(calls) == 1


async def test_a_bid_and_its_payment_take_one_press_each(serve):
    def testing(game):
        sponsor(game, "Test of Valor / Dragon")
        answer(game, 1)

    async with serve() as server:
        ben, hands = (
            server.members[1],
            (knight("Test of Valor + Dragon"), knight("King Arthur + Sword")),
        )
        table = await dealt(server, "Boar Hunt", *hands, rules="full", then=testing)
        panel = await table.open_panel(ben)
        assert "you also put King Arthur into play" in panel.text
        await server.press(ben, panel, "Bid 3 · 1 card")
        assert await last_move(table) == Bid(3, allies=("King Arthur",))
        await server.press(ben, panel, "Discard Thieves")
        assert await last_move(table) == Discard(("Thieves",))


async def test_a_sponsor_is_told_when_a_layout_hands_someone_the_game(serve):
    async with serve() as server:
        ann, hands = server.members[0], (knight("Boar + Lance"), knight(rank=2, shields=6))
        table = await dealt(server, "Boar Hunt", *hands, rules="swift")
        panel = await table.open_panel(ann)
        assert "Stage 1: Thieves = **5** · Sure to pass: 🌙\xa0**Ben**" in panel.text
        assert "hands the game" not in panel.text

        await server.choose(ann, panel, "Choose a stage", "Edit stage 2")
        await server.choose(ann, panel, "Add weapons")
        assert "hands the game to** 🌙\xa0**Ben**" in panel.text
        assert [button["label"] for button in panel.styled(1)] == ["Pass"]


@pytest.mark.parametrize(("pace", "offered"), [("live", False), ("relaxed", True)])
async def test_refresh_is_offered_only_if_the_wait_may_outlast_the_panel(serve, pace, offered):
    async with serve() as server:
        table = await Table.start(server, server.members[:2], pace=pace)
        await replace_game(table, stacked("Boar Hunt", knight(), knight(), asked=1000))
        assert ("Refresh" in (await table.open_panel(server.members[1])).labels) == offered


async def test_a_panel_gains_refresh_before_it_stops_refreshing_itself(serve):
    async with serve() as server:
        table = await dealt(server, "Boar Hunt", *(knight() for _ in range(4)), drawer=1)
        panel = await table.open_panel(server.members[0])
        for member in server.members[1:3]:
            await server.wait(230)
            await server.slash(member, "roundtable pass")
        assert "Refresh" not in panel.labels
        await server.wait(230)
        await replace_game(
            table, stacked("Boar Hunt", *(knight() for _ in range(4)), drawer=1, asked=2000)
        )
        assert (await view(table)).awaited.keys() == {1}
        assert "Refresh" in panel.labels


async def test_more_holds_the_look_ups_and_the_hash_that_the_fingerprint_begins(serve):
    async with serve() as server:
        table = await dealt(server, "Boar Hunt", knight(), knight())
        more = await server.press(server.members[3], table.board, "More")
        hashed = (await table.match()).seen_by(None).seed_hash
        assert (more.private, more.labels) == (True, ["Rules", "History", "Details"])
        assert (hashed in more.text, hashed in table.board.text) == (True, False)
        assert f"`{hashed[:4]}-{hashed[4:8]}-{hashed[8:12]}`" in table.board.text
        assert (await table.match()).seed not in more.text
