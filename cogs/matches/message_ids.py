"""Which messages a game has in its channel."""

import logging

from pydantic import BaseModel, ValidationError

from bot.hosting.match_store import MatchStore

log = logging.getLogger(__name__)


class PostedNotice(BaseModel):
    about: str
    message_id: int


class Leftover(BaseModel):
    """A message that has been replaced, and is yet to be tidied away."""

    message_id: int
    recap_of: int | None = None  # the chapter that it shrinks to. With none, it is deleted.


class MessageIds(BaseModel):
    message_id: int | None = None
    chapter: int = 0
    notices: dict[int, PostedNotice] = {}  # by seat
    leftovers: list[Leftover] = []

    def replace_board(self, message_id: int, chapter: int) -> None:
        # Discord answers a repeated request with the message that it already has.
        if self.message_id not in (None, message_id):
            recap_of = None if chapter == self.chapter else self.chapter
            self.leftovers.append(Leftover(message_id=self.message_id, recap_of=recap_of))
        self.message_id, self.chapter = message_id, chapter


class MessageIdStore:
    """What the database cannot take is remembered, or a full disk would fill the channel too."""

    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._unsaved: dict[int, MessageIds] = {}

    async def load(self, game_id: int) -> MessageIds:
        if game_id in self._unsaved:
            return self._unsaved[game_id]
        try:
            return MessageIds.model_validate_json(await self._store.message_ids(game_id) or "{}")
        except ValidationError:
            log.warning("game=%d: the list of its messages is damaged, and starts afresh", game_id)
            return MessageIds()

    def keep(self, game_id: int, ids: MessageIds) -> None:
        self._unsaved[game_id] = ids

    async def save(self, game_id: int) -> None:
        """Store whatever has been kept."""
        if ids := self._unsaved.get(game_id):
            await self._store.save_message_ids(game_id, ids.model_dump_json())
            del self._unsaved[game_id]
