"""/questathon race, from the sign-up to the rating."""

from itertools import pairwise

import pytest

from bot.games.chance import seed_hash
from bot.matches.deadlines import DAY, MINUTE
from bot.matches.match import Member
from cogs.competitions.boards import CompetitionBoards
from cogs.ui.reply import Reply
from tests.cogs.competitions.conftest import on_both_databases
from tests.harness.databases import contents
from tests.harness.events import Event, advance
from tests.harness.mishaps import run_sql
from tests.harness.playing import finish_run, press_any
from tests.harness.runs import other_server, quit_run, small_deck

TINY = small_deck(quests=2)


async def ratings(server):
    sql = (
        "SELECT m.name, s.score FROM standings s JOIN members m ON m.member_id = s.member_id"
        " WHERE s.ladder = 'questathon/race' AND s.period = 'all' AND s.mu IS NOT NULL"
    )
    return dict(await server.sql(sql))


@on_both_databases
async def test_a_race_is_run_on_one_deal_ranked_rated_and_run_again(serve, rng):
    async with serve(solving=["standard"]) as server:
        ann, ben, cat, dan = server.members
        race = await Event.race(server, [ann, ben, cat])
        [call] = race.calls()
        assert set(call.message.mention_user_ids) == {ann.id, ben.id, cat.id}
        assert "signed up before" in (await server.press(dan, call, "Play")).text

        board = await server.press(ann, call, "Play")
        assert board.private
        await press_any(server, ann, board, rng)
        await server.restart()
        await server.slash(ann, "questathon board")
        assert server.answers[0].private
        runs = [await race.run(*each) for each in ((ann, "one"), (ben, "slots+1"))]
        await race.catch_up()
        assert "2 of 3 done" in race.board.text
        assert "**Cat** · not begun" in race.board.text
        runs.append(await race.run(cat, "most"))
        assert len({run.seed for run in runs}) == 1
        await race.catch_up()

        merit = {run.members[0].name: run.game.result()[0] for run in runs}
        order = sorted(merit, key=lambda name: (-merit[name].score, -merit[name].tiebreak))
        text = race.board.text
        assert f"🏆 **{order[0]}** wins!" in text
        for place, name in zip(("1st", "2nd", "3rd"), order, strict=True):
            assert f"{place} **{name}** · ⭐{merit[name].score} 🎲{merit[name].tiebreak}" in text
        assert "Best choices, luck aside: Ben" in text
        assert f"**{order[0]}** passed **{order[1]}** for good" in text
        rated = await ratings(server)
        assert sorted(rated, key=rated.get, reverse=True) == order
        assert f"1st **{order[0]}**" in (await server.slash(dan, "leaderboard", game="race")).text
        assert f"rating {rated['Ann']}" in (await server.slash(ann, "stats")).text

        await server.press(ben, race.board, "Play again")
        following = Event(server, server.answers[0])
        assert (
            "You are in the next race" in (await server.press(ann, race.board, "Play again")).text
        )
        await following.catch_up()
        assert "Ben and Ann" in following.board.text


async def test_nothing_of_the_deal_shows_until_it_is_over_for_everyone(serve, rng):
    async with serve(pictures=True, solving=["standard"]) as server:
        ann, ben, cat, _ = server.members
        race = await Event.race(server, [ann, ben])
        own = await race.play(ann)
        assert "no hints in a race" in (await server.slash(ann, "questathon hint")).text
        run = await race.run(ann)
        own = await race.play(ann)
        await race.catch_up()
        assert "Replay" not in own.labels
        assert "opens when" in (await server.press(ann, own, "Review")).text
        assert "opens when" in (await server.slash(ann, "replay", game=str(run.id))).text
        assert "No game" in (await server.slash(ann, "replay")).text
        for control in ("replay:record:{}", "questathon:details:{}:board", "questathon:share:{}"):
            refusal = await server.click(ben, race.board, control.format(run.id))
            assert (refusal.labels, refusal.message.attachments) == ([], [])
        assert "once" in (await server.click(ann, own, f"questathon:share:{run.id}")).text

        seen = [
            *server.public(),
            await server.press(ben, race.board, "Standings"),
            await server.slash(ben, "stats", member=ann),
            await server.slash(cat, "leaderboard"),
            await server.slash(ben, "games"),
            await server.press(ann, own, "More"),
        ]
        told = " ".join(text for shown in seen for text in (shown.text, *shown.alt_texts))
        assert race.board.alt_texts
        assert seed_hash(run.seed) in told
        assert run.seed not in told + own.text
        assert not [quest.name for quest in run.deck.quests if quest.name in told]
        assert "🎲" not in race.board.text + seen[2].text
        assert "best" not in seen[3].text

        await quit_run(server, ben, await race.play(ben))
        assert "Accuracy" in (await server.press(ann, own, "Review")).text
        assert run.seed in (await server.press(ann, await race.play(ann), "More")).text
        assert "Replay ·" in (await server.slash(cat, "replay", game=str(run.id))).text


