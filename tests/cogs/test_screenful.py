"""Screens that fit a phone, with their whole text a press away.

Heights here are the bot's own estimates. tools/benchmarks/heights.py measures them in the demo.
"""

import pytest

from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.i18n import ENGLISH
from cogs.ui.height import SCREENFUL, height
from tests.cogs.roundtable.dealing import dealt
from tests.games.roundtable.stacked import knight
from tests.harness import tour
from tests.harness.playing import Table, start_run
from tests.harness.runs import short_daily, short_run
from tools.benchmarks.panels import audit


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_nineteen_screens_in_twenty_fit_among_three_computers(rules):
    heights = [height(shown) for _, shown in tour.table_screens(ENGLISH, rules, 1, 3)]
    assert sum(each <= SCREENFUL for each in heights) >= 0.95 * len(heights)


@pytest.mark.parametrize("rules", ROUNDTABLE.rule_sets)
def test_every_question_shows_the_hand_and_every_result_and_turn_is_told(rules):
    _, counts = audit(rules, 2, 0, seed=0)
    assert counts["with the hand"] == counts["deciding"] > 0
    assert counts["results shown"] == counts["results"] > 0
    assert (counts["turns told"], counts["cut"]) == (counts["turns"], 0)


async def test_details_gives_the_text_that_a_picture_stands_for(serve):
    async with serve(pictures=True) as server:
        ann, _, cat, _ = server.members
        table = await dealt(server, "Boar Hunt", knight("Excalibur"), knight())
        panel = await table.open_panel(ann)
        assert "Squire" not in panel.text + table.board.text

        own, public = (
            await server.press(ann, panel, "Details"),
            await server.press(cat, table.board, "Details"),
        )

        assert "**Weapons:** Excalibur +30" in own.text
        assert "**Ben** · Squire, 0/5 shields" in public.text
        assert "Excalibur" not in public.text
        assert own.private
        assert "My hand" in own.labels
        assert own.alt_texts == own.menus == []
        assert (
            "no seat"
            in (await server.click(cat, table.board, panel.button("More")["custom_id"])).text
        )


async def test_a_members_choice_of_text_lasts_until_they_change_it_or_are_forgotten(serve):
    async with serve(pictures=True) as server:
        ann, ben, *_ = server.members
        bens = await start_run(server, ben)
        await server.press(ann, await server.press(ann, bens, "Details"), "Always use text")
        await server.restart()

        run, table = await start_run(server, ann), await Table.start(server, [ann, ben])
        lessons = [
            await server.slash(ann, f"{game} tutorial") for game in ("questathon", "roundtable")
        ]
        assert "Supply **12**" in run.text
        assert not any(shown.alt_texts for shown in (run, await table.open_panel(ann), *lessons))
        assert all(shown.alt_texts for shown in (bens, table.board, await table.open_panel(ben)))

        await server.press(ann, await server.press(ann, run, "Details"), "Show pictures again")
        assert (await server.press(ann, run, "Roll 1")).alt_texts
        await server.press(ann, await server.press(ann, run, "Details"), "Always use text")
        await server.press(ann, await server.slash(ann, "forget-me"), "Forget me")
        assert await server.sql("SELECT member_id FROM members WHERE text_only = 1") == []


async def test_rules_come_in_pages(serve):
    async with serve() as server:
        ann = server.members[0]
        await server.slash(ann, "roundtable start", rules="full")
        lobby = server.board()
        page = await server.press(ann, lobby, "Rules")
        pages = [page.text]
        while "Next" in page.labels:
            pages.append((await server.press(ann, page, "Next")).text)
        assert max(map(len, pages)) < 700
        assert all(topic in "".join(pages) for topic in ("Sponsoring", "Tests", "Merlin"))
        assert (await server.press(ann, page, "Back")).text == pages[-2]


async def test_a_lone_players_decision_is_always_the_last_message(serve, rng):
    async with serve() as server:
        ann = server.members[0]
        table = await Table.start(server, [ann], computers=2)
        panel = table.panels[ann] = server.answers[-1]
        assert panel.private

        async def check():
            await server.wait(11)
            assert max(server.env.backend.messages[server.channel.id]) == panel.id

        await table.play(rng, until=lambda match: match.turn > 4, after_each=check)
        history = await server.press(ann, panel, "History")
        assert "More" in (await server.press(ann, history, "My hand")).labels


async def test_a_finished_run_opens_a_replay_that_names_its_player(serve):
    async with serve() as server:
        ann, ben, *_ = server.members
        replay = await server.press(ben, await short_run(server, ann, 1), "Replay")
        await server.press(ben, replay, "Next")
        assert "Ann rolled" in replay.text
        assert "You" not in replay.text


async def test_a_finished_daily_says_what_comes_next_and_shares_once(serve):
    async with serve() as server:
        ann = server.members[0]
        ending = await short_daily(server, ann, 1)
        midnight = int((await server.match()).now // 86400 + 1) * 86400
        assert f"Next daily: <t:{midnight}:f>" in ending.text
        assert "**Play again** starts an ordinary run, which everyone here can see" in ending.text
        assert "Replay" not in ending.labels

        assert not (await server.press(ann, ending, "Share")).private
        assert ending.button("Shared")["disabled"]
        assert ending.styled(3) == []
