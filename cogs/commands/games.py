"""/games: a member's own games, then lobbies to join and tables to watch."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import discord
from discord import app_commands

from bot.alerts.service import Alerts
from bot.i18n import Translator
from bot.matches import directory
from bot.matches.host import Host
from bot.matches.match import AnyMatch
from bot.matches.origin import PastDaily
from bot.servers.server_settings import SettingsStore
from cogs.competitions.boards import CompetitionBoards
from cogs.core.base import BaseCog
from cogs.delivery.boards import Boards
from cogs.presenting import dailies
from cogs.presenting.alerts import switch_button
from cogs.presenting.wording import player
from cogs.roles.pings import ping_button, ping_role
from cogs.ui.controls import Number, control, handles
from cogs.ui.pages import paged
from cogs.ui.reply import Reply
from cogs.ui.screen import ROW, Button, lines, row, screen
from cogs.ui.text import countdown, small

OTHERS = 10  # lobbies, and tables, that are listed


class GamesSection(NamedTuple):
    title: str
    lines: list[str]  # with none, it is left out


@dataclass(eq=False)
class Games(BaseCog):
    host: Host
    settings: SettingsStore
    boards: Boards
    events: CompetitionBoards
    alerts: Alerts

    @app_commands.command(description="Your games here, lobbies to join and tables to watch")
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.on_page(reply, 1)

    @handles("games:page", repeatable=True)
    async def on_page(self, reply: Reply, page: Number) -> None:
        tr, host = reply.tr, self.host
        mine = await directory.games_of(host, reply.place.guild_id, reply.member.id)
        mine = [match for match in mine if not match.origin.shared]  # they have a section
        mine.sort(key=lambda match: _urgency(match, reply.member.id))
        own = [await self._own_line(reply, match) for match in mine]
        nothing = small(tr("None just now. `/help` shows how to start one."))
        sections = [GamesSection(tr("Your games"), own or [nothing])]
        sections.append(GamesSection(tr("Your events"), await self.events.entered_by(reply)))
        sections += await self._others(reply, {match.id for match in mine})
        pages = paged(
            entry if place else lines(f"### {title}", entry)
            for title, entries in sections
            for place, entry in enumerate(entries)
        )
        page = min(max(page, 1), len(pages))
        private = [_back_button(tr, match) for match in mine if match.origin.private][:ROW]
        shown = screen(
            pages[page - 1],
            row(
                Button(tr("Back"), control("games:page", page - 1)) if page > 1 else None,
                Button(tr("Next"), control("games:page", page + 1)) if page < len(pages) else None,
            ),
            row(*private),
            row(
                ping_button(tr) if ping_role(reply, self.settings) else None,
                await self._alerts_button(reply),
            ),
        )
        await reply.in_private(shown)

    async def _alerts_button(self, reply: Reply) -> Button | None:
        """No game in a chat waits for anyone, so there they can only be stopped."""
        are_on = await self.alerts.are_on(reply.member.id)
        offered = are_on or not reply.place.home.is_chat
        return switch_button(reply.tr, are_on=are_on) if offered else None

    async def _own_line(self, reply: Reply, match: AnyMatch) -> str:
        tr, seat = reply.tr, match.find_seat(reply.member.id) or 0
        closes = countdown(match.origin.closes_at or match.details.deadline or match.now)
        clock = match.seats[seat].clock
        if match.status == "lobby":
            state = tr("in the lobby · deadline: {when}", when=closes)
        elif match.status == "paused":
            state = tr("paused · deadline: {when}", when=closes)
        elif match.book.solo:
            state = tr("deadline: {when}", when=closes)
        elif not match.seats[seat].present:
            state = tr("a computer has your seat")
        elif clock:
            state = tr("**your move**, due {when}", when=countdown(clock.deadline))
        elif seat in match.game.decisions():
            state = tr("**your move**")
        else:
            awaited = [player(tr, match, each) for each in match.game.decisions()]
            state = tr("waiting for {names}", names=awaited)
        rivals = [player(tr, match, each) for each in match.members if each != seat]
        if rivals:
            state = f"{tr('with {names}', names=rivals)} · {state}"
        return lines(await self._linked(tr, match), small(state))

    async def _others(self, reply: Reply, mine: set[int]) -> list[GamesSection]:
        tr, host = reply.tr, self.host
        seen = [
            table
            for table in await directory.tables(host, reply.place.guild_id)
            if table.id not in mine and _can_see(reply, table.channel_id)
        ]
        sections = []
        for status, title in (("lobby", tr("Lobbies to join")), ("playing", tr("Tables to watch"))):
            ids, told = [table.id for table in seen if table.status == status], []
            for match in await directory.load(host, ids[:OTHERS]):
                names = tr.list(player(tr, match, seat) for seat in match.members)
                free = match.book.seats[-1] - len(match.seats)
                state = tr("turn {n}", n=match.turn)
                if status == "lobby":
                    state = tr.plural("{n} free seat", "{n} free seats", free)
                told.append(lines(await self._linked(tr, match), small(f"{names} · {state}")))
            sections.append(GamesSection(title, told + _more(tr, len(ids) - OTHERS)))
        return sections

    async def _linked(self, tr: Translator, match: AnyMatch) -> str:
        if match.origin.private:
            return _private_title(tr, match)
        address = await self.boards.address(match)
        return f"[{tr(match.book.title)}]({address}) · <#{match.channel_id}>"


def _private_title(tr: Translator, match: AnyMatch) -> str:
    if day := dailies.day(tr, match):
        return tr("{game}: daily of {day}", game=tr(match.book.title), day=day)
    return tr("{game} against computers", game=tr(match.book.title))


def _back_button(tr: Translator, match: AnyMatch) -> Button:
    """A private game has no board to link to."""
    game, origin = match.book.name, match.origin
    name = control(f"{game}:hand", match.id)
    if match.book.solo:
        name = (
            f"{game}:past:{origin.dealt_on}" if isinstance(origin, PastDaily) else f"{game}:daily"
        )
    return Button(_private_title(tr, match), name, "primary")


def _urgency(match: AnyMatch, member_id: int) -> tuple[bool, bool, float]:
    """Tables that await the member come first, by their clocks, and then runs."""
    seat = match.find_seat(member_id) or 0
    awaited = match.status == "playing" and seat in match.game.decisions()
    clock = match.seats[seat].clock
    return not awaited, match.book.solo, clock.deadline if clock else math.inf


def _more(tr: Translator, unlisted: int) -> list[str]:
    return [small(tr("And {n} more.", n=unlisted))] if unlisted > 0 else []


def _can_see(reply: Reply, channel_id: int) -> bool:
    if channel_id == reply.place.channel_id:
        return True
    guild, member = reply.interaction.guild, reply.interaction.user
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if channel is None or not isinstance(member, discord.Member):
        return False
    return channel.permissions_for(member).view_channel
