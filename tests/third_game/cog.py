"""Three Dice in Discord."""

from types import MappingProxyType

import discord
from discord import app_commands

from bot.hosting.host import Options
from cogs.core.base import BaseCog
from cogs.matches.presenter import HelpPage, Presenter
from cogs.ui.controls import GameId, Number, control, handles
from cogs.ui.screen import Button, row, screen
from tests.third_game.rules import THREE_DICE


class ThreeDicePresenter(Presenter):
    help_pages = MappingProxyType({"threedice": HelpPage("Three Dice", "Roll three times.")})

    async def board(self, match):
        dice = match.game.view(0).dice
        roll = Button("Roll", control("threedice:roll", match.id, len(dice)))
        return screen(f"Total {sum(dice)}", None if match.over else row(roll))

    def phase_rules(self, _rules, _phase):
        return None

    def frame(self, _match, game, _events):
        return screen(f"Total {sum(game.view(0).dice)}")

    def card_names(self, deck):
        return [charm.name for charm in deck.charms]

    def card(self, _deck, name):
        return screen(f"{name} does nothing.")

    def preview(self, _deck):
        return None


class ThreeDice(BaseCog):
    def __init__(self, services):
        super().__init__(services)
        services.presenters["threedice"] = ThreeDicePresenter()

    @app_commands.command(description="Roll three dice")
    async def threedice(self, interaction: discord.Interaction):
        async with self.answering(interaction) as reply:
            deck = await self.services.library.find(reply.place.guild_id, "threedice", None)
            options = Options("standard", deck)
            match, _ = await self.host.open(THREE_DICE, reply.place, reply.member, options)
            await self.services.boards.bring(reply, match)

    @handles("threedice:roll")
    async def on_roll(self, reply, game: GameId, decision: Number):
        def roll(match):
            match.play(reply.member, {"do": "roll"}, decision)

        await self.services.boards.answer(reply, await self.change(reply, game, "threedice", roll))
