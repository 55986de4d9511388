"""Races and competitions, held through the real cogs."""

from functools import partial
from random import Random

from simcord import ChannelHandle

from bot.competitions.store import GATHER
from tests.harness.shown import Shown


class Event:
    def __init__(self, server, board, channel=None):
        self.server, self.board, self.channel = server, board, channel or server.channel
        self.id = int(board.button("Join")["custom_id"].split(":")[2])

    @classmethod
    async def race(cls, server, members, *, start=True, **options):
        await server.slash(members[0], "questathon race", **options)
        race = cls(server, server.answers[0], options.get("channel"))
        await race.join(*members[1:])
        if start:
            await race.start(members[0])
        return race

    @classmethod
    async def create(cls, server, organiser, kind, members=(), *, begin=True, **options):
        options.setdefault("start", "in 2h")
        asked = await server.slash(organiser, "competition create", kind=kind, **options)
        await server.press(organiser, asked, "Open the sign-up")
        event = cls(server, server.board(options.get("channel")), options.get("channel"))
        await event.join(*members)
        if begin:
            await event.start(organiser)
        return event

    async def join(self, *members):
        join = self.board.button("Join")["custom_id"]
        answers = [await self.server.click(member, self.board, join) for member in members]
        return answers[-1] if answers else None

    async def start(self, member):
        answer = await self.server.press(member, self.board, "Start")
        await self.catch_up()
        return answer

    async def catch_up(self):
        """Until the board shows all that has happened."""
        await self.server.wait(GATHER + 1)

    async def stored(self):
        return await self.server.services.competitions.store.load(self.server.guild.id, self.id)

    async def standings(self):
        store = self.server.services.competitions.store
        return await store.standings(self.server.guild.id, self.id)

    async def scores(self):
        """By name, best first."""
        lines = (await self.standings()).lines
        return {line.member.name if line.member else None: line.score for line in lines}

    def calls(self):
        """The messages that mention entrants."""
        return [shown for shown in self.server.public(self.channel) if "<@" in shown.text]

    async def play(self, member):
        """Press Play, and give the private board."""
        return await self.server.click(member, self.board, f"questathon:compete:{self.id}")

    async def run(self, member, habit="slots", moves=1000):
        """Press Play, then make the moves of that habit in one save. Gives the stored run."""
        board = await self.play(member)
        game_id = int(board.button("More")["custom_id"].split(":")[2])
        return await self.server.change(game_id, lambda match: advance(match, habit, moves))

    async def tables(self):
        """The games of the latest round, in the order of their tables."""
        rows = await self.server.sql(
            "SELECT DISTINCT table_number, game_id FROM entries WHERE competition_id = ?"
            " AND round = ? AND game_id IS NOT NULL ORDER BY table_number",
            self.id,
            (await self.stored()).round,
        )
        return [await self.server.match(game_id) for _, game_id in rows]

    async def play_out(self, table, moves=10_000, computers="squire"):
        play = partial(advance, player="squire", moves=moves, computers=computers)
        return await self.server.change(table.id, play)

    async def play_round(self):
        for table in await self.tables():
            await self.play_out(table)
        await self.catch_up()

    def thread_of(self, table):
        env = self.server.env
        return ChannelHandle(env, self.server.guild, env.backend.channels[table.channel_id])

    def table_board(self, table):
        messages = self.server.env.backend.messages[table.channel_id].values()
        shown = [Shown(message) for message in messages if not message.is_ephemeral]
        return [each for each in shown if not each.text.startswith("<@")][-1]


def advance(match, player, moves, computers=None):
    """As if each seat's own member had moved."""
    rng = Random(0)
    for _ in range(moves):
        if not match.over:
            seat = next(iter(match.game.decisions()))
            chooser = player if match.seats[seat].human else computers or player
            action = match.book.players[chooser](match.game.view(seat), rng)
            absent = match.seats[seat].human and not match.seats[seat].present
            match.move(seat, action, covered=absent)
