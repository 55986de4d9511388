"""/leaderboard and /stats. The simulation's clock starts on Thursday 1 January 2026."""

import re

import pytest

from bot.decks.library import DeckLibrary
from bot.games.catalog import default_deck
from tests.harness.playing import finish_run, start_run
from tests.harness.quick import QUICK, quick_game
from tests.harness.runs import DAY, load_dice, other_server, short_daily, short_run, small_deck


@pytest.fixture
def dice(monkeypatch):
    """For the first Star: one die meets it, and two meet it and lose a die."""
    load_dice(monkeypatch, 3, 1)


def ranking(shown, section=""):
    """The (place, name) pairs under the first heading that holds these words."""
    block = re.split(r"\n(?=\*\*)", shown.text[shown.text.index(section) :])[0 if section else 1]
    entries = re.findall(r"(?m)^(\d+)\w\w \*\*(.+?)\*\*", block)
    return [(int(place), name) for place, name in entries]


def names(shown, section=""):
    return [name for _, name in ranking(shown, section)]


@pytest.mark.usefixtures("dice")
async def test_a_tie_goes_to_more_dice_left_and_then_to_the_earlier_run(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        for member, rolls in ((dan, ()), (ann, (2,)), (ben, (1,)), (cat, (1,)), (ben, (1,))):
            await short_run(server, member, *rolls)
        await short_run(server, cat)  # a worse run takes nothing away
        assert names(await server.slash(ann, "leaderboard")) == ["Ben", "Cat", "Ann", "Dan"]


async def test_a_bare_leaderboard_shows_both_games_and_each_rule_set_apart(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        eve, channel = await other_server(server)
        await short_run(server, ann)
        await short_run(server, ben, rules="second-wind")
        await short_run(server, eve, channel=channel)

        shown = await server.slash(ann, "leaderboard")
        assert not shown.private
        assert names(shown, "standard") == ["Ann"]
        assert names(shown, "second-wind") == ["Ben"]
        assert names(shown, "Round Table") == []
        await server.choose(ann, shown, "Another", "Quests of the Round Table")
        assert "standard" not in shown.text


@pytest.mark.usefixtures("dice")
async def test_a_period_holds_only_its_own_runs(serve):
    async with serve() as server:
        ann, ben, cat = server.members[:3]
        await short_run(server, ann, 1)
        await server.wait(31 * DAY)  # Sunday 1 February
        await short_run(server, ben, 2)
        await server.wait(DAY)
        await short_run(server, cat)
        await short_run(server, ann)

        shown = await server.slash(ann, "leaderboard", period="week")
        assert names(shown) == ["Cat", "Ann"]
        await server.press(ann, shown, "This month")
        assert names(shown) == ["Ben", "Cat", "Ann"]
        await server.press(ann, shown, "All time")
        assert names(shown) == ["Ann", "Ben", "Cat"]


async def test_pages_reach_everyone_and_always_show_the_callers_own_place(serve):
    async with serve(names=[f"M{number}" for number in range(1, 13)]) as server:
        first, *_, last = server.members
        for member in server.members:
            await short_run(server, member)
        everyone = [(place, f"M{place}") for place in range(1, 13)]
        shown = await server.slash(last, "leaderboard", game="questathon")
        assert ranking(shown) == [*everyone[:10], everyone[11]]
        assert "\n⋮\n12th" in shown.text
        assert "Previous" not in shown.labels

        copy = await server.press(first, shown, "Next")
        assert copy.private
        assert ranking(copy) == [everyone[0], *everyone[10:]]
        assert "\n⋮\n11th" in copy.text
        assert "Next" in shown.labels

        await server.restart()
        await server.press(last, shown, "Next")
        assert ranking(shown) == everyone[10:]
        assert "Next" not in shown.labels


async def test_accuracy_is_a_mean_and_needs_five_runs(serve, rng):
    async with serve(solving=["standard"], decks=[small_deck()]) as server:
        ann = server.members[0]
        for _ in range(4):
            await finish_run(server, ann, await start_run(server, ann, deck="Tiny"), rng)
        assert names(await server.slash(ann, "leaderboard", game="accuracy", deck="Tiny")) == []
        await short_run(server, ann, deck="Tiny")

        shown = await server.slash(ann, "leaderboard", game="accuracy", deck="Tiny")
        [(mean,)] = await server.sql("SELECT AVG(accuracy) FROM results")
        assert 0 < mean < 100
        assert f"{mean:.1f}% · 5 runs" in shown.text
        assert names(await server.slash(ann, "leaderboard", game="accuracy")) == []
        other_game = await server.slash(ann, "leaderboard", game="accuracy", deck="Camelot")
        assert "no deck called" in other_game.text


@pytest.mark.usefixtures("dice")
async def test_the_daily_board_is_todays_and_longer_periods_add_the_days_up(serve, monkeypatch):
    monkeypatch.setattr(DeckLibrary, "pool", lambda *_: None)  # the same Stars on both days
    async with serve() as server:
        ann, ben = server.members[:2]
        await short_daily(server, ann, 2)
        await server.wait(DAY)
        await short_daily(server, ann, 2)
        await short_daily(server, ben, 1)

        shown = await server.slash(ann, "leaderboard", game="daily")
        assert names(shown) == ["Ben", "Ann"]
        await server.press(ann, shown, "This week")
        assert names(shown) == ["Ann", "Ben"]
        assert "⭐2 📅2 · 🔥2" in shown.text
        assert names(await server.slash(ann, "leaderboard")) == []


async def test_another_deck_has_its_own_leaderboard_and_moves_no_rating(serve, rng):
    async with serve(decks=[small_deck(), QUICK]) as server:
        ann, ben = server.members[:2]
        await short_run(server, ann, deck="Tiny")
        await quick_game(server, [ann, ben], rng)

        assert "**Ann**" not in (await server.slash(ann, "leaderboard")).text
        [deck] = await server.suggest(ann, "leaderboard", "deck", "tiny")
        assert names(await server.slash(ann, "leaderboard", deck=deck)) == ["Ann"]
        shown = await server.slash(ann, "leaderboard", deck=QUICK.name)
        await server.press(ann, shown, "This week")
        assert sorted(names(shown)) == ["Ann", "Ben"]
        assert "deck is unrated" in shown.text
        assert await server.sql("SELECT DISTINCT rating FROM results") == [(None,)]


async def test_the_menu_keeps_the_deck_and_the_period_and_the_daily_has_no_other_deck(serve):
    async with serve(decks=[small_deck()]) as server:
        ann = server.members[0]
        await short_run(server, ann, deck="Tiny")
        refusal = await server.slash(ann, "leaderboard", game="daily", deck="Tiny")
        assert refusal.private
        assert "only the built-in deck" in refusal.text

        shown = await server.slash(ann, "leaderboard", game="accuracy", deck="Tiny", period="week")
        assert [o["value"] for o in shown.menus[0]["options"]] == ["questathon", "accuracy"]
        await server.choose(ann, shown, "Another", "The Annual")
        assert "this week · Tiny" in shown.text
        assert names(shown) == ["Ann"]

        default = default_deck("questathon").name
        shown = await server.slash(ann, "leaderboard", game="daily", deck=default)
        assert "today\n**The daily" in shown.text
        await server.choose(ann, shown, "Another", "The Annual")
        assert "all time" in shown.text
        await server.click(ann, shown, "leaderboard:board", ["daily"])  # the first release's menu
        await server.press(ann, shown, "This month")
        await server.choose(ann, shown, "Another", "The Annual")
        assert "this month" in shown.text


@pytest.mark.usefixtures("dice")
async def test_stats_give_runs_best_mean_and_accuracy_for_any_member(serve):
    async with serve(solving=["standard"], decks=[small_deck()]) as server:
        ann, ben = server.members[:2]
        await short_run(server, ann, 1)
        await short_run(server, ann)
        await short_run(server, ann, deck="Tiny")

        shown = await server.slash(ben, "stats", member=ann)
        [(mean,)] = await server.sql("SELECT AVG(accuracy) FROM results WHERE serial < 3")
        assert f"2 runs · best 1 · mean 0.5 · accuracy {mean:.0f}%" in shown.text
        assert "other decks: 1 run" in shown.text
        assert (await server.slash(ben, "stats")).text.count("No games yet") == 2


async def test_stats_give_the_rating_with_its_trend_and_head_to_head_results(
    serve, rng, monkeypatch
):
    shipped = {"questathon": (small_deck(),), "roundtable": (QUICK,)}  # only a default is rated
    monkeypatch.setattr("bot.decks.library.shipped_decks", shipped.get)
    async with serve() as server:
        ann, ben = server.members[:2]
        games = [await quick_game(server, [ann, ben], rng) for _ in range(2)]
        first, second = (match.seats[0].rating[1] for match in games)
        places = [[placing.place for placing in match.game.result()] for match in games]
        ahead, behind = sum(a < b for a, b in places), sum(a > b for a, b in places)

        shown = await server.slash(ann, "stats")
        assert f"Rating **{second}**" in shown.text
        assert f"1000 → {first} → {second}" in shown.text
        assert f"Ben: ahead {ahead}, behind {behind}, in 2 games" in shown.text
        standings = await server.slash(ann, "leaderboard", game="roundtable")
        wins = sum(a == 1 for a, _ in places)
        assert re.search(f"Ann.* {second} 🏅{wins}/2", standings.text)


async def test_names_are_whole_and_only_a_private_copy_says_you(serve):
    long = "Wilhelmina Wolfram-Montmorency W"
    async with serve(names=["Player Two", long]) as server:
        two, other = server.members
        for member in server.members:
            await short_daily(server, member)
        shown = await server.slash(two, "leaderboard", game="daily")
        assert names(shown) == ["Player Two", long]
        assert "(you)" not in shown.text
        copy = await server.press(other, shown, "This week")
        assert copy.private
        assert f"**{long}** (you)" in copy.text
        await server.press(two, shown, "This week")
        assert "(you)" not in shown.text
