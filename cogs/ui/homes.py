"""Which home an interaction comes from. No other module reads `Interaction.guild_id`."""

import discord

from bot.matches.match import Home

USER_INSTALL = 1


def home_of(interaction: discord.Interaction) -> Home:
    """A server that has not added the app is no home: a member's own install stays in its chat."""
    guild_id = interaction.guild_id
    # `is_user_integration` is false when someone other than the app's installer presses.
    brought_along = USER_INSTALL in interaction._integration_owners
    if guild_id and (
        not brought_along
        or interaction.is_guild_integration()
        or interaction.client.get_guild(guild_id)
    ):
        return Home.server(guild_id)
    return Home.chat(channel_of(interaction))


def server_of(interaction: discord.Interaction) -> int | None:
    """Whether or not it has the app. Nothing is stored under this."""
    return interaction.guild_id


def channel_of(interaction: discord.Interaction) -> int:
    if interaction.channel_id is None:  # only a ping has none, and those are not sent to a gateway
        raise ValueError("An interaction came from no channel")
    return interaction.channel_id
