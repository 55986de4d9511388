"""Getting to a table and away from it: lobbies, leaving, pausing and ending."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from bot.games.contract import Refusal
from bot.games.roundtable.rulebook import ROUNDTABLE
from bot.hosting import attendance, lobby
from bot.hosting.host import Options
from bot.hosting.match import Match, Motion, Stale
from cogs.core.base import BaseCog
from cogs.core.wiring import Services
from cogs.matches import permissions
from cogs.matches.panels import Panels
from cogs.roundtable.board import LEVELS
from cogs.roundtable.panel import panel
from cogs.roundtable.presenter import RoundTablePresenter
from cogs.ui.confirm import ask_first
from cogs.ui.controls import MALFORMED, GameId, control, handles
from cogs.ui.reply import Reply

GAME = ROUNDTABLE.name
Level = Literal["squire", "knight", "champion"]


class Seating(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.presenters[GAME] = RoundTablePresenter()
        self.boards = services.boards
        self.panels = Panels(GAME, panel, self.host, services.sender, services.background)

    async def open_lobby(self, reply: Reply, options: Options, *, or_join: bool = False) -> None:
        permissions.require_posting(reply)
        match, new = await self.host.open(ROUNDTABLE, reply.place, reply.member, options)
        if new:
            reply.game_id, reply.saved = match.id, True
            await self.boards.bring(reply, match)
            await permissions.mention_shortfalls(reply)
        elif or_join and match.status == "lobby":
            await self.change(reply, match.id, GAME, partial(lobby.join, member=reply.member))
            await reply.private(
                f"You have a seat in the new lobby: {await self.boards.link(match)}"
            )
        else:
            await reply.private(
                f"This channel already has a Round Table game: {await self.boards.link(match)}\n"
                "For a second table, open a thread and start one there."
            )

    @handles("roundtable:join")
    async def on_join(self, reply: Reply, game: GameId) -> None:
        await self._at_table(reply, game, partial(lobby.join, member=reply.member))

    @handles("roundtable:start")
    async def on_start(self, reply: Reply, game: GameId) -> None:
        permissions.require_posting(reply)
        await self._at_table(reply, game, partial(lobby.start, member=reply.member))

    @handles("roundtable:add")
    async def on_add(self, reply: Reply, game: GameId) -> None:
        if len(reply.values) != 1 or reply.values[0] not in LEVELS:
            raise Refusal(MALFORMED)
        add = partial(lobby.add_computer, member=reply.member, level=reply.values[0])
        await self._at_table(reply, game, add)

    @handles("roundtable:remove")
    async def on_remove(self, reply: Reply, game: GameId) -> None:
        await self._at_table(reply, game, partial(lobby.remove_computer, member=reply.member))

    @handles("roundtable:again")
    async def on_again(self, reply: Reply, game: GameId) -> None:
        match = await self.load(reply, game, GAME)
        computers = tuple(seat.computer for seat in match.seats if seat.computer)
        options = Options(match.rules, await self.same_deck(match), match.sitting.pace, computers)
        await self.open_lobby(reply, options, or_join=True)

    @handles("roundtable:leave")
    async def on_leave(self, reply: Reply, game: GameId) -> None:
        match = await self.load(reply, game, GAME)
        seat = match.seats[match.seat_of(reply.member)]
        match.require_open()
        if seat.presence == "left":
            raise Refusal("You have already left. Press My hand to take your seat back.")
        if match.status == "lobby":
            leave = partial(lobby.leave, member=reply.member)
            await self._at_table(reply, game, leave, "You have left the lobby.")
            return
        question = (
            "You are the last member here, so leaving closes the game. Leave?"
            if len(attendance.voters(match, "end")) == 1
            else "Leave the table? A computer takes your seat. You can take it back with "
            "**My hand** while the game lasts; if you do not, you place last."
        )
        await reply.private(ask_first(question, "Leave the game", control("roundtable:left", game)))

    @handles("roundtable:left")
    async def on_left(self, reply: Reply, game: GameId) -> None:
        await self.change(reply, game, GAME, partial(attendance.leave, member=reply.member))
        await reply.in_private("You have left the game.")

    @handles("roundtable:back")
    async def on_back(self, reply: Reply, game: GameId) -> None:
        await self._at_table(reply, game, partial(attendance.come_back, member=reply.member))

    @handles("roundtable:resume")
    async def on_resume(self, reply: Reply, game: GameId) -> None:
        permissions.require_posting(reply)
        await self._at_table(reply, game, partial(attendance.resume, member=reply.member))

    @handles("roundtable:agree")
    async def on_agree(self, reply: Reply, game: GameId, motion: Motion) -> None:
        if motion == "pause":
            await self._at_table(reply, game, lambda m: attendance.second(m, reply.member, motion))
        else:
            await self.ask_to_end(reply, await self.load(reply, game, GAME), moderating=False)

    @handles("roundtable:playon")
    async def on_play_on(self, reply: Reply, game: GameId) -> None:
        await self._at_table(reply, game, partial(attendance.play_on, member=reply.member))

    async def ask_to_end(self, reply: Reply, match: Match, *, moderating: bool) -> None:
        match.require_open()
        if not moderating and match.find_seat(reply.member.id) is None:
            raise Refusal("Only its players, or someone with Manage Messages, can end this game.")
        if match.status == "lobby":
            await self.on_end(reply, match.id, moderating)
            return
        question = "End this game? It will have no winner, and move no rating."
        if not moderating and len(attendance.voters(match, "end")) > 1:
            question += " It ends once every member at the table has agreed."
        confirm = control("roundtable:end", match.id, int(moderating))
        await reply.private(ask_first(question, "End the game", confirm))

    @handles("roundtable:end")
    async def on_end(self, reply: Reply, game: GameId, moderating: bool) -> None:
        def end(match: Match) -> None:
            if moderating:
                reply.require("manage_messages", "end a game without its players' agreement")
                match.require_open()
                match.close("moderator")
            else:
                attendance.vote(match, reply.member, "end")

        match = await self.change(reply, game, GAME, end)
        asked = "You have asked to end the game. The others can agree on the board."
        await reply.in_private("The game has ended." if match.over else asked)

    async def redraw(self, reply: Reply, game: int, stale: Stale) -> None:
        """Bring an old panel up to date, and say why its control did nothing."""
        match = await self.load(reply, game, GAME)
        await self.panels.show(reply, match, match.seat_of(reply.member), f"⚠️ {stale}")

    async def _at_table(
        self, reply: Reply, game: int, act: Callable[[Match], None], done: str = "Done."
    ) -> None:
        """Make a change from the board, a panel or a command, and answer in the same place."""
        try:
            match = await self.change(reply, game, GAME, act)
        except Stale as stale:
            if not reply.on_private_message:
                raise
            await self.redraw(reply, game, stale)
            return
        if reply.clicked and not reply.on_private_message:
            await self.boards.answer(reply, match)
        elif match.started and (seat := match.find_seat(reply.member.id)) is not None:
            await self.panels.show(reply, match, seat)
        else:
            await reply.private(done)
