"""Telling a live interaction from one that Discord has replayed after a lost connection."""

import discord
from discord import app_commands

from cogs.ui.reply import Reply

DOUBTFUL = 2.5  # seconds old, of the three that Discord allows for an answer


class Expired(app_commands.AppCommandError):
    """Its member has been told that it failed, and may have sent it again."""


class Lateness:
    """This machine's clock may be wrong, so it only raises the doubt, and Discord settles it."""

    def __init__(self) -> None:
        self._prompt = 0.0  # the age that a prompt interaction seems to have

    async def expired(self, reply: Reply) -> bool:
        age = (discord.utils.utcnow() - reply.interaction.created_at).total_seconds()
        if age < self._prompt + DOUBTFUL:
            self._prompt = min(self._prompt, age)
            return False
        await reply.acknowledge()
        if not reply.interaction.response.is_done():
            return True
        self._prompt = age
        return False
