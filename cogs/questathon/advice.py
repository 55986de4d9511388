"""Hints, which unrank a run."""

from bot.coach.service import Coach, RunMatch
from bot.games.contract import Refusal
from bot.matches.commands import Unrank
from cogs.questathon.runs import Runs
from cogs.ui.confirm import ask_first
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply


class Advice:
    def __init__(self, runs: Runs, coach: Coach) -> None:
        self._games, self._coach = runs.games, coach

    async def offer_hint(self, reply: Reply, match: RunMatch) -> None:
        await self._require_hint(match)
        if match.details.ranked:
            tr, confirm = reply.tr, control("questathon:hint", match.id)
            question = tr("A hint makes this run **unranked**: it will not reach any leaderboard.")
            await reply.private(ask_first(tr, question, tr("Unrank it and show the hint"), confirm))
        else:
            await self._hint(reply, match)

    @handles("questathon:hint")
    async def on_hint(self, reply: Reply, game: GameId) -> None:
        # First, so that no run is unranked for a hint that cannot be given.
        await self._require_hint(await self._games.load(reply, game))
        await self._hint(reply, await self._games.submit(reply, game, Unrank(reply.member)))

    async def _require_hint(self, match: RunMatch) -> None:
        if match.origin.refereed:
            raise Refusal("There are no hints in a race or a competition.")
        if not match.origin.hints:
            raise Refusal("There are no hints in a daily: everyone plays it on equal terms.")
        match.require_open()
        await self._coach.require_ready(match)

    async def _hint(self, reply: Reply, match: RunMatch) -> None:
        hint, tr = await self._coach.hint(match), reply.tr
        await reply.in_private(f"💡 **{tr(hint.advice)}**\n{' '.join(map(tr, hint.why))}")
