"""What one member's page is told: messages, modals and the state of the server."""

from contextlib import suppress
from datetime import datetime
from io import BytesIO
from urllib.parse import quote

import discord
from PIL import Image, UnidentifiedImageError
from simcord.backend.models import Message
from simcord.enums import SELECT_TYPES, ComponentType, MessageType

from bot.demo.demo import Demo
from bot.demo.simulation.chats import GROUP_DM
from bot.demo.simulation.interactions import Member
from bot.demo.simulation.world import Json
from bot.demo.web.languages import LANGUAGES
from bot.demo.web.markdown import Names, to_html

MESSAGES_SHOWN = 100  # when a channel is opened
CHATS = {1: "dm", GROUP_DM: "group"}  # by a channel's type


class Views:
    """Ids go as text, since they are too large for JavaScript's numbers."""

    def __init__(self, demo: Demo, member: Member) -> None:
        self._demo = demo
        self._guild = demo.guild
        self._member = member

    def server(self) -> Json:
        demo, games = self._demo, self._demo.games.values()
        members = [
            {
                "number": number,
                "name": member.name,
                "me": member == self._member,
                "about": self._about(member),
                "awaitedIn": sorted({str(g.channel_id) for g in games if member.id in g.awaited}),
            }
            for number, member in enumerate(self._guild.members, 1)
        ]
        channels = [
            {
                "id": str(channel.id),
                "name": channel.name or demo.world.bot_user.name,
                "chat": CHATS.get(channel.type),
                "unread": channel.id in demo.unread,
                "thread": channel.is_thread,
                "closed": bool(channel.thread_metadata and channel.thread_metadata.archived),
                "games": sum(game.channel_id == channel.id for game in games),
            }
            for channel in self._guild.channels_and_chats(self._member)
        ]
        return {
            "members": members,
            "channels": channels,
            "now": demo.simulation.clock.time(),
            "busyWith": demo.busy_with,
            "languages": LANGUAGES,
            "locales": {
                "member": demo.world.locale(self._member.id),
                "server": demo.world.guilds[self._guild.id].preferred_locale,
            },
        }

    def history(self, channel_id: int) -> list[Json]:
        messages = self._demo.world.messages[channel_id].values()
        visible = [message for message in messages if message.visible_to(self._member.id)]
        return [self.message(message) for message in visible[-MESSAGES_SHOWN:]]

    def message(self, message: Message) -> Json:
        world, origin = self._demo.world, message.interaction_metadata or {}
        content, components = message.content, message.components
        if message.type == MessageType.THREAD_CREATED and message.system_metadata:
            content = f"Started a thread: <#{message.system_metadata.channel_id}>"
        if not message.flags & discord.MessageFlags.components_v2.flag:
            components = [*_as_components(content, message.attachments), *components]
        roles = self._guild.roles_of(self._member)
        author = world.users[message.author_id]
        return {
            "id": str(message.id),
            "author": author.name,
            "member": self._guild.number(author.id),
            "at": datetime.fromisoformat(message.timestamp).timestamp(),
            "command": origin.get("name")
            and f"{origin['user']['username']} used /{origin['name']}",
            "private": message.is_ephemeral,
            "thinking": bool(message.flags & discord.MessageFlags.loading.flag),
            "pingsMe": self._member.id in message.ping_user_ids
            or any(role in roles for role in message.ping_role_ids),
            "components": [self._component(each, message) for each in components],
        }

    def modal(self, modal: Json) -> Json:
        return {**modal, "components": [self._component(each) for each in modal["components"]]}

    def options(self, menu: Json) -> list[Json]:
        """A menu's own, or the members, roles or channels that it picks from."""
        guild = self._guild
        match menu["type"]:
            case ComponentType.USER_SELECT:
                names = guild.people()
            case ComponentType.ROLE_SELECT:
                names = guild.roles()
            case ComponentType.MENTIONABLE_SELECT:
                names = guild.people() | guild.roles()
            case ComponentType.CHANNEL_SELECT:
                places = guild.places(self._member, menu.get("channel_types"))
                names = {each: f"#{name}" for each, name in places.items()}
            case _:
                return list(menu["options"])
        chosen = {int(each["id"]) for each in menu.get("default_values") or ()}
        return [
            {"label": name, "value": str(each), "default": each in chosen}
            for each, name in names.items()
        ]

    def _about(self, member: Member) -> list[str]:
        rights = self._guild.permissions(member)
        roles = [f"@{name}" for name in self._guild.roles_of(member).values()]
        locale = self._demo.world.locales.get(member.id)
        notes = [*roles, LANGUAGES[locale]] if locale else roles
        if rights.manage_guild:
            return ["Manages the server", *notes]
        return ["Manages events", *notes] if rights.manage_events else notes

    def _component(self, component: Json, message: Message | None = None) -> Json:
        view = dict(component)
        if component["type"] == ComponentType.TEXT_DISPLAY:
            view["html"] = to_html(view.pop("content"), self._names())
        elif component["type"] in SELECT_TYPES:
            view["options"] = self.options(component)
        for key in view.keys() & {"component", "accessory"}:
            view[key] = self._component(view[key], message)
        if "components" in view:
            view["components"] = [self._component(each, message) for each in view["components"]]
        if message:
            for key in view.keys() & {"media", "file"}:
                view[key] = self._file(view[key], message)
            if "items" in view:
                view["items"] = [
                    {**item, "media": self._file(item["media"], message)} for item in view["items"]
                ]
        return view

    def _file(self, media: Json, message: Message) -> Json:
        """With a picture's size, so that nothing moves when it loads."""
        file = next((each for each in message.attachments if each["url"] == media["url"]), None)
        if file is None:  # somewhere on the web, which the demo never fetches
            return {}
        number = self._guild.number(self._member.id)
        path = f"{number}/{message.channel_id}/{message.id}/{file['id']}"
        view = {"url": f"/files/{path}/{quote(file['filename'], safe='')}"}
        view |= {"name": file["filename"], "size": file["size"]}
        if file["content_type"].startswith("image/"):
            data = self._demo.archive.file(message, file["url"]) or b""
            with suppress(UnidentifiedImageError), Image.open(BytesIO(data)) as picture:
                return {**view, "width": picture.width, "height": picture.height}
        return view

    def _names(self) -> Names:
        users = {user.id: user.name for user in self._demo.world.users.values()}
        kinds = {"@": users, "@&": self._guild.roles(), "#": self._guild.places(self._member)}
        return {f"{sign}{each}": name for sign in kinds for each, name in kinds[sign].items()}


def _as_components(content: str, attachments: list[Json]) -> list[Json]:
    """A plain message's text and files, so that the page has one way to draw things."""
    parts: list[Json] = [{"type": ComponentType.TEXT_DISPLAY, "content": content}] * bool(content)
    for file in attachments:
        if file["content_type"].startswith("image/"):
            item = {"media": file, "description": file["description"]}
            parts.append({"type": ComponentType.MEDIA_GALLERY, "items": [item]})
        else:
            parts.append({"type": ComponentType.FILE, "file": file})
    return parts