async def test_late_and_silent_runners_count_as_they_stand(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        race = await Event.race(server, [ann, ben, cat])
        await race.run(ann)
        slow = await race.run(ben, moves=9)
        board = await race.play(ben)
        await server.wait(10 * MINUTE)
        assert list(await race.scores()) == ["Ann", "Ben", "Cat"]
        assert (await race.scores())["Ben"] == slow.game.view(0).score > 0
        assert "3rd **Cat** · did not run" in race.board.text
        assert "over" in (await server.press(ben, board, "Roll 1")).text
        assert "can no longer be played" in (await race.play(cat)).text
        assert await server.sql("SELECT id FROM games WHERE slot IS NOT NULL") == []


@pytest.mark.parametrize("down_for", [5 * MINUTE, DAY])
async def test_an_outage_gives_its_time_back(serve, down_for):
    async with serve() as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann, ben])
        await race.run(ann, moves=3)
        await server.wait(2 * MINUTE)
        await server.restart(down_for=down_for)
        await server.wait(7 * MINUTE)
        stored = await race.stored()
        assert stored.status == "running"
        assert f"<t:{int(stored.ends_at)}:R>" in race.board.text
        assert f"<t:{int(stored.ends_at)}:R>" in (await race.play(ann)).text
        await server.wait(2 * MINUTE)
        assert (await race.stored()).status == "finished"


async def test_the_sign_up_has_a_host_a_minimum_and_an_end(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        race = await Event.race(server, [ann], start=False)
        assert "at least 2" in (await server.press(ann, race.board, "Start")).text
        assert "signing up here already" in (await server.slash(cat, "questathon race")).text
        await race.join(ben)
        assert "already" in (await race.join(ben)).text
        assert "Only the host, Ann" in (await server.press(ben, race.board, "Start")).text
        assert "not among" in (await server.press(cat, race.board, "Withdraw")).text
        await server.press(ann, race.board, "Withdraw")
        assert "**Ben** starts the race" in race.board.text
        assert "race" in (await server.slash(ben, "games")).text

        eve, channel = await other_server(server)
        elsewhere = await server.slash(eve, "help", channel=channel)
        assert (
            "no longer have"
            in (await server.click(eve, elsewhere, f"competition:join:{race.id}")).text
        )
        await server.wait(16 * MINUTE)
        assert "too few runners" in race.board.text
        assert await server.sql("SELECT * FROM jobs WHERE kind = 'competition'") == []


@pytest.mark.slow
async def test_fifty_runners_share_a_few_edits_and_are_all_named(serve):
    names = [f"Runner {n:02}" for n in range(51)]
    async with serve(names=names, decks=[TINY]) as server:
        *runners, late = server.members
        race = await Event.race(server, runners, start=False, deck=TINY.name)
        assert "50 places" in (await race.join(late)).text
        await race.start(runners[0])
        assert len(race.calls()[0].message.mention_user_ids) == 50
        play = f"questathon:compete:{race.id}"
        await server.together(*((each, race.board, play) for each in runners))
        games, first = await server.sql("SELECT id FROM games"), len(server.env.http_requests)
        for number, (game_id,) in enumerate(games):
            await server.change(game_id, lambda match: advance(match, "most", 2))
            if number % 10 == 0:
                await server.wait(2)
        assert 1 <= len(server.env.http_requests) - first <= 4  # in ten seconds
        for (game_id,) in games:
            await server.change(game_id, lambda match: advance(match, "most", 99))
        await race.catch_up()
        assert "only the default deck" in race.board.text
        assert [name for name in names[:50] if name not in race.board.text] == []
        standings = await server.press(runners[-1], race.board, "Standings")
        assert "(you)" in standings.text


async def test_a_race_on_a_pool_is_one_draw_for_all(serve):
    async with serve() as server:
        race = await Event.race(server, server.members[:2], deck="Greater Tilly")
        one, other = [await race.run(member, moves=1) for member in server.members[:2]]
        await race.catch_up()
        assert (one.deck, len(one.deck.quests)) == (other.deck, 12)
        assert "Quest 1/12" in race.board.text


async def test_runners_who_tie_gain_alike_and_more_than_those_behind_them(serve):
    habits = dict(zip("ABCDEFGH", ["one", *["slots+1"] * 4, "slots", "most", "most"], strict=True))
    async with serve(names=list(habits)) as server:
        race = await Event.race(server, server.members)
        for member in server.members:
            await race.run(member, habits[member.name], moves=9)
        await server.wait(10 * MINUTE)
        after = [(line.place, -line.rating[1]) for line in (await race.standings()).lines]
        assert len({place for place, _ in after}) > 2
        for (place, rating), (lower, rival) in pairwise(after):
            assert rating == rival if place == lower else rating < rival


async def test_farming_gains_nothing(serve):
    async with serve() as server:
        ann, ben, cat, dan = server.members
        race = await Event.race(server, [cat, dan])
        await race.run(cat)
        await quit_run(server, dan, await race.play(dan))
        await race.catch_up()
        assert "No rating was won" in race.board.text
        [(loser, rating)] = (await ratings(server)).items()
        assert (loser, rating <= 1000) == ("Dan", True)

        for number in range(4):
            before = await ratings(server)
            idle = [cat] if number == 3 else []  # who makes it no other party
            race = await Event.race(server, [ann, ben, *idle])
            await race.run(ann, "slots+1")
            await race.run(ben, "one")
            await server.wait(11 * MINUTE if idle else 5)
            assert (await ratings(server) == before) == (number == 3)
        assert "3 rated races today" in race.board.text


@on_both_databases
async def test_being_forgotten_voids_no_loss_and_leaves_no_trace(serve):
    async with serve() as server:
        ann, ben, cat, _ = server.members
        race = await Event.race(server, [ann, ben, cat])
        await race.run(ben, "one", moves=8)
        for member in (ben, cat):
            await server.press(member, await server.slash(member, "forget-me"), "Forget me")
        assert "signed up before" in (await race.play(ben)).text
        await race.run(ann, "slots+1")
        await server.wait(MINUTE)
        assert "2nd **A former" in race.board.text
        assert (await ratings(server))["Ann"] > 1000
        kept = repr(await contents(server.services.database))
        assert str(ben.id) not in kept
        assert "'Ben'" not in kept


@pytest.mark.logs_errors
async def test_a_deleted_board_comes_back_and_a_damaged_run_holds_nobody_up(serve, rng):
    async with serve(decks=[TINY]) as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann, ben], deck=TINY.name)
        run = await race.run(ben, moves=1)
        await race.catch_up()
        await run_sql(server, f"UPDATE games SET state = '{{}}' WHERE id = {run.id}")
        assert "went wrong" in (await race.play(ben)).text
        board = await race.play(ann)
        server.env.backend.delete_message(server.channel.id, race.board.id)
        await finish_run(server, ann, board, rng)
        await server.wait(MINUTE)
        assert "**Ann** wins!" in server.board().text


