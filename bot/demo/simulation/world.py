"""simcord's backend on the real clock, forgetting enough that a long run stays small."""

import mimetypes
from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from simcord.backend import Backend
from simcord.backend.models import Message

from bot.demo.simulation.chats import Chats
from bot.demo.simulation.clock import Clock

K = TypeVar("K")
V = TypeVar("V")
Json = dict[str, Any]

KEPT = 20_000  # interactions, private messages and nonces
FILES_KEPT = 500


class Latest(OrderedDict[K, V]):
    def __init__(self, most: int) -> None:
        super().__init__()
        self.most = most

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        if len(self) > self.most:
            self.popitem(last=False)


class Cdn:
    def __init__(self) -> None:
        self.base = ""  # known once the simulation has its port
        self._files = Latest[str, bytes](FILES_KEPT)

    def store_attachment(
        self, file_id: int, channel_id: int, filename: str, data: bytes, description: str | None
    ) -> Json:
        url = f"{self.base}/attachments/{channel_id}/{file_id}/{filename}"
        self._files[url] = data
        return {
            "id": str(file_id),
            "filename": filename,
            "description": description,
            "size": len(data),
            "url": url,
            "proxy_url": url,
            "content_type": mimetypes.guess_type(filename)[0] or "application/octet-stream",
        }

    def get(self, url: str) -> bytes | None:
        return self._files.get(url)


class World(Backend):
    """Ids come from the clock, except while `fixed_ids` is set."""

    def __init__(self, clock: Clock, fixed_ids: Iterator[int] | None = None) -> None:
        self.fixed_ids = fixed_ids
        self.locales: dict[int, str] = {}  # of the members who have chosen one
        self._count = 0
        self._private: deque[tuple[int, int]] = deque()
        # Told of each message that is posted, edited or deleted. The gateway omits private ones.
        self.message_listeners: list[Callable[[Message], None]] = []
        super().__init__(clock=clock)  # type: ignore[arg-type]
        self.chats = Chats(self)
        self.cdn: Cdn = Cdn()  # type: ignore[assignment]
        self.http_requests = self.transcript = deque(maxlen=0)  # type: ignore[assignment]
        self.interactions = Latest(KEPT)
        self.interaction_tokens = Latest(KEPT)

    def locale(self, user_id: int) -> str:
        return self.locales.get(user_id, "en-US")

    def set_locale(self, user_or_guild_id: int, locale: str) -> None:
        if user_or_guild_id in self.guilds:
            self.edit_guild(user_or_guild_id, {"preferred_locale": locale})
        else:
            self.locales[user_or_guild_id] = locale

    def holds(self, message: Message) -> bool:
        return message.id in self.messages.get(message.channel_id, {})

    def commit_message(self, message: Message, *, broadcast: bool = True) -> Message:
        if message.is_ephemeral:
            self._private.append((message.channel_id, message.id))
            if len(self._private) > KEPT:
                channel_id, message_id = self._private.popleft()
                self.messages.get(channel_id, {}).pop(message_id, None)
        return self._changed(super().commit_message(message, broadcast=broadcast))

    def edit_message(self, channel_id: int, message_id: int, fields: Json) -> Message:
        return self._changed(super().edit_message(channel_id, message_id, fields))

    def delete_message(self, channel_id: int, message_id: int) -> None:
        message = self.get_message(channel_id, message_id)
        super().delete_message(channel_id, message_id)
        self._changed(message)

    def _changed(self, message: Message) -> Message:
        for listener in self.message_listeners:
            listener(message)
        return message

    def _allocate_at(self, milliseconds: int) -> int:
        if self.fixed_ids:
            return next(self.fixed_ids)
        self._count += 1
        return milliseconds << 22 | self._count % (1 << 22)
