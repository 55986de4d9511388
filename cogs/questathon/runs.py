"""Finding a member's run, showing it, and its buttons."""

from typing import Annotated

import discord
from pydantic import Field

from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Assign, Quit, Roll, SecondWind
from bot.games.questathon.rulebook import QUESTATHON
from bot.hosting.host import Options
from bot.hosting.match import Match, Stale
from cogs.core.base import BaseCog
from cogs.core.wiring import Services
from cogs.matches import permissions
from cogs.matches.wording import player
from cogs.questathon import screens, tutorial, wording
from cogs.questathon.presenter import QuestathonPresenter
from cogs.questathon.typed import read_dice
from cogs.ui import errors
from cogs.ui.confirm import ask_first
from cogs.ui.controls import MALFORMED, GameId, Number, control, handles, one_number
from cogs.ui.reply import Reply, member_of, place_of
from cogs.ui.screen import lines, screen

GAME = QUESTATHON.name
Faces = Annotated[str, Field(pattern=r"^[1-6]{0,4}$")]


class Runs(BaseCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.presenter = services.presenters[GAME] = QuestathonPresenter(self.database)

    @handles("questathon:roll")
    async def on_roll(self, reply: Reply, game: GameId, decision: Number, dice: Number) -> None:
        await self._pressed(reply, game, decision, Roll(dice))

    @handles("questathon:assign")
    async def on_assign(self, reply: Reply, game: GameId, decision: Number, dice: Faces) -> None:
        await self._pressed(reply, game, decision, Assign(tuple(map(int, dice))))

    @handles("questathon:way")
    async def on_way(self, reply: Reply, game: GameId, decision: Number) -> None:
        await self._pressed(reply, game, decision, Assign(read_dice(str(one_number(reply)))))

    @handles("questathon:wind")
    async def on_wind(self, reply: Reply, game: GameId, decision: Number, take: bool) -> None:
        await self._pressed(reply, game, decision, SecondWind(take))

    @handles("questathon:pick")
    async def on_pick(self, reply: Reply, game: GameId, decision: Number, dice: Faces) -> None:
        def pick(match: Match) -> str:
            if not screens.next_dice(match.game.view(0), tuple(map(int, dice))):
                raise Refusal(MALFORMED)
            return dice

        await self.load(reply, game, GAME)
        try:
            await self._redraw(
                reply, await self.host.revise_draft(game, reply.member, decision, pick)
            )
        except Stale as stale:
            await self._explain_stale(reply, game, stale)

    @handles("questathon:quit")
    async def on_quit(self, reply: Reply, game: GameId) -> None:
        match = await self.load(reply, game, GAME)
        if not _moderating(reply, match):
            match.seat_of(reply.member)
        match.require_open()
        question = f"End this run now? It counts as it stands: {wording.score(match.game.view(0))}."
        await reply.private(ask_first(question, "Quit the run", control("questathon:end", game)))

    @handles("questathon:end")
    async def on_end(self, reply: Reply, game: GameId) -> None:
        def end(match: Match) -> None:
            if _moderating(reply, match):
                match.require_open()
                match.close("moderator")
            else:
                match.play(reply.member, Quit())

        match = await self.change(reply, game, GAME, end)
        ended = f"The run ended on {wording.score(match.game.view(0))}."
        await reply.in_private(await self.presenter.board(match) if match.day else ended)

    @handles("questathon:again")
    async def on_again(self, reply: Reply, game: GameId) -> None:
        match = await self.load(reply, game, GAME)
        await self.open_run(reply, Options(match.rules, await self.same_deck(match)))

    @handles("questathon:begin")
    async def on_begin(self, reply: Reply) -> None:
        offer = await self.services.library.find(reply.place.guild_id, GAME, None)
        await self.open_run(reply, Options("standard", offer))

    @handles("questathon:tutorial")
    async def on_tutorial(self, reply: Reply, done: Number) -> None:
        await (reply.in_private if done else reply.private)(tutorial.page(done))

    @handles("questathon:share")
    async def on_share(self, reply: Reply, game: GameId) -> None:
        def share(match: Match) -> None:
            match.seat_of(reply.member)
            if not (match.day and match.over) or match.sitting.shared:
                raise Refusal("A daily can be shared once, when it is over.")
            match.sitting.shared = True

        def unshare(match: Match) -> None:
            match.sitting.shared = False

        match = await self.change(reply, game, GAME, share)
        grid = screens.shareable(match, await self.presenter.streak(match))
        try:
            await reply.public(screen(lines(f"**{player(match, 0)}**", grid), accent=screens.SAND))
        except errors.FAILURES:
            await self.host.change(game, unshare)
            raise Refusal("Discord did not take that. Press Share again.") from None

    async def open_run(self, reply: Reply, options: Options) -> None:
        match, new = await self.host.open(QUESTATHON, reply.place, reply.member, options)
        if new:
            reply.saved = True
            await self.bring(reply, match)
            await permissions.mention_shortfalls(reply)
        else:
            await self.resume(reply, match)
            await reply.private("You had a run here already, so here it is. Quit it to start anew.")

    async def resume(self, reply: Reply, match: Match) -> None:
        """Show a run and make it the current one, so that a typed move goes to the run in sight."""
        if not match.over and (await self.current_run(reply.interaction)).id != match.id:
            match = await self.host.change(match.id, lambda _: None)
        await self.bring(reply, match)

    async def current_run(self, interaction: discord.Interaction) -> Match:
        """The member's run in this channel or their daily, whichever they last played or opened."""
        place, member = place_of(interaction), member_of(interaction)
        daily = await self.host.find_daily(QUESTATHON, place, member)
        runs = [run for run in (await self.host.find(QUESTATHON, place, member), daily) if run]
        if not runs:
            raise Refusal("You have no run in this channel. Begin one with /questathon start.")
        return max(runs, key=lambda run: run.updated_at)

    async def _pressed(self, reply: Reply, game: int, decision: int, action: Action) -> None:
        try:
            match = await self.change(
                reply, game, GAME, lambda m: m.play(reply.member, action, decision)
            )
        except Stale as stale:
            await self._explain_stale(reply, game, stale)
        else:
            await self._redraw(reply, match)

    async def _explain_stale(self, reply: Reply, game: int, stale: Stale) -> None:
        await self._redraw(reply, await self.load(reply, game, GAME))
        await reply.private(str(stale))

    async def _redraw(self, reply: Reply, match: Match) -> None:
        if match.day:
            await reply.in_private(await self.presenter.board(match))
        else:
            await self.services.boards.answer(reply, match)

    async def bring(self, reply: Reply, match: Match) -> None:
        if match.day:
            await reply.private(await self.presenter.board(match))
        else:
            await self.services.boards.bring(reply, match)


def _moderating(reply: Reply, match: Match) -> bool:
    """Manage Messages can end someone else's run, but not a daily, which troubles no channel."""
    stranger = match.find_seat(reply.member.id) is None
    return stranger and not match.day and reply.interaction.permissions.manage_messages
