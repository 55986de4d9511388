"""Getting to any table and away from it. Its controls are added under each game's name."""

import asyncio
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from bot.games.contract import Refusal
from bot.matches import attendance, lobby, series
from bot.matches.commands import Command
from bot.matches.details import Motion
from bot.matches.host import Options
from bot.matches.match import AnyMatch, Stale
from bot.matches.match_store import NoSuchGame
from cogs.delivery import permissions
from cogs.matches.access import GameAccess
from cogs.presenting.wording import all_named
from cogs.tables import exit_questions
from cogs.tables.finding import TableFinder
from cogs.tables.links import join_button, summary
from cogs.tables.solo import SoloGames
from cogs.tables.threads import TableThreads
from cogs.ui.controls import MALFORMED, NOT_UNDERSTOOD, PRESENT, GameId, Number, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Block, lines, row, screen


class Seating:
    def __init__(
        self, games: GameAccess[Any, Any, Any], threads: TableThreads, solo: SoloGames
    ) -> None:
        self._threads = threads
        self.solo = solo
        self._games = games
        self.finder = TableFinder(games)
        self._rematching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._boards, self._panels = games.boards, games.panels

    async def open_lobby(self, reply: Reply, options: Options) -> None:
        if options.computers and reply.place.home.is_chat:
            await self.solo.open(reply, options)
            return
        await permissions.require_posting(reply)
        if await self._threads.open(reply, options):
            return
        match, new = await self._games.open(reply, options)
        if new:
            await self._boards.bring(reply, match)
            await permissions.mention_shortfalls(reply)
            await self._threads.mention_shortfall(reply)
        else:
            link = await self._boards.link(match)
            words = reply.tr("This channel already has a table: {link}", link=link)
            await reply.private(lines(words, self._threads.shortfall(reply)))

    @handles("table")
    async def on_table(self, reply: Reply) -> None:
        await self.open_lobby(reply, await self._games.options(reply))

    @handles("hand", repeatable=True)
    async def on_hand(self, reply: Reply, game: GameId) -> None:
        await self._boards.borrow_token(reply)
        await self._panels.show(reply, await self._games.load(reply, game))

    @handles(PRESENT, repeatable=True)
    async def on_present(self, reply: Reply, game: GameId) -> None:
        match = await self._games.load(reply, game)
        if match.origin.private:
            match.seat_of(reply.member)
        elif reply.clicked and not reply.on_private_message:
            await self._boards.answer(reply, match)
        if match.started and match.find_seat(reply.member.id) is not None:
            await self.explain(reply, game, Stale(NOT_UNDERSTOOD))
        else:
            await reply.private(lines(reply.tr(NOT_UNDERSTOOD), await self._boards.link(match)))

    @handles("join")
    async def on_join(self, reply: Reply, game: GameId) -> None:
        seated = reply.tr("You have a seat. The host starts the game.")
        match = await self._games.load(reply, game)
        join = await series.join(self._games.host, match, reply.member)
        await self._at_table(reply, game, join, seated)

    @handles("sit")
    async def on_sit(self, reply: Reply, game: GameId) -> None:
        """Join, from anywhere but the lobby's own message."""
        match = await self._games.host.load(game)
        here = match.channel_id == reply.place.channel_id
        if not (here or await self.finder.is_thread_of(reply.interaction, match.channel_id)):
            raise NoSuchGame
        await self._sit(reply, match)

    async def _sit(self, reply: Reply, match: AnyMatch) -> None:
        reply.place = reply.place._replace(channel_id=match.channel_id)
        if match.over or match.find_seat(reply.member.id) is None:
            join = await series.join(self._games.host, match, reply.member)
            match = await self._games.submit(reply, match.id, join)
        link = await self._boards.link(match)
        await reply.private(reply.tr("You have a seat. The table is here: {link}", link=link))

    async def lead_to_threads(self, reply: Reply, *, joining: bool) -> bool:
        """False, with nothing said, if the command is not meant for a table in a thread."""
        tr, interaction, most = reply.tr, reply.interaction, self._games.book.seats[-1]
        here = await self._games.find(interaction)
        if here and here.find_seat(reply.member.id) is not None:
            return False
        if here and joining and here.status == "lobby" and len(here.seats) < most:
            return False
        own = await self.finder.own_in_threads(interaction)
        tables = own or await self.finder.in_threads(interaction)
        free = [each for each in tables if each.status == "lobby" and len(each.seats) < most]
        if joining and not own and len(free) == 1:
            await self._sit(reply, free[0])
            return True
        lost = tables and not (here or await self.finder.private(interaction))
        if not (own or (joining and free) or lost):
            return False
        blocks: list[Block | None] = [
            tr("You have a seat in a thread. Play on there:")
            if own
            else tr("This channel's tables are in its threads:")
        ]
        for match in tables:
            names, link = all_named(tr, match, match.members), await self._boards.address(match)
            blocks.append(lines(names, link) if own else summary(tr, match))
            blocks.append(row(join_button(tr, match)) if match in free and not own else None)
        await reply.private(screen(*blocks))
        return True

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
        host, played = self._games.host, await self._games.load(reply, game)
        if played.origin.private:
            played.seat_of(reply.member)
            await self.solo.open(reply, await self._games.same_options(reply, game))
            return
        # Otherwise two who press together would each find no lobby, and each open a thread.
        async with self._rematching.setdefault(played.channel_id, asyncio.Lock()):
            if following := await series.next_table(host, played, reply.member):
                await self._sit(reply, following)
                return
            same = await self._games.same_options(reply, game)
            await self.open_lobby(reply, await series.continued(host, played, reply.member, same))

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
        match = await self._games.confirm(reply, game, leave, question, terms)
        if match and match.origin.private:
            await self._panels.show(reply, match)
        elif match:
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
        if not (await self._games.load(reply, game)).origin.private:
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
        if match.origin.private:
            await self._panels.show(reply, match)
            return
        await reply.private(paused if match.status == "paused" else asked)

    async def ask_to_end(self, reply: Reply, match: AnyMatch, *, moderating: bool) -> None:
        tr = reply.tr
        match.require_open()
        moderating &= not match.lone or match.find_seat(reply.member.id) is None  # not one's own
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
            if (await self._games.load(reply, game)).origin.private:
                raise NoSuchGame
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
        if reply.clicked and not (reply.on_private_message or match.origin.private):
            await self._boards.answer(reply, match)
            if match.lone and match.status == "playing" and isinstance(command, lobby.Start):
                await self._panels.show(reply, match)
        elif match.started and match.find_seat(reply.member.id) is not None:
            await self._panels.show(reply, match)
        else:
            await reply.private(done or reply.tr("Done."))
