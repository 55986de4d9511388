"""Each query gives the same answers on both databases."""

import pytest

from bot.storage import (
    dailies,
    decks,
    games,
    jobs,
    notes,
    posts,
    results,
    seasons,
    servers,
    standings,
)
from bot.storage.database import Conflict
from bot.storage.games import GameRow
from bot.storage.results import Result
from bot.storage.shards import Shards
from bot.storage.standings import Standing
from tests.harness.databases import rows
from tests.storage.hosted import ANN, BEN, CAT, GUILD, NOW

ALL = Shards(1, frozenset({0}))
OTHER = GUILD + (1 << 22)  # on the next shard
ROW = GameRow(
    2**53 - 1, GUILD, 2**63 - 1, "g", "r", "deck", "seed", None, "slot", "playing", 1, None, NOW,
    "{}", "{}",
)  # fmt: skip
RESULT = Result(1, 0, GUILD, ANN.id, 1, "g", "r", "deck", "l", None, 2, 1, 10, 0, None, 0, NOW)


async def add_game(db, game_id, *members, **changes):
    row = ROW._replace(**{"id": game_id, "slot": str(game_id), **changes})
    async with db.transaction() as tx:
        await servers.enrol(tx, row.guild_id)
        await decks.keep(tx, row.deck_hash, "body")
        await games.insert(tx, row)
        await games.seat_members(tx, row, dict(enumerate(members)))
    return row


async def add_results(db, game_id, *members, guild_id=GUILD, **changes):
    """The members finish in the order given."""
    await add_game(db, game_id, *members, slot=None, guild_id=guild_id)
    async with db.transaction() as tx:
        game = RESULT._replace(game_id=game_id, serial=game_id, guild_id=guild_id, **changes)
        for seat, member in enumerate(members):
            await results.add(tx, game._replace(seat=seat, member_id=member.id, place=seat + 1))
            await standings.write(tx, [Standing(guild_id, "l", "all", member.id, 1)])


async def test_a_game_comes_back_exactly_with_its_members_latest_names(db):
    row = await add_game(db, ROW.id, ANN, BEN, CAT, due_at=NOW + 0.001)
    await add_game(db, 2, ANN._replace(name="Anne"))
    await add_game(db, 3, BEN._replace(name="Elsewhere"), guild_id=OTHER)
    empty = await add_game(db, 4, state=None)

    assert await games.load(db, row.id) == (row, {0: (ANN.id, "Anne"), 1: BEN, 2: CAT}, {}, set())
    assert await games.load(db, 4) == (empty, {}, {}, set())
    assert await games.load(db, 5) is None
    assert await games.players(db, GUILD, [row.id, 4]) == {
        row.id: [(name, None, None) for name in ("Anne", BEN.name, CAT.name)],
        4: [],
    }
    assert await games.players(db, GUILD, []) == {}


async def test_each_version_of_a_game_is_saved_once(db):
    second = (await add_game(db, 1))._replace(version=2, state="first")
    async with db.transaction() as tx:
        await games.update(tx, second)
    with pytest.raises(Conflict):
        async with db.transaction() as tx:
            await games.update(tx, second._replace(state="second"))
    assert await games.load(db, 1) == (second, {}, {}, set())


async def test_a_slot_holds_one_game_in_each_server_until_it_is_set_aside(db):
    await add_game(db, 1, slot="x", due_at=NOW)
    await add_game(db, 2, slot="x", guild_id=OTHER)
    with pytest.raises(Conflict):
        await add_game(db, 3, slot="x")
    assert await games.in_slot(db, GUILD, "x") == 1

    async with db.transaction() as tx:
        await games.set_aside(tx, 1)
    assert await games.in_slot(db, GUILD, "x") is None
    assert await jobs.earliest(db, ALL, 5) == await games.latest_ended(db, GUILD, 5) == []


async def test_games_are_listed_by_server_channel_member_and_end(db):
    await add_game(db, 1, ANN, channel_id=7)
    await add_game(db, 2, BEN, channel_id=8)
    await add_game(db, 3, BEN, channel_id=7, day="2026-05-28")
    await add_game(db, 4, ANN, guild_id=OTHER)
    for game_id in (5, 6, 7):
        await add_game(db, game_id, ANN, slot=None, updated_at=NOW + game_id)
    await add_game(db, 8, slot=None, state=None, updated_at=NOW + 8)

    assert sorted(await games.open_in(db, GUILD)) == [1, 2, 3]
    assert await games.open_in(db, GUILD, 7) == [1]
    assert sorted(await games.open_for(db, ANN.id)) == [1, 4]
    assert [game.id for game in await games.latest_ended(db, GUILD, 2)] == [7, 6]


