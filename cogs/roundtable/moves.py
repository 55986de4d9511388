"""The controls of a private panel, and the commands that they give the host."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.games.catalog import for_deck
from bot.games.roundtable.actions import Action, Look
from bot.games.roundtable.ahead import answer_ahead
from bot.games.roundtable.deck import Deck
from bot.games.roundtable.view import View
from bot.matches.ahead import draft_number
from bot.matches.commands import Command, Play, Revision
from bot.matches.match import Stale
from cogs.matches.access import GameAccess
from cogs.roundtable import history
from cogs.roundtable.ahead import AnswerAhead, TakeBack
from cogs.roundtable.drafts import Draft, seal
from cogs.roundtable.match import TableMatch
from cogs.tables.seating import Seating
from cogs.ui.controls import GameId, Number, handles, one_number
from cogs.ui.reply import Reply


@dataclass(frozen=True)
class Tick(Revision[TableMatch]):
    question: str
    page: int
    values: Sequence[str]

    def draft(self, match: TableMatch, seat: int) -> str:
        draft = Draft(match.seen_by(seat))
        draft.tick(self.question, self.page, self.values)
        return draft.dumps()


@dataclass(frozen=True)
class PlayDraft(Command[TableMatch]):
    decision: int
    agree: bool
    shown: int  # the seal of the move that the panel showed

    def apply(self, match: TableMatch) -> None:
        seat = match.seat_of(self.member)
        match.require_decision(seat, self.decision)
        draft = Draft(match.seen_by(seat))
        offered = (*draft.ready(), draft.yes()) if self.agree else (draft.no(),)
        action = next((each for each in offered if seal(each) == self.shown), None)
        if action is None:
            raise Stale("Your choice has changed since that was drawn. Check it, then press again.")
        match.play(self.member, action)


@dataclass(frozen=True)
class PlayTyped(Command[TableMatch]):
    read: Callable[[View], Action]  # what was typed means different cards in different hands

    def apply(self, match: TableMatch) -> None:
        seat = match.seat_of(self.member)
        match.require_decision(seat, None)
        match.play(self.member, self.read(match.game.view(seat)))


class Moves:
    def __init__(self, games: GameAccess[Deck, Action, View], seating: Seating) -> None:
        self._games = games
        self._seating = seating

    @handles("roundtable:tick")
    async def on_tick(
        self, reply: Reply, game: GameId, decision: Number, question: str, page: Number
    ) -> None:
        await self.move(reply, game, Tick(reply.member, decision, question, page, reply.values))

    @handles("roundtable:move")
    async def on_move(
        self, reply: Reply, game: GameId, decision: Number, agree: bool, shown: Number
    ) -> None:
        await self.move(reply, game, PlayDraft(reply.member, decision, agree, shown))

    @handles("roundtable:look")
    async def on_look(self, reply: Reply, game: GameId, decision: Number) -> None:
        await self.move(reply, game, Play[Action](reply.member, Look(one_number(reply)), decision))

    @handles("roundtable:history", repeatable=True)
    async def on_history(self, reply: Reply, game: GameId, page: Number) -> None:
        """Page 0 is the latest, in a new message so that a panel is not replaced."""
        match = await self._games.load(reply, game)
        seated = match.find_seat(reply.member.id) is not None
        shown = history.page(
            for_deck(reply.tr, match.deck), match.seen_by(None), page, seated=seated
        )
        await (reply.in_private if page else reply.private)(shown)

    @handles("roundtable:continue")
    async def on_continue(self, reply: Reply, game: GameId, read: Number) -> None:
        match = await self._games.load(reply, game)
        await self._games.panels.show(
            reply, match, read=min(read, match.book.events(match.game.state))
        )

    @handles("roundtable:ahead")
    async def on_ahead(self, reply: Reply, game: GameId, key: int, yes: bool) -> None:
        """If the question has come in the meantime, this is simply its answer."""
        match = await self._games.load(reply, game)
        seat = match.seat_of(reply.member)
        view = match.game.view(seat)
        if view.decision and (action := answer_ahead(view, key, yes=yes)):
            await self.move(reply, game, Play(reply.member, action, view.decision.number))
        else:
            await self.move(reply, game, AnswerAhead(reply.member, draft_number(seat), key, yes))

    @handles("roundtable:undo")
    async def on_undo(self, reply: Reply, game: GameId, key: int) -> None:
        seat = (await self._games.load(reply, game)).seat_of(reply.member)
        await self.move(reply, game, TakeBack(reply.member, draft_number(seat), key))

    async def move(
        self, reply: Reply, game: int, asked: Command[TableMatch] | Revision[TableMatch]
    ) -> None:
        try:
            if isinstance(asked, Revision):
                match = await self._games.revise(reply, game, asked)
            else:
                match = await self._games.submit(reply, game, asked)
        except Stale as stale:
            await self._seating.explain(reply, game, stale)
        else:
            await self._games.panels.show(reply, match)
