"""The /questathon commands and the buttons of a run."""

import re
from typing import Annotated, Literal

import discord
from discord import app_commands
from pydantic import Field

from bot.coaching import Coach
from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Assign, Quit, Roll, SecondWind
from bot.games.questathon.dice import Dice
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.view import View
from bot.hosting.host import Options
from bot.hosting.match import Match, Stale
from cogs.base import BaseCog
from cogs.questathon import screens, tutorial, wording
from cogs.questathon.presenter import QuestathonPresenter
from cogs.services import Services
from cogs.tables import permissions
from cogs.tables.wording import player
from cogs.ui.confirm import ask_first
from cogs.ui.controls import MALFORMED, GameId, Number, control, handles, one_number
from cogs.ui.reply import Reply, member_of, place_of
from cogs.ui.screen import lines, screen
from cogs.ui.suggest import Suggestions, in_time, suggestions

GAME = QUESTATHON.name
Faces = Annotated[str, Field(pattern=r"^[1-6]{0,4}$")]


def read_dice(typed: str) -> Dice:
    """Faces with anything but letters between them, or nothing at all: `2 3`, `2,3`, `23`."""
    marks = re.findall(r"[^\W_]", re.sub(r"(?i)and", " ", typed))
    if not marks or not all(mark in "123456" for mark in marks):
        raise Refusal("Name the dice by their faces, from 2 to 6. For example: 2 3")
    return tuple(map(int, marks))


