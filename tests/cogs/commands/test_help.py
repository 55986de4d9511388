"""/help, /card and the Rules button."""

import pytest

from bot.games.catalog import RULEBOOKS, default_deck
from cogs.delivery.redraws import LULL
from tests.harness.playing import Table, start_run
from tests.harness.runs import load_dice, small_deck


async def test_help_has_a_start_page_one_for_each_game_and_rule_set_and_privacy(serve):
    async with serve() as server:
        ann = server.members[0]
        topics = await server.suggest(ann, "help", "topic")
        variants = [rules for book in RULEBOOKS.values() for rules in book.rule_sets[1:]]
        general = {
            "start",
            "rules",
            "alone",
            "together",
            "races",
            "competitions",
            "managers",
            "privacy",
        }
        assert set(topics) == {*general, *RULEBOOKS, *variants}

        start, pages = await server.slash(ann, "help"), set()
        assert start.private
        assert "Learn" in start.labels
        for topic in topics:
            typed = await server.slash(ann, "help", topic=f" {topic.upper()} ")
            await server.click(ann, start, "help:topic", [topic])
            assert start.text == typed.text
            pages.add(typed.text)
        assert len(pages) == len(topics)
        assert "Privacy" in (await server.slash(ann, "help", topic="chess")).text


async def test_every_card_of_both_games_is_suggested_and_explained(serve):
    camelot = default_deck("roundtable")
    cards = [*camelot.adventure, *camelot.story, *(rank.name for rank in camelot.ranks)]
    async with serve() as server:
        ann = server.members[0]
        for name in [*cards, *(quest.name for quest in default_deck("questathon").quests)]:
            assert name in await server.suggest(ann, "card", "name", name.lower())
            shown = await server.slash(ann, "card", name=name)
            assert shown.private
            assert shown.text.replace("\u200b", "").startswith(f"### {name}\n")


async def test_a_card_is_found_however_it_is_typed_and_a_near_miss_is_suggested(serve):
    async with serve(pictures=True, decks=[small_deck(quests=10)]) as server:
        ann = server.members[0]
        for typed, found in (
            ("  mend THE   ferry", "Mend the Ferry"),
            ("excali", "Excalibur"),  # which two decks have
            ("king’s recognition", "King's Recognition"),  # as a phone types it
            ("errand 1", "Errand 1"),  # though Errand 10 begins so too
            ("Sword (Lunch Break)", "Lunch Break"),
        ):
            shown = await server.slash(ann, "card", name=typed)
            assert found in shown.text
            assert shown.alt_texts
        assert "Did you mean Excalibur" in (await server.slash(ann, "card", name="Exkalibor")).text
        assert "No card" in (await server.slash(ann, "card", name="z" * 6000)).text


async def test_a_runs_rules_button_explains_the_phase_in_play(serve, monkeypatch):
    load_dice(monkeypatch, 2, 2, 3)
    async with serve(decks=[small_deck(stars=(["any"], ["6"], ["6"]))]) as server:
        ann, ben = server.members[:2]
        board = await start_run(server, ann, deck="Tiny", rules="second-wind")
        pages = []
        for label in ("Roll 3", "Use 3", "Roll 1", "Keep the pool"):
            pages.append(await server.press(ben, board, "Rules"))
            await server.press(ann, board, label)
        roll, assign, _, wind = (page.text for page in pages)
        assert all(page.private for page in pages)
        assert "Rolling" in roll
        assert "you choose" in assign
        assert "Rolling" not in assign
        assert "Second Wind" in wind.splitlines()[1]


@pytest.mark.parametrize("rules", ["standard", "full"])
async def test_every_board_of_a_table_has_rules_for_its_phase(serve, rng, rules):
    async with serve() as server:
        table, pages = await Table.start(server, server.members[:3], rules=rules), {}

        async def read_rules():
            if decisions := (await table.match()).game.decisions():
                await server.wait(LULL)  # for a board that had no news to catch up
                page = await server.press(server.members[3], table.board, "Rules")
                assert page.private
                assert page.menus
                text = page.text
                while "Next" in page.labels:
                    text += (await server.press(server.members[3], page, "Next")).text
                pages[next(iter(decisions.values())).kind] = text

        await read_rules()
        await table.play(rng, until=lambda match: match.turn > 4, after_each=read_rules)
        assert len(set(pages.values())) == len(pages) > 1
