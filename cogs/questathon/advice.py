"""Hints and reviews: the coach's buttons."""

from bot.coach.service import Coach
from bot.games.contract import Refusal
from bot.hosting.match import Match
from bot.i18n import ENGLISH
from cogs.core.wiring import Services
from cogs.questathon import screens
from cogs.questathon.runs import GAME, Runs
from cogs.ui.confirm import ask_first
from cogs.ui.controls import GameId, control, handles
from cogs.ui.reply import Reply


class Advice(Runs):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.coach = Coach(self.host, services.scheduler, services.workers, services.background)

    @Runs.listener()
    async def on_ready(self) -> None:
        await self.coach.catch_up()

    async def offer_hint(self, reply: Reply, match: Match) -> None:
        await self.coach.require_ready(_hintable(match))
        if match.sitting.ranked:
            question = "A hint makes this run **unranked**: it will not reach any leaderboard."
            confirm = control("questathon:hint", match.id)
            await reply.private(ask_first(question, "Unrank it and show the hint", confirm))
        else:
            await self._hint(reply, match)

    @handles("questathon:hint")
    async def on_hint(self, reply: Reply, game: GameId) -> None:
        def unrank(match: Match) -> None:
            match.seat_of(reply.member)
            _hintable(match).sitting.ranked = False

        # First, so that no run is unranked for a hint that cannot be given.
        await self.coach.require_ready(await self.load(reply, game, GAME))
        await self._hint(reply, await self.change(reply, game, GAME, unrank))

    @handles("questathon:review")
    async def on_review(self, reply: Reply, game: GameId) -> None:
        match = await self.load(reply, game, GAME)
        if match.day:
            match.seat_of(reply.member)
        if not match.over:
            raise Refusal("A run can be reviewed once it is over.")
        await reply.private(screens.review(match, await self.coach.review(match)))

    async def _hint(self, reply: Reply, match: Match) -> None:
        hint = await self.coach.hint(match)
        await reply.in_private(f"💡 **{ENGLISH(hint.advice)}**\n{' '.join(map(ENGLISH, hint.why))}")


def _hintable(match: Match) -> Match:
    if match.day:
        raise Refusal("There are no hints in a daily: everyone plays it on equal terms.")
    match.require_open()
    return match
