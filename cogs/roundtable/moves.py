"""The controls of a private panel."""

from collections.abc import Callable

from bot.games.roundtable.actions import Action, Look
from bot.games.roundtable.view import View
from bot.hosting.match import Match, Stale
from cogs.roundtable import narration
from cogs.roundtable.drafts import Draft, seal
from cogs.roundtable.seating import GAME, Seating
from cogs.ui.controls import GameId, Number, control, handles, one_number
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, row, screen
from cogs.ui.text import length, small

PAGE = 2000  # characters of History


class Moves(Seating):
    @handles("roundtable:hand")
    async def on_hand(self, reply: Reply, game: GameId) -> None:
        await self.show_panel(reply, await self.load(reply, game, GAME))

    @handles("roundtable:tick")
    async def on_tick(
        self, reply: Reply, game: GameId, decision: Number, question: str, page: Number
    ) -> None:
        def tick(match: Match) -> str:
            reply.require_here(match, GAME)
            draft = Draft(match, match.seat_of(reply.member))
            draft.tick(question, page, reply.values)
            return draft.dumps()

        reply.game_id = game
        try:
            match = await self.host.revise_draft(game, reply.member, decision, tick)
        except Stale as stale:
            await self.redraw(reply, game, stale)
        else:
            await self.show_panel(reply, match)

    @handles("roundtable:move")
    async def on_move(
        self, reply: Reply, game: GameId, decision: Number, agree: bool, shown: Number
    ) -> None:
        def drafted(match: Match, seat: int) -> Action:
            draft = Draft(match, seat)
            action = draft.yes() if agree else draft.no()
            if seal(action) != shown:
                raise Stale(
                    "Your choice has changed since that was drawn. Check it, then press again."
                )
            return action

        await self._play(reply, game, decision, drafted)

    @handles("roundtable:look")
    async def on_look(self, reply: Reply, game: GameId, decision: Number) -> None:
        await self.move(reply, game, decision, lambda _: Look(one_number(reply)))

    @handles("roundtable:history")
    async def on_history(self, reply: Reply, game: GameId, page: Number) -> None:
        """Page 0 is the latest, in a new message so that a panel is not replaced."""
        match = await self.load(reply, game, GAME)
        pages = [""]
        for line in narration.tell(match, match.game.view(None).history):
            if length(pages[-1] + line) > (PAGE if line.startswith("📜") else PAGE * 1.5):
                pages.append("")
            pages[-1] += f"{line}\n"
        number = min(page or len(pages), len(pages))
        earlier, later = (control("roundtable:history", game, number + step) for step in (-1, 1))
        shown = screen(
            pages[number - 1].strip(),
            row(
                Button("Earlier", earlier, disabled=number == 1),
                Button("Later", later, disabled=number == len(pages)),
            ),
            small(f"History, page {number} of {len(pages)}"),
        )
        await (reply.in_private if page else reply.private)(shown)

    async def move(
        self, reply: Reply, game: int, decision: int | None, choose: Callable[[View], Action]
    ) -> None:
        await self._play(reply, game, decision, lambda match, seat: choose(match.game.view(seat)))

    async def _play(
        self, reply: Reply, game: int, decision: int | None, choose: Callable[[Match, int], Action]
    ) -> None:
        def play(match: Match) -> None:
            seat = match.seat_of(reply.member)
            match.require_decision(seat, decision)  # before `choose`, which relies on it
            match.play(reply.member, choose(match, seat))

        try:
            match = await self.change(reply, game, GAME, play)
        except Stale as stale:
            await self.redraw(reply, game, stale)
        else:
            await self.show_panel(reply, match)

    async def show_panel(self, reply: Reply, match: Match) -> None:
        await self.panels.show(reply, match, match.seat_of(reply.member))
