"""Whole events under random mishaps, with the checks that must hold however they went.

The checks go by what each member was seen to do here, and by the messages, not by the bot's own
idea of who is out.
"""

import re
from random import Random

from bot.matches.deadlines import DAY, HOUR, MINUTE
from tests.harness.events import Event, advance
from tests.harness.mishaps import gateway, set_permissions
from tests.harness.quick import QUICK
from tests.harness.runs import quit_run, small_deck
from tests.harness.server import running

NAMES = ("Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy")
FIELDS = {"race": (2, 5), "annual": (2, 5), "tournament": (4, 9), "night": (2, 7)}
TINY = small_deck(quests=2)
MISHAPS = {
    "withdraw": 6,
    "forget": 3,
    "leave": 3,
    "moderator": 3,
    "delete_thread": 1,
    "delete_board": 2,
    "delete_channel": 0.6,
    "cancel": 0.8,
    "restart": 3,
    "blink": 2,
    "remove_bot": 2,
    "mute_bot": 3,
}


async def hold(database, seed):
    """Gives the event's kind, how it ended, and how many won it."""
    rng = Random(seed)
    kind = list(FIELDS)[seed % len(FIELDS)]
    names = NAMES[: rng.randint(*FIELDS[kind])]
    async with running(database, names=names, decks=[QUICK, TINY]) as server:
        rough = RoughEvent(server, kind, rng)
        await rough.play()
        return kind, *await rough.check()