async def test_moves_come_back_in_order_and_no_number_is_used_twice(db):
    await add_game(db, 1)
    async with db.transaction() as tx:
        for number in (10, 2):
            await games.add_move(tx, 1, number, number % 3, f"move {number}")
    with pytest.raises(Conflict):
        async with db.transaction() as tx:
            await games.add_move(tx, 1, 2, 0, "again")
    assert await games.moves(db, 1) == [(2, "move 2"), (1, "move 10")]


async def test_a_seat_has_one_draft_at_a_time(db):
    row = await add_game(db, 1)
    async with db.transaction() as tx:
        await games.seat_members(tx, row, {0: ANN, 1: BEN})
        for seat, decision in ((0, 1), (1, 2), (0, 3)):
            await games.save_draft(tx, 1, seat, decision, f"for {decision}")
    assert (await games.load(db, 1)).drafts == {2: "for 2", 3: "for 3"}
    async with db.transaction() as tx:
        await games.drop_drafts(tx, 1)
    assert (await games.load(db, 1)).drafts == {}


async def test_a_post_is_due_until_its_latest_version_is_shown(db):
    async with db.transaction() as tx:
        for number in (1, 2):
            await posts.insert(tx, posts.Post(GUILD, "board", str(number), 1, id=number))
            await posts.want(tx, number, NOW, NOW + 30, version=3)
        await posts.mark_shown(tx, {1: 3, 2: 2}, NOW, NOW + 40)
    assert await jobs.earliest(db, ALL, 9) == [(GUILD, jobs.POST, 2, NOW + 40)]


@pytest.mark.parametrize("shards", [Shards(5, frozenset({0, 3})), Shards(2, frozenset())])
async def test_a_process_finds_work_only_in_its_own_shards(db, shards):
    guilds = {number: 2**63 - 1 - (number << 22) for number in range(1, 7)}
    for number, guild in guilds.items():
        await add_results(db, number + 10, ANN, guild_id=guild, ungraded=1)
        await add_game(db, number, guild_id=guild, due_at=NOW - number)
    own = [number for number, guild in guilds.items() if (guild >> 22) % shards.total in shards.ids]

    assert [n for n, guild in guilds.items() if shards.of(guild) in shards.ids] == own
    due = [(guilds[n], jobs.DEADLINE, n, NOW - n) for n in own[::-1]]
    assert await jobs.earliest(db, shards, 9) == due
    assert sorted(await results.ungraded(db, "g", shards)) == [n + 10 for n in own]
    async with db.transaction() as tx:
        await servers.mark_present(tx, guilds.values(), joined=True)
    assert await servers.with_bot(db, shards) == {guilds[n]: None for n in own}


async def test_a_server_counts_its_results_and_keeps_its_first_daily_seed(db):
    async with db.transaction() as tx:
        await servers.enrol(tx, GUILD)
        assert await servers.next_serial(tx, GUILD) == 1
        await servers.enrol(tx, GUILD)
        assert await servers.next_serial(tx, GUILD) == 2
        await servers.mark_left(tx, GUILD, NOW)
        for word in ("first", "second"):
            dealt = await dailies.deal(
                tx, dailies.Key(GUILD, "game", "today"), dailies.Dealt(word, len(word))
            )
            assert dealt == ("first", 5)
            await notes.write(tx, "note", word)
    assert await servers.with_bot(db, ALL) == {GUILD: NOW}
    assert await dailies.seeds(db, dailies.Key(GUILD, "game", "today")) == ["first"]
    assert await dailies.seeds(db, dailies.Key(OTHER, "game", "today")) == []
    assert await notes.read(db, "note") == "second"


async def test_a_deck_is_kept_while_a_game_or_a_server_uses_it(db):
    await add_game(db, 1, deck_hash="played")
    async with db.transaction() as tx:
        for name, deck in [("Straße", "replaced"), ("STRASSE", "offered"), ("Gone", "played")]:
            await decks.keep(tx, deck, f"body of {deck}")
            await decks.offer(tx, GUILD, "g", name, deck)
            await decks.save_solution(tx, deck, "r", "rough")
            await decks.save_solution(tx, deck, "r", "exact")
        await decks.withdraw(tx, GUILD, "g", "gone")
        await decks.drop_unused(tx)

    assert await decks.of_server(db, GUILD) == [("g", "STRASSE", "offered")]
    assert await decks.of_server(db, OTHER) == []
    assert await rows(db, "SELECT hash FROM decks ORDER BY hash") == [("offered",), ("played",)]
    assert await decks.body(db, "offered") == "body of offered"
    assert await decks.solution(db, "played", "r") == "exact"
    assert await decks.solution(db, "replaced", "r") is None


