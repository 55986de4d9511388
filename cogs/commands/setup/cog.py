"""The /setup command, and what its menus change."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import get_args
from zoneinfo import ZoneInfo

import discord
from babel import Locale
from discord import app_commands

from bot.decks.library import DeckLibrary
from bot.games.contract import Refusal
from bot.i18n import LANGUAGES, phrase
from bot.jobs.scheduler import Scheduler
from bot.matches.details import Pace
from bot.servers import zones
from bot.servers.server_settings import UNSET, GameDefaults, ServerSettings, SettingsStore
from cogs.commands.setup import screens, zone_screens
from cogs.commands.setup.erase import erase_button
from cogs.commands.setup.survey import Survey, Surveyor
from cogs.core.base import BaseCog
from cogs.delivery import permissions
from cogs.presenting.presenter import Presenters
from cogs.roles import roles
from cogs.ui.controls import MALFORMED, Number, handles, picked_ids
from cogs.ui.refusals import explained
from cogs.ui.reply import Reply
from cogs.ui.screen import OPTIONS, row, screen

LONGEST_CITY = 60
FIELDS = {  # what each page's Reset clears
    "channels": ("game_channels",),
    "daily": ("daily_channel", "daily_hour"),
    "threads": ("always_thread",),
    "seasons": ("season", "season_channel", "champion_role"),
    "pings": ("ping_role",),
    "language": ("language",),
}


@dataclass(eq=False)
class Setup(BaseCog):
    client: discord.Client
    presenters: Presenters
    library: DeckLibrary
    settings: SettingsStore
    scheduler: Scheduler
    surveyor: Surveyor

    @app_commands.command(description="Channels, the daily post, seasons and more (Manage Server)")
    @app_commands.guild_only()
    @app_commands.default_permissions(manage_guild=True)
    async def setup(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as reply:
            await self.on_show(reply)

    @BaseCog.listener("on_shard_ready")
    async def drop_forums(self, shard: int) -> None:
        """Stored settings can name a forum for a season's end, where nothing could be posted."""
        settings = self.settings
        for guild in self.client.guilds:
            if guild.shard_id == shard and _is_forum(guild, settings.of(guild.id).season_channel):
                await settings.change(guild.id, lambda s: s.but(season_channel=s.daily_channel))

    @handles("setup:show", repeatable=True)
    async def on_show(self, reply: Reply) -> None:
        reply.require("manage_guild")
        if reply.interaction.client.get_guild(reply.place.guild_id):
            await reply.in_private(screens.overview(reply.tr, await self._survey(reply)))
        else:  # it has no settings, but it may have data
            words = explained(reply.tr, _not_a_member(reply))
            await reply.in_private(screen(words, row(erase_button(reply.tr))))

    @handles("setup:open")
    async def on_open(self, reply: Reply) -> None:
        await self._show(reply, _one_of(reply, [*screens.TOPICS, *self.presenters]))

    @handles("setup:reset")
    async def on_reset(self, reply: Reply, topic: str) -> None:
        if topic == "zone":
            await self._set_zone(reply, "UTC")
        elif topic in FIELDS:
            await self._set(reply, topic, **{name: getattr(UNSET, name) for name in FIELDS[topic]})
        else:
            await self._set_default(reply, topic, **dict(GameDefaults()))

    @handles("setup:channels")
    async def on_channels(self, reply: Reply) -> None:
        await self._set(reply, "channels", game_channels=_channels(reply, OPTIONS))

    @handles("setup:daily")
    async def on_daily(self, reply: Reply) -> None:
        await self._set(reply, "daily", daily_channel=_place_to_post(reply))

    @handles("setup:hour")
    async def on_hour(self, reply: Reply) -> None:
        await self._set(reply, "daily", daily_hour=_one_of(reply, [str(n) for n in range(24)]))

    @handles("setup:ask", repeatable=True)
    async def on_ask(self, reply: Reply) -> None:
        tr = reply.tr
        reply.require("manage_guild")
        label = tr("Your country, a large city, EST or UTC+2")
        await reply.ask_for_text("setup:city", tr("Time zone"), label, LONGEST_CITY)

    @handles("setup:city")
    async def on_city(self, reply: Reply) -> None:
        _guild(reply)
        typed = "".join(reply.values)[:LONGEST_CITY]
        locale, now = (
            Locale.parse(reply.interaction.locale.value, sep="-"),
            self.scheduler.clock(),
        )
        found, sure = await asyncio.to_thread(zones.search, typed, locale, now)
        if sure:
            await self._set_zone(reply, found[0])
        elif found:
            await reply.in_private(zone_screens.choices(reply.tr, found, now))
        else:
            await reply.in_private(zone_screens.unknown(reply.tr, typed))

    @handles("setup:zone")
    async def on_zone(self, reply: Reply) -> None:
        if not await asyncio.to_thread(zones.is_known, zone := "".join(reply.values)):
            raise Refusal(MALFORMED)
        await self._set_zone(reply, zone)

    @handles("setup:threads")
    async def on_threads(self, reply: Reply) -> None:
        await self._set(reply, "threads", always_thread=_one_of(reply, ("0", "1")))

    @handles("setup:season")
    async def on_season(self, reply: Reply) -> None:
        length, place = _one_of(reply, screens.LENGTHS), _home(reply)
        here = None if _is_forum(_guild(reply), place) else place

        def edit(old: ServerSettings) -> ServerSettings:
            # A season that ends by itself should not end in silence.
            usual = None if length == "manual" else old.daily_channel or here
            return old.but(season=length, season_channel=old.season_channel or usual)

        await self._change(reply, "seasons", edit)

    @handles("setup:announce")
    async def on_announce(self, reply: Reply) -> None:
        await self._set(reply, "seasons", season_channel=_place_to_post(reply))

    @handles("setup:champions")
    async def on_champions(self, reply: Reply) -> None:
        taken = self.settings.of(reply.place.guild_id).ping_role
        await self._set(reply, "seasons", champion_role=_role(reply, taken, self_served=False))

    @handles("setup:pings")
    async def on_pings(self, reply: Reply) -> None:
        taken = self.settings.of(reply.place.guild_id).champion_role
        await self._set(reply, "pings", ping_role=_role(reply, taken, self_served=True))

    @handles("setup:language")
    async def on_language(self, reply: Reply) -> None:
        await self._set(reply, "language", language=_one_of(reply, LANGUAGES))

    @handles("setup:rules")
    async def on_rules(self, reply: Reply, game: str) -> None:
        presenter = self.presenters.get(game)
        rules = _one_of(reply, presenter.book.rule_sets if presenter else ())
        await self._set_default(reply, game, rules=rules)

    @handles("setup:pace")
    async def on_pace(self, reply: Reply, game: str) -> None:
        await self._set_default(reply, game, pace=_one_of(reply, get_args(Pace)))

    @handles("setup:deck")
    async def on_deck(self, reply: Reply, game: str, _menu: Number) -> None:
        offers = await self.library.offers(reply.place.guild_id, game)
        offer = next((each for each in offers if [each.deck_hash] == reply.values), None)
        if offer is None:
            raise Refusal("That deck is no longer on offer in this server.")
        await self._set_default(reply, game, deck=None if offer.source == "default" else offer.name)

    async def _set(self, reply: Reply, topic: str, **changes: object) -> None:
        await self._change(reply, topic, lambda old: old.but(**changes))

    async def _set_zone(self, reply: Reply, zone: str) -> None:
        def edit(old: ServerSettings) -> ServerSettings:
            now = self.scheduler.clock()
            return old.but(calendar=old.calendar.moved_to(ZoneInfo(zone), now))

        await self._change(reply, "zone", edit)

    async def _set_default(self, reply: Reply, game: str, **changes: object) -> None:
        if game not in self.presenters:
            raise Refusal(MALFORMED)

        def edit(old: ServerSettings) -> ServerSettings:
            own = old.defaults_of(game).model_copy(update=changes)
            return old.but(defaults={**old.defaults, game: own})

        await self._change(reply, game, edit)

    async def _change(
        self, reply: Reply, topic: str, edit: Callable[[ServerSettings], ServerSettings]
    ) -> None:
        def with_language(old: ServerSettings) -> ServerSettings:
            new = edit(old)
            channels = {new.daily_channel, new.season_channel} - {None}
            if channels - {old.daily_channel, old.season_channel}:
                return new.but(posts_language=reply.tr.language)
            return new if channels else new.but(posts_language=None)

        await self.settings.change(_guild(reply).id, with_language)
        reply.saved = True
        self.scheduler.look()
        await self._show(reply, topic)

    async def _show(self, reply: Reply, topic: str) -> None:
        await reply.in_private(screens.page(reply.tr, await self._survey(reply), topic))

    async def _survey(self, reply: Reply) -> Survey:
        return await self.surveyor.survey(reply.interaction, _guild(reply), _home(reply))


