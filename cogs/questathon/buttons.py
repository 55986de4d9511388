"""The buttons of a run."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.coach.service import RunMatch
from bot.games.contract import Refusal
from bot.games.questathon.actions import Assign, Roll, SecondWind
from bot.games.questathon.forced import is_forced
from bot.matches.commands import Command, Play, Revision
from bot.matches.match import Stale
from cogs.questathon import questions, tutorial
from cogs.questathon.runs import Runs
from cogs.questathon.typed import read_dice
from cogs.ui.controls import MALFORMED, NOT_UNDERSTOOD, PRESENT, GameId, Number, handles, one_number
from cogs.ui.reply import Reply

Faces = Annotated[str, Field(pattern=r"^[1-6]{0,4}$")]


@dataclass(frozen=True)
class Pick(Revision[RunMatch]):
    faces: str

    def draft(self, match: RunMatch, seat: int) -> str:
        if not questions.next_dice(match.game.view(seat), tuple(map(int, self.faces))):
            raise Refusal(MALFORMED)
        return self.faces


@dataclass(frozen=True)
class PlayOn(Command[RunMatch]):
    """Each roll is an ordinary move, and all are saved together."""

    decision: int

    def apply(self, match: RunMatch) -> None:
        seat = match.seat_of(self.member)
        match.require_decision(seat, self.decision)
        if not is_forced(match.game.view(seat)):
            raise Refusal(MALFORMED)
        match.play(self.member, Roll(1))
        while is_forced(match.game.view(seat)):
            match.move(seat, Roll(1))


class Buttons:
    def __init__(self, runs: Runs) -> None:
        self._runs, self._games = runs, runs.games

    @handles("questathon:roll")
    async def on_roll(self, reply: Reply, game: GameId, decision: Number, dice: Number) -> None:
        await self._pressed(reply, game, Play(reply.member, Roll(dice), decision))

    @handles("questathon:more")
    async def on_more(self, reply: Reply, game: GameId, decision: Number) -> None:
        await self.on_roll(reply, game, decision, one_number(reply))

    @handles("questathon:play-on")
    async def on_play_on(self, reply: Reply, game: GameId, decision: Number) -> None:
        await self._pressed(reply, game, PlayOn(reply.member, decision))

    @handles("questathon:assign")
    async def on_assign(self, reply: Reply, game: GameId, decision: Number, dice: Faces) -> None:
        await self._pressed(
            reply, game, Play(reply.member, Assign(tuple(map(int, dice))), decision)
        )

    @handles("questathon:way")
    async def on_way(self, reply: Reply, game: GameId, decision: Number) -> None:
        dice = read_dice(str(one_number(reply)))
        await self._pressed(reply, game, Play(reply.member, Assign(dice), decision))

    @handles("questathon:wind")
    async def on_wind(self, reply: Reply, game: GameId, decision: Number, take: bool) -> None:
        await self._pressed(reply, game, Play(reply.member, SecondWind(take), decision))

    @handles("questathon:pick", repeatable=True)
    async def on_pick(self, reply: Reply, game: GameId, decision: Number, dice: Faces) -> None:
        await self._pressed(reply, game, Pick(reply.member, decision, dice))

    @handles(f"questathon:{PRESENT}", repeatable=True)
    async def on_present(self, reply: Reply, game: GameId) -> None:
        match = await self._games.load(reply, game)
        match.seat_of(reply.member)
        await self._runs.redraw(reply, match)
        await reply.private(reply.tr(NOT_UNDERSTOOD))

    @handles("questathon:again")
    async def on_again(self, reply: Reply, game: GameId) -> None:
        await self._runs.open(reply, await self._games.same_options(reply, game))

    @handles("questathon:begin")
    async def on_begin(self, reply: Reply) -> None:
        await self._runs.open(reply, await self._games.options(reply))

    @handles("questathon:tutorial", repeatable=True)
    async def on_tutorial(self, reply: Reply, done: Number) -> None:
        page = tutorial.page(reply.tr, done, pictured=await self._runs.pictured(reply))
        await (reply.in_private if done else reply.private)(page)

    async def _pressed(self, reply: Reply, game: int, asked: Command[RunMatch] | Pick) -> None:
        try:
            if isinstance(asked, Pick):
                match = await self._games.revise(reply, game, asked)
            else:
                match = await self._games.submit(reply, game, asked)
        except Stale as stale:
            await self._runs.redraw(reply, await self._games.load(reply, game))
            await reply.private(stale.words(reply.tr))
        else:
            await self._runs.redraw(reply, match)
