"""Three Dice in Discord."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.matches.commands import Play
from cogs.core.base import BaseCog
from cogs.presenting import lobby
from cogs.presenting.presenter import HelpPage, TablePresenter
from cogs.presenting.wording import button
from cogs.ui.controls import GameId, Number, handles
from cogs.ui.screen import row, screen
from tests.third_game.rules import THREE_DICE, Roll


def totals(view):
    return "Totals {} and {}".format(*view.totals)


class ThreeDicePresenter(TablePresenter):
    book = THREE_DICE
    intro = "Three Dice is for two."

    def board(self, tr, match):
        if match.status == "lobby":
            return lobby.open_lobby(tr, match, "Three Dice")
        if match.status == "closed":
            return lobby.closed(tr, match, "Three Dice")
        hand = None if match.over else row(button("My hand", "hand", match))
        return screen(totals(match.view), hand)

    def panel(self, _tr, match):
        decision = match.awaited.get(match.seat)
        roll = decision and row(button("Roll", "roll", match, decision.number))
        return screen(totals(match.view), roll)

    def help_pages(self, _tr):
        return {"threedice": HelpPage("Three Dice", "Roll three times.")}

    def phase_rules(self, _tr, _rules, _phase):
        return None

    def frame(self, _tr, _match, game, _events):
        return screen(totals(game.view(None)))

    def card_names(self, deck):
        return [charm.name for charm in deck.charms]

    def card(self, _tr, _deck, name):
        return screen(f"{name} does nothing.")

    def preview(self, _tr, _deck):
        return None


def threedice(services, _races):
    games = services.add_game(ThreeDicePresenter())
    return ThreeDice(services.answers, games, services.add_seating(games))


@dataclass(eq=False)
class ThreeDice(BaseCog):
    games: object
    seating: object

    @app_commands.command(description="Roll three dice against a friend")
    async def threedice(self, interaction: discord.Interaction):
        async with self.answering(interaction) as reply:
            await self.seating.open_lobby(reply, await self.games.options(reply))

    @handles("threedice:roll")
    async def on_roll(self, reply, game: GameId, decision: Number):
        match = await self.games.submit(reply, game, Play(reply.member, Roll(), decision))
        await self.games.panels.show(reply, match)
