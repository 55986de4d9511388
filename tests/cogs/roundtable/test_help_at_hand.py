"""Answering ahead, suggestions and the tutorial."""

import re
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
        await server.press(ann, page, "💡 Amour")
        assert "Your Amour still counts, so you start from 15" in page.text
        await server.choose(ann, page, "Choose cards", "Sword")
        await server.restart()
        await server.press(ann, page, "Play for 25")
        assert "You win **2 shields**" in page.text
        await server.press(ann, page, "Continue")
        await server.press(ann, page, "💡")
        assert "You rise to **Knight**" in page.text
        await server.press(ann, await server.press(ann, page, "Continue"), "Sponsor")
        assert "You draw **4 cards**" in page.text
        await server.press(ann, page, "Continue")
        assert (server.public(), await server.sql("SELECT id FROM games")) == ([], [])

        for control in ("lesson:1-1-1-1-1-", "lesson:x", "try:", "try:0-0-0-0-"):
            refusal = await server.click(ann, page, f"roundtable:{control}", ["99.1"])
            assert refusal.text == MALFORMED
        await server.press(ann, page, "Play a quick game")
        assert (await server.match()).status == "playing"


def lesson(choices):
    """Past any result, with its buttons."""
    shown = tutorial.page(ENGLISH, Member(1, "Ann"), choices, ())
    return str(shown.words()), shown.blocks[-1].buttons


def test_the_tutorial_advises_only_cards_that_are_held_and_ends_whatever_is_played():
    rng = Random(0)
    for first in range(64):  # every play at the first stage
        choices = f"{first}-"
        for _ in range(5):
            words, buttons = lesson(choices)
            if buttons[0].control == "roundtable:begin":
                break
            hand = words[words.index("**Foes:**") : words.index("🎓")]
            for advice in re.findall(r"Try \*\*(.*?)\*\*", words):
                assert all(card in hand for card in advice.split(" + ")), words
            choices = rng.choice(buttons).control.removeprefix("roundtable:lesson:")
        assert buttons[0].control == "roundtable:begin"


def test_the_tutorials_advice_finishes_the_quest_whatever_was_spent_before():
    for first in range(64):
        [advised] = [each for each in lesson(f"{first}-")[1] if each.label.startswith("💡")]
        choices = advised.control.removeprefix("roundtable:lesson:")
        assert "You win **2 shields**" in str(tutorial.page(ENGLISH, Member(1, "Ann"), choices))


def test_a_tie_in_the_tutorials_tournament_is_played_off_before_sponsoring():
    ties = 0
    for bits in range(32):
        words, buttons = lesson(f"0-0-{bits}-")
        if "This is the tie-break" in words:
            (_, buttons), ties = lesson(f"0-0-{bits}-0-"), ties + 1
        assert [button.label for button in buttons] == ["Sponsor"], bits
    assert ties


def test_typing_a_sponsorship_suggests_the_layout_that_the_panel_does():
    hand = "Thieves + Saxons + Boar + Dragon + Sword + Dagger"
    offered = stacked("Boar Hunt", knight(hand), knight(), knight()).view(0)
    first = suggest_cards(offered, "", ENGLISH)[0]
    assert read_layout(offered, first) == suggest_sponsoring(offered).layout
