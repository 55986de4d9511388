"""The baseline: a discord.py button that does nothing but edit its message."""

import asyncio
import io
import itertools
import os

import discord

from tools.benchmarks.pictures import battleship_picture

client = discord.Client(intents=discord.Intents(guilds=True))
tree = discord.app_commands.CommandTree(client)


class Counter(discord.ui.View):
    def __init__(self, picture):
        super().__init__(timeout=None)
        self.picture = picture
        self.presses = itertools.count(1)

    @discord.ui.button(label="Press", custom_id="press")
    async def press(self, interaction, _button):
        extras = {}
        if self.picture:  # in a thread, as discord-games draws it
            png = await asyncio.to_thread(battleship_picture)
            extras["attachments"] = [discord.File(io.BytesIO(png), "board.png")]
        await interaction.response.edit_message(
            content=str(next(self.presses)), view=self, **extras
        )


@tree.command(description="Post the button")
async def button(interaction: discord.Interaction, picture: bool):
    await interaction.response.send_message("0", view=Counter(picture))


client.setup_hook = tree.sync
client.run(os.environ["DISCORD_TOKEN"])
