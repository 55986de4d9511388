"""What simcord lacks: group DMs, and an app that a member has added to their own account."""

from typing import Any

import discord
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.backend.models import Channel, Interaction

Json = dict[str, Any]

GROUP_DM = 3
IN_SERVERS, ON_ACCOUNTS = 0, 1  # where an application is installed
SERVER, BOTS_DM, OTHER_CHAT = 0, 1, 2  # where a command is used
FOLLOW_UPS = 5  # for each interaction, where only a member has the app
NEW_MESSAGE = (4, 5)  # the first responses that make one
EPHEMERAL = discord.MessageFlags.ephemeral.flag
APP_PERMISSIONS = discord.Permissions(
    attach_files=True, embed_links=True, mention_everyone=True, use_external_emojis=True
)


class Chats:
    """Every member counts as having added the app."""

    def __init__(self, backend: Backend) -> None:
        self.servers_without_app: set[int] = set()
        self.closed_dms: set[int] = set()  # of members whom the bot may not write to
        self.private_follow_ups = False  # Discord does not say whether they are so in DMs
        self._backend = backend

    def add_group(self, name: str, member_ids: list[int]) -> Channel:
        group = self._backend.create_channel(None, name, type=GROUP_DM)
        group.recipient_ids = list(member_ids)
        return group

    def of(self, member_id: int) -> list[Channel]:
        """The member's DM with the bot, and their groups."""
        chats = (each for each in self._backend.channels.values() if each.guild_id is None)
        return [each for each in chats if member_id in each.recipient_ids]

    def commands(self, member_id: int, channel_id: int) -> list[Json]:
        """Those that Discord would offer the member there."""
        backend, channel = self._backend, self._backend.channels[channel_id]
        if not self._brought_along(channel):
            return backend.visible_commands(user_id=member_id, channel_id=channel_id)
        return [
            command
            for _, command in sorted(backend.commands.get(None, {}).items())
            if ON_ACCOUNTS in command["integration_types"]
            and _context(channel) in command["contexts"]
        ]

    def complete(self, payload: Json) -> None:
        """Say in an interaction's payload where it comes from, and who has installed the app."""
        backend = self._backend
        channel = backend.channels[int(payload["channel_id"])]
        owners = {str(IN_SERVERS): str(channel.guild_id or 0)}
        if self._brought_along(channel):
            # A press is authorised by whoever called up the message.
            called_up = payload.get("message", {}).get("interaction_metadata")
            owners = {str(ON_ACCOUNTS): (called_up or payload.get("member", payload))["user"]["id"]}
        payload |= {"context": _context(channel), "authorizing_integration_owners": owners}
        if channel.guild_id is None or self._brought_along(channel):
            payload["app_permissions"] = str(APP_PERMISSIONS.value)
        if channel.type == GROUP_DM:
            users = [
                serializers.user_payload(backend.users[each]) for each in channel.recipient_ids
            ]
            payload["channel"] = {"id": str(channel.id), "type": GROUP_DM, "recipients": users}

    def admit(self, method: str, path: str, body: Any) -> None:
        """Refuse a request as Discord would, or make its message private."""
        backend = self._backend
        match path.strip("/").split("/"):
            case ["channels", number, *_] if channel := backend.channels.get(int(number)):
                if self._brought_along(channel):
                    raise BackendError(403, 50001, "Missing Access")
                if method == "POST" and self.closed_dms & set(channel.recipient_ids):
                    raise BackendError(403, 50007, "Cannot send messages to this user")
            case ["interactions", _, token, "callback"] if record := self._record(token):
                if body["type"] in NEW_MESSAGE and self._may_not_post(record):
                    _make_private(body.setdefault("data", {}))
            case ["webhooks", _, token] if method == "POST" and (record := self._record(token)):
                brought = self._brought_along(backend.channels[record.channel_id])
                if brought and len(record.followup_ids) >= FOLLOW_UPS:
                    raise BackendError(400, 40094, "This interaction has had all its follow-ups")
                if self._may_not_post(record) or (self.private_follow_ups and not record.guild_id):
                    _make_private(body)

    def _record(self, token: str) -> Interaction | None:
        record = self._backend.interactions.get(self._backend.interaction_tokens.get(token, 0))
        return record if record and record.channel_id in self._backend.channels else None

    def _brought_along(self, channel: Channel) -> bool:
        return channel.type == GROUP_DM or channel.guild_id in self.servers_without_app

    def _may_not_post(self, record: Interaction) -> bool:
        if record.guild_id is None or record.guild_id not in self.servers_without_app:
            return False
        where = record.guild_id, record.user_id, record.channel_id
        has = discord.Permissions(self._backend.compute_permissions(*where))
        return not (has.send_messages and has.use_external_apps)


def _context(channel: Channel) -> int:
    if channel.guild_id is not None:
        return SERVER
    return OTHER_CHAT if channel.type == GROUP_DM else BOTS_DM


def _make_private(message: Json) -> None:
    message["flags"] = int(message.get("flags") or 0) | EPHEMERAL
