"""Whose language a message is in."""

import discord

from bot.i18n import ENGLISH, Translator


def for_member(_interaction: discord.Interaction) -> Translator:
    """For what only that member sees."""
    return ENGLISH


def for_server(_guild_id: int) -> Translator:
    """For what everyone sees, whoever pressed."""
    return ENGLISH
