"""Opening and sharing any game's daily. Its controls are added under each game's name."""

from collections.abc import Awaitable, Callable
from datetime import date
from typing import Any

import discord
from pydantic import TypeAdapter, ValidationError

from bot.daily.dealing import PAST_DAYS, Dailies
from bot.games.contract import Refusal
from bot.i18n import Translator
from bot.matches.commands import Share
from bot.matches.match import AnyMatch
from bot.matches.match_view import AnyMatchView
from bot.rankings.service import Rankings
from cogs.matches.access import GameAccess
from cogs.presenting.dailies import play_button
from cogs.presenting.wording import player
from cogs.ui import errors, locales
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply, place_of
from cogs.ui.screen import Button, Menu, Option, Screen, lines, row, screen
from cogs.ui.suggest import Suggestions, chosen, in_time, suggestions
from cogs.ui.text import small

Show = Callable[[Reply, AnyMatch], Awaitable[None]]
DAY = TypeAdapter(date)


class DailyButtons:
    def __init__(
        self,
        games: GameAccess[Any, Any, Any],
        dailies: Dailies,
        rankings: Rankings,
        *,
        bring: Show,
        redraw: Show,
        shareable: Callable[[Translator, AnyMatchView], Screen],
    ) -> None:
        self._games, self._book = games, games.book
        self._dailies, self._rankings = dailies, rankings
        self._bring, self._redraw, self._shareable = bring, redraw, shareable

    async def open(self, reply: Reply, typed: str | None) -> None:
        """Today's, or the past one that the command names."""
        if typed is None:
            await self.on_daily(reply)
        else:
            days = await self._days(reply.interaction, reply.tr)
            await self._look_back(reply, chosen(days, typed) or typed.strip())

    async def suggest(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        async def look() -> Suggestions:
            days = await self._days(interaction, locales.for_member(interaction))
            return suggestions(days, typed, english=str)

        return await in_time(look())

    @handles("daily", repeatable=True)
    async def on_daily(self, reply: Reply) -> None:
        await self._bring(reply, await self._dailies.today(self._book, reply.place, reply.member))

    @handles("past-days", repeatable=True)
    async def on_past_days(self, reply: Reply) -> None:
        tr = reply.tr
        days = tuple(Option(day, label) for label, day in await self._days(reply.interaction, tr))
        await reply.private(
            screen(
                tr("### Past dailies"),
                tr("Play one again, unranked, or see the Review of your own try."),
                Menu(f"{self._book.name}:past-day", tr("Choose a day"), days),
            )
        )

    @handles("past-day")
    async def on_past_day(self, reply: Reply) -> None:
        await self._look_back(reply, "".join(reply.values))

    @handles("past", repeatable=True)
    async def on_past(self, reply: Reply, day: date) -> None:
        match = await self._dailies.past(self._book, reply.place, reply.member, day)
        await self._bring(reply, match)

    @handles("share")
    async def on_share(self, reply: Reply, game: GameId) -> None:
        match, tr = await self._games.load(reply, game), reply.public_tr
        record = await self._rankings.daily_record(match)
        if match.over and match.origin.day and record is None:
            raise Refusal("That daily does not count as played, so there is nothing to share.")
        match = await self._games.submit(reply, game, Share(reply.member))
        seen = match.seen_by(0)
        seen.daily_record = record
        result, play = self._shareable(tr, seen), play_button(tr("Play"), self._book.name)
        words = lines(f"**{player(tr, match, 0)}**", *map(str, result.blocks))
        try:
            await self._redraw(reply, match)
            await reply.public(screen(words, row(play), accent=result.accent))
        except errors.FAILURES:
            match = await self._games.submit(reply, game, Share(reply.member, shared=False))
            await self._redraw(reply, match)
            raise Refusal("Discord did not take that. Press Share again.") from None

    async def _days(
        self, interaction: discord.Interaction, tr: Translator
    ) -> list[tuple[str, str]]:
        days = await self._dailies.past_days(place_of(interaction))
        return [(tr.date(day, "MMMEd"), day.isoformat()) for day in days]

    async def _look_back(self, reply: Reply, typed: str) -> None:
        tr, game = reply.tr, self._book.name
        try:
            day = DAY.validate_python(typed)
        except ValidationError:
            raise Refusal(
                "Choose one of the last {n} days from the suggestions.", n=PAST_DAYS
            ) from None
        played = await self._dailies.played(self._book, reply.place, reply.member, day)
        if played is None or day not in await self._dailies.past_days(reply.place):
            await self.on_past(reply, day)
            return
        await reply.in_private(
            screen(
                f"### {tr('Daily of {day}', day=tr.date(day))}",
                small(tr("You played this one. Another try is unranked.")),
                row(
                    Button(tr("Review"), control(f"{game}:review", played), "primary"),
                    Button(tr("Play again"), control(f"{game}:past", day)),
                ),
            )
        )
