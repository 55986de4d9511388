"""/competition edit."""

from bot.matches.deadlines import DAY, HOUR
from tests.cogs.competitions.test_start_menus import choose, today
from tests.harness.events import Event
from tests.harness.managing import manager


async def test_a_change_is_shown_back_first_and_keeps_the_entrants(serve):
    async with serve() as server:
        olga, name = manager(server), "@everyone: " + "🏆" * 39
        cup = await Event.create(server, olga, "annual", server.members, name="Cup", begin=False)
        before = await cup.stored()
        asked = await server.slash(olga, "competition edit", start="tomorrow 8pm", name=name)
        assert "20:00**" in asked.text
        assert "would be called" in asked.text
        assert "@everyone" not in asked.text
        assert await cup.stored() == before
        await server.restart()
        save = asked.button("Save")["custom_id"]
        await server.together((olga, asked, save), (olga, asked, save))
        await cup.catch_up()
        after = await cup.stored()
        assert (after.name, after.starts_at) == (name, today(server).timestamp() + 44 * HOUR)
        board, moved = server.public()
        assert "Entrants (4/" in board.text
        assert len(moved.message.mention_user_ids) == 4


async def test_the_menus_begin_at_the_present_start_and_a_new_name_alone_moves_nothing(serve):
    async with serve() as server:
        olga = manager(server)
        cup = await Event.create(server, olga, "annual", server.members, begin=False)
        before = await cup.stored()
        await server.press(olga, await server.slash(olga, "competition edit", name="Mug"), "Save")
        await cup.catch_up()
        after = await cup.stored()
        assert (after.name, after.starts_at, len(server.public())) == ("Mug", before.starts_at, 1)

        asked = await server.slash(olga, "competition edit")
        assert asked.labels == ["Cancel"]
        await server.press(olga, await choose(server, olga, asked, 1, "11:30"), "Save")
        assert (await cup.stored()).starts_at == today(server).timestamp() + 11.5 * HOUR


async def test_an_unclear_start_keeps_the_new_name_and_saves_nothing_until_it_is_settled(serve):
    async with serve() as server:
        olga = manager(server)
        cup = await Event.create(server, olga, "annual", begin=False)
        asked = await server.slash(olga, "competition edit", start="tomorrow at 8", name="Mug")
        assert "Save" not in asked.labels
        await server.press(olga, await server.press(olga, asked, asked.labels[1]), "Save")
        after = await cup.stored()
        assert (after.name, after.starts_at) == ("Mug", today(server).timestamp() + 44 * HOUR)


async def test_saving_asks_again_if_it_has_changed_and_is_refused_once_it_has_begun(serve):
    async with serve() as server:
        olga = manager(server)
        cup = await Event.create(server, olga, "annual", server.members, begin=False)
        first = await server.slash(olga, "competition edit", start="in 5h")
        await server.press(
            olga, await server.slash(olga, "competition edit", start="in 9h"), "Save"
        )
        moved = await cup.stored()
        again = await server.press(olga, first, "Save")
        assert "Things have changed" in again.text
        assert await cup.stored() == moved
        await cup.start(olga)
        assert "It has begun" in (await server.press(olga, again, "Save")).text
        assert "It has begun" in (await server.slash(olga, "competition edit")).text


async def test_only_an_organiser_edits_and_names_which_one(serve):
    async with serve() as server:
        olga, ann = manager(server), server.members[0]
        assert "no competition to change" in (await server.slash(olga, "competition edit")).text
        for name in ("Cup", "Mug"):
            await Event.create(server, olga, "annual", name=name, begin=False)
        assert "Manage Events" in (await server.slash(ann, "competition edit")).text
        assert "cannot tell which" in (await server.slash(olga, "competition edit")).text
        [mug] = await server.suggest(olga, "competition edit", "competition", "mug")
        asked = await server.slash(olga, "competition edit", competition=mug, name="Jug")
        assert "Mug" in asked.text
        assert "Manage Events" in (await server.press(ann, asked, "Save")).text


async def test_a_weekly_night_skips_one_week_after_asking_however_often_it_is_pressed(serve):
    async with serve() as server:
        olga = manager(server)
        night = await Event.create(server, olga, "night", server.members, weekly=True, begin=False)
        before = await night.stored()
        asked = await server.slash(olga, "competition edit")
        asked = await server.press(olga, asked, "Skip a week")
        assert "The next would be on" in asked.text
        assert await night.stored() == before
        skip = asked.button("Skip a week")["custom_id"]
        await server.together((olga, asked, skip), (olga, asked, skip))
        await server.click(olga, asked, skip)
        assert (await night.stored()).starts_at == before.starts_at + 7 * DAY
