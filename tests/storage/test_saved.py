"""A database from any release keeps opening. tests/storage/saved/make.py writes the dumps."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.coach.puzzles import Series
from bot.coach.table_reviews import STORED
from bot.competitions.race_rating import REVIEW_JOB
from bot.competitions.service import Competitions
from bot.games.records import replay
from bot.jobs.scheduler import Scheduler
from bot.matches import lobby
from bot.matches.match import Place
from bot.messages.outbox import Outbox
from bot.storage import jobs, posts
from bot.tasks.background import Background
from cogs.roundtable.drafts import Draft
from tests.harness.bridge.waiting import until
from tests.harness.databases import opened, rows
from tests.storage.hosted import ResultsAndPosts, host_on, play

DUMPS = sorted(Path(__file__).with_name("saved").glob("*.sql"))


@pytest.fixture(params=DUMPS, ids=[dump.stem for dump in DUMPS])
async def host(request, sqlite):
    with closing(sqlite3.connect(sqlite)) as connection:
        connection.executescript(request.param.read_text(encoding="utf-8"))
    async with opened(sqlite) as db:
        [(then,)] = await db.fetch("SELECT MAX(updated_at) FROM games")
        yield host_on(db, lambda: then)


def holding(table):
    return [dump for dump in DUMPS if f'INSERT INTO "{table}"' in dump.read_text(encoding="utf-8")]


async def every_game(host):
    return [await host.load(game) for (game,) in await host.database.fetch("SELECT id FROM games")]


def test_there_is_a_saved_database():
    assert DUMPS


async def test_every_saved_game_finishes_counts_and_replays(host):
    matches = await every_game(host)
    assert {match.status for match in matches} == {"lobby", "playing", "finished"}
    in_play = {(m.book.name, m.rules) for m in matches if m.status == "playing"}
    assert len(in_play - {("roundtable", "swift")}) == 4
    assert any(match.origin.day for match in matches)

    for match in matches:
        if match.status == "lobby":
            await host.change(match.id, lobby.Start(match.members[0]).apply)
        if not match.over:
            await play(host, match)

    for match in await every_game(host):
        assert match.status == "finished"
        moves = await host.store.moves(match)
        *_, last = replay(match.book, match.deck, match.rules, len(match.seats), match.seed, moves)
        assert last.result() == match.game.result()
    seated = await rows(host.database, "SELECT game_id, member_id FROM seats")
    assert sorted(await rows(host.database, "SELECT game_id, member_id FROM results")) == sorted(
        seated
    )


@pytest.mark.parametrize("host", holding("reviews"), indirect=True)
async def test_saved_reviews_and_puzzles_are_understood(host):
    [(review,)] = await rows(host.database, "SELECT body FROM reviews")
    [(puzzles,)] = await rows(host.database, "SELECT body FROM puzzlers")
    assert STORED.validate_json(review).judged
    assert Series.model_validate_json(puzzles).latest.lesson.worths


@pytest.mark.parametrize("host", holding("competitions"), indirect=True)
async def test_saved_races_and_tournaments_run_to_their_ends(host):
    class WithRounds(ResultsAndPosts):
        async def opened(self, tx, match):
            await events.games.opened(tx, match)

        async def changed(self, tx, match, before):
            if match.over and not before.over:
                await events.games.ended(tx, match)

    async def write(job):
        post, *_ = await posts.with_followers(host.database, job.key)
        post = post._replace(message_id=post.id, thread_id=post.id)
        async with host.database.transaction() as tx:
            await posts.save_message(tx, post)
            await posts.mark_shown(tx, {post.id: post.wanted}, 0, 0)
        if post.kind == "competition-call":
            await events.games.call_posted(post)

    async def skip(job):
        async with host.database.transaction() as tx:
            await jobs.finish(tx, job)

    async def all_over():
        for match in await every_game(host):
            if match.origin.refereed and not match.over:
                await play(host, match)
        scheduler.look()
        return not await events.store.listed(guild_id)

    background = Background()
    scheduler = Scheduler(host.database, host.clock, background)
    outbox = Outbox(host.database, host.clock)
    host.follow_ups, scheduler.handlers[jobs.POST] = WithRounds(outbox), write
    scheduler.handlers |= {REVIEW_JOB: skip, "alert": skip}
    events = Competitions(host, scheduler, outbox, background, lambda *_: "Table")
    [(guild_id,)] = await rows(host.database, "SELECT DISTINCT guild_id FROM competitions")
    saved = {each.kind: each for each in await events.store.listed(guild_id)}
    race = saved["race"]
    for line in (await events.store.standings(guild_id, race.id)).lines:
        await events.games.run_of(race, Place(guild_id, race.channel_id), line.member)
    scheduler.wake(0, 1)
    await until(all_over)
    await background.close(1)
    for kind in ("race", "tournament"):
        assert (await events.store.standings(guild_id, saved[kind].id)).winners


async def test_saved_drafts_boards_and_decks_are_understood(host):
    ticked = set()
    for match in await every_game(host):
        if not (match.origin.private or match.over):
            assert (
                await posts.find(host.database, match.guild_id, "board", str(match.id))
            ).message_id
        for seat, decision in match.game.decisions().items() if match.started else ():
            if decision.number in match.drafts:
                draft = Draft(match.seen_by(seat))
                if any(draft.ticked(question) for question in draft.questions()):
                    ticked.add(match.rules)
    assert ticked == {"standard", "full"}

    offer = await host.library.find(match.guild_id, None, "Ours")
    assert (await host.library.deck_of(offer)).name == "Ours"
