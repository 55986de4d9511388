"""`questbot doctor --online`: what only Discord can confirm. Only `--channel` writes there."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import discord

from bot.app import registration
from bot.app.client import QuestBot
from bot.app.run import CannotServe, explaining_failures
from bot.app.settings import Settings
from bot.cli.doctor_channel import Trial
from bot.cli.finding import Finding
from bot.storage import application
from bot.storage.opening import open_database
from bot.tasks.workers import Workers
from cogs.delivery.permissions import INVITED_WITH, install_link, invite_link

PATIENCE = 30  # seconds
# Where the Developer Portal's name for a permission is not discord.py's.
PORTAL_NAMES = {
    "read_messages": "View Channels",
    "send_messages_in_threads": "Send Messages in Threads",
}


async def examine(token: str, owner: int | None, channel_id: int | None) -> list[Finding]:
    findings = []
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    # The cogs need a database to describe their commands, and the real one may be in use.
    with TemporaryDirectory() as folder:
        settings = Settings(database=str(Path(folder, "empty.db")))
        async with QuestBot(settings, await open_database(settings.database), Workers()) as bot:
            await bot.add_cogs()
            try:
                async with asyncio.timeout(PATIENCE):
                    with explaining_failures():
                        await bot.http.static_login(token)  # `login` would mend the commands
                        app = await bot.application_info()
                        findings.append(Finding(True, f"Discord knows the token as {app.name}."))
                        if owner not in (None, app.id):
                            findings.append(
                                Finding(False, application.mismatch(owner or 0, app.id))
                            )
                        findings += _application(app)
                        findings.append(_commands(await registration.compare(bot, app)))
            except CannotServe as error:
                findings.append(Finding(False, str(error)))
            except TimeoutError:
                findings.append(Finding(False, "Discord did not answer. Check the network."))
            else:
                if channel_id:
                    findings += await Trial(bot, channel_id).run()
    return findings


def _application(app: discord.AppInfo) -> Iterator[Finding]:
    if app.interactions_endpoint_url:
        yield Finding(
            False,
            "Discord sends every command to an Interactions Endpoint URL, so none reaches the bot. "
            "Clear that field on the Developer Portal's General Information page.",
        )
    if app.bot_require_code_grant:
        yield Finding(
            False,
            "No invite link can add the bot. On the Developer Portal's Bot page, "
            "turn off Requires OAuth2 Code Grant.",
        )
    yield _install_link(app)
    yield _user_install(app)
    if app.approximate_guild_count:
        yield Finding(True, f"Servers that have the app: about {app.approximate_guild_count}.")
    else:
        yield Finding(True, f"The bot is in no server yet. Invite it with {invite_link(app.id)}")


def _install_link(app: discord.AppInfo) -> Finding:
    page, in_servers = "On the Developer Portal's Installation page", app.guild_integration_config
    if in_servers is None and app.user_integration_config:
        return Finding(False, f"The app cannot be added to a server. {page}, tick Guild Install.")
    link = (in_servers and in_servers.oauth2_install_params) or app.install_params
    if link is None or app.custom_install_url:
        return Finding(True, f"Discord provides no Add App link. Use {invite_link(app.id)}")
    lacking = [
        PORTAL_NAMES.get(name, name.replace("_", " ").title())
        for name, needed in INVITED_WITH & ~link.permissions
        if needed and not link.permissions.administrator
    ]
    steps = [] if "bot" in link.scopes else ["the bot scope"]
    steps += [f"the permissions {', '.join(lacking)}"] if lacking else []
    if steps:
        return Finding(
            False,
            "The Add App link does not add a bot that can keep a board up. "
            f"{page}, under Guild Install, add {' and '.join(steps)}.",
        )
    return Finding(True, "The Add App link adds the bot with the permissions that it needs.")


def _user_install(app: discord.AppInfo) -> Finding:
    if app.user_integration_config is None:
        return Finding(
            True,
            "Members can play in servers and in DMs with the bot. For group DMs and other servers "
            "too, tick User Install on the Developer Portal's Installation page, then restart.",
        )
    return Finding(
        True,
        "Members can add the app to their accounts, for group DMs and other servers, with "
        + install_link(app.id),
    )


def _commands(comparison: registration.Comparison) -> Finding:
    if not comparison.differences:
        return Finding(True, "Discord's list of commands is the same as the bot's.")
    return Finding(
        False,
        f"Discord's list of commands is not the bot's ({comparison.differences}). "
        "Start or restart the bot, which mends it, and stop any other program that uses the token.",
    )
