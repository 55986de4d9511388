"""The buttons of races and competitions. Play belongs to the game that is played."""

from bot.competitions.kinds import Competition, at_tables, last_round
from bot.games.contract import Refusal
from bot.hosting.host import Options
from cogs.competitions import access, wording
from cogs.competitions.boards import CompetitionBoards
from cogs.competitions.races import open_race
from cogs.core.wiring import Services
from cogs.ui.confirm import ask_first
from cogs.ui.controls import MALFORMED, GameId, Number, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import row, screen
from cogs.ui.taps import SecondTap
from cogs.ui.text import countdown, plain


class Buttons:
    def __init__(self, services: Services, boards: CompetitionBoards) -> None:
        self._services, self._boards = services, boards
        self._store, self._signup = services.competitions.store, services.competitions.signup

    async def _load(
        self, reply: Reply, competition_id: int, *, to_change: bool = False
    ) -> Competition:
        if to_change and reply.second_tap:
            raise SecondTap
        return await self._store.load(reply.place.guild_id, competition_id)

    @handles("competition:join")
    async def on_join(self, reply: Reply, competition_id: GameId) -> None:
        competition, tr = await self._load(reply, competition_id, to_change=True), reply.tr
        board = reply.clicked.id if reply.clicked and not reply.on_private_message else None
        new = await self._signup.join(competition.guild_id, competition.id, reply.member, board)
        reply.saved = True
        if competition.kind == "race" and new:
            await self._redraw(reply, competition)
        elif competition.kind == "race":
            await reply.private(tr("You are in this race already."))
        else:
            words = tr(
                "You are in **{name}**. It starts {when}, and I will mention you here then.",
                name=plain(competition.name),
                when=countdown(competition.starts_at),
            )
            withdraw = wording.button(tr("Withdraw"), "withdraw", competition, "danger")
            await reply.private(screen(words, row(withdraw)))

    @handles("competition:withdraw")
    async def on_withdraw(self, reply: Reply, competition_id: GameId, sure: bool = False) -> None:
        competition, tr = await self._load(reply, competition_id, to_change=True), reply.tr
        begun = competition.status == "running"
        if begun and not sure and competition.round < last_round(competition):
            await self._services.competitions.games.entry_of(competition, reply.member.id)
            question = tr(
                "Withdraw from the rounds to come? You cannot join again. This round's game "
                "still counts, so do finish it."
            )
            confirm = control("competition:withdraw", competition.id, 1)
            await reply.private(ask_first(tr, question, tr("Withdraw"), confirm))
            return
        await self._signup.withdraw(
            competition.guild_id, competition.id, reply.member, once_begun=begun
        )
        reply.saved = True
        if competition.kind == "race":
            await self._redraw(reply, competition)
        else:
            await reply.in_private(tr("You have withdrawn."))

    @handles("competition:start")
    async def on_start(self, reply: Reply, competition_id: GameId) -> None:
        competition = await self._load(reply, competition_id, to_change=True)
        await access.require_permissions(reply, competition.kind)
        await self._signup.start(
            competition.guild_id, competition.id, reply.member, organiser=access.organises(reply)
        )
        reply.saved = True
        await self._redraw(reply, competition)

    @handles("competition:again")
    async def on_again(self, reply: Reply, competition_id: GameId) -> None:
        last = await self._load(reply, competition_id, to_change=True)
        if last.kind != "race":
            raise Refusal(MALFORMED)
        name = None if last.default_deck else (await self._boards.setting(last)).deck.name
        deck = await self._services.library.find(last.guild_id, last.game, name)
        await open_race(self._services, reply, Options(last.rules, deck, last.pace), or_join=True)

    @handles("competition:table")
    async def on_table(self, reply: Reply, competition_id: GameId) -> None:
        competition, tr = await self._load(reply, competition_id), reply.tr
        if not at_tables(competition):
            raise Refusal(MALFORMED)
        games = self._services.competitions.games
        entry = await games.entry_of(competition, reply.member.id)
        thread = await games.thread_of(competition, entry)
        if thread and entry.outcome == "open":
            words = tr(
                "Your table is in {thread}. Its time is up {when}.",
                thread=f"<#{thread}>",
                when=countdown(competition.ends_at),
            )
            await reply.private(words)
        elif thread:
            await reply.private(tr("Your game in {thread} is over.", thread=f"<#{thread}>"))
        elif entry.outcome == "open":
            await reply.private(tr("Your table is being laid. I will mention you in a moment."))
        else:
            await reply.private(tr("I could not open your table, so it counts as a draw."))

    @handles("competition:standings")
    async def on_standings(self, reply: Reply, competition_id: GameId) -> None:
        competition = await self._load(reply, competition_id)
        await reply.private(
            await self._boards.standings(reply.tr, competition, reply.member.id, None)
        )

    @handles("competition:page")
    async def on_page(self, reply: Reply, competition_id: GameId, page: Number, _key: str) -> None:
        competition = await self._load(reply, competition_id)
        await reply.in_private(
            await self._boards.standings(reply.tr, competition, reply.member.id, page)
        )

    async def _redraw(self, reply: Reply, competition: Competition) -> None:
        """At once and for nothing. The outbox's own edit follows, and has the last word."""
        await reply.update(await self._boards.board(reply.public_tr, competition))
