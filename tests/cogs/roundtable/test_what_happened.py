"""The screen that ends a member's quest or tournament."""

import pytest

from tests.cogs.roundtable.dealing import dealt, view
from tests.games.roundtable.stacked import answer, knight, sponsor

YORK = "Tournament at York"
EVENTS = "Pox + Queen's Favor + King's Recognition + Prosperity Throughout the Realm + Plague"


async def jousted(server, after="Boar Hunt", **standing):
    """Ann has won, and Ben draws the next Story card."""
    ann, ben, *_ = server.members
    table = await dealt(server, f"{YORK} + {after}", knight("Lance", **standing), knight("Boar"))
    anns, bens = await table.open_panel(ann), await table.open_panel(ben)
    await server.press(ben, bens, bens.confirming[0]["label"])
    await server.press(ann, anns, "Lance")
    return table, anns, bens


@pytest.mark.parametrize("pictures", [False, True])
async def test_my_own_result_is_never_cut_for_the_events_that_follow(serve, pictures):
    async with serve(pictures=pictures) as server:
        _, anns, bens = await jousted(server, EVENTS)
        assert "You win **1 shield**" in anns.text
        assert "You are beaten: **5** against **25**" in bens.text
        assert all(f"**{event}**" in anns.text for event in EVENTS.split(" + "))
        assert "lost 1 shield" in anns.text
        assert anns.labels == bens.labels == ["Continue", "More"]
        assert ("Sun played Lance" in "".join(bens.alt_texts)) == pictures


async def test_continue_saves_nothing_keeps_nobody_waiting_and_is_not_asked_for_twice(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table, anns, bens = await jousted(server)
        version = (await table.match()).version
        await server.press(ben, bens, "Continue")
        assert (await table.match()).version == version
        assert "Sponsor" in (await table.open_panel(ben)).labels

        await server.press(ben, table.panels[ben], "Sponsor")
        assert "Your move is next" in anns.text
        assert "You win **1 shield**" in anns.text
        await server.press(ann, anns, "Continue")
        assert "Stage 1: match a hidden foe" in anns.text


async def test_a_result_gives_way_to_the_question_before_time_runs_out(serve):
    async with serve(pictures=True) as server:
        table, _, bens = await jousted(server)
        await server.wait(185)
        assert "Sponsor" in bens.labels
        assert "You are beaten" in bens.text
        await server.press(server.members[1], bens, "Sponsor")
        assert (await table.match()).seats[1].covered == 0


async def test_a_result_outlives_a_restart_and_a_stranger_cannot_read_it(serve):
    async with serve() as server:
        table, anns, _ = await jousted(server)
        onward = anns.button("Continue")["custom_id"]
        await server.restart()
        assert "You win" in (await table.open_panel(server.members[0])).text
        assert "no seat" in (await server.click(server.members[3], table.board, onward)).text
        assert "Waiting for" in (await server.click(server.members[0], anns, onward)).text


async def test_a_promotion_is_an_occasion(serve):
    async with serve(pictures=True) as server:
        _, anns, bens = await jousted(server, shields=4)
        assert "You rise to **Knight**!" in anns.text
        assert anns.alt_texts[0].startswith("Knight. You rise in rank: strength 10.")
        assert "Ann rose to **Knight**" in bens.text


async def test_the_winning_play_is_shown_before_the_result_with_its_chart_and_honours(serve):
    async with serve(pictures=True) as server:
        table, anns, _ = await jousted(server, rank=2, shields=9)
        assert "Sun won with 40" in anns.alt_texts[0]
        await server.press(server.members[0], anns, "Continue")
        for shown in (anns, table.board):
            assert "wins!" in shown.text
            assert "Mightiest play: 40" in shown.text
            assert "Shields by turn" in shown.alt_texts[0]


async def test_someone_who_falls_is_told_at_once_and_again_with_the_strike_at_the_end(serve):
    def joined(game):
        sponsor(game, "Saxons / Dragon")
        answer(game, 1, 2)

    async with serve(pictures=True) as server:
        ann, ben, cat, _ = server.members
        hands = knight("Saxons + Dragon"), knight(allies="Sir Galahad"), knight("Mordred + Lance")
        table = await dealt(server, "Boar Hunt", *hands, rules="full", then=joined)
        anns, bens = await table.open_panel(ann), await table.open_panel(ben)
        await server.press(ben, bens, "No cards")
        await server.slash(cat, "roundtable play", cards="lance", strike="galahad")
        assert "You fall at stage 1: **5** against **10**" in bens.text
        assert (await view(table)).turn == 1

        await server.slash(cat, "roundtable pass")
        assert "Cat sent Mordred against Ben, who lost Sir Galahad" in bens.text
        assert "The pile held Saxons" in bens.alt_texts[0]
        assert "The pile held Dragon" in anns.alt_texts[0]
        assert "You draw **4 cards** as sponsor" in anns.text
