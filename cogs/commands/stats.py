"""/stats."""

import discord
from discord import app_commands

from bot.games.catalog import RULEBOOKS
from bot.games.contract import AnyRulebook
from bot.hosting import daily
from bot.rankings import leaderboards, rating
from bot.storage import results, standings
from cogs.commands.leaderboard import GOLD
from cogs.core.base import BaseCog
from cogs.ui.screen import lines, screen
from cogs.ui.text import count, member_name, ordinal, small

TREND = 6  # ratings shown
RIVALS = 8


class Stats(BaseCog):
    @app_commands.command(description="Your record in this server, or another member's")
    @app_commands.describe(member="Leave it out for your own")
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            who, server = member or interaction.user, reply.place.guild_id
            sections = []
            for book in RULEBOOKS.values():
                told = await (self._solo if book.solo else self._table)(book, server, who.id)
                sections.append(lines(f"**{book.title}**", *told or [small("No games yet.")]))
            title = f"### 📊 {member_name(who.display_name)}"
            await reply.private(screen(title, *sections, accent=GOLD))

    async def _solo(self, book: AnyRulebook, server: int, member: int) -> list[str]:
        names = {
            leaderboards.ladder(book.name, rules): rules.capitalize() for rules in book.rule_sets
        }
        names[leaderboards.daily_ladder(book.name)] = "Daily"
        found = await results.summaries(self.database, server, member, book.name)
        told = []
        for ladder, name in names.items():
            for own in (each for each in found if each.ladder == ladder):
                parts = [count(own.games, "run"), f"best {own.best}", f"mean {own.mean:.1f}"]
                parts += [] if own.accuracy is None else [f"accuracy {own.accuracy:.0f}%"]
                told.append(f"{name}: {' · '.join(parts)}")
        if days := await results.dailies_played(self.database, server, member):
            told.append(f"Daily streak: {count(daily.streak(days, self.host.clock()), 'day')}")
        if others := sum(each.games for each in found if each.ladder not in names):
            told.append(f"Unranked, or with other decks: {count(others, 'run')}")
        return told

    async def _table(self, book: AnyRulebook, server: int, member: int) -> list[str]:
        played = sum(
            each.games for each in await results.summaries(self.database, server, member, book.name)
        )
        if not played:
            return []
        told, ladder = (
            [f"{count(played, 'game')} in all, with any deck"],
            leaderboards.ladder(book.name),
        )
        if entry := await standings.entry(self.database, server, ladder, "all", member):
            own = entry.standing
            told.append(
                f"This season: {count(own.wins, 'win')} in {count(own.games, 'game')} with "
                f"members · {count(own.solo_wins, 'win')} over computers"
            )
            if ratings := await results.latest_ratings(
                self.database, server, member, ladder, TREND
            ):
                trend = [rating.NEWCOMER, *ratings][-TREND:]
                told.append(f"Rating **{own.score}** · {ordinal(entry.place)} in this server")
                told.append(f"Trend: {' → '.join(map(str, trend))} ({trend[-1] - trend[0]:+})")
        return told + [
            f"Against {member_name(rival.name)}: ahead {rival.ahead}, behind {rival.behind}, "
            f"in {count(rival.games, 'game')}"
            for rival in await results.rivalries(self.database, server, member, book.name, RIVALS)
        ]
