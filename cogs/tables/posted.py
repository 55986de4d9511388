"""Which messages a game has in its channel."""

from pydantic import BaseModel

from bot.storage import games
from bot.storage.database import Database


class Notice(BaseModel):
    about: str
    message_id: int


class Posted(BaseModel):
    message_id: int | None = None
    chapter: int = 0
    notices: dict[int, Notice] = {}  # by seat

    @classmethod
    async def load(cls, database: Database, game_id: int) -> "Posted":
        body = await games.board(database, game_id)
        return cls.model_validate_json(body) if body else cls()

    async def save(self, database: Database, game_id: int) -> None:
        async with database.transaction() as tx:
            await games.save_board(tx, game_id, self.model_dump_json())
