"""The confirmation of /competition create, where its start is chosen and its sign-up opened."""

from dataclasses import dataclass, replace

from bot.competitions.kinds import Competition
from bot.competitions.service import Competitions
from bot.competitions.start_times.reading import Reader
from bot.competitions.store import CompetitionStore, NoSuchCompetition
from bot.games.contract import Refusal
from cogs.competitions import access, screens, start_menus, wording
from cogs.competitions.boards import CompetitionBoards
from cogs.competitions.start_menus import Moment, Readers, Start, Step
from cogs.ui.confirm import CANCEL
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, lines, row, screen
from cogs.ui.text import plain


@dataclass
class Opening:
    competitions: Competitions
    events: CompetitionBoards
    readers: Readers

    def __post_init__(self) -> None:
        self._store, self._signup = self.competitions.store, self.competitions.signup

    async def ask(self, reply: Reply, reader: Reader, draft: Competition, start: Start) -> None:
        tr, when = reply.tr, start.when
        confirm = control("competition:confirm", draft.id, when or 0)
        shown = replace(draft, starts_at=when or draft.starts_at)
        await reply.in_private(
            screen(
                lines(
                    screens.heading(draft), start_menus.shown_back(reader, when) if when else None
                ),
                *start_menus.blocks(reader, start, control("competition:when", draft.id)),
                screens.terms(tr, await self.events.setting(draft), shown),
                row(
                    Button(tr("Open the sign-up"), confirm, "success", disabled=not when),
                    Button(tr("Cancel"), CANCEL),
                ),
                accent=wording.GOLD,
            )
        )

    @handles("competition:when")
    async def on_when(self, reply: Reply, competition_id: GameId, step: Step) -> None:
        access.require_organiser(reply)
        draft = await load_draft(self._store, reply, competition_id)
        reader = self.readers.of(reply.interaction)
        if draft.status == "draft":
            await self.ask(reply, reader, draft, start_menus.after(reader, step, reply.values))
        else:
            await self._say_open(reply, draft)

    @handles("competition:confirm")
    async def on_confirm(self, reply: Reply, competition_id: GameId, when: Moment) -> None:
        access.require_organiser(reply)
        draft = await load_draft(self._store, reply, competition_id)
        if draft.status == "draft":
            reader = self.readers.of(reply.interaction)
            start = start_menus.at(reader, when)
            if not start.when:  # it has passed while the question was open
                await self.ask(reply, reader, draft, start)
                return
            await self._signup.edit(draft.guild_id, draft.id, starts_at=start.when)
        competition = await self._signup.confirm(draft.guild_id, draft.id)
        reply.saved = True
        await self._say_open(reply, competition)

    async def _say_open(self, reply: Reply, competition: Competition) -> None:
        words = reply.tr(
            "The sign-up for **{name}** is open in this channel. To play too, press its **Join**.",
            name=plain(competition.name),
        )
        await reply.in_private(words)


async def load_draft(stored: CompetitionStore, reply: Reply, draft_id: int) -> Competition:
    try:
        return await stored.load(reply.place.guild_id, draft_id)
    except NoSuchCompetition:
        raise Refusal("That waited too long for an answer. Use the command again.") from None
