"""Each kind of decision, made with a panel's menus and buttons."""

import pytest

from bot.games.roundtable.actions import Bid, Play, Strike
from tests.cogs.roundtable.dealing import dealt, labels, ticked, view
from tests.games.roundtable.stacked import answer, knight, sponsor
from tests.harness.playing import Table

YORK = "Tournament at York"


def boar_hunt(game):
    sponsor(game, "Thieves / Dragon")
    answer(game, 1, 2)


async def test_a_play_is_choose_then_confirm_with_the_running_total_shown(serve):
    async with serve() as server:
        ann = server.members[0]
        table = await dealt(server, YORK, knight("Sword + Sword + Horse + Amour + Boar"), knight())
        panel = await table.open_panel(ann)
        assert panel.private
        assert labels(panel.menu("Choose cards")) == ["Horse +10", "Sword +10", "Amour +10"]
        assert "Sword +10 ×2" in panel.text

        await server.choose(ann, panel, "Choose cards", "Sword", "Amour")
        assert "Your total is **25**" in panel.text
        await server.press(ann, panel, "Play for 25")

        assert (await view(table, 0)).sealed == Play(("Sword", "Amour"))
        assert "Ready: ☀️\xa0**Ann**" in table.board.text
        assert "Sword" not in table.board.text


async def test_another_players_move_leaves_my_open_panel_and_its_ticks_alone(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, YORK, knight("Sword"), knight("Lance"), knight())
        mine = await table.open_panel(ann)
        await server.choose(ann, mine, "Choose cards", "Sword")
        before = mine.message.components

        await server.press(ben, await table.open_panel(ben), "No cards")

        assert mine.message.components is before
        await server.press(ann, mine, "Play for 15")
        assert (await view(table, 0)).sealed == Play(("Sword",))


