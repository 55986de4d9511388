"""Games played straight through a Host, with no Discord."""

from random import Random

from bot.competitions.signup import planned
from bot.daily.dealing import Dailies
from bot.decks.library import DeckLibrary
from bot.games.catalog import RULEBOOKS, default_deck
from bot.jobs.scheduler import Scheduler
from bot.matches import lobby
from bot.matches.commands import EndAsModerator
from bot.matches.host import Host, Options, Place
from bot.matches.match_store import FollowUps
from bot.messages import game_posts
from bot.messages.outbox import Outbox
from bot.rankings import scoring
from bot.rankings.seasons import Seasons
from bot.storage import (
    alerts,
    competitions,
    decks,
    entries,
    games,
    jobs,
    notes,
    posts,
    puzzlers,
    reviews,
    seasons,
    server_settings,
    titles,
    uptime,
)
from bot.storage.games import Member
from bot.tasks.background import Background

QUESTATHON, ROUNDTABLE = RULEBOOKS["questathon"], RULEBOOKS["roundtable"]
NOW = 1_780_000_000.25
GUILD = 1_300_000_000_000_000_001
ANN, BEN, CAT = (
    Member(2**62 + number, name) for number, name in enumerate(["Ann", "Bén 🎲", "O'Cat?"])
)


class ResultsAndPosts(FollowUps):
    def __init__(self, outbox):
        self.outbox = outbox

    async def opened(self, tx, match):
        await game_posts.opened(self.outbox, tx, match)

    async def changed(self, tx, match, before):
        if match.over and not before.over and scoring.has_result(match):
            await scoring.record(tx, match)
        await game_posts.changed(tx, match, before.notices)


def host_on(database, clock=lambda: NOW):
    host = Host(DeckLibrary(database), clock)
    host.follow_ups = ResultsAndPosts(Outbox(database, clock))
    return host


def seasons_on(database, clock=lambda: NOW):
    scheduler = Scheduler(database, clock, Background())
    return Seasons(host_on(database, clock), scheduler, Outbox(database, clock))


def custom_deck():
    return QUESTATHON.deck.model_validate_json(
        default_deck("questathon")
        .model_copy(update={"name": "Ours"})
        .model_dump_json(by_alias=True)
    )


async def open_game(host, book, member=ANN, *, channel=1, rules="standard", deck=None, **options):
    offer = await host.library.find(GUILD, book.name, deck)
    match, _ = await host.open(
        book, Place(GUILD, channel), member, Options(rules, offer, **options)
    )
    return match


async def open_table(host, members=(ANN, BEN), **options):
    match = await open_game(host, ROUNDTABLE, members[0], **options)

    def begin(match):
        for member in members[1:]:
            lobby.Join(member).apply(match)
        lobby.Start(members[0]).apply(match)

    return await host.change(match.id, begin)


def next_move(match, rng):
    """A sound move by the first seat that is awaited, as something for `Host.change` to do."""
    seat, decision = next(iter(match.game.decisions().items()))
    action = match.book.players[match.book.stand_in or "random"](match.game.view(seat), rng)
    if member := match.seats[seat].member:
        return lambda fresh: fresh.play(member, action, decision.number)
    return lambda fresh: fresh.move(seat, action)


async def play(host, match, moves=10_000):
    """To the end, or for so many moves, which are saved together."""
    rng = Random(0)

    def advance(match):
        for _ in range(moves):
            if match.over:
                return
            next_move(match, rng)(match)

    return await host.change(match.id, advance)


async def fill(database):
    """Something in every table."""
    host = host_on(database)
    await host.library.add(GUILD, custom_deck())
    run = await play(host, await open_game(host, QUESTATHON))
    await play(host, await open_table(host, (ANN, BEN, CAT), deck="Lunch Break"))
    reviewed = await play(host, await open_table(host))
    await play(host, await Dailies(host, None).today(QUESTATHON, Place(GUILD, 1), BEN))
    await play(host, await open_game(host, QUESTATHON, CAT, deck="Ours"), 2)
    table = await play(host, await open_table(host, rules="full"), 9)
    ended = await open_game(host, ROUNDTABLE, channel=2)
    await host.change(ended.id, EndAsModerator(BEN).apply)
    seat, decision = next(iter(table.game.decisions().items()))
    offer = await host.library.find(GUILD, QUESTATHON.name, None)
    async with database.transaction() as tx:
        await scoring.record_accuracy(tx, run.id, 100 / 3)
        await games.save_draft(tx, table.id, seat, decision.number, "{}")
        await decks.save_solution(tx, run.deck_hash, "standard", "solved")
        await jobs.put(tx, jobs.Job(GUILD, "purge", GUILD, NOW + 10**9))
        puzzler = puzzlers.Key(ANN.id, GUILD, QUESTATHON.name)
        await puzzlers.save(tx, puzzler, puzzlers.Record(1048, 1, 1), 0, "{}")
        await server_settings.write(tx, GUILD, '{"daily_hour": 7}')
        await posts.insert(tx, posts.Post(GUILD, "daily", "2026-05-28", 1, id=5, touched_at=NOW))
        await titles.add(tx, titles.Title(GUILD, ANN.id, "season", 1, "roundtable//", NOW))
        await tx.execute("INSERT INTO seasons VALUES (?, 1, ?)", GUILD, NOW)
        await seasons.add_holding(tx, GUILD, seasons.Holding(ANN.id, 7))
        race = planned("race", Place(GUILD, 1), Options("standard", offer), "", NOW)
        await competitions.save(tx, race)
        await competitions.add_entrant(tx, race, ANN)
        await entries.save(tx, [entries.RoundEntry(race.id, 1, 1, 1, 0, accuracy=100 / 3)])
        await alerts.add(tx, alerts.Alert(ANN.id, -5, "de", 6, "7/8"))
        await reviews.save(tx, reviewed.id, 0, ANN.id, "{}")
        await notes.write(tx, "commands/1", "digest")
        await uptime.save(tx, 0, 1, NOW)


async def finish_all(database):
    """Play every open game to its end, and give them."""
    host = host_on(database)
    matches = [await host.load(game) for game in await games.open_in(database, GUILD)]
    return [await play(host, match) for match in matches if not match.over]
