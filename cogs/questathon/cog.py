"""The /questathon commands."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.coach.puzzles import Puzzles
from bot.coach.service import Coach
from bot.competitions.service import Competitions
from bot.decks.library import DeckLibrary
from bot.games.contract import Refusal
from bot.games.questathon.actions import Action, Assign, Roll, SecondWind
from bot.games.questathon.rulebook import QUESTATHON
from bot.games.questathon.view import View
from bot.matches.commands import Play
from cogs.competitions.races import Races
from cogs.core.base import BaseCog
from cogs.matches.dailies import DailyButtons
from cogs.matches.starting import suggest_decks
from cogs.questathon.advice import Advice
from cogs.questathon.buttons import Buttons
from cogs.questathon.puzzles import PuzzleButtons
from cogs.questathon.quitting import Quitting
from cogs.questathon.review import Reviews
from cogs.questathon.runs import Runs
from cogs.questathon.typed import read_dice, suggest_rolls, suggest_ways
from cogs.ui.controls import MALFORMED, GameId, handles
from cogs.ui.reply import Reply
from cogs.ui.suggest import Suggestions, in_time

GAME = QUESTATHON.name


@dataclass(eq=False)
class Questathon(BaseCog):
    runs: Runs
    library: DeckLibrary
    coach: Coach
    puzzles: Puzzles
    races: Races
    competitions: Competitions
    daily_buttons: DailyButtons

    commands = app_commands.Group(name=GAME, description="The Annual Quest-a-Thon: solo dice")

    def __post_init__(self) -> None:
        super().__post_init__()
        self.buttons, self.advice = Buttons(self.runs), Advice(self.runs, self.coach)
        self.quitting = Quitting(self.runs)
        self.puzzling, reviews = (
            PuzzleButtons(self.runs, self.puzzles),
            Reviews(self.runs, self.coach),
        )
        for owner in (self.buttons, self.advice, self.quitting, self.puzzling, reviews):
            self.answers.controls.add(owner)

    @BaseCog.listener()
    async def on_ready(self) -> None:
        await self.coach.catch_up()

    @commands.command(description="Start a run, or bring yours back")
    @app_commands.describe(rules="second-wind allows a second roll after a pair", deck="The Quests")
    async def start(
        self,
        interaction: discord.Interaction,
        rules: Literal["standard", "second-wind"] | None = None,
        deck: str | None = None,
    ) -> None:
        async with self.answering(interaction) as reply:
            await self.runs.open(reply, await self.runs.games.options(reply, rules, deck))

    @commands.command(description="Roll dice for the Star in play")
    @app_commands.describe(dice="How many")
    async def roll(self, interaction: discord.Interaction, dice: int) -> None:
        async with self.answering(interaction) as reply:
            await self._typed(reply, Roll(dice))

    @commands.command(description="Choose the dice that meet the Star")
    @app_commands.describe(dice="Their faces, such as 2 3")
    async def assign(self, interaction: discord.Interaction, dice: str) -> None:
        async with self.answering(interaction) as reply:
            await self._typed(reply, Assign(read_dice(dice, reply.tr)))

    @commands.command(description="Take your Second Wind, or keep the pool")
    @app_commands.describe(take="True takes the pool back and rolls again")
    async def wind(self, interaction: discord.Interaction, take: bool) -> None:
        async with self.answering(interaction) as reply:
            await self._typed(reply, SecondWind(take))

    @commands.command(description="Bring your run to the bottom of the channel")
    async def board(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.runs.bring(reply, await self.runs.current(reply.interaction))

    @commands.command(name="quit", description="End your run, which counts as it stands")
    async def quit_run(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.quitting.ask(reply)

    @commands.command(description="Today's challenge: the same Quests and dice for everyone here")
    @app_commands.describe(day="A past daily, to play unranked")
    async def daily(
        self, interaction: discord.Interaction, day: app_commands.Range[str, 1, 100] | None = None
    ) -> None:
        async with self.answering(interaction) as reply:
            await self.daily_buttons.open(reply, day)

    @commands.command(description="Race other members on the same Quests and the same dice")
    @app_commands.describe(
        rules="second-wind allows a second roll after a pair",
        deck="The Quests",
        pace="live gives everyone 10 minutes, and relaxed a day",
    )
    async def race(
        self,
        interaction: discord.Interaction,
        rules: Literal["standard", "second-wind"] | None = None,
        deck: str | None = None,
        pace: Literal["live", "relaxed"] = "live",
    ) -> None:
        async with self.answering(interaction) as reply:
            options = await self.runs.games.options(reply, rules, deck, pace)
            await self.races.open(reply, options)

    @handles(f"{GAME}:compete", repeatable=True)
    async def on_compete(self, reply: Reply, competition: GameId) -> None:
        events = self.competitions
        entered = await events.store.load(reply.place.guild_id, competition)
        if entered.game != GAME:
            raise Refusal(MALFORMED)
        await self.runs.resume(reply, await events.games.run_of(entered, reply.place, reply.member))

    @commands.command(description="The best move and why. The run becomes unranked")
    async def hint(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.advice.offer_hint(reply, await self.runs.current(interaction))

    @commands.command(description="Find the best move, in positions that suit your puzzle rating")
    async def puzzle(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.puzzling.on_puzzle(reply)

    @commands.command(name="tutorial", description="Learn the game in six presses")
    async def begin_tutorial(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.buttons.on_tutorial(reply, 0)

    @start.autocomplete("deck")
    @race.autocomplete("deck")
    async def deck_names(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await suggest_decks(self.library, interaction, GAME, typed)

    @daily.autocomplete("day")
    async def past_days(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await self.daily_buttons.suggest(interaction, typed)

    @roll.autocomplete("dice")
    async def roll_sizes(
        self, interaction: discord.Interaction, _typed: str
    ) -> list[app_commands.Choice[int]]:
        found = await in_time(self._suggest(interaction, suggest_rolls))
        return [app_commands.Choice(name=each.name, value=int(each.value)) for each in found]

    @assign.autocomplete("dice")
    async def assign_ways(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return await in_time(self._suggest(interaction, partial(suggest_ways, typed=typed)))

    async def _typed(self, reply: Reply, action: Action) -> None:
        game = (await self.runs.current(reply.interaction)).id
        match = await self.runs.games.submit(reply, game, Play(reply.member, action))
        await self.runs.bring(reply, match)

    async def _suggest(
        self, interaction: discord.Interaction, suggest: Callable[[View], Suggestions]
    ) -> Suggestions:
        return suggest((await self.runs.current(interaction)).game.view(0))
