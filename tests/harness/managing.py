"""Using /setup, and the menus whose options Discord supplies."""

import discord
from simcord import ChannelHandle, interactions
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite

from tests.harness.limits import PICKERS, walk

MODAL_SUBMIT = 5


def manager(server):
    """One whose role is above those made afterwards."""
    return server.add_member("Max", manage_guild=True, manage_roles=True)


def add_role(server, name, **options):
    backend = server.env.backend
    role = server.guild.create_role(name, **{"permissions": discord.Permissions.none(), **options})
    backend.edit_role(server.guild.id, role.id, {"position": 0})
    return role


def holders(server, role):
    members = server.env.backend.guilds[server.guild.id].members
    return {each for each, member in members.items() if role.id in member.role_ids}


async def take_from_bot(server, *names):
    """As in a server that invited it before it asked for these."""
    backend, guild = server.env.backend, server.env.backend.guilds[server.guild.id]
    lost = discord.Permissions(**dict.fromkeys(names, True)).value
    for role_id in (guild.id, *guild.members[backend.bot_user.id].role_ids):
        kept = guild.roles[role_id].permissions & ~lost
        backend.edit_role(guild.id, role_id, {"permissions": kept})
    await server.env.settle()


async def overwrite(server, channel, role, **permissions):
    allow, deny = discord.PermissionOverwrite(**permissions).pair()
    server.env.backend.set_overwrite(channel.id, Overwrite(role.id, 0, allow.value, deny.value))
    await server.env.settle()


async def require_two_factor(server, *, owner_has_it):
    """Discord then lets a bot manage roles only if its owner's account has it."""
    backend = server.env.backend

    def refuse(*_):
        raise BackendError(403, 60003, "Two factor is required for this operation")

    vars(backend).pop("require_role_assignable", None)
    if not owner_has_it:
        backend.require_role_assignable = refuse
    guild = serializers.guild_create_payload(backend, backend.guilds[server.guild.id])
    backend.emit("GUILD_UPDATE", {**guild, "mfa_level": 1})
    await server.env.settle()


async def add_forum(server):
    """With a post in it."""
    forum = server.guild.create_forum_channel("forum")
    post = server.env.backend.create_thread(forum.id, "a post", server.members[0].id)
    await server.env.settle()
    return forum, ChannelHandle(server.env, server.guild, post)


async def open_page(server, member, title, channel=None):
    overview = await server.slash(member, "setup", channel=channel)
    return await server.choose(member, overview, "Change", title)


async def pick(server, member, shown, placeholder, *picked):
    [menu] = [
        each
        for each in walk(shown.message.components)
        if each["type"] in PICKERS and each["placeholder"].startswith(placeholder)
    ]
    assert menu["min_values"] <= len(picked) <= menu["max_values"]
    return await server.click(member, shown, menu["custom_id"], [str(each.id) for each in picked])


async def type_city(server, member, shown, city, button="Find your time zone"):
    asked = server.send_click(member, shown, shown.button(button)["custom_id"])
    await server.env.settle()
    field = {"type": 18, "component": {"type": 4, "custom_id": "text", "value": city}}
    backend = server.env.backend
    record, payload = interactions.base_payload(
        backend,
        type=MODAL_SUBMIT,
        channel_id=shown.message.channel_id,
        guild_id=member.guild.id,
        user_id=member.id,
        data={"custom_id": asked.modal["custom_id"], "components": [field]},
    )
    payload["message"] = dict(serializers.message_payload(backend, shown.message))
    record.source_message_id = shown.id
    backend.emit("INTERACTION_CREATE", payload)
    await server.env.settle()
    return server._answered(record)


async def set_zone(server, member, city):
    return await type_city(server, member, await open_page(server, member, "Time zone"), city)


async def post_daily(server, member, hour="09:00", channel=None):
    page = await server.choose(member, await open_page(server, member, "Daily"), "The hour", hour)
    return await pick(server, member, page, "Post in", channel or server.channel)


async def set_ping_role(server, member):
    role = add_role(server, "Players", mentionable=True)
    await server.env.settle()
    await pick(server, member, await open_page(server, member, "Pings"), "A role", role)
    return role