async def test_a_members_results_add_up(db):
    await add_results(db, 1, ANN, BEN, score=10, rating=1000, ended_at=NOW - 1)
    await add_results(db, 2, CAT, ANN, BEN, score=15, rating=1010)
    await add_results(db, 3, BEN, ANN, score=15, rating=1020)
    await add_results(db, 4, ANN, score=3, ladder=None, day="today")
    await add_results(db, 5, ANN, BEN, guild_id=OTHER, rating=1, day="elsewhere")

    assert set(await results.summaries(db, GUILD, ANN.id, "g")) == {
        ("l", 3, 15, 40 / 3, None),
        (None, 1, 3, 3.0, None),
    }
    assert await results.dailies_played(db, GUILD, ANN.id, "g") == ["today"]
    assert await results.latest_ratings(db, GUILD, ANN.id, "l", 2) == [1010, 1020]
    assert await results.rivalries(db, GUILD, ANN.id, "g", 5) == [
        (BEN.name, 2, 1, 3),
        (CAT.name, 0, 1, 1),
    ]
    assert sorted(await results.rated_parties(db, GUILD, ANN.id, NOW), key=len) == [
        {ANN.id, BEN.id},
        {ANN.id, BEN.id, CAT.id},
    ]


async def test_a_run_is_graded_once_and_counts_only_in_its_own_season(db):
    await add_results(db, 1, ANN, ungraded=1, rating=1000)
    await add_results(db, 3, ANN, guild_id=OTHER, rating=900)
    async with db.transaction() as tx:
        await seasons.archive(tx, GUILD, seasons.Season(1, NOW), "2026-05-28")
    assert await rows(db, "SELECT guild_id FROM standings WHERE period <> 'season/1'") == [(OTHER,)]
    await add_results(db, 2, ANN, ungraded=1)
    async with db.transaction() as tx:
        assert await results.grade(tx, 1, 50.0) is None
        assert await results.grade(tx, 2, 100.0) == RESULT._replace(game_id=2, serial=2)
        assert await results.grade(tx, 2, 0.0) is None

    assert await results.summaries(db, GUILD, ANN.id, "g") == [("l", 2, 10, 10.0, 75.0)]
    assert await results.latest_ratings(db, GUILD, ANN.id, "l", 5) == []
    assert await results.latest_ratings(db, OTHER, ANN.id, "l", 5) == [900]


async def test_standings_go_by_score_then_tiebreak_then_seniority(db):
    people = [ANN._replace(id=number, name=f"No. {number}") for number in range(5)]
    await add_game(db, 1, *people)
    merits = [(5, 1, -2), (9, 0, -9), (5, 1, -1), (5, 2, -8), (standings.UNLISTED, 0, 0)]
    own = [Standing(GUILD, "l", "all", n, *merit, mu=25 / 3) for n, merit in enumerate(merits)]
    async with db.transaction() as tx:
        await standings.write(tx, [Standing(GUILD, "l", "all", 0, 99)])
        await standings.write(tx, own)
    order = [(place, f"No. {n}", own[n]) for place, n in enumerate((1, 3, 2, 0), 1)]

    assert await standings.page(db, GUILD, "l", "all", 0, 10) == order
    assert await standings.page(db, GUILD, "l", "all", 1, 2) == order[1:3]
    assert [await standings.entry(db, GUILD, "l", "all", n) for n in (1, 3, 2, 0)] == order
    assert await standings.entry(db, GUILD, "l", "all", 4) is None
    assert await standings.read(db, GUILD, "l", ["week", "all"], 1) == [
        Standing(GUILD, "l", "week", 1),
        own[1],
    ]


async def test_removing_a_members_results_spares_others_and_other_servers(db):
    await add_results(db, 1, ANN, BEN)
    await add_results(db, 2, ANN, guild_id=OTHER)
    async with db.transaction() as tx:
        await results.remove_member(tx, GUILD, ANN.id)
    for table in ("results", "standings"):
        left = await rows(db, f"SELECT guild_id, member_id FROM {table} ORDER BY guild_id")
        assert left == [(GUILD, BEN.id), (OTHER, ANN.id)]
