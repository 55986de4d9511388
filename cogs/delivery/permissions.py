"""What the bot needs in a channel, checked before a game depends on it."""

from typing import cast

import discord

from bot.games.contract import Refusal
from bot.i18n import Phrase, phrase
from cogs.ui import errors
from cogs.ui.refusals import LinkedRefusal, explained
from cogs.ui.reply import Reply

INVITED_WITH = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    manage_roles=True,
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_WITH)


def install_link(application_id: int) -> str:
    """It adds the app to a member's own account."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def with_invitation(reply: Reply, lack: Phrase) -> Refusal:
    words = phrase("{lack} Someone with Manage Server can mend that with this link:", lack=lack)
    return _inviting(reply, words)


def _inviting(reply: Reply, words: Phrase) -> Refusal:
    link = invite_link(reply.interaction.application_id)
    return LinkedRefusal(words, f"[{reply.tr('Add me to a server')}](<{link}>)")


def needs_a_server(reply: Reply) -> Refusal:
    words = phrase(
        "A game for several members needs me in a server, where I can keep the clocks and say "
        "whose move it is. Someone with Manage Server can invite me to theirs with this link:"
    )
    return _inviting(reply, words)


async def cannot_post(reply: Reply) -> Refusal | None:
    """Why the bot could not post here by itself."""
    interaction = reply.interaction
    has, channel = interaction.app_permissions, interaction.channel
    if reply.place.home.is_chat:
        return needs_a_server(reply)
    if interaction.client.get_guild(reply.place.guild_id) is None:
        words = phrase(
            "This server has my commands, but I am not a member of it, so I cannot keep a "
            "board up by myself. Someone with Manage Server can invite me with this link:"
        )
        return _inviting(reply, words)
    needed = [(phrase("View Channel"), has.view_channel)]
    if not isinstance(channel, discord.Thread):
        needed += [(phrase("Send Messages"), has.send_messages)]
    elif channel.locked:
        return Refusal("This thread is locked, so I cannot post in it. A moderator can unlock it.")
    else:
        needed += [(phrase("Send Messages in Threads"), has.send_messages_in_threads)]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed += [(phrase("Connect"), has.connect)]
    if missing := [name for name, granted in needed if not granted]:
        return Refusal("I need {missing} in this channel to keep a board up.", missing=missing)
    private = isinstance(channel, discord.Thread) and channel.is_private()
    if private and not has.manage_threads and await _is_outside(cast("discord.Thread", channel)):
        return Refusal(
            "I am not in this private thread, so I cannot keep a board up. "
            "Add me to the thread by mentioning me in it, then try again."
        )
    return None


async def _is_outside(thread: discord.Thread) -> bool:
    """Permissions do not show it, so Discord has to be asked."""
    try:
        await thread.fetch_member(thread.guild.me.id)
    except (discord.Forbidden, discord.NotFound):
        return True
    except errors.FAILURES:
        pass
    return False


async def require_posting(reply: Reply) -> None:
    """For a table, whose clocks and notices need the channel."""
    if problem := await cannot_post(reply):
        raise problem


async def mention_shortfalls(reply: Reply) -> None:
    """For a game that can go on regardless."""
    problem = None if reply.place.home.is_chat else await cannot_post(reply)
    told = [explained(reply.tr, problem)] if problem else []
    if not reply.pictures:
        told += [reply.tr("I lack Attach Files in this channel, so this game goes on in text.")]
    if told:
        await reply.private("\n".join(told))
