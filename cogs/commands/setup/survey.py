"""A server's settings as they stand, with whatever keeps each from working."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import discord

from bot.daily.posts import DailyPosts, Outlook
from bot.decks.library import DeckLibrary, Offer
from bot.i18n import Phrase, phrase
from bot.messages.outbox import Outbox, Post
from bot.servers.server_settings import ServerSettings, SettingsStore
from cogs.delivery import permissions, threads
from cogs.matches.starting import offer_named
from cogs.presenting.presenter import AnyPresenter, Presenters
from cogs.roles import roles

DELETED_CHANNEL = phrase("Its channel has been deleted. Choose another.")


@dataclass(frozen=True)
class Problem:
    words: Phrase
    permission: bool = False  # whether the invite link would mend it


@dataclass(frozen=True)
class Survey:
    guild: discord.Guild
    here: int  # the channel in which it was asked for
    settings: ServerSettings
    games: Mapping[str, AnyPresenter]
    offers: Sequence[Offer]
    invite_link: str
    now: float
    daily: Outlook
    refused: Sequence[Post]
    role_problems: Mapping[int, Phrase | None]  # for each role that is set

    def channels(self, *ids: int | None) -> tuple[int, ...]:
        """Those that are still there."""
        return tuple(each for each in ids if each and self.guild.get_channel(each))

    def roles(self, role_id: int | None) -> tuple[int, ...]:
        return (role_id,) if role_id and self.guild.get_role(role_id) else ()

    def problems(self, topic: str) -> list[Problem]:
        settings = self.settings
        match topic:
            case "channels":
                return self._game_channels()
            case "daily":
                return self._posting(settings.daily_channel)
            case "threads":
                return self._threads()
            case "seasons":
                return self._announcing() + self._role(settings.champion_role)
            case "pings":
                return self._role(settings.ping_role) or self._pinging()
        name = settings.defaults_of(topic).deck
        if name and not offer_named(self.offers, topic, name):
            return [Problem(phrase("Its deck has been removed, so the built-in deck is used."))]
        return []

    def _game_channels(self) -> list[Problem]:
        chosen = self.settings.game_channels
        if len(left := self.channels(*chosen)) == len(chosen):
            return []
        if left:
            return [Problem(phrase("One or more of its channels have been deleted."))]
        return [Problem(phrase("Its channels have been deleted, so games may start anywhere."))]

    def _posting(self, channel_id: int | None) -> list[Problem]:
        if channel_id is None:
            return []
        if (channel := self.guild.get_channel(channel_id)) is None:
            return [Problem(DELETED_CHANNEL)]
        has = channel.permissions_for(self.guild.me)
        return _lacking(threads.lacking(has, threads.TO_POST), channel)

    def _announcing(self) -> list[Problem]:
        if self.settings.season != "manual" and self.settings.season_channel is None:
            return [Problem(phrase("Its end is announced nowhere. Choose a text channel."))]
        return self._posting(self.settings.season_channel)

    def _threads(self) -> list[Problem]:
        if not self.settings.always_thread:
            return []
        places = map(self.guild.get_channel, self.settings.game_channels or [self.here])
        found = [
            problem
            for channel in places
            if isinstance(channel, discord.TextChannel)
            for problem in _lacking(
                threads.lacking(channel.permissions_for(self.guild.me)), channel
            )
        ]
        return found[:1]

    def _role(self, role_id: int | None) -> list[Problem]:
        why = role_id and self.role_problems[role_id]
        return [Problem(why, why is roles.LACKS_PERMISSION)] if why else []

    def _pinging(self) -> list[Problem]:
        role = self.guild.get_role(self.settings.ping_role or 0)
        if role is None or role.mentionable or self.guild.me.guild_permissions.mention_everyone:
            return []
        words = phrase("Nobody is notified until that role's settings allow anyone to mention it.")
        return [Problem(words)]


def _lacking(missing: list[Phrase], channel: discord.abc.GuildChannel) -> list[Problem]:
    words = phrase("I need {missing} in {channel}.", missing=missing, channel=channel.mention)
    return [Problem(words, permission=True)] if missing else []


@dataclass
class Surveyor:
    presenters: Presenters
    library: DeckLibrary
    settings: SettingsStore
    daily_posts: DailyPosts
    outbox: Outbox

    async def survey(self, asked: discord.Interaction, guild: discord.Guild, here: int) -> Survey:
        settings = self.settings.of(guild.id)
        chosen = ((settings.ping_role, True), (settings.champion_role, False))
        return Survey(
            guild,
            here,
            settings,
            self.presenters,
            await self.library.offers(guild.id),
            permissions.invite_link(asked.application_id),
            self.outbox.clock(),
            await self.daily_posts.outlook(guild.id),
            await self.outbox.waiting(guild.id),
            {
                role: await roles.diagnose(asked.client, guild, role, self_served=self_served)
                for role, self_served in chosen
                if role
            },
        )