class Questathon(BaseCog):
    commands = app_commands.Group(name=GAME, description="The Annual Quest-a-Thon: solo dice")

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.presenter = services.presenters[GAME] = QuestathonPresenter(self.database)
        self.coach = Coach(self.host, services.timekeeper, services.workers, services.background)

    @BaseCog.listener()
    async def on_ready(self) -> None:
        await self.coach.catch_up()

    @commands.command(description="Start a run, or bring yours back")
    @app_commands.describe(rules="second-wind allows a second roll after a pair", deck="The Quests")
    async def start(
        self,
        interaction: discord.Interaction,
        rules: Literal["standard", "second-wind"] = "standard",
        deck: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            offer = await self.services.shelf.find(reply.place.guild_id, GAME, deck)
            await self._start(reply, Options(rules, offer))

    @commands.command(description="Roll dice for the Star in play")
    @app_commands.describe(dice="How many")
    async def roll(self, interaction: discord.Interaction, dice: int) -> None:
        async with self.answering(interaction) as reply:
            await self._typed(reply, Roll(dice))

    @commands.command(description="Choose the dice that meet the Star")
    @app_commands.describe(dice="Their faces, such as 2 3")
    async def assign(self, interaction: discord.Interaction, dice: str) -> None:
        async with self.answering(interaction) as reply:
            await self._typed(reply, Assign(read_dice(dice)))

    @commands.command(description="Bring your run to the bottom of the channel")
    async def board(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._bring(reply, await self._current(reply.interaction))

    @commands.command(name="quit", description="End your run, which counts as it stands")
    async def quit_run(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.on_quit(reply, (await self._current(reply.interaction)).id)

    @commands.command(description="Today's challenge: the same Quests and dice for everyone here")
    async def daily(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self._bring(
                reply, await self.host.open_daily(QUESTATHON, reply.place, reply.member)
            )

    @commands.command(description="The best move and why. The run becomes unranked")
    async def hint(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            match = await self._current(reply.interaction)
            await self.coach.require_ready(_hintable(match))
            if match.sitting.ranked:
                question = "A hint makes this run **unranked**: it will not reach any leaderboard."
                confirm = control("questathon:hint", match.id)
                await reply.private(ask_first(question, "Unrank it and show the hint", confirm))
            else:
                await self._hint(reply, match)

    @commands.command(name="tutorial", description="Learn the game in six presses")
    async def begin_tutorial(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.on_tutorial(reply, 0)

    @start.autocomplete("deck")
    async def deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.suggest_decks(interaction, GAME, typed)

    @roll.autocomplete("dice")
    async def roll_sizes(
        self, interaction: discord.Interaction, _typed: str
    ) -> list[app_commands.Choice[int]]:
        found = await in_time(self._suggest(interaction, "roll", ""))
        return [app_commands.Choice(name=each.name, value=int(each.value)) for each in found]

    @assign.autocomplete("dice")
    async def assign_ways(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await in_time(self._suggest(interaction, "assign", typed))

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
        def pick(match: Match, _before: str | None) -> str:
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
        match.seat_of(reply.member)
        match.require_open()
        question = f"End this run now? It counts as it stands: {wording.score(match.game.view(0))}."
        await reply.private(ask_first(question, "Quit the run", control("questathon:end", game)))

    @handles("questathon:end")
    async def on_end(self, reply: Reply, game: GameId) -> None:
        match = await self.change(reply, game, GAME, lambda m: m.play(reply.member, Quit()))
        ended = f"Your run ended on {wording.score(match.game.view(0))}."
        await reply.in_private(await self.presenter.board(match) if match.day else ended)

    @handles("questathon:again")
    async def on_again(self, reply: Reply, game: GameId) -> None:
        match = await self.load(reply, game, GAME)
        await self._start(reply, Options(match.rules, await self.same_deck(match)))

    @handles("questathon:begin")
    async def on_begin(self, reply: Reply) -> None:
        offer = await self.services.shelf.find(reply.place.guild_id, GAME, None)
        await self._start(reply, Options("standard", offer))

    @handles("questathon:tutorial")
    async def on_tutorial(self, reply: Reply, done: Number) -> None:
        await (reply.in_private if done else reply.private)(tutorial.page(done))

    @handles("questathon:hint")
    async def on_hint(self, reply: Reply, game: GameId) -> None:
        def unrank(match: Match) -> None:
            match.seat_of(reply.member)
            _hintable(match).sitting.ranked = False

        await self._hint(reply, await self.change(reply, game, GAME, unrank))

    @handles("questathon:review")
    async def on_review(self, reply: Reply, game: GameId) -> None:
        match = await self.load(reply, game, GAME)
        if match.day:
            match.seat_of(reply.member)
        if not match.over:
            raise Refusal("A run can be reviewed once it is over.")
        await reply.private(screens.review(match, await self.coach.review(match)))

    @handles("questathon:share")
    async def on_share(self, reply: Reply, game: GameId) -> None:
        def share(match: Match) -> None:
            match.seat_of(reply.member)
            if not (match.day and match.over) or match.sitting.shared:
                raise Refusal("A daily can be shared once, when it is over.")
            match.sitting.shared = True

        match = await self.change(reply, game, GAME, share)
        grid = screens.shareable(match, await self.presenter.streak(match))
        await reply.public(screen(lines(f"**{player(match, 0)}**", grid), accent=screens.SAND))

    async def _start(self, reply: Reply, options: Options) -> None:
        match, new = await self.host.open(QUESTATHON, reply.place, reply.member, options)
        await self._bring(reply, match)
        if new:
            await permissions.mention_shortfalls(reply)
        else:
            await reply.private("You had a run here already, so here it is. Quit it to start anew.")

    async def _current(self, interaction: discord.Interaction) -> Match:
        """The member's run in this channel or their daily, whichever they last played."""
        place, member = place_of(interaction), member_of(interaction)
        daily = await self.host.find_daily(QUESTATHON, place, member)
        runs = [run for run in (await self.host.find(QUESTATHON, place, member), daily) if run]
        if not runs:
            raise Refusal("You have no run in this channel. Begin one with /questathon start.")
        return max(runs, key=lambda run: run.updated_at)

    async def _typed(self, reply: Reply, action: Action) -> None:
        game = (await self._current(reply.interaction)).id
        match = await self.change(reply, game, GAME, lambda m: m.play(reply.member, action))
        await self._bring(reply, match)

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

    async def _bring(self, reply: Reply, match: Match) -> None:
        if match.day:
            await reply.private(await self.presenter.board(match))
        else:
            await self.services.boards.bring(reply, match)

    async def _hint(self, reply: Reply, match: Match) -> None:
        hint = await self.coach.hint(match)
        await reply.in_private(f"💡 **{hint.advice}**\n{hint.why}")

    async def _suggest(
        self, interaction: discord.Interaction, kind: str, typed: str
    ) -> Suggestions:
        view: View = (await self._current(interaction)).game.view(0)
        if view.decision is None or view.decision.kind != kind:
            return []
        if kind == "assign":
            return suggestions(((wording.faces(way),) * 2 for way in view.ways), typed)
        chances = enumerate(map(wording.percent, view.chances), 1)
        return suggestions((f"{dice}: {chance} to meet it", str(dice)) for dice, chance in chances)


def _hintable(match: Match) -> Match:
    if match.day:
        raise Refusal("There are no hints in a daily: everyone plays it on equal terms.")
    match.require_open()
    return match
