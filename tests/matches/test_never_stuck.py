"""Whatever members do or fail to do, a game always has a way forward and a time to close."""

from contextlib import suppress
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from bot.games.catalog import RULEBOOKS
from bot.games.contract import Refusal
from bot.matches import attendance, deadlines, lobby, retention
from bot.matches.deadlines import DAY, HOUR, MINUTE
from bot.matches.host import Options, Place
from bot.storage.games import Member
from bot.storage.opening import open_database
from tests.storage.hosted import host_on

MEMBERS = [Member(number, name) for number, name in enumerate(["Ann", "Ben", "Cat"], 1)]
STEPS = 50
LONGEST_SILENCE = 30 * DAY


class Evening:
    """One game, on a clock that moves only when told to."""

    def __init__(self, database, rng):
        self.database, self.rng = database, rng
        self.now = self.awake_since = 1_800_000_000.0
        self.host = host_on(database, lambda: self.now)

    async def open(self, book, pace):
        deck = await self.host.library.find(1, book.name, None)
        options = Options(self.rng.choice(book.rule_sets), deck, pace)
        self.match, _ = await self.host.open(book, Place(1, 1), MEMBERS[0], options)

    async def change(self, act):
        self.match = await self.host.change(self.match.id, act)
        while self.match.automatic_turn():
            self.match = await self.host.change(self.match.id, self._move_automatically)

    def _move_automatically(self, match):
        seat, _ = match.automatic_turn()
        match.move(seat, self._any_move(match, seat), covered=match.seats[seat].human)

    def _any_move(self, match, seat):
        return match.book.players["random"](match.game.view(seat), self.rng)

    def _play(self, match, member):
        if (seat := match.seat_of(member)) not in match.game.decisions():
            raise Refusal("Not their move.")
        match.play(member, self._any_move(match, seat))

    async def due_at(self):
        [(due,)] = await self.database.fetch("SELECT due_at FROM games")
        return due

    async def pass_time(self, seconds):
        until = self.now + seconds
        while (due := await self.due_at()) is not None and due <= until:
            self.now = max(self.now, due)
            await self.change(partial(deadlines.tick, awake_since=self.awake_since))
            assert (await self.due_at() or until + 1) > self.now, "a deadline was left as it was"
        self.now = until

    async def restart(self, down_for):
        def standing():
            return self.match.status, [(s.presence, s.misses) for s in self.match.seats]

        before = standing()
        self.now = self.awake_since = self.now + down_for
        await self.pass_time(0)
        assert standing() == before, "an outage cost someone something"

    async def act(self):
        def play(member):
            return SimpleNamespace(apply=partial(self._play, member=member))

        deeds = {play: 1}
        if self.match.status == "lobby":
            add = partial(lobby.AddComputer, level="squire")
            remove = partial(lobby.RemoveComputer, among=1)
            deeds = {lobby.Join: 8, lobby.Start: 4, add: 1, remove: 1}
        elif not self.match.book.solo:
            deeds = {play: 12, attendance.ComeBack: 3, attendance.Resume: 4}
            deeds |= {partial(attendance.Vote, motion="pause"): 3, attendance.PlayOn: 1}
            deeds |= {partial(attendance.Vote, motion="end"): 1, attendance.Leave: 2}
        [deed] = self.rng.choices(list(deeds), list(deeds.values()))
        with suppress(Refusal):
            await self.change(deed(self.rng.choice(MEMBERS)).apply)

    async def step(self):
        chance, slow = self.rng.random(), self.match.details.pace == "relaxed"
        if chance < 0.15:
            await self.pass_time(self.rng.uniform(0, 30 * HOUR if slow else 5 * MINUTE))
        elif chance < 0.2:
            await self.restart(self.rng.choice([1, MINUTE, HOUR, 10 * DAY]))
        elif chance < 0.21:
            await retention.forget(self.host, self.rng.choice(MEMBERS))
            await self.change(lambda _: None)
        else:
            await self.act()

    async def check_way_forward(self):
        match = await self.host.load(self.match.id)
        assert await self.due_at() is not None
        assert match.members
        if match.status == "paused":
            attendance.Resume(self.rng.choice(list(match.members.values()))).apply(match)
        elif match.status == "playing":
            assert match.game.decisions()
            for number in match.game.decisions():
                seat = match.seats[number]
                assert seat.present
                assert seat.member
                assert seat.clock or sum(other.present for other in match.seats) == 1


@pytest.mark.parametrize(
    ("game", "pace", "seed"),
    [
        *(("roundtable", pace, seed) for pace in ("live", "relaxed") for seed in range(8)),
        *(("questathon", "relaxed", seed) for seed in range(2)),
    ],
)
async def test_no_game_is_ever_stuck(tmp_path, monkeypatch, game, pace, seed):
    monkeypatch.setattr("bot.matches.host.new_seed", lambda: f"{seed:032x}")
    database = await open_database(str(tmp_path / "questbot.db"))
    try:
        evening = Evening(database, Random(seed))
        await evening.open(RULEBOOKS[game], pace)
        for _ in range(STEPS):
            if not evening.match.over:
                await evening.check_way_forward()
                await evening.step()

        await evening.pass_time(LONGEST_SILENCE)
        match = evening.match
        assert (match.over, match.slot, await evening.due_at()) == (True, None, None)
        [(results,)] = await database.fetch("SELECT COUNT(*) FROM results")
        assert results == (len(match.members) if match.status == "finished" else 0)
        assert len(await evening.host.store.moves(match)) == match.details.moves
    finally:
        await database.close()