async def test_a_waiting_panel_refreshes_itself_with_the_reveal_and_the_next_decision(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        hands = knight("Dragon"), knight("Sword"), knight("Lance")
        table = await dealt(server, "Boar Hunt", *hands, then=boar_hunt)
        sponsors, bens = await table.open_panel(ann), await table.open_panel(ben)
        await server.press(ben, bens, "No cards")
        cats = await table.open_panel(cat)
        await server.choose(cat, cats, "Choose cards", "Lance")
        await server.press(cat, cats, "Play for 25")

        for shown in (table.board, sponsors, bens, cats):
            assert "Stage 1: Thieves = **5**" in shown.text
            assert "**Cat** ✅ passed: **25**\n-# Lance" in shown.text
        assert "Stage 2: match a hidden foe" in bens.text
        assert "Dragon" in sponsors.text
        assert "Dragon" not in bens.text + table.board.text


async def test_a_second_panel_cannot_confirm_a_choice_that_it_does_not_show(serve):
    async with serve() as server:
        ann = server.members[0]
        table = await dealt(server, YORK, knight("Excalibur"), knight())
        first, second = await table.open_panel(ann), await table.open_panel(ann)
        await server.choose(ann, second, "Choose cards", "Excalibur")

        await server.press(ann, first, "No cards")

        assert (await view(table, 0)).sealed is None
        assert "has changed" in first.text
        assert ticked(first.menu("Choose cards")) == ["Excalibur +30"]


async def test_a_sponsor_starts_from_a_legal_layout_and_sees_what_breaks_the_order(serve):
    async with serve() as server:
        ann = server.members[0]
        hand = knight("Saxons + Boar + Dagger + Sword", spare=0)
        table = await dealt(server, "Boar Hunt", hand, knight())
        panel = await table.open_panel(ann)
        assert "Stage 1: Saxons = **10**" in panel.text
        assert "Stage 2: Boar = **15**" in panel.text
        assert "Sponsor" in panel.labels

        await server.choose(ann, panel, "Choose a stage", "Edit stage 1")
        await server.choose(ann, panel, "Add weapons for stage 1", "Dagger")
        assert "Stage 2 totals 15, but must be higher than stage 1's 15" in panel.text
        assert "Sponsor" not in panel.labels

        await server.choose(ann, panel, "Choose a stage", "Edit stage 2")
        await server.choose(ann, panel, "Add weapons for stage 2", "Sword")
        await server.press(ann, panel, "Sponsor")
        assert (await view(table, 0)).quest.piles == (("Saxons", "Dagger"), ("Boar", "Sword"))


async def test_someone_who_cannot_sponsor_is_still_asked_with_pass_alone(serve):
    async with serve() as server:
        table = await dealt(server, "Boar Hunt", knight("Sword + Horse", spare=0), knight())
        panel = await table.open_panel(server.members[0])
        assert panel.labels == ["Pass", "More"]
        assert "You cannot sponsor" in panel.text
        assert "Will you" not in panel.text
        assert panel.menus == []


async def test_a_bid_shows_its_free_bids_and_is_paid_with_copies_of_one_card(serve):
    def testing(game):
        sponsor(game, "Test of Valor / Dragon")
        answer(game, 1)

    async with serve() as server:
        ben = server.members[1]
        hands = knight("Test of Valor + Dragon"), knight("Queen Guinevere + Amour + Sword", spare=4)
        table = await dealt(server, "Boar Hunt", *hands, rules="full", then=testing)
        panel = await table.open_panel(ben)
        assert labels(panel.menu("Choose a bid")) == [f"Bid {n}" for n in range(3, 9)]

        await server.choose(ben, panel, "Also play", "Amour", "Queen Guinevere")
        await server.choose(ben, panel, "Choose a bid", "Bid 7")
        assert "You have 4 free bids" in panel.text
        await server.press(ben, panel, "Bid 7 · 3 cards")

        assert "**Discard 3 cards.**\n-# That pays your winning bid of 7, less 4 free" in panel.text
        assert "Discard 3" not in panel.labels
        await server.choose(ben, panel, "Choose 3 cards", "Thieves", "Thieves", "Thieves")
        await server.press(ben, panel, "Discard 3")
        assert (await view(table, 1)).face_down == ("Thieves",) * 3
        assert "passed the Test, discarding 3 cards" in table.board.text
        moves = await server.services.host.store.moves(await table.match())
        assert moves[0].action == Bid(7, "Amour", allies=("Queen Guinevere",))


async def test_putting_an_ally_into_play_counts_as_trimming(serve):
    async with serve() as server:
        ann = server.members[0]
        hands = knight("Sir Gawain", spare=11), knight()
        table = await dealt(server, "Prosperity Throughout the Realm", *hands, rules="full")
        panel = await table.open_panel(ann)
        assert "Discard 2 cards" in panel.text

        await server.choose(ann, panel, "Also play", "Sir Gawain")
        await server.choose(ann, panel, "Choose 1 card", "Thieves")
        await server.press(ann, panel, "Discard 1")

        own = (await view(table)).knights[0]
        assert (own.hand_size, own.allies) == (12, ("Sir Gawain",))


async def test_merlins_look_shows_a_stage_to_its_player_alone(serve):
    async with serve() as server:
        _, ben, cat, _ = server.members
        hands = knight("Dragon"), knight(allies="Merlin"), knight()
        laid = lambda game: sponsor(game, "Thieves / Dragon")  # noqa: E731
        table = await dealt(server, "Boar Hunt", *hands, rules="full", then=laid)
        panel = await table.open_panel(ben)

        await server.choose(ben, panel, "Look at one", "Look at stage 2")

        assert "stage 2 has Dragon = **50**" in panel.text
        assert (panel.menus, panel.labels[0]) == ([], "Join the quest")
        assert "Your cards can reach a total of **5**" in panel.text
        assert "Dragon" not in table.board.text + (await table.open_panel(cat)).text


async def test_mordreds_strike_is_sealed_with_the_play(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        hands = knight("Mordred"), knight(allies="Sir Galahad")
        entered = lambda game: answer(game, 0, 1)  # noqa: E731
        table = await dealt(server, YORK, *hands, rules="full", then=entered)
        panel = await table.open_panel(ann)

        await server.choose(ann, panel, "Strike an Ally", "Strike Sir Galahad")
        await server.press(ann, panel, "No cards")
        assert (await view(table, 0)).sealed.strikes == (Strike("Mordred", 1, "Sir Galahad"),)
        assert "Mordred" not in table.board.text

        await server.press(ben, await table.open_panel(ben), "No cards")
        assert "sent Mordred against 🌙\xa0**Ben**, who lost Sir Galahad" in table.board.text


async def test_a_member_is_told_every_turn_that_computers_played_since_their_last_move(serve, rng):
    async with serve() as server:
        ann = server.members[0]
        table = await Table.start(server, [ann], computers=3, level="squire", deck="Lunch Break")
        read = []

        async def look():
            panel = table.panels[ann]
            read.append(panel.text)
            while "Continue" in panel.labels:
                read.append((await server.press(ann, panel, "Continue")).text)

        await table.open_panel(ann)
        await look()
        await table.play(rng, after_each=look)

        turns = range(1, (await table.match()).turn + 1)
        assert [turn for turn in turns if f" Turn {turn}:" not in "".join(read)] == []
        history = await server.press(ann, table.board, "History")
        assert "won the game" in history.text
        while "Earlier" in history.labels:
            await server.press(ann, history, "Earlier")
        assert history.text.startswith("📜 Turn 1:")


async def test_a_confirm_hard_on_the_heels_of_a_tick_never_plays_the_old_choice(serve):
    async with serve() as server:
        ann = server.members[0]
        table = await dealt(server, YORK, knight("Excalibur"), knight())
        panel = await table.open_panel(ann)
        menu = panel.menu("Choose cards")
        tick = (ann, panel, menu["custom_id"], [menu["options"][0]["value"]])

        await server.together(tick, (ann, panel, panel.button("No cards")["custom_id"]))

        assert (await view(table, 0)).sealed is None
        assert "Play for 35" in panel.labels


async def test_the_reveal_that_ends_a_turn_keeps_its_cards_in_the_recap(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, YORK, knight("Lance"), knight())
        board = table.board
        await server.slash(ann, "roundtable play", cards="lance")
        await server.slash(ben, "roundtable pass")
        assert "**Ann** ✅ highest: **25**\n-# Lance" in board.text
        assert board.buttons == []


async def test_the_final_tournaments_board_still_tells_the_card_that_led_to_it(serve):
    async with serve() as server:
        hands = knight(rank=2, shields=9), knight(rank=2, shields=9)
        table = await dealt(server, "Chivalrous Deed", *hands)
        assert table.board.text.startswith("### The final tournament")
        assert "drew **Chivalrous Deed**" in table.board.text


async def test_a_waiting_panel_outlives_a_passing_failure_to_refresh_it(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        table = await dealt(server, "Boar Hunt", knight(), knight(), knight())
        waiting = await table.open_panel(cat)
        server.env.inject_error("PATCH", "/webhooks/*", status=503)
        await server.slash(ann, "roundtable pass")
        await server.slash(ben, "roundtable pass")
        assert "Pass" in waiting.labels


async def test_a_redrawn_menu_is_new_to_the_client_so_that_no_old_tick_lingers(serve):
    async with serve() as server:
        ann = server.members[0]
        table = await dealt(server, YORK, knight("Sword"), knight())
        panel = await table.open_panel(ann)
        numbers = {panel.menus[0]["id"]}
        for ticks in (["Sword"], []):
            await server.choose(ann, panel, "Choose cards", *ticks)
            numbers.add(panel.menus[0]["id"])
        assert len(numbers) == 3


@pytest.mark.parametrize("rules", ["standard", "full", "swift"])
@pytest.mark.slow
async def test_a_waiting_panel_always_shows_what_a_fresh_one_would(serve, rng, rules):
    async with serve() as server:
        table = await Table.start(server, server.members[:3], rules=rules)
        for member in table.members:
            await table.open_panel(member)

        async def check():
            awaited = await table.awaited()
            for member, panel in list(table.panels.items()):
                if awaited and member not in awaited:
                    kept = repr(panel)
                    assert repr(await table.open_panel(member)) == kept

        await table.play(rng, until=lambda match: match.details.moves > 50, after_each=check)