class RoughEvent:
    def __init__(self, server, kind, rng):
        self.server, self.kind, self.rng = server, kind, rng
        self.at_tables = kind in ("tournament", "night")
        self.olga = server.add_member("Olga", manage_events=True, manage_messages=True)
        self.reliability = {m.id: rng.choice([0, 0.7, 1, 1, 1, 1]) for m in server.members}
        self.played, self.left, self.missed = set(), set(), set()  # members' ids
        self.forgotten = set()
        self.called_off = self.channel_gone = self.board_deleted = False

    async def play(self):
        server, rng = self.server, self.rng
        self.elsewhere = await server.add_channel("elsewhere")
        if self.kind == "race":
            self.event = await Event.race(server, server.members)
        else:
            options = {"deck": (QUICK if self.at_tables else TINY).name, "pace": "live"}
            options |= {} if self.kind == "night" else {"rounds": rng.randint(1, 3)}
            self.event = await Event.create(server, self.olga, self.kind, server.members, **options)
        for _ in range(8):
            if (stored := await self.event.stored()).over:
                break
            await self.play_round(stored.round)
        await server.wait(2 * MINUTE)

    async def play_round(self, number):
        server, rng = self.server, self.rng
        self.number = number
        self.coming = [m for m in server.members if rng.random() < self.reliability[m.id]]
        self.moved = set()
        dealt = await server.sql(
            "SELECT e.member_id FROM entries r JOIN entrants e ON e.number = r.entrant"
            " WHERE r.round = ?",
            number,
        )
        for step in range(60):
            if not await self.in_round():
                break
            if step < 4 and rng.random() < 0.4:
                [mishap] = rng.choices(list(MISHAPS), list(MISHAPS.values()))
                await getattr(self, mishap)()
            if await self.in_round():
                await self.take_turns(rng.choice([1, 4, 1000]) if step < 3 else 1000)
            await server.wait(rng.choice([5, 40]) if step < 3 else 5 * MINUTE)
        assert not await self.in_round(), "the round is stuck"
        self.played |= self.moved
        if not self.at_tables:
            self.missed |= {member for (member,) in dealt} - self.moved

    async def in_round(self):
        stored = await self.event.stored()
        return not stored.over and stored.round == self.number

    async def take_turns(self, moves):
        moved, coming = self.moved, {member.id for member in self.coming} - self.forgotten
        for table in await self.event.tables() if self.at_tables else ():
            if not table.over:
                await self.server.change(table.id, lambda m: _play(m, coming, moves, moved))
        for member in () if self.at_tables else self.coming:
            if member.id in coming and await self.in_round():
                board = await self.click(member, f"questathon:compete:{self.event.id}")
                if "Quit" not in board.labels:
                    continue
                game_id = int(board.button("Quit")["custom_id"].split(":")[2])
                if self.rng.random() < 0.05:
                    await quit_run(self.server, member, board)
                else:
                    habit = self.rng.choice(["one", "slots", "most"])
                    await self.server.change(game_id, lambda m, h=habit: advance(m, h, moves))
                    moved.add(member.id)

    async def click(self, member, control):
        return await self.server.click(member, self.event.board, control)

    def somebody(self):
        return self.rng.choice(self.server.members)

    async def some_table(self):
        tables = [t for t in await self.event.tables() if self.at_tables and not t.over]
        return self.rng.choice(tables) if tables else None

    async def withdraw(self):
        asked = await self.click(member := self.somebody(), f"competition:withdraw:{self.event.id}")
        if "Withdraw" in asked.labels:
            asked = await self.server.press(member, asked, "Withdraw")
        if "have withdrawn" in asked.text:
            self.left.add(member.id)

    async def forget(self):
        asked = await self.server.slash(member := self.somebody(), "forget-me")
        await self.server.press(member, asked, "Forget me")
        self.forgotten.add(member.id)

    async def leave(self):
        if (table := await self.some_table()) and table.members:
            seated = {member.id for member in table.members.values()}
            member = self.rng.choice([m for m in self.server.members if m.id in seated])
            where = self.event.thread_of(table)
            asked = await self.server.slash(member, "roundtable leave", channel=where)
            if "Leave the game" in asked.labels:
                await self.server.press(member, asked, "Leave the game")
                self.coming = [each for each in self.coming if each is not member]

    async def moderator(self):
        if table := await self.some_table():
            where = self.event.thread_of(table)
            asked = await self.server.slash(self.olga, "roundtable end", channel=where)
            await self.server.press(self.olga, asked, "End the game")

    async def delete_thread(self):
        if table := await self.some_table():
            self.server.env.backend.delete_channel(table.channel_id)
            await self.server.env.settle()

    async def delete_board(self):
        if not self.board_deleted:
            self.board_deleted, backend = True, self.server.env.backend
            backend.delete_message(self.server.channel.id, self.event.board.id)
            self.event.board = await self.server.slash(self.olga, "help")  # to press from

    async def delete_channel(self):
        self.called_off = self.channel_gone = True
        self.server.env.backend.delete_channel(self.server.channel.id)
        await self.server.env.settle()

    async def cancel(self):
        asked = await self.server.slash(self.olga, "competition cancel")
        if "Call it off" in asked.labels:
            await self.server.press(self.olga, asked, "Call it off")
            self.called_off = True

    async def restart(self):
        await self.server.restart(down_for=self.rng.choice([1, HOUR, 3 * DAY]))

    async def blink(self):
        await gateway(self.server, "shard_disconnect", 0)
        await self.server.wait(self.rng.choice([1, 20 * MINUTE]))
        await gateway(self.server, "shard_resumed", 0)

    async def remove_bot(self):
        guild = self.server.bot.guilds[0]
        await gateway(self.server, "guild_remove", guild)
        await self.server.wait(self.rng.choice([MINUTE, 2 * DAY]))
        await gateway(self.server, "guild_join", guild)

    async def mute_bot(self):
        """While the round is being played, and perhaps as it ends."""
        await set_permissions(self.server, self.server.channel, send_messages=False)
        await self.take_turns(1000)
        await self.server.wait(self.rng.choice([5, 10 * MINUTE]))
        await set_permissions(self.server, self.server.channel)

    async def check(self):
        server, (stored, lines) = self.server, await self.event.standings()
        assert stored.over
        assert stored.called_off == self.called_off
        assert await server.sql("SELECT id FROM games WHERE slot IS NOT NULL") == []
        assert await server.sql("SELECT kind FROM jobs WHERE kind <> 'race-review'") == []
        assert await server.sql("SELECT kind FROM posts WHERE due_at IS NOT NULL") == []
        winners = {member for (member,) in await server.sql(self._winners_query())}
        assert winners <= self.played - self.left - self.forgotten - self.missed
        if self.called_off:
            assert not winners
        else:
            self._check_places(lines, winners)
        if not self.channel_gone:
            await self._check_messages(winners)
        return stored.status, len(winners)

    def _winners_query(self):
        if self.kind == "race":  # what /stats counts
            return "SELECT member_id FROM standings WHERE period = 'all' AND wins > 0"
        return "SELECT member_id FROM titles"

    def _check_places(self, lines, winners):
        place = {line.member.id: line.place for line in lines if line.member}
        stayed = self.played - self.left - self.forgotten - self.missed
        if not self.at_tables:
            away = place.keys() - stayed
            assert all(place[one] < place[other] for one in stayed for other in away)
            scored = {line.member.id for line in lines if line.member and line.score}
            assert winners == {each for each in stayed & scored if place[each] == 1}
        no_shows = [e for e in lines if all(entry.outcome == "absent" for entry in e.entries)]
        assert all(line.score == 0 for line in no_shows)
        assert not winners or lines[0].member.id in winners
        changes = {e.entrant: e.rating[1] - e.rating[0] for e in lines if e.rating}
        last = [changes[e.entrant] for e in lines if e.entrant in changes and e.played][-1:]
        assert all(changes.get(e.entrant, -99) <= min([0, *last]) for e in no_shows)

    async def _check_messages(self, winners):
        server, public = self.server, self.server.public()
        names = {member.name for member in server.members if member.id in winners}
        [board] = [each for each in public if each.text.startswith("### ")]
        [result] = [
            each for each in public if re.match(r"🏆 \*\*[^:]*\n|🏁 The race is over", each.text)
        ]
        for shown in (board, result):
            verdicts = [line for line in shown.text.splitlines() if re.search(_VERDICT, line)]
            assert (
                set(re.findall("|".join(NAMES), " ".join(verdicts).replace("Annual", ""))) == names
            )
            assert ("1st" in shown.text) == (shown is board and bool(winners))
        # Only a call that holds a table's thread stays up.
        assert all("thread" in e.text for e in public if e.id not in (board.id, result.id)), public
        for game_id, member_name, points in await server.sql(_TABLE_POINTS):
            table = await server.match(game_id)
            if table.channel_id in server.env.backend.channels and self.at_tables:
                text = self.event.table_board(table).text
                if table.details.reason == "cancelled":
                    assert "called off" in text
                    assert " pt" not in text
                else:
                    assert re.search(rf"\*\*{member_name}\*\*(\n-# [^\n]*)? · {points} pt", text), (
                        text
                    )


_VERDICT = r"wins[!,]|dead heat|enter the hall of fame"
_TABLE_POINTS = (
    "SELECT r.game_id, m.name, r.score FROM entries r JOIN entrants e ON e.number = r.entrant"
    " JOIN members m ON m.member_id = e.member_id WHERE r.game_id IS NOT NULL"
)


def _play(match, coming, moves, moved):
    """Those who have come make their own moves. The bot moves for everyone else."""
    rng = Random(match.details.moves)
    for _ in range(moves):
        if match.status != "playing":
            return
        ours = [
            s
            for s in match.game.decisions()
            if s in match.members and match.members[s].id in coming
        ]
        seat = ours[0] if ours else (match.automatic_turn() or [None])[0]
        if seat is None:
            return
        action = match.book.players["squire"](match.game.view(seat), rng)
        if ours:
            match.play(match.members[seat], action)
            moved.add(match.members[seat].id)
        else:
            match.move(seat, action, covered=match.seats[seat].human)
