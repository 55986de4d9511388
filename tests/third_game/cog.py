"""Three Dice in Discord."""

from types import MappingProxyType

import discord
from discord import app_commands

from bot.matches.commands import Play
from bot.matches.host import Options
from cogs.core.base import BaseCog
from cogs.presenting import lobby
from cogs.presenting.presenter import HelpPage, TablePresenter
from cogs.presenting.wording import button
from cogs.ui.controls import GameId, Number, handles
from cogs.ui.screen import row, screen
from tests.third_game.rules import THREE_DICE, Roll


def totals(game):
    return "Totals {} and {}".format(*game.view(None).totals)


class ThreeDicePresenter(TablePresenter):
    book = THREE_DICE
    intro = "Three Dice is for two."
    levels = MappingProxyType({"random": ("Roller", "It rolls")})

    def board(self, tr, match):
        if match.status == "lobby":
            return lobby.open_lobby(tr, match, "Three Dice", self.levels)
        if match.status == "closed":
            return lobby.closed(tr, match, "Three Dice")
        hand = None if match.over else row(button("My hand", "hand", match))
        return screen(totals(match.game), hand)

    def panel(self, _tr, match, seat):
        decision = match.game.decisions().get(seat)
        roll = decision and row(button("Roll", "roll", match, decision.number))
        return screen(totals(match.game), roll)

    def help_pages(self, _tr):
        return {"threedice": HelpPage("Three Dice", "Roll three times.")}

    def phase_rules(self, _tr, _rules, _phase):
        return None

    def frame(self, _tr, _match, game, _events):
        return screen(totals(game))

    def card_names(self, deck):
        return [charm.name for charm in deck.charms]

    def card(self, _tr, _deck, name):
        return screen(f"{name} does nothing.")

    def preview(self, _tr, _deck):
        return None


class ThreeDice(BaseCog):
    def __init__(self, services):
        super().__init__(services)
        self.games = services.add_game(ThreeDicePresenter())
        self.seating = services.add_seating(self.games, ThreeDicePresenter.levels)

    @app_commands.command(description="Roll three dice against a friend")
    async def threedice(self, interaction: discord.Interaction):
        async with self.answering(interaction) as reply:
            deck = await self.services.library.find(reply.place.guild_id, "threedice", None)
            await self.seating.open_lobby(reply, Options("standard", deck))

    @handles("threedice:roll")
    async def on_roll(self, reply, game: GameId, decision: Number):
        match = await self.games.submit(reply, game, Play(reply.member, Roll(), decision))
        await self.services.panels.show(reply, match)
