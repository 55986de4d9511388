"""Chats of each kind, which Ann and Ben are in."""

import discord

KINDS = ["dm", "group", "server"]


async def chat(server, kind, **permissions):
    """`server` is a channel of one that lacks the app, and `muted` one that allows no such apps."""
    ann, ben = server.members[:2]
    if kind == "dm":
        return server.dm(ann)
    if kind == "group":
        return server.add_group(ann, ben)
    guild = await server.add_server_without_app(ann, ben)
    everyone = server.env.backend.guilds[guild.id].roles[guild.id]
    everyone.permissions |= discord.Permissions(**permissions).value
    return await server.add_channel("general", guild=guild, use_external_apps=kind != "muted")