def _guild(reply: Reply) -> discord.Guild:
    """The server, for a member who may manage it."""
    reply.require("manage_guild")
    if (guild := reply.interaction.client.get_guild(reply.place.guild_id)) is None:
        raise _not_a_member(reply)
    return guild


def _not_a_member(reply: Reply) -> Refusal:
    words = phrase("This server has my commands, but I am not a member of it.")
    return permissions.with_invitation(reply, words)


def _home(reply: Reply) -> int:
    """This channel, or this thread's parent."""
    return getattr(reply.interaction.channel, "parent_id", reply.place.channel_id)


def _one_of(reply: Reply, allowed: Collection[str]) -> str:
    if len(reply.values) != 1 or reply.values[0] not in allowed:
        raise Refusal(MALFORMED)
    return reply.values[0]


def _channels(reply: Reply, most: int) -> list[int]:
    guild, ids = _guild(reply), picked_ids(reply, most)
    if not all(map(guild.get_channel, ids)):
        raise Refusal("That is not one of this server's channels any more.")
    return ids


def _place_to_post(reply: Reply) -> int | None:
    chosen = next(iter(_channels(reply, 1)), None)
    if _is_forum(_guild(reply), chosen):  # the menu offers none
        raise Refusal(MALFORMED)
    return chosen


def _is_forum(guild: discord.Guild, channel_id: int | None) -> bool:
    """A forum takes no messages of its own."""
    return isinstance(guild.get_channel(channel_id or 0), discord.ForumChannel)


def _role(reply: Reply, taken: int | None, *, self_served: bool) -> int | None:
    guild, ids, manager = _guild(reply), picked_ids(reply, 1), reply.interaction.user
    if not ids:
        return None
    if (role := guild.get_role(ids[0])) is None:
        raise Refusal("That role has been deleted.")
    if unfit := roles.why_unfit(role, self_served=self_served):
        raise Refusal(unfit)
    if role.id == taken:
        raise Refusal("Anyone can take the role for pings, so champions need a different one.")
    # Or Manage Server would be a way to get any role that is below the bot's.
    may_give = isinstance(manager, discord.Member) and role < manager.top_role
    if manager.id != guild.owner_id and not (
        may_give and reply.interaction.permissions.manage_roles
    ):
        raise Refusal(
            "Choose a role that you could give yourself: that takes Manage Roles, "
            "and a role of your own above it."
        )
    return role.id
