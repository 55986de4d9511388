"""What members send, and the answers that they get."""

import asyncio
import time
from typing import NamedTuple

from simcord import interactions
from simcord.backend import serializers

from tests.harness import limits
from tests.harness.bridge.world import KEPT, Latest
from tests.harness.shown import Shown

COMMAND, COMPONENT = 2, 3
USER, ATTACHMENT = 6, 11


class Member(NamedTuple):
    id: int
    guild_id: int
    name: str


class Answer:
    """It goes on filling in after it is returned. A time is None until that has happened."""

    def __init__(self, record):
        self.record = record
        self.sent_at = time.perf_counter()
        self.answered_at = None  # the first response, which may only defer
        self.shown_at = None  # the first thing to read: a reply, or the clicked message changed
        self.messages = []
        self._shown = asyncio.Event()

    @property
    def message(self):
        return self.messages[0] if self.messages else None

    async def shown(self, within=30):
        """Raises TimeoutError if there is nothing to read by then."""
        async with asyncio.timeout(within):
            await self._shown.wait()
        return self

    def show(self, message):
        if all(each.id != message.id for each in self.messages):
            self.messages.append(Shown(message))
        self.shown_at = self.shown_at or time.perf_counter()
        self._shown.set()


class Interactions:
    def __init__(self, world, deadline):
        self._world = world
        self._deadline = deadline
        self._answers = Latest(KEPT)  # by token
        self._deferred = Latest(KEPT)  # by the clicked message, which any route may then edit

    def slash(self, member, channel, command, options):
        name, *path = command.split()
        root = self._world.find_command(name, member.guild_id)
        assert root, f"/{name} has not been synced"
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        declared = {option["name"]: option for option in leaf.get("options", [])}
        resolved = {}
        given = [self._option(declared[key], v, channel, resolved) for key, v in options.items()]
        data = {"id": root["id"], "name": name, "type": 1, "resolved": resolved}
        data["options"] = interactions.nest_options(root, nesting, given)
        return self._send(COMMAND, member, channel.id, data)

    def click(self, member, shown, custom_id, values):
        data = {"custom_id": custom_id, "component_type": limits.BUTTON}
        if values is not None:
            data |= {"component_type": limits.MENU, "values": values}
        return self._send(COMPONENT, member, shown.message.channel_id, data, shown.message)

    def watch(self, request, body, message):
        _, route, *rest = request.path.split("/")
        answer = self._answers.get(rest[1]) if route in ("interactions", "webhooks") else None
        if answer and route == "interactions":
            answer.answered_at = time.perf_counter()
            if answer.record.deferred and (clicked := answer.record.source_message_id):
                self._deferred[clicked] = [*self._deferred.get(clicked, [])[-50:], answer]
        if message and request.method != "GET":
            for each in filter(None, [answer, *self._deferred.pop(message.id, [])]):
                each.show(message)

    def _option(self, option, value, channel, resolved):
        world = self._world
        if option["type"] == ATTACHMENT:  # (filename, bytes)
            value = interactions.store_interaction_attachment(world, channel.id, *value, resolved)
        elif option["type"] == USER:
            guild, user, value = world.guilds[value.guild_id], world.users[value.id], str(value.id)
            member = serializers.member_payload(world, guild, guild.members[user.id])
            resolved.setdefault("users", {})[value] = serializers.user_payload(user)
            resolved.setdefault("members", {})[value] = member
        else:
            interactions.validate_option_value("", option, value)
        return {"name": option["name"], "type": option["type"], "value": value}

    def _send(self, kind, member, channel_id, data, message=None):
        world = self._world
        record, payload = interactions.base_payload(
            world,
            type=kind,
            channel_id=channel_id,
            guild_id=member.guild_id,
            user_id=member.id,
            data=data,
        )
        record.initial_response_deadline = world.iso_after(self._deadline)
        if message:
            payload["message"] = serializers.message_payload(world, message)
            record.source_message_id = message.id
        answer = self._answers[record.token] = Answer(record)
        world.emit("INTERACTION_CREATE", payload)
        return answer
