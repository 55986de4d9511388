"""Getting to any table and away from it. Its controls are added under each game's name."""

from collections.abc import Collection
from functools import partial
from typing import Any

from bot.games.contract import Refusal
from bot.matches import attendance, first_claim, lobby
from bot.matches.commands import Command
from bot.matches.details import Motion
from bot.matches.host import Options
from bot.matches.match import AnyMatch, Stale
from cogs.delivery import permissions
from cogs.matches.access import GameAccess
from cogs.tables import exit_questions
from cogs.tables.threads import TableThreads
from cogs.ui.controls import MALFORMED, NOT_UNDERSTOOD, PRESENT, GameId, Number, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import lines


class Seating:
    def __init__(
        self, games: GameAccess[Any, Any, Any], threads: TableThreads
    ) -> None:
        self._threads = threads
        self._games = games
        self._boards, self._panels = games.boards, games.panels

    async def open_lobby(self, reply: Reply, options: Options, *, or_join: bool = False) -> None:
        await permissions.require_posting(reply)
        if await self._threads.open(reply, options, or_join=or_join):
            return
        match, new = await self._games.open(reply, options)
        if new:
            await self._boards.bring(reply, match)
            await permissions.mention_shortfalls(reply)
            await self._threads.mention_shortfall(reply)
        elif or_join and match.status == "lobby":
            join = await first_claim.join(self._games.host, match, reply.member)
            match = await self._games.submit(reply, match.id, join)
            link = await self._boards.link(match)
            await reply.private(reply.tr("You have a seat in the new lobby: {link}", link=link))
        else:
            link = await self._boards.link(match)
            words = reply.tr("This channel already has a table: {link}", link=link)
            await reply.private(lines(words, self._threads.shortfall(reply)))

    @handles("hand", repeatable=True)
    async def on_hand(self, reply: Reply, game: GameId) -> None:
        await self._boards.borrow_token(reply)
        await self._panels.show(reply, await self._games.load(reply, game))

    @handles(PRESENT, repeatable=True)
    async def on_present(self, reply: Reply, game: GameId) -> None:
        match = await self._games.load(reply, game)
        if reply.clicked and not reply.on_private_message:
            await self._boards.answer(reply, match)
        if match.started and match.find_seat(reply.member.id) is not None:
            await self.explain(reply, game, Stale(NOT_UNDERSTOOD))
        else:
            await reply.private(lines(reply.tr(NOT_UNDERSTOOD), await self._boards.link(match)))

    @handles("join")
    async def on_join(self, reply: Reply, game: GameId) -> None:
        seated = reply.tr("You have a seat. The host starts the game.")
        match = await self._games.load(reply, game)
        join = await first_claim.join(self._games.host, match, reply.member)
        await self._at_table(reply, game, join, seated)

    @handles("start")
    async def on_start(self, reply: Reply, game: GameId) -> None:
        await permissions.require_posting(reply)
        await self._at_table(reply, game, lobby.Start(reply.member))

    @handles("add")
    async def on_add(self, reply: Reply, game: GameId) -> None:
        if len(reply.values) != 1 or reply.values[0] not in self._games.book.levels:
            raise Refusal(MALFORMED)
        await self._at_table(reply, game, lobby.AddComputer(reply.member, reply.values[0]))

    @handles("ruleset")
    async def on_rule_set(self, reply: Reply, game: GameId) -> None:
        if len(reply.values) != 1 or reply.values[0] not in self._games.book.rule_sets:
            raise Refusal(MALFORMED)
        try:
            await self._at_table(reply, game, lobby.Configure(reply.member, rules=reply.values[0]))
        except Refusal:
            # Their menu would otherwise go on showing the rules that they chose.
            await self._boards.answer(reply, await self._games.load(reply, game))
            raise

    @handles("unseat")
    async def on_unseat(self, reply: Reply, game: GameId, among: Number) -> None:
        await self._at_table(reply, game, lobby.RemoveComputer(reply.member, among))

    @handles("again")
    async def on_again(self, reply: Reply, game: GameId) -> None:
        options = await self._games.same_options(reply, game)
        if await self._games.find(reply.interaction) is None:
            claim = first_claim.claim_after(await self._games.load(reply, game), reply.member)
            options = options._replace(claim=claim)
        await self.open_lobby(reply, options, or_join=True)

    @handles("leave")
    async def on_leave(self, reply: Reply, game: GameId) -> None:
        match = await self._games.load(reply, game)
        match.seat_of(reply.member)
        if match.status == "lobby":
            left = reply.tr("You have left the lobby.")
            await self._at_table(reply, game, lobby.Leave(reply.member), left)
        else:
            await exit_questions.leaving(reply.tr, match, reply.member).ask(reply)

    @handles("left")
    async def on_left(self, reply: Reply, game: GameId, terms: str) -> None:
        question = partial(exit_questions.leaving, reply.tr, member=reply.member)
        leave = attendance.Leave(reply.member)
        if await self._games.confirm(reply, game, leave, question, terms):
            await reply.in_private(reply.tr("You have left the game."))

    @handles("back")
    async def on_back(self, reply: Reply, game: GameId) -> None:
        try:
            match = await self._games.submit(reply, game, attendance.ComeBack(reply.member))
        except Stale as stale:
            await self.explain(reply, game, stale)
        else:
            await self._panels.show(reply, match)

    @handles("resume")
    async def on_resume(self, reply: Reply, game: GameId) -> None:
        await permissions.require_posting(reply)
        await self._at_table(reply, game, attendance.Resume(reply.member))

    @handles("agree")
    async def on_agree(self, reply: Reply, game: GameId, motion: Motion) -> None:
        if motion == "pause":
            await self._at_table(reply, game, attendance.Vote(reply.member, motion, seconding=True))
        else:
            await self.ask_to_end(reply, await self._games.load(reply, game), moderating=False)

    @handles("playon")
    async def on_play_on(self, reply: Reply, game: GameId) -> None:
        await self._at_table(reply, game, attendance.PlayOn(reply.member))

    async def ask_to_pause(self, reply: Reply, game: int) -> None:
        match = await self._games.submit(reply, game, attendance.Vote(reply.member, "pause"))
        asked = reply.tr("You have asked for a pause. The others can agree on their panels.")
        paused = reply.tr("The game is paused. Resume is on the board.")
        await reply.private(paused if match.status == "paused" else asked)

    async def ask_to_end(self, reply: Reply, match: AnyMatch, *, moderating: bool) -> None:
        tr = reply.tr
        match.require_open()
        if not moderating and match.find_seat(reply.member.id) is None:
            raise Refusal("Only its players, or someone with Manage Messages, can end this game.")
        question = exit_questions.ending(tr, match, reply.member, moderating=moderating)
        if match.status == "lobby":
            await self.on_end(reply, match.id, moderating, question.terms)
        else:
            await question.ask(reply)

    @handles("end")
    async def on_end(self, reply: Reply, game: GameId, moderating: bool, terms: str) -> None:
        if moderating:
            reply.require("manage_messages")
        question = partial(
            exit_questions.ending, reply.tr, member=reply.member, moderating=moderating
        )
        end = exit_questions.end(reply.member, moderating=moderating)
        if match := await self._games.confirm(reply, game, end, question, terms):
            asked = reply.tr(
                "You have asked to end the game. The others can agree on their panels."
            )
            await reply.in_private(reply.tr("The game has ended.") if match.over else asked)

    async def explain(self, reply: Reply, game: int, stale: Stale) -> None:
        """Bring an old panel up to date, and say why its control did nothing."""
        match = await self._games.load(reply, game)
        await self._panels.show(reply, match, f"⚠️ {stale.words(reply.tr)}")

    async def _at_table(
        self, reply: Reply, game: int, command: Command[AnyMatch], done: str = ""
    ) -> None:
        """Make a change from the board, a panel or a command, and answer in the same place."""
        try:
            match = await self._games.submit(reply, game, command)
        except Stale as stale:
            if not reply.on_private_message:
                raise
            await self.explain(reply, game, stale)
            return
        if reply.clicked and not reply.on_private_message:
            await self._boards.answer(reply, match)
            if match.lone and match.status == "playing" and isinstance(command, lobby.Start):
                await self._panels.show(reply, match)
        elif match.started and match.find_seat(reply.member.id) is not None:
            await self._panels.show(reply, match)
        else:
            await reply.private(done or reply.tr("Done."))
