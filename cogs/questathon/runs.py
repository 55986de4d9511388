"""Finding a member's run, changing it and showing it."""

from contextlib import suppress

import discord

from bot.coach.service import Coach, RunMatch
from bot.games.catalog import for_deck
from bot.games.contract import Refusal
from bot.games.questathon.actions import Action
from bot.games.questathon.deck import Deck
from bot.games.questathon.view import View
from bot.matches import directory
from bot.matches.commands import Revisit
from bot.matches.host import Options
from bot.rankings.service import Rankings
from cogs.delivery import permissions
from cogs.matches.access import GameAccess
from cogs.questathon import screens
from cogs.ui.reply import Reply, member_of, place_of
from cogs.ui.screen import Screen


class Runs:
    def __init__(
        self, games: GameAccess[Deck, Action, View], rankings: Rankings, coach: Coach
    ) -> None:
        self._coach = coach
        self.games = games
        self._rankings = rankings
        self._boards = games.boards

    async def open(self, reply: Reply, options: Options) -> None:
        match, new = await self.games.open(reply, options)
        if new:
            await self.bring(reply, match)
            await permissions.mention_shortfalls(reply)
        else:
            await self.resume(reply, match)
            words = reply.tr("You had a run here already, so here it is. Quit it to start anew.")
            await reply.private(words)

    async def resume(self, reply: Reply, match: RunMatch) -> None:
        """Show a run and make it the current one, so that a typed move goes to the run in sight."""
        if not match.over and (await self.current(reply.interaction)).id != match.id:
            match = await self.games.submit(reply, match.id, Revisit(reply.member))
        await self.bring(reply, match)

    async def current(self, interaction: discord.Interaction) -> RunMatch:
        """The member's run in this channel, daily or race, whichever they last played or opened."""
        return (await self.within_reach(interaction))[0]

    async def within_reach(self, interaction: discord.Interaction) -> list[RunMatch]:
        """The latest first."""
        games, place, member = self.games, place_of(interaction), member_of(interaction)
        runs = await directory.private_games(games.host, games.book, place.guild_id, member.id)
        runs += filter(None, [await games.find(interaction)])
        if not runs:
            raise Refusal("You have no run in this channel. Begin one with /questathon start.")
        return sorted(runs, key=lambda run: -run.updated_at)

    async def redraw(self, reply: Reply, match: RunMatch) -> None:
        if match.origin.private:
            await reply.in_private(await self._private_board(reply, match))
        else:
            await self._boards.answer(reply, match)

    async def bring(self, reply: Reply, match: RunMatch) -> None:
        if match.origin.private:
            await reply.private(await self._private_board(reply, match))
        else:
            await self._boards.bring(reply, match)

    async def pictured(self, reply: Reply) -> bool:
        """False for a member who has chosen text."""
        return not await self.games.host.store.text_only(reply.place.guild_id, reply.member.id)

    async def _private_board(self, reply: Reply, match: RunMatch) -> Screen:
        async def accuracy() -> float:
            return (await self._coach.review(match)).accuracy

        seen, compared = match.seen_by(0), None
        seen.daily_record = await self._rankings.daily_record(match)
        if seen.daily_record:
            with suppress(Refusal):  # the day's Quests are still being solved
                compared = await self._rankings.daily_comparison(match, accuracy)
        return screens.board(for_deck(reply.tr, match.deck), seen, compared)
