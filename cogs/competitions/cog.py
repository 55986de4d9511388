"""/competition."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.competitions import kinds
from bot.competitions.kinds import Competition, Kind, format_of
from bot.competitions.service import Competitions
from bot.competitions.signup import planned
from bot.competitions.start_times import reading
from bot.competitions.start_times.spelling import spelled
from bot.decks.library import DeckLibrary
from bot.games.catalog import RULEBOOKS
from bot.games.contract import Refusal
from bot.i18n import Either, Translator, mark
from bot.i18n.letters import legible
from bot.matches.deadlines import DAY, HOUR, MINUTE
from bot.servers.server_settings import SettingsStore
from cogs.competitions import access, screens, start_menus
from cogs.competitions.boards import CompetitionBoards
from cogs.competitions.editing import Editing
from cogs.competitions.opening import Opening
from cogs.competitions.start_menus import Readers
from cogs.core.base import BaseCog
from cogs.matches import starting
from cogs.matches.starting import suggest_decks
from cogs.presenting.presenter import AnyPresenter, Presenters
from cogs.ui import locales
from cogs.ui.confirm import Question
from cogs.ui.controls import GameId, control, handles
from cogs.ui.homes import home_of
from cogs.ui.reply import Reply
from cogs.ui.screen import lines, screen
from cogs.ui.suggest import Suggestions, chosen, in_time, suggestions
from cogs.ui.text import plain, small

ROUND_TIMES = {
    mark("15 minutes"): 15 * MINUTE,
    mark("30 minutes"): 30 * MINUTE,
    mark("1 hour"): HOUR,
    mark("2 hours"): 2 * HOUR,
    mark("1 day"): DAY,
    mark("3 days"): 3 * DAY,
    mark("1 week"): 7 * DAY,
}
RULE_SETS = dict.fromkeys(rules for book in RULEBOOKS.values() for rules in book.rule_sets)


@dataclass(eq=False)
class CompetitionCommands(BaseCog):
    presenters: Presenters
    library: DeckLibrary
    settings: SettingsStore
    competitions: Competitions
    events: CompetitionBoards
    readers: Readers

    commands = app_commands.Group(
        name="competition", description="Events that run themselves", guild_only=True
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        self._store, self._signup = self.competitions.store, self.competitions.signup
        self._games: dict[str, tuple[Kind, AnyPresenter]] = {
            kind: (kind, game) for game in self.presenters.values() for kind in game.competitions
        }
        offered = [
            Choice(name=game.competitions[kind], value=str(kind))
            for kind, game in self._games.values()
        ]
        app_commands.choices(kind=offered)(self.create)
        self._opening = Opening(self.competitions, self.events, self.readers)
        self._editing = Editing(self.competitions, self.readers)
        self.answers.controls.add(self._opening)
        self.answers.controls.add(self._editing)

    @commands.command(description="Open a sign-up here. It takes Manage Events or Manage Server")
    @app_commands.describe(
        kind="What is played, and how",
        start="In the server's time zone: fri 20:00, tomorrow 8pm, in 2h",
        name="For the sign-up and the hall of fame",
        rounds="Not counting a tournament's final",
        round_time="How long a round may last",
        rules="The game's rule set",
        deck="The game's deck",
        pace="live gives minutes for a move, and relaxed a day",
        weekly="For a game night: open the next sign-up when it ends",
    )
    @app_commands.choices(
        round_time=[Choice(name=name, value=time) for name, time in ROUND_TIMES.items()]
    )
    @app_commands.choices(
        rules=[Choice(name=rules, value=rules) for rules in RULE_SETS],
    )
    async def create(
        self,
        interaction: discord.Interaction,
        kind: str,
        start: Range[str, 1, reading.LONGEST] | None = None,
        name: Range[str, 1, kinds.LONGEST_NAME] | None = None,
        rounds: Range[int, 1, kinds.MOST_ROUNDS] | None = None,
        round_time: int | None = None,
        rules: str | None = None,
        deck: str | None = None,
        pace: Literal["live", "relaxed"] | None = None,
        weekly: bool = False,
    ) -> None:
        async with self.answering(interaction) as reply:
            access.require_organiser(reply)
            chosen_kind, game = self._games[kind]
            await access.require_channel(self.settings, reply, chosen_kind)
            book, tr, guild_id = game.book, reply.tr, reply.place.guild_id
            if rules is not None and rules not in book.rule_sets:
                raise Refusal(
                    "{game} is played under the rules {rules}.",
                    game=tr(book.title),
                    rules=Either(book.rule_sets),
                )
            settings = self.settings.of(guild_id)
            pace = pace or ("relaxed" if book.solo else None)
            options = await starting.options(
                self.library,
                settings,
                book,
                guild_id,
                rules=rules,
                deck=deck,
                pace=pace,
                tr=tr,
            )
            reader = self.readers.of(interaction)
            begins = await start_menus.typed(reader, start) if start else start_menus.Start()
            name = _tidy(name) if name else reply.public_tr(game.competitions[chosen_kind])
            # A draft with no start yet is given one that has passed, so that it cannot open.
            when = begins.when or int(reader.now)
            competition = planned(chosen_kind, reply.place, options, name, when)
            _shape(competition, rounds, round_time, weekly=weekly)
            await self._signup.draft(competition, options)
            await self._opening.ask(reply, reader, competition, begins)

    @commands.command(name="list", description="This server's competitions, to come and in play")
    async def list_them(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            access.require_organiser(reply)
            tr, told = reply.tr, []
            for each in await self._open(reply.place.guild_id):
                await self._signup.restore(each)
                state = f"{screens.state(tr, each)} · 👥{await self._store.count(each)}"
                told.append(lines(await self.events.linked(tr, each), small(state)))
            nothing = tr("None just now. `/competition create` opens one.")
            await reply.private(screen(f"### {tr('Competitions')}", lines(*told) or nothing))

    @commands.command(description="Move or rename a competition, or skip a week. Sign-ups are kept")
    @app_commands.describe(
        competition="Leave it out if there is only one",
        start="In the server's time zone: fri 20:00, tomorrow 8pm, in 2h",
        name="For the sign-up and the hall of fame",
    )
    async def edit(
        self,
        interaction: discord.Interaction,
        competition: str | None = None,
        start: Range[str, 1, reading.LONGEST] | None = None,
        name: Range[str, 1, kinds.LONGEST_NAME] | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            access.require_organiser(reply)
            found = await self._open(reply.place.guild_id)
            if not found:
                raise Refusal("This server has no competition to change.")
            if competition is None:
                found = [each for each in found if each.status == "signup"] or found[:1]
            meant = self._meant(reply.tr, found, competition)
            await self._editing.ask(reply, meant, start, _tidy(name) if name else None)

    @commands.command(description="Call a competition off, after asking")
    @app_commands.describe(competition="Leave it out if there is only one")
    async def cancel(
        self, interaction: discord.Interaction, competition: str | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            access.require_organiser(reply)
            found = await self._open(reply.place.guild_id)
            if not found:
                raise Refusal("This server has no competition to cancel.")
            await _question(reply.tr, self._meant(reply.tr, found, competition)).ask(reply)

    @handles("competition:cancel")
    async def on_cancel(self, reply: Reply, competition_id: GameId, terms: str) -> None:
        access.require_organiser(reply)
        competition = await self._store.load(reply.place.guild_id, competition_id)
        if competition.over or await _question(reply.tr, competition).agreed(reply, terms):
            await self._signup.cancel(competition.guild_id, competition.id)
            reply.saved = True
            await reply.in_private(
                reply.tr("**{name}** is cancelled.", name=plain(competition.name))
            )

    @create.autocomplete("deck")
    async def deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        found = self._games.get(interaction.namespace.kind)
        return await suggest_decks(
            self.library, interaction, found[1].book.name if found else None, typed
        )

    @create.autocomplete("start")
    @edit.autocomplete("start")
    async def start_times(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        reader = self.readers.of(interaction)
        return await in_time(start_menus.suggested(reader, typed))

    @edit.autocomplete("competition")
    @cancel.autocomplete("competition")
    async def competition_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        async def look() -> Suggestions:
            found = await self._open(home_of(interaction).key)
            return suggestions(self._labelled(locales.for_member(interaction), found), typed)

        return await in_time(look())

    async def _open(self, guild_id: int) -> list[Competition]:
        return [each for each in await self._store.listed(guild_id) if format_of(each).organised]

    def _meant(self, tr: Translator, found: list[Competition], typed: str | None) -> Competition:
        if typed is not None:
            picked = chosen(self._labelled(tr, found), typed)
            names = [each for each in found if legible(each.name) == legible(typed)]
            found = [each for each in found if str(each.id) == picked] or names
        if len(found) != 1:
            raise Refusal("I cannot tell which you mean. Choose one of the suggestions.")
        return found[0]

    def _labelled(self, tr: Translator, found: list[Competition]) -> list[tuple[str, str]]:
        def label(each: Competition) -> str:
            zone = self.settings.of(each.guild_id).calendar.zone
            return f"{each.name} · {spelled(tr, each.starts_at, zone)}"

        return [(label(each), str(each.id)) for each in found]


def _tidy(name: str) -> str:
    name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
    if not legible(name) or len(name) > kinds.LONGEST_NAME:
        raise Refusal("A name needs from 1 to {n} visible characters.", n=kinds.LONGEST_NAME)
    return name


def _shape(
    competition: Competition, rounds: int | None, round_time: int | None, *, weekly: bool
) -> None:
    kind = format_of(competition)
    if weekly and not kind.repeats:
        raise Refusal("Only a game night can repeat weekly.")
    if kind.repeats and rounds not in (None, 1):
        raise Refusal("A game night has one round. For more, create a tournament.")
    competition.rounds = rounds or kind.usual_rounds
    competition.round_length = round_time or competition.round_length
    competition.weekly_at = competition.starts_at if weekly else None
    if (
        kinds.at_tables(competition)
        and competition.pace == "relaxed"
        and competition.round_length <= DAY
    ):
        raise Refusal(
            "The relaxed pace gives a day for each move, so a round needs 3 days or more."
        )


def _question(tr: Translator, competition: Competition) -> Question:
    name = plain(competition.name)
    words = tr("Cancel **{name}**? Its sign-up closes.", name=name)
    if competition.status == "running":
        words = tr("Cancel **{name}**? Its games end now, and it will have no winner.", name=name)
    if competition.weekly_at:
        words += " " + tr("It will not repeat.")
    confirm = control("competition:cancel", competition.id)
    return Question(words, tr("Call it off"), confirm)
