"""Answering ahead, suggestions and the tutorial."""

from random import Random

import pytest

from bot.games.roundtable import history as h
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.games.roundtable.suggestions import suggest_move, suggest_sponsoring
from bot.i18n import ENGLISH
from bot.matches.match import Member
from cogs.roundtable import tutorial
from cogs.roundtable.typed import read_layout, suggest_cards
from cogs.ui.controls import MALFORMED
from cogs.ui.screen import Row
from tests.cogs.roundtable.dealing import dealt, view
from tests.games.roundtable.stacked import knight, stacked
from tests.harness import tour

YORK = "Tournament at York"


async def test_answers_given_ahead_are_private_outlive_a_restart_and_skip_the_wait(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        table = await dealt(server, "Boar Hunt", knight(), knight("Boar"), knight(), rules="full")
        cats = await table.open_panel(cat)
        version, first = (await table.match()).version, len(server.env.http_requests)
        await server.press(cat, cats, "I will not sponsor")
        await server.press(cat, cats, "I am in")
        assert "You will join" in cats.text
        assert (await table.match()).version == version
        assert len(server.env.http_requests) == first + 2
        anns = await server.slash(ann, "roundtable pass")
        await server.press(ann, anns, "I am out")

        await server.restart()
        await server.slash(ben, "roundtable sponsor", stages="thieves / boar")

        match = await table.match()
        assert match.version == version + 2  # the answers were saved with the sponsor's move
        assert match.game.view(None).history[-2:] == (h.Joined(2, "join"), h.Declined(0, "join"))
        assert len(await server.services.host.store.moves(match)) == 4


async def test_an_answer_can_be_taken_back_until_it_is_asked_for(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        table = await dealt(server, YORK, knight(), knight(), knight(), rules="full")
        bens, cats = await table.open_panel(ben), await table.open_panel(cat)
        await server.press(ben, bens, "I am out")
        undo = bens.button("Take back")["custom_id"]
        await server.press(cat, cats, "I am out")
        await server.press(cat, cats, "Take back")
        await server.slash(ann, "roundtable join")

        assert [*(await view(table)).awaited] == [2]
        assert "No answer of yours is still waiting" in (await server.click(ben, bens, undo)).text


async def test_an_old_take_back_leaves_the_answer_to_a_later_question(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        table = await dealt(server, "Boar Hunt + Boar Hunt", knight(), knight(), knight())
        panel = await table.open_panel(cat)
        await server.press(cat, panel, "I will not sponsor")
        old = panel.button("Take back")["custom_id"]
        for member in (ann, ben):
            await server.slash(member, "roundtable pass")
        panel = await table.open_panel(cat)
        await server.press(cat, panel, "I will not sponsor")

        await server.click(cat, panel, old)

        await server.slash(ben, "roundtable pass")
        assert [*(await view(table)).awaited] == [0]


async def test_a_late_answer_ahead_answers_its_own_question_and_no_other(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        table = await dealt(server, "Boar Hunt + Boar Hunt", knight(), knight())
        panel = await table.open_panel(ben)
        decline = panel.button("I will not sponsor")["custom_id"]
        assert "no longer ahead" in (await server.click(ben, panel, decline[:-1] + "1")).text
        await server.slash(ann, "roundtable pass")

        for _ in range(2):
            await server.click(ben, panel, decline)
            assert ((await view(table)).turn, [*(await view(table)).awaited]) == (2, [1])


async def test_the_knights_layout_is_offered_and_its_play_takes_one_press(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        hands = (
            knight("Boar + Saxons + Sword"),
            knight("Excalibur + Lance + Sword", rank=2, shields=9),
        )
        table = await dealt(server, "Boar Hunt", *hands)
        panel, advice = await table.open_panel(ann), suggest_sponsoring(await view(table, 0))
        assert advice.pass_reason
        assert "Passing is wiser" in panel.text
        await server.press(ann, panel, "Sponsor")
        assert [*map(sorted, (await view(table, 0)).quest.piles)] == [*map(sorted, advice.layout)]

        panel = await table.open_panel(ben)
        while not (move := suggest_move(await view(table, 1))).cards:
            assert "Suggested: keep your cards" in panel.text
            await server.press(ben, panel, "Play nothing")
        assert f"Suggested: {move.cards[0]}" in panel.text
        await server.press(ben, panel, "Suggested")
        assert (await server.services.host.store.moves(await table.match()))[-1].action == move


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_a_suggested_play_does_not_change_while_others_seal_theirs(rules):
    match, rng = tour.unsaved(ROUNDTABLE, rules, 4), Random(0)
    match.begin()
    game, first = match.game, {}
    while not match.over and game.turn < 10:
        for seat, decision in game.decisions().items():
            if decision.kind == "play":
                move = suggest_move(game.view(seat))
                assert first.setdefault(decision, move) == move
        seat = min(game.decisions())
        match.move(seat, ROUNDTABLE.players["knight"](game.view(seat), rng))
    assert first


async def test_the_tutorial_teaches_a_quest_a_tournament_and_sponsoring_and_stores_nothing(serve):
    async with serve(pictures=True) as server:
        ann = server.members[0]
        page = await server.slash(ann, "roundtable tutorial")
        assert page.private
        await server.press(ann, page, "Play nothing")
        await server.choose(ann, page, "Choose cards", "Sword", "Horse")
        await server.restart()
        await server.press(ann, page, "Play for 25")
        assert "Ann gained 2 shields" in page.text
        await server.choose(ann, page, "Choose cards", "Sir Gawain", "Lance")
        await server.press(ann, page, "Play for 35")
        assert "Ann rose to **Knight**" in page.text
        await server.press(ann, page, "Sponsor")
        assert "Ann drew 4 cards" in page.text
        assert (server.public(), await server.sql("SELECT id FROM games")) == ([], [])

        for control in ("lesson:1-1-1-1-1-", "lesson:x", "try:", "try:0-0-0-0-"):
            refusal = await server.click(ann, page, f"roundtable:{control}", ["99.1"])
            assert refusal.text == MALFORMED
        await server.press(ann, page, "Open a table")
        assert "Start" in server.board().labels


def test_the_tutorial_reaches_its_end_whatever_is_played():
    rng = Random(0)
    for _ in range(60):
        choices = "".join(f"{rng.randrange(32)}-" for _ in range(4))
        *_, buttons = tutorial.page(ENGLISH, Member(1, "Ann"), choices).blocks
        if buttons.buttons[0].label == "Sponsor":  # a tie-break took one of the four
            *_, buttons = tutorial.page(ENGLISH, Member(1, "Ann"), f"{choices}0-").blocks
        assert isinstance(buttons, Row)
        assert buttons.buttons[0].control == "roundtable:begin"


def test_a_tie_in_the_tutorials_tournament_is_played_off_before_sponsoring():
    ties = 0
    for bits in range(32):
        shown = tutorial.page(ENGLISH, Member(1, "Ann"), f"0-0-{bits}-")
        if "This is the tie-break" in str(shown.words()):
            shown, ties = tutorial.page(ENGLISH, Member(1, "Ann"), f"0-0-{bits}-0-"), ties + 1
        assert [button.label for button in shown.blocks[-1].buttons] == ["Sponsor"], bits
    assert ties


def test_typing_a_sponsorship_suggests_the_layout_that_the_panel_does():
    hand = "Thieves + Saxons + Boar + Dragon + Sword + Dagger"
    offered = stacked("Boar Hunt", knight(hand), knight(), knight()).view(0)
    first = suggest_cards(offered, "", ENGLISH)[0]
    assert read_layout(offered, first) == suggest_sponsoring(offered).layout
