"""The demo's server, with its members, channels and roles, and its members' private chats."""

from dataclasses import dataclass

import discord
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel, Overwrite
from simcord.enums import OverwriteType

from bot.demo.simulation.interactions import Member
from bot.demo.simulation.world import World

# Saved games name their server, channel and members by id. Ids are handed out from this one on,
# in the order in which `Guild.build` makes things, so anything new goes at its end.
FIRST_ID = 1456074443980800000
NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight")
IN_GROUP = 4  # the first members share a group DM


@dataclass(frozen=True)
class Guild:
    world: World
    id: int
    members: list[Member]  # the first owns the server

    @classmethod
    def build(cls, world: World) -> "Guild":
        world.bot_user.name = "questbot"
        users = [world.make_user(f"Player {number}") for number in NUMBERS[:4]]
        guild = world.create_guild("questbot demo", owner_id=users[0].id)
        tabletop = world.create_channel(guild.id, "tabletop")
        users += [world.make_user(f"Player {number}") for number in NUMBERS[4:]]
        world.create_channel(guild.id, "tavern")
        denied = Overwrite(guild.id, OverwriteType.ROLE, deny=discord.Permissions.attach_files.flag)
        world.create_channel(guild.id, "no-pictures", overwrites=[denied])
        world.create_thread(tabletop.id, "side-table", users[0].id, broadcast=False)
        rights = discord.Permissions.manage_events.flag
        organisers = world.create_role(guild.id, "Organisers", permissions=rights)
        world.create_role(guild.id, "Game night", mentionable=True)
        world.create_role(guild.id, "Champion")
        for user in users[1:]:
            world.add_member(guild.id, user.id, roles=[organisers.id] * (user is users[-1]))
        for user in users:
            world.get_dm_channel(user.id)
        world.chats.add_group("Friends", [user.id for user in users[:IN_GROUP]])
        world.fixed_ids = None
        return cls(world, guild.id, [Member(user.id, guild.id, user.name) for user in users])

    def channels(self, member: Member) -> list[Channel]:
        """Those that the member can see, each followed by its threads."""
        world = self.world
        ours = [each for each in world.channels.values() if each.guild_id == self.id]
        seen = [each for each in ours if channel_accessible(world, each.id, member.id)]
        return sorted(seen, key=lambda each: (each.permission_channel_id(), each.id))

    def channels_and_chats(self, member: Member) -> list[Channel]:
        return [*self.channels(member), *self.world.chats.of(member.id)]

    def number(self, user_id: int) -> int | None:
        """As in the member's name. The bot has none."""
        return next((n for n, each in enumerate(self.members, 1) if each.id == user_id), None)

    def people(self) -> dict[int, str]:
        return {member.id: member.name for member in self.members}

    def roles(self) -> dict[int, str]:
        roles = self.world.guilds[self.id].roles.values()
        return {role.id: role.name for role in roles if role.id != self.id}

    def roles_of(self, member: Member) -> dict[int, str]:
        held = self.world.guilds[self.id].members[member.id].role_ids
        return {each: name for each, name in self.roles().items() if each in held}

    def permissions(self, member: Member) -> discord.Permissions:
        return discord.Permissions(self.world.compute_permissions(self.id, member.id))

    def places(self, member: Member, kinds: list[int] | None = None) -> dict[int, str]:
        channels = self.channels(member)
        return {each.id: each.name or "" for each in channels if not kinds or each.type in kinds}