def sign_ups(server):
    return [shown for shown in server.public() if "Join" in shown.labels]


async def test_joining_while_the_sign_up_is_on_its_way_posts_no_second(serve, monkeypatch):
    """As when two members press Play again together."""
    async with serve() as server:
        (ann, ben), events, public = server.members[:2], server.services.competitions, Reply.public

        async def overtaken(reply, shown):
            [race] = await events.store.listed(server.guild.id)
            await events.signup.join(race.guild_id, race.id, Member(ben.id, ben.name))
            return await public(reply, shown)

        monkeypatch.setattr(Reply, "public", overtaken)
        await server.slash(ann, "questathon race")
        await server.wait(MINUTE)
        [sign_up] = sign_ups(server)
        assert "Runners (2/50)" in sign_up.text


async def test_a_sign_up_is_posted_although_the_bot_died_before_it_answered(serve, monkeypatch):
    async with serve() as server:
        with monkeypatch.context() as patch:
            patch.setattr(CompetitionBoards, "bring", lambda _, reply, __: reply.private("Lost."))
            await server.slash(server.members[0], "questathon race", pace="relaxed")
        await server.restart()
        assert len(sign_ups(server)) == 1


async def test_a_deleted_sign_up_does_not_shut_its_channel_to_races(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann], start=False, pace="relaxed")
        server.env.backend.delete_message(server.channel.id, race.board.id)
        await server.slash(ben, "questathon race")
        await race.catch_up()
        [sign_up] = sign_ups(server)
        await server.press(ben, sign_up, "Join")
        assert "Runners (2/50)" in sign_up.text


async def test_a_manager_can_remove_a_runner_who_never_ran(serve):
    async with serve() as server:
        ann, ben = server.members[:2]
        race = await Event.race(server, [ann, ben])
        await race.run(ann)
        await server.wait(11 * MINUTE)
        assert "Ben" in await ratings(server)
        boss = server.add_member("Boss", manage_guild=True)
        asked = await server.slash(boss, "standings remove", member=ben)
        assert "Remove the 1 result" in asked.text
        await server.press(boss, asked, "Remove their results")
        assert "Ben" not in await ratings(server)
