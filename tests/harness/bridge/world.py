"""simcord's backend on the real clock, forgetting enough that a long run stays small."""

import mimetypes
from collections import OrderedDict, deque
from datetime import UTC, datetime

from simcord.backend import Backend

KEPT = 20_000  # interactions, private messages and nonces
FILES_KEPT = 500


class Latest(OrderedDict):
    def __init__(self, most):
        super().__init__()
        self.most = most

    def __setitem__(self, key, value):
        super().__setitem__(key, value)
        if len(self) > self.most:
            self.popitem(last=False)


class RealClock:
    def now(self):
        return datetime.now(UTC)


class Cdn:
    def __init__(self):
        self.base = None  # known once the bridge has its port
        self._files = Latest(FILES_KEPT)

    def store_attachment(self, attachment_id, channel_id, filename, data, description):
        url = f"{self.base}/attachments/{channel_id}/{attachment_id}/{filename}"
        self._files[url] = data
        return {
            "id": str(attachment_id),
            "filename": filename,
            "description": description,
            "size": len(data),
            "url": url,
            "proxy_url": url,
            "content_type": mimetypes.guess_type(filename)[0] or "application/octet-stream",
        }

    def get(self, url):
        return self._files.get(url)


class World(Backend):
    def __init__(self):
        self._count = 0
        super().__init__(clock=RealClock())
        self.cdn = Cdn()
        self.http_requests = deque(maxlen=0)
        self.transcript = deque(maxlen=0)
        self.interactions = Latest(KEPT)
        self.interaction_tokens = Latest(KEPT)
        self._private = deque()

    def _allocate_at(self, milliseconds):
        self._count += 1
        return milliseconds << 22 | self._count % (1 << 22)

    def commit_message(self, message, **options):
        if message.is_ephemeral:
            self._private.append((message.channel_id, message.id))
            if len(self._private) > KEPT:
                channel_id, message_id = self._private.popleft()
                self.messages.get(channel_id, {}).pop(message_id, None)
        return super().commit_message(message, **options)
