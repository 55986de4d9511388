"""The screen of /competition edit: a new start, a new name, or a week off."""

from dataclasses import dataclass, replace
from typing import NamedTuple
from zlib import crc32

from bot.competitions import renaming, weekly
from bot.competitions.kinds import Competition
from bot.competitions.service import Competitions
from bot.competitions.start_times.reading import Reader
from bot.competitions.start_times.spelling import spelled
from bot.games.contract import Refusal
from cogs.competitions import access, screens, start_menus, wording
from cogs.competitions.opening import load_draft
from cogs.competitions.start_menus import Moment, Readers, Start, Step
from cogs.ui.confirm import CANCEL, Question, ask_first
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, Screen, lines, row, screen
from cogs.ui.text import countdown, date_and_time, plain, small


class Edit(NamedTuple):
    competition: Competition
    renamed: Competition | None  # the draft that holds its new name

    @property
    def ids(self) -> tuple[int, int]:
        return self.competition.id, self.renamed.id if self.renamed else 0

    @property
    def terms(self) -> str:
        """What the organiser saw, in case another one changes it meanwhile."""
        seen = f"{self.competition.name} {int(self.competition.starts_at)}"
        return f"{crc32(seen.encode(errors='replace')):08x}"

    @property
    def name(self) -> str | None:
        new = self.renamed.name if self.renamed else None
        return None if new == self.competition.name else new

    def moved_to(self, when: int | None) -> int | None:
        return None if when in (0, int(self.competition.starts_at)) else when


@dataclass
class Editing:
    competitions: Competitions
    readers: Readers

    def __post_init__(self) -> None:
        self._store, self._signup = self.competitions.store, self.competitions.signup

    async def ask(
        self, reply: Reply, competition: Competition, typed: str | None, name: str | None
    ) -> None:
        _require_signup(competition)
        reader = self.readers.of(reply.interaction)
        start = await start_menus.typed(reader, typed) if typed else None
        renamed = await renaming.propose(self._store, competition, name) if name else None
        await reply.private(_screen(reader, Edit(competition, renamed), start))

    @handles("competition:move")
    async def on_move(
        self, reply: Reply, competition_id: GameId, draft: GameId, step: Step
    ) -> None:
        edit, reader = (
            await self._load(reply, competition_id, draft),
            self.readers.of(reply.interaction),
        )
        await reply.in_private(_screen(reader, edit, start_menus.after(reader, step, reply.values)))

    @handles("competition:edit")
    async def on_edit(
        self, reply: Reply, competition_id: GameId, draft: GameId, when: Moment, terms: str
    ) -> None:
        edit, reader = (
            await self._load(reply, competition_id, draft),
            self.readers.of(reply.interaction),
        )
        competition, moved = edit.competition, edit.moved_to(when)
        start = start_menus.at(reader, moved) if moved else None
        if (moved or edit.name) and terms != edit.terms:
            changed = reply.tr("⚠️ Things have changed since I asked, so I have done nothing yet.")
            await reply.in_private(_screen(reader, edit, start).under(changed))
        elif start and not start.when:  # it has passed while the question was open
            await reply.in_private(_screen(reader, edit, start))
        else:
            competition = await self._signup.edit(
                competition.guild_id, competition.id, name=edit.name, starts_at=moved
            )
            await _say_done(reply, competition)

    @handles("competition:ask-skip", repeatable=True)
    async def on_skip_asked(self, reply: Reply, competition_id: GameId) -> None:
        night = (await self._load(reply, competition_id)).competition
        question = _skipping(self.readers.of(reply.interaction), night)
        await reply.in_private(
            ask_first(reply.tr, question.words, question.label, question.button.control)
        )

    @handles("competition:skip")
    async def on_skip(self, reply: Reply, competition_id: GameId, terms: str) -> None:
        night = (await self._load(reply, competition_id)).competition
        if await _skipping(self.readers.of(reply.interaction), night).agreed(reply, terms):
            night = await self._signup.skip_week(night.guild_id, night.id, was=night.starts_at)
            await _say_done(reply, night)

    async def _load(self, reply: Reply, competition_id: int, draft: int = 0) -> Edit:
        access.require_organiser(reply)
        competition = await self._store.load(reply.place.guild_id, competition_id)
        _require_signup(competition)
        renamed = await load_draft(self._store, reply, draft) if draft else None
        return Edit(competition, renamed)


def _screen(reader: Reader, edit: Edit, start: Start | None) -> Screen:
    """With no `start`, it keeps the one that it has."""
    tr, competition = reader.tr, edit.competition
    kept = replace(start_menus.at(reader, competition.starts_at), remark="")
    start = start or replace(kept, when=int(competition.starts_at))
    moved, present = edit.moved_to(start.when), spelled(tr, competition.starts_at, reader.zone)
    ready = start.when and (moved or edit.name)
    save = control("competition:edit", *edit.ids, moved or 0, edit.terms)
    told = tr("Its entrants stay signed up, and are told.")
    if competition.weekly_at:
        told += " " + tr("Later weeks follow the new day and time.")
    return screen(
        lines(
            screens.heading(competition),
            tr("It is set for {time}, {zone} time.", time=present, zone=plain(reader.zone.key)),
        ),
        lines(
            edit.name and tr("It would be called **{name}**.", name=plain(edit.name)),
            start_menus.shown_back(reader, moved) if moved else None,
            small(told) if moved else None,
        ),
        *start_menus.blocks(reader, start, control("competition:move", *edit.ids)),
        row(
            Button(tr("Save"), save, "success", disabled=not ready),
            wording.button(tr("Skip a week"), "ask-skip", competition)
            if competition.weekly_at and not moved and not edit.name
            else None,
            Button(tr("Cancel"), CANCEL),
        ),
        accent=wording.GOLD,
    )


def _skipping(reader: Reader, night: Competition) -> Question:
    tr, following = reader.tr, replace(night)
    weekly.move_to_next_week(following, reader.zone, reader.now)
    words = tr(
        "Skip **{name}** on {old}? The next would be on **{new}**.",
        name=plain(night.name),
        old=spelled(tr, night.starts_at, reader.zone),
        new=spelled(tr, following.starts_at, reader.zone),
    )
    told = tr("Its entrants stay signed up, and are told.")
    return Question(f"{words} {told}", tr("Skip a week"), control("competition:skip", night.id))


async def _say_done(reply: Reply, competition: Competition) -> None:
    reply.saved, when = True, competition.starts_at
    words = reply.tr(
        "Saved. **{name}** starts on {date}, {when}.",
        name=plain(competition.name),
        date=date_and_time(when),
        when=countdown(when),
    )
    await reply.in_private(words)


def _require_signup(competition: Competition) -> None:
    if competition.over:
        raise Refusal("That is over now.")
    if competition.status != "signup":
        raise Refusal("It has begun, so it can no longer be changed.")
