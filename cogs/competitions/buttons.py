"""The buttons of races and competitions. Play belongs to the game that is played."""

from dataclasses import dataclass

from bot.competitions.kinds import Competition, at_tables, format_of, last_round
from bot.competitions.service import Competitions
from bot.games.contract import Refusal
from bot.matches.host import Options
from cogs.competitions import access, wording
from cogs.competitions.boards import CompetitionBoards
from cogs.competitions.races import Races
from cogs.ui.confirm import ask_first
from cogs.ui.controls import MALFORMED, GameId, Number, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import lines, row, screen
from cogs.ui.text import date_and_time, plain


@dataclass
class Buttons:
    competitions: Competitions
    events: CompetitionBoards
    races: Races

    def __post_init__(self) -> None:
        self._store, self._signup = self.competitions.store, self.competitions.signup

    async def _load(self, reply: Reply, competition_id: int) -> Competition:
        return await self._store.load(reply.place.guild_id, competition_id)

    @handles("competition:join")
    async def on_join(self, reply: Reply, competition_id: GameId) -> None:
        competition, tr = await self._load(reply, competition_id), reply.tr
        new = await self._signup.join(competition.guild_id, competition.id, reply.member)
        reply.saved, organised = True, format_of(competition).organised
        if new and not organised:
            await self.events.answer(reply, competition, tr("You are in this race."))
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
    async def on_withdraw(self, reply: Reply, competition_id: GameId) -> None:
        competition, tr = await self._load(reply, competition_id), reply.tr
        if competition.status == "running" and competition.round < last_round(competition):
            await self.competitions.games.entry_of(competition, reply.member.id)
            question = tr(
                "Withdraw? You cannot join again, and you can no longer win. "
                "If you are at a table, please finish that game."
            )
            confirm = control("competition:withdrawn", competition.id)
            await reply.private(ask_first(tr, question, tr("Withdraw"), confirm))
        else:
            await self._withdraw(reply, competition)

    @handles("competition:withdrawn")
    async def on_withdrawn(self, reply: Reply, competition_id: GameId) -> None:
        await self._withdraw(reply, await self._load(reply, competition_id))

    async def _withdraw(self, reply: Reply, competition: Competition) -> None:
        tr, begun = reply.tr, competition.status == "running"
        await self._signup.withdraw(
            competition.guild_id, competition.id, reply.member, once_begun=begun
        )
        reply.saved = True
        if format_of(competition).organised:
            await reply.in_private(tr("You have withdrawn."))
        else:
            await self.events.answer(reply, competition, tr("You have withdrawn."))

    @handles("competition:start")
    async def on_start(self, reply: Reply, competition_id: GameId) -> None:
        competition = await self._load(reply, competition_id)
        await access.require_permissions(reply, competition.kind)
        await self._signup.start(
            competition.guild_id, competition.id, reply.member, organiser=access.organises(reply)
        )
        reply.saved = True
        await self.events.answer(reply, competition, reply.tr("Done."))

    @handles("competition:again")
    async def on_again(self, reply: Reply, competition_id: GameId) -> None:
        last = await self._load(reply, competition_id)
        if format_of(last).organised:
            raise Refusal(MALFORMED)
        name = None if last.default_deck else (await self.events.setting(last)).deck.name
        deck = await self.events.library.find(last.guild_id, last.game, name)
        options = Options(last.rules, deck, last.pace, language=reply.tr.language)
        await self.races.open(reply, options, or_join=True)

    @handles("competition:table", repeatable=True)
    async def on_table(self, reply: Reply, competition_id: GameId) -> None:
        competition, tr = await self._load(reply, competition_id), reply.tr
        if not at_tables(competition):
            raise Refusal(MALFORMED)
        games = self.competitions.games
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

    @handles("competition:standings", repeatable=True)
    async def on_standings(self, reply: Reply, competition_id: GameId) -> None:
        competition = await self._load(reply, competition_id)
        await reply.private(
            await self.events.standings(reply.tr, competition, reply.member.id, None)
        )

    @handles("competition:page", repeatable=True)
    async def on_page(self, reply: Reply, competition_id: GameId, page: Number, _key: str) -> None:
        competition = await self._load(reply, competition_id)
        await reply.in_private(
            await self.events.standings(reply.tr, competition, reply.member.id, page)
        )
