"""Real bot processes that share one PostgreSQL database."""

import asyncio
import time
from random import Random
from urllib.parse import urlsplit

import pytest

from bot.games.catalog import RULEBOOKS, default_deck
from bot.matches.host import Options, Place
from bot.storage import decks, games
from tests.harness.bridge.bridge import Bridge
from tests.harness.bridge.waiting import until
from tests.harness.databases import fresh_postgres, opened, rows
from tests.storage.hosted import host_on, next_move

PRIMARY = 1


@pytest.fixture
def url():
    with fresh_postgres() as url:
        yield url


@pytest.fixture
async def db(url):
    async with opened(url) as database:
        deck = default_deck("questathon")
        async with database.transaction() as tx:  # or each process would set about solving it
            await decks.keep(tx, deck.content_hash, deck.canonical)
            for rules in RULEBOOKS["questathon"].rule_sets:
                await decks.save_solution(tx, deck.content_hash, rules, "unused")
        yield database


class Venue:
    """A server with a run and a table in one channel."""

    def __init__(self, bridge, db, shard):
        self.bridge, self.db = bridge, db
        self.guild = bridge.add_guild(shard=shard)
        self.channel = bridge.add_channel(self.guild)
        self.ann, self.ben = (bridge.add_member(self.guild, name) for name in ("Ann", "Ben"))

    async def open_games(self):
        self.run, self.lobby = [
            (await self.bridge.slash(self.ann, self.channel, f"{game} start")).message
            for game in ("questathon", "roundtable")
        ]

    async def moves(self):
        [(count,)] = await self.db.fetch(
            "SELECT COUNT(*) FROM moves JOIN games ON id = game_id"
            " WHERE guild_id = ? AND game = 'questathon'",
            self.guild.id,
        )
        return count

    def control(self):
        """The run's first choice: its id, and what to pick if it is a menu."""
        if not self.run.styled(PRIMARY) and (menus := self.run.menus):
            return menus[0]["custom_id"], [menus[0]["options"][0]["value"]]
        return self.run.styled(PRIMARY)[0]["custom_id"], None

    async def roll(self):
        """One press, which must make one move and reach the board."""
        moves, pressed = await self.moves(), self.control()
        await self.bridge.click(self.ann, self.run, *pressed)
        await until(lambda: self.control() != pressed, "the board")
        assert await self.moves() == moves + 1

    async def begin_table(self):
        await self.bridge.press(self.ben, self.lobby, "Join")
        await self.bridge.press(self.ann, self.lobby, "Start")
        await until(lambda: "My hand" in self.bridge.board(self.channel).labels, "the table")

    async def neglect(self, ago):
        """Leave a lobby whose deadline has passed, and a run whose board is behind."""
        host = host_on(self.db, lambda: time.time() - ago)
        self.side = self.bridge.add_channel(self.guild, "side")
        offer = await host.library.find(self.guild.id, "roundtable", None)
        self.overdue, _ = await host.open(
            RULEBOOKS["roundtable"],
            Place(self.guild.id, self.side.id),
            games.Member(self.ann.id, "Ann"),
            Options("standard", offer),
        )
        self.old_control = self.control()
        run = int(self.old_control[0].split(":")[2])
        await host.change(run, next_move(await host.load(run), Random(0)))

    async def attended(self):
        """Whether the deadline has been seen to, and whether the board has."""
        [(version,)] = await self.db.fetch(
            "SELECT version FROM games WHERE id = ?", self.overdue.id
        )
        return [version > 1, self.control() != self.old_control]

    async def caught_up(self):
        return all(await self.attended())


def launch(bridge, folder, url, count, ids):
    return bridge.launch(
        folder, QUESTBOT_DATABASE=url, QUESTBOT_SHARD_COUNT=count, QUESTBOT_SHARD_IDS=ids
    )


async def test_each_process_serves_its_own_shards_and_a_new_count_loses_nothing(url, db, tmp_path):
    async with Bridge(shards=2, deadline=60) as bridge:
        near, far = venues = [Venue(bridge, db, shard) for shard in (0, 1)]
        bots = await asyncio.gather(*(launch(bridge, tmp_path, url, 2, ids) for ids in (0, 1)))
        await until(lambda: bridge.gateway.logins == 2, "both logins")
        for venue in venues:
            await venue.open_games()
            await venue.roll()
        assert [f"server={far.guild.id}" in bot.log for bot in bots] == [False, True]

        await bots[1].kill()
        await near.roll()
        await near.begin_table()

        # The far server's work is the older, so a process that took it would take it first.
        await far.neglect(ago=7200)
        await near.neglect(ago=3600)
        await bridge.gateway.drop()  # a process looks for both when it reconnects
        await until(near.caught_up, "the near server to catch up")
        assert await bots[0].stop() == 0
        assert await far.attended() == [False, False]

        bots += [await launch(bridge, tmp_path, url, 3, "0-2")]
        await until(far.caught_up, "the far server to catch up")
        await far.begin_table()
        for venue in venues:
            await venue.roll()
            hand = await bridge.press(venue.ben, bridge.board(venue.channel), "My hand")
            assert hand.message.private
            assert "More" in hand.message.labels

        assert not bridge.problems
        for bot in bots:
            assert " ERROR " not in bot.log
            assert urlsplit(url).netloc not in bot.log


async def test_two_processes_on_one_shard_apply_each_click_once(url, db, tmp_path):
    async with Bridge(deadline=60) as bridge:
        venue = Venue(bridge, db, 0)
        old = await launch(bridge, tmp_path, url, 1, 0)
        await venue.open_games()
        new = await launch(bridge, tmp_path, url, 1, 0)
        await venue.begin_table()
        assert len(bridge.gateway.connected) == 2
        pressed = set()
        while len(pressed) < 6:  # the slower process may redraw an older board, to be pressed again
            pressed.add(venue.control()[0])
            await bridge.click(venue.ann, venue.run, *venue.control())
        assert await asyncio.gather(old.stop(), new.stop()) == [0, 0]
        assert " ERROR " not in old.log + new.log

        assert await venue.moves() == len(pressed)
        assert await rows(db, "SELECT COUNT(*) FROM seats") == [(3,)]
