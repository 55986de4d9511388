"""Keeping Discord's list of commands the same as the bot's."""

import asyncio
import logging
from typing import Any, NamedTuple

import discord
from discord.ext import commands
from discord.http import Route

from bot.tasks.background import Background

log = logging.getLogger(__name__)

PATIENCE = 10  # seconds for which the start waits for Discord to take the commands

Json = dict[str, Any]

# Discord makes this command for an app that has Activities, and refuses a list without it (50240).
ENTRY_POINT = 4
IN_SERVERS, ON_ACCOUNTS = 0, 1  # where an application is installed
SERVER, BOTS_DM, OTHER_CHAT = 0, 1, 2  # where a command is used
# What the bot decides about a command, an option or a choice. Discord adds fields of its own.
FIELDS = frozenset({
    "type", "name", "name_localizations", "description", "description_localizations", "options",
    "default_member_permissions", "contexts", "integration_types", "nsfw", "required", "choices",
    "value", "autocomplete", "channel_types", "min_value", "max_value", "min_length", "max_length",
})  # fmt: skip


class Comparison(NamedTuple):
    wanted: list[Json]  # the whole list that Discord should have
    missing: list[str]
    changed: list[str]
    unknown: list[str]

    @property
    def differences(self) -> str:
        """Empty if there are none."""
        kinds = {"missing": self.missing, "different": self.changed, "not ours": self.unknown}
        return "; ".join(f"{kind}: /{', /'.join(names)}" for kind, names in kinds.items() if names)


async def compare(bot: commands.AutoShardedBot, app: discord.AppInfo) -> Comparison:
    route = Route("GET", "/applications/{application_id}/commands", application_id=app.id)
    listed: list[Json] = await bot.http.request(route, params={"with_localizations": "true"})
    tree, described = bot.tree, []
    for command in tree.get_commands():
        payload = (
            await command.get_translated_payload(tree, tree.translator)
            if tree.translator
            else command.to_dict(tree)
        )
        if where := _where(app, server_only=command.guild_only):
            described.append(payload | where)
    ours = {(each["name"], each["type"]): _essence(each) for each in described}
    theirs = {(c["name"], c["type"]): _essence(c) for c in listed if c["type"] != ENTRY_POINT}
    return Comparison(
        wanted=[*described, *(each for each in listed if each["type"] == ENTRY_POINT)],
        missing=[key[0] for key in ours if key not in theirs],
        changed=[key[0] for key in ours if key in theirs and ours[key] != theirs[key]],
        unknown=[key[0] for key in theirs if key not in ours],
    )


def _where(app: discord.AppInfo, *, server_only: bool) -> Json:
    """Discord refuses a command for a kind of install that the application has not switched on."""
    on_accounts = app.user_integration_config is not None
    in_servers = app.guild_integration_config is not None or not on_accounts
    if server_only:
        return {"integration_types": [IN_SERVERS], "contexts": [SERVER]} if in_servers else {}
    return {
        "integration_types": [IN_SERVERS] * in_servers + [ON_ACCOUNTS] * on_accounts,
        "contexts": [SERVER, BOTS_DM] + [OTHER_CHAT] * on_accounts,
    }


async def register(
    bot: commands.AutoShardedBot, app: discord.AppInfo, background: Background
) -> None:
    """A refusal stops the start. A rate limit does not: the bot plays while it is sat out."""
    syncing = asyncio.create_task(_sync(bot, app))
    try:
        await asyncio.wait([syncing], timeout=PATIENCE)
    except asyncio.CancelledError:
        syncing.cancel()
        raise
    if syncing.done():
        return syncing.result()
    log.warning("Discord is slow to take the commands. The bot plays meanwhile.")
    return background.keep(syncing)


async def _sync(bot: commands.AutoShardedBot, app: discord.AppInfo) -> None:
    """Only if need be: Discord rations this, and a bot that keeps restarting would run out."""
    comparison = await compare(bot, app)
    if comparison.differences:
        await bot.http.bulk_upsert_global_commands(app.id, comparison.wanted)
        log.info("Synced the commands (%s)", comparison.differences)


def _essence(described: Json) -> Json:
    """Discord leaves out what is false or empty, and gives permissions back as text."""
    kept = {
        field: value
        for field, value in described.items()
        if field in FIELDS and value is not False and value not in (None, "", [], {})
    }
    for field in kept.keys() & {"options", "choices"}:
        kept[field] = [_essence(each) for each in kept[field]]
    for field in kept.keys() & {"contexts", "integration_types"}:
        kept[field] = sorted(kept[field])
    for field in kept.keys() & {"default_member_permissions"}:
        kept[field] = int(kept[field])
    return kept
