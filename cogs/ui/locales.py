"""Whose language a message is in."""

import discord
from discord import app_commands

from bot.i18n import ENGLISH, LANGUAGES, Translator, translator
from bot.servers.server_settings import SettingsStore
from cogs.ui.homes import home_of

UNCHOSEN = discord.Locale.american_english  # what Discord reports outside Community servers


def for_locale(locale: discord.Locale | None) -> Translator:
    """English for a language that has no catalogue. A region keeps its own numbers."""
    name = str(locale).replace("-", "_")
    return translator(name) if {name, name.partition("_")[0]} & LANGUAGES.keys() else ENGLISH


def for_member(interaction: discord.Interaction) -> Translator:
    """For what only that member sees."""
    return for_locale(interaction.locale)


class ServerLanguages:
    """For what everyone sees, whoever pressed.

    It is the language of /setup, or else the server's own, or else that of the member who opened
    the game or set up the post. Only a Community server has a language of its own in Discord.
    """

    def __init__(self, client: discord.Client, settings: SettingsStore) -> None:
        self._client = client
        self._settings = settings
        self._heard: dict[int, discord.Locale] = {}  # a server with no bot user is in no cache

    def of(self, guild_id: int, openers: str | None) -> Translator:
        if (chosen := self._settings.of(guild_id).language) in LANGUAGES:
            return translator(chosen)
        guild = self._client.get_guild(guild_id)
        own = guild.preferred_locale if guild else self._heard.get(guild_id, UNCHOSEN)
        if own is not UNCHOSEN or openers is None or (guild and "COMMUNITY" in guild.features):
            return for_locale(own)
        return translator(openers)

    def at(self, interaction: discord.Interaction) -> Translator:
        """For something that this member opens."""
        guild_id = home_of(interaction).key
        if interaction.guild_locale and not self._client.get_guild(guild_id):
            self._heard[guild_id] = interaction.guild_locale
        return self.of(guild_id, for_member(interaction).language)


class CommandTranslator(app_commands.Translator):
    """Names stay English, so that what help tells a member to type is right in every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if (tr := for_locale(locale)) is ENGLISH or not is_translated(context):
            return None
        words = tr(string.message)
        return None if words == string.message else words


def is_translated(context: app_commands.TranslationContextTypes) -> bool:
    if context.location is app_commands.TranslationContextLocation.choice_name:
        return bool(context.data.name != context.data.value)
    return context.location.name.endswith("_description")
