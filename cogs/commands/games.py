"""/games: a member's own games, then lobbies to join and tables to watch."""

import math

import discord
from discord import app_commands

from bot.hosting import directory
from bot.hosting.match import AnyMatch
from bot.i18n import Translator
from cogs.core.base import BaseCog
from cogs.core.wiring import GamesSection
from cogs.matches.pings import ping_button, ping_role
from cogs.matches.wording import player
from cogs.ui.reply import Reply
from cogs.ui.screen import Button, lines, row, screen
from cogs.ui.text import countdown, small

MINE, OTHERS = 8, 3  # lines in a section


class Games(BaseCog):
    @app_commands.command(description="Your games here, lobbies to join and tables to watch")
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            tr, host, guild_id = reply.tr, self.services.host, reply.place.guild_id
            mine = await directory.games_of(host, guild_id, reply.member.id)
            mine = [match for match in mine if not match.origin.shared]  # they have a section
            mine.sort(key=lambda match: _urgency(match, reply.member.id))
            own = [await self._own_line(reply, match) for match in mine[:MINE]]
            own += _more(tr, len(mine) - MINE)
            nothing = small(tr("None just now. `/help` shows how to start one."))
            sections = [GamesSection(tr("Your games"), own or [nothing])]
            sections += [await section(reply) for section in self.services.games_sections]
            sections += await self._others(reply, {match.id for match in mine})
            daily = next((match for match in mine if match.origin.day), None)
            carry_on = (
                Button(tr("Carry on with the daily"), f"{daily.book.name}:daily") if daily else None
            )
            pings = ping_button(tr) if ping_role(reply, self.services.settings) else None
            told = (lines(f"### {title}", *entries) for title, entries in sections if entries)
            await reply.private(screen(*told, row(carry_on, pings)))

    async def _own_line(self, reply: Reply, match: AnyMatch) -> str:
        tr, seat = reply.tr, match.find_seat(reply.member.id) or 0
        closes = countdown(match.origin.closes_at or match.sitting.deadline or match.now)
        clock = match.seats[seat].clock
        if match.status == "lobby":
            state = tr("in the lobby, which closes {when}", when=closes)
        elif match.status == "paused":
            state = tr("paused, and closes {when}", when=closes)
        elif match.book.solo:
            state = tr("closes {when}", when=closes)
        elif not match.seats[seat].present:
            state = tr("a computer has your seat")
        elif clock:
            state = tr("**your move**, due {when}", when=countdown(clock.deadline))
        elif seat in match.game.decisions():
            state = tr("**your move**")
        else:
            awaited = [player(tr, match, each) for each in match.game.decisions()]
            state = tr("waiting for {names}", names=awaited)
        return f"{await self._linked(tr, match)} · {state}"

    async def _others(self, reply: Reply, mine: set[int]) -> list[GamesSection]:
        tr, host = reply.tr, self.services.host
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
                told.append(f"{await self._linked(tr, match)} · {names} · {state}")
            sections.append(GamesSection(title, told + _more(tr, len(ids) - OTHERS)))
        return sections

    async def _linked(self, tr: Translator, match: AnyMatch) -> str:
        if match.origin.private:
            return tr("The daily challenge") if match.origin.day else tr(match.book.title)
        return f"[{tr(match.book.title)}]({await self.services.displays.boards.address(match)})"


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
