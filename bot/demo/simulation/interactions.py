"""What members send, and the answers that they get."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from simcord import interactions
from simcord.backend import serializers
from simcord.backend.models import Interaction, Message
from simcord.enums import ComponentType, InteractionType, OptionType

from bot.demo.simulation.rest import Request
from bot.demo.simulation.world import KEPT, Json, Latest, World

ENTITIES = (OptionType.USER, OptionType.CHANNEL, OptionType.ROLE, OptionType.MENTIONABLE)


class Member(NamedTuple):
    id: int
    guild_id: int
    name: str


class Answer:
    """It goes on filling in after it is returned. A time is None until that has happened."""

    def __init__(self, record: Interaction) -> None:
        self.record = record
        self.sent_at = time.perf_counter()
        self.answered_at: float | None = None  # the first response, which may only defer
        self.shown_at: float | None = None  # a reply, or a change to the clicked message
        self.messages: list[Message] = []
        self.answered = asyncio.Event()
        self.shown = asyncio.Event()
        self.on_show: Callable[[Message], None] | None = None  # told once of each message

    def show(self, message: Message) -> None:
        if all(each.id != message.id for each in self.messages):
            self.messages.append(message)
            if self.on_show:
                self.on_show(message)
        self.shown_at = self.shown_at or time.perf_counter()
        self.shown.set()


class Interactions:
    """An option's value is text, a number or a flag; the id of a member, channel or role; or a
    file as (name, bytes)."""

    def __init__(self, world: World, deadline: float) -> None:
        self.deadline = deadline  # seconds allowed for a first response
        self._world = world
        self._answers = Latest[str, Answer](KEPT)  # by token
        # By the clicked message, which any route may then edit.
        self._deferred = Latest[int, list[Answer]](KEPT)

    def slash(
        self, member: Member, channel_id: int, command: str, options: Mapping[str, Any]
    ) -> Answer:
        data = self.command_data(member, channel_id, command, options)
        answer = self._send(InteractionType.APPLICATION_COMMAND, member, channel_id, data)
        answer.record.command_name = command  # whole, as a reply's heading shows it
        return answer

    def autocomplete(
        self, member: Member, channel_id: int, command: str, options: Mapping[str, Any], focus: str
    ) -> Answer:
        """The option in focus holds whatever has been typed for it."""
        data = self.command_data(member, channel_id, command, options, focus)
        kind = InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE
        return self._send(kind, member, channel_id, data)

    def click(
        self,
        member: Member,
        message: Message,
        custom_id: str,
        values: Sequence[str] | None = None,
        menu_type: int = ComponentType.STRING_SELECT,
    ) -> Answer:
        data: Json = {"custom_id": custom_id, "component_type": ComponentType.BUTTON}
        if values is not None:
            data |= {"component_type": menu_type, "values": values}
            if menu_type != ComponentType.STRING_SELECT:
                data["resolved"] = self._resolved(member, [int(value) for value in values])
        kind = InteractionType.MESSAGE_COMPONENT
        return self._send(kind, member, message.channel_id, data, message)

    def submit(self, member: Member, opener: Interaction, fields: Mapping[str, Any]) -> Answer:
        """Send the modal that answered `opener`. `fields` are by custom id."""
        assert opener.modal
        entities: list[int] = []

        def filled(part: Json) -> Json:
            reply: Json = {key: part[key] for key in ("type", "id", "custom_id") if key in part}
            if "component" in part:
                reply["component"] = filled(part["component"])
            elif "components" in part:
                reply["components"] = [filled(each) for each in part["components"]]
            elif part["type"] == ComponentType.TEXT_INPUT:
                reply["value"] = fields.get(part["custom_id"], "")
            elif part["type"] == ComponentType.CHECKBOX:
                reply["value"] = fields.get(part["custom_id"], False)
            elif part["type"] == ComponentType.RADIO_GROUP:
                reply["value"] = next(iter(fields.get(part["custom_id"], [])), None)
            elif "custom_id" in part:
                reply["values"] = fields.get(part["custom_id"], [])
                if "options" not in part:
                    entities.extend(map(int, reply["values"]))
            return reply

        data = {
            "custom_id": opener.modal["custom_id"],
            "components": [filled(each) for each in opener.modal["components"]],
            "resolved": self._resolved(member, entities),
        }
        source = self._world.messages[opener.channel_id].get(opener.source_message_id or 0)
        return self._send(InteractionType.MODAL_SUBMIT, member, opener.channel_id, data, source)

    def watch(self, request: Request, _body: object, message: Message | None) -> None:
        _, route, *rest = request.path.split("/")
        answer = self._answers.get(rest[1]) if route in ("interactions", "webhooks") else None
        if answer and route == "interactions":
            answer.answered_at = time.perf_counter()
            answer.answered.set()
            if answer.record.deferred and (clicked := answer.record.source_message_id):
                self._deferred[clicked] = [*self._deferred.get(clicked, [])[-50:], answer]
        if message and request.method != "GET":
            for each in filter(None, [answer, *self._deferred.pop(message.id, [])]):
                each.show(message)

    def command_data(
        self,
        member: Member,
        channel_id: int,
        command: str,
        options: Mapping[str, Any],
        focus: str | None = None,
    ) -> Json:
        name, *path = command.split()
        root = self._world.find_command(name, member.guild_id)
        assert root, f"/{name} has not been synced"
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        declared = {option["name"]: option for option in leaf.get("options", [])}
        entities = [value for key, value in options.items() if declared[key]["type"] in ENTITIES]
        resolved, given = self._resolved(member, entities), []
        for key, value in options.items():
            option = {"name": key, "type": declared[key]["type"], "value": value}
            if key == focus:
                option["focused"] = True
            elif option["type"] == OptionType.ATTACHMENT:
                filename, content = value
                option["value"] = interactions.store_interaction_attachment(
                    self._world, channel_id, filename, content, resolved
                )
            elif option["type"] in ENTITIES:
                option["value"] = str(value)
            else:
                interactions.validate_option_value(command, declared[key], value)
            given.append(option)
        nested = interactions.nest_options(root, nesting, given)
        return {"id": root["id"], "name": name, "type": 1, "resolved": resolved, "options": nested}

    def _resolved(self, member: Member, ids: Sequence[int]) -> Json:
        world, guild = self._world, self._world.guilds[member.guild_id]
        resolved: Json = {}
        for each in ids:
            found: Json
            if each in guild.roles:
                found = {"roles": serializers.role_payload(guild.roles[each])}
            elif each in world.channels:
                allowed = str(world.compute_permissions(guild.id, member.id, each))
                channel = serializers.channel_payload(world, world.channels[each])
                found = {"channels": {**channel, "permissions": allowed}}
            else:
                found = {"users": serializers.user_payload(world.users[each])}
                if each in guild.members:
                    found["members"] = serializers.member_payload(world, guild, guild.members[each])
            for kind, payload in found.items():
                resolved.setdefault(kind, {})[str(each)] = payload
        return resolved

    def _send(
        self, kind: int, member: Member, channel_id: int, data: Json, message: Message | None = None
    ) -> Answer:
        world = self._world
        guild_id = world.channels[channel_id].guild_id
        record, payload = interactions.base_payload(
            world,
            type=kind,
            channel_id=channel_id,
            guild_id=guild_id,
            user_id=member.id,
            data=data,
        )
        record.initial_response_deadline = world.iso_after(self.deadline)
        payload["locale"] = world.locale(member.id)
        if guild_id:
            payload["guild_locale"] = world.guilds[guild_id].preferred_locale
        if message:
            payload["message"] = serializers.message_payload(world, message)
            record.source_message_id = message.id
        world.chats.complete(payload)
        answer = self._answers[record.token] = Answer(record)
        world.emit("INTERACTION_CREATE", payload)
        return answer
