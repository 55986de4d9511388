"""/stats."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.games.catalog import RULEBOOKS
from bot.games.contract import AnyRulebook
from bot.i18n import Translator, rules_name
from bot.rankings import leaderboards
from bot.rankings.archive import Archive
from bot.rankings.service import Rankings
from cogs.commands.hall_of_fame import GOLD, Hall
from cogs.core.base import BaseCog
from cogs.ui.screen import lines, screen
from cogs.ui.text import member_name, small

TITLES = 3  # shown


@dataclass(eq=False)
class Stats(BaseCog):
    rankings: Rankings
    archive: Archive
    hall: Hall

    @app_commands.command(description="Your record in this server, or another member's")
    @app_commands.describe(member="Leave it out for your own")
    async def stats(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            who, server, tr = member or interaction.user, reply.place.guild_id, reply.tr
            sections = []
            for book in RULEBOOKS.values():
                told = await (self._solo if book.solo else self._table)(tr, book, server, who.id)
                sections += [lines(f"**{tr(book.title)}**", *told or [small(tr("No games yet."))])]
            title = f"### 📊 {member_name(tr, await self.named(reply, who))}"
            await reply.private(
                screen(title, await self._titles(tr, server, who.id), *sections, accent=GOLD)
            )

    async def _titles(self, tr: Translator, server: int, member: int) -> str:
        won = await self.archive.titles_of(server, member)
        older = len(won) - TITLES
        more = tr.plural("And {n} earlier title.", "And {n} earlier titles.", older)
        told = [f"👑 {self.hall.title_words(tr, title)}" for title in won[:TITLES]]
        return lines(*told, small(more) if older > 0 else None)

    async def _solo(self, tr: Translator, book: AnyRulebook, server: int, member: int) -> list[str]:
        names = {
            leaderboards.ladder(book.name, each): tr(rules_name(each.capitalize()))
            for each in book.rule_sets
        }
        names[leaderboards.daily_ladder(book.name)] = tr("Daily")
        found, told = await self.rankings.summaries(server, member, book.name), []
        for ladder, name in names.items():
            for own in (each for each in found if each.ladder == ladder):
                parts = [tr.plural("{n} run", "{n} runs", own.games), tr("best {n}", n=own.best)]
                if own.mean is not None:
                    parts += [tr("mean {n}", n=tr.number(own.mean))]
                if own.accuracy is not None:
                    parts += [tr("accuracy {share}", share=tr.number(own.accuracy / 100, "0%"))]
                told.append(f"{name}: {' · '.join(parts)}")
        told += await self._streak(tr, book, server, member)
        if entry := await self.rankings.race_record(server, member, book.name):
            raced = entry.standing
            parts = [tr("Races: won {wins} of {n}", wins=raced.wins, n=raced.games)]
            parts += [] if raced.mu is None else [tr("rating {n}", n=raced.score)]
            told.append(" · ".join(parts))
        puzzles = await self.rankings.puzzle_record(server, member, book.name)
        if puzzles and puzzles.tried:
            solved = tr("Puzzles: solved {solved} of {n}", solved=puzzles.solved, n=puzzles.tried)
            told.append(f"{solved} · {tr('rating {n}', n=puzzles.rating)}")
        if others := sum(each.games for each in found if each.ladder not in names):
            runs = tr.plural("{n} run", "{n} runs", others)
            told.append(tr("Unranked, in events or with other decks: {runs}", runs=runs))
        return told

    async def _streak(
        self, tr: Translator, book: AnyRulebook, server: int, member: int
    ) -> list[str]:
        if (days := await self.rankings.streak(server, member, book.name)) is None:
            return []
        return [tr.plural("Daily streak: {n} day", "Daily streak: {n} days", days)]

    async def _against_computers(
        self, tr: Translator, book: AnyRulebook, server: int, member: int
    ) -> list[str]:
        entry, by_level = await self.rankings.solo_record(server, member, book)
        if entry is None:
            return []
        rating, place = entry.standing.score, tr.ordinal(entry.place)
        told = [tr("Solo rating **{n}** · {place} here", n=rating, place=place)]
        for level, own in by_level.items():
            title = tr(book.levels[level].title)
            told.append(
                small(tr("{level}: won {wins} of {n}", level=title, wins=own.wins, n=own.games))
            )
        return told

    async def _table(
        self, tr: Translator, book: AnyRulebook, server: int, member: int
    ) -> list[str]:
        rankings = self.rankings
        played = sum(each.games for each in await rankings.summaries(server, member, book.name))
        if not played:
            return []
        told = [
            tr.plural("{n} game in all, with any deck", "{n} games in all, with any deck", played)
        ]
        entry, trend, rivals = await rankings.table_record(server, member, book.name)
        if entry:
            own = entry.standing
            games = tr.plural("{n} game", "{n} games", own.games)
            wins = tr.plural("{n} win in {games}", "{n} wins in {games}", own.wins, games=games)
            alone = tr.plural("{n} win over computers", "{n} wins over computers", own.solo_wins)
            told.append(tr("This season: {wins} with members · {alone}", wins=wins, alone=alone))
        if entry and trend:
            place, change = tr.ordinal(entry.place), tr.number(trend[-1] - trend[0], "+0;-0")
            told.append(tr("Rating **{n}** · {place} in this server", n=own.score, place=place))
            ratings = " → ".join(map(str, trend))
            told.append(tr("Trend: {ratings} ({change})", ratings=ratings, change=change))
        told += await self._against_computers(tr, book, server, member)
        told += await self._streak(tr, book, server, member)
        for name, ahead, behind, met in rivals:
            games = tr.plural("{n} game", "{n} games", met)
            told.append(
                tr(
                    "Against {name}: ahead {ahead}, behind {behind}, in {games}",
                    name=member_name(tr, name),
                    ahead=ahead,
                    behind=behind,
                    games=games,
                )
            )
        return told
