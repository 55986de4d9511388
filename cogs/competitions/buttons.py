"""The buttons of races and competitions. Play belongs to the game that is played."""

from bot.competitions.kinds import Competition, at_tables, format_of, last_round
from bot.games.contract import Refusal
from bot.matches.host import Options
from cogs.competitions import access, wording
from cogs.competitions.boards import CompetitionBoards
from cogs.competitions.races import open_race
from cogs.core.wiring import Services
from cogs.ui.confirm import ask_first
from cogs.ui.controls import MALFORMED, GameId, Number, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import lines, row, screen
from cogs.ui.taps import SecondTap
from cogs.ui.text import date_and_time, plain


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
        new = await self._signup.join(competition.guild_id, competition.id, reply.member)
        reply.saved, organised = True, format_of(competition).organised
        if new and not organised:
            await self._boards.answer(reply, competition, tr("You are in this race."))
        elif not organised:
            await reply.private(tr("You are in this race already."))
        else:
            words = tr(
                "You are in **{name}**. I will mention you here before its start: {date}",
                name=plain(competition.name),
                date=date_and_time(competition.starts_at),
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
                "Withdraw? You cannot join again, and you can no longer win. "
                "If you are at a table, please finish that game."
            )
            confirm = control("competition:withdraw", competition.id, 1)
            await reply.private(ask_first(tr, question, tr("Withdraw"), confirm))
            return
        await self._signup.withdraw(
            competition.guild_id, competition.id, reply.member, once_begun=begun
        )
        reply.saved = True
        if format_of(competition).organised:
            await reply.in_private(tr("You have withdrawn."))
        else:
            await self._boards.answer(reply, competition, tr("You have withdrawn."))

    @handles("competition:start")
    async def on_start(self, reply: Reply, competition_id: GameId) -> None:
        competition = await self._load(reply, competition_id, to_change=True)
        await access.require_permissions(reply, competition.kind)
        await self._signup.start(
            competition.guild_id, competition.id, reply.member, organiser=access.organises(reply)
        )
        reply.saved = True
        await self._boards.answer(reply, competition, reply.tr("Done."))

    @handles("competition:again")
    async def on_again(self, reply: Reply, competition_id: GameId) -> None:
        last = await self._load(reply, competition_id, to_change=True)
        if format_of(last).organised:
            raise Refusal(MALFORMED)
        name = None if last.default_deck else (await self._boards.setting(last)).deck.name
        deck = await self._services.library.find(last.guild_id, last.game, name)
        options = Options(last.rules, deck, last.pace, language=reply.tr.language)
        await open_race(self._services, reply, options, or_join=True)

    @handles("competition:table")
    async def on_table(self, reply: Reply, competition_id: GameId) -> None:
        competition, tr = await self._load(reply, competition_id), reply.tr
        if not at_tables(competition):
            raise Refusal(MALFORMED)
        games = self._services.competitions.games
        entry = await games.entry_of(competition, reply.member.id)
        thread = await games.thread_of(competition, entry)
        if thread and entry.outcome == "open":
            deadline = tr("Deadline: {when}", when=date_and_time(competition.ends_at))
            await reply.private(
                lines(tr("Your table is in {thread}.", thread=f"<#{thread}>"), deadline)
            )
        elif thread:
            await reply.private(tr("Your game in {thread} is over.", thread=f"<#{thread}>"))
        elif entry.outcome == "open":
            await reply.private(tr("Your table is being laid. I will mention you in a moment."))
        else:
            raise Refusal("You are not in this round. Standings shows your place.")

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
