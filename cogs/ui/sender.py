"""Getting a screen to Discord: with its picture if we can, and in text if we cannot."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import discord

from bot.art.drawing import Drawing
from cogs.ui import errors
from cogs.ui.message import Message, compose
from cogs.ui.screen import Picture, Screen

log = logging.getLogger(__name__)

T = TypeVar("T")
BUSY = 8  # pictures waiting, beyond which a click is answered without one
NOT_THE_PICTURE = {
    *errors.DEAD_TOKEN,
    *errors.UNEDITABLE,
    errors.RATIONED_EDIT,
    *errors.PLACE_GONE,
    50001,
    160005,
}


class Sender:
    def __init__(self) -> None:
        self._drawer = ThreadPoolExecutor(1, "pictures")
        self._waiting = 0

    @property
    def busy(self) -> bool:
        return self._waiting >= BUSY

    async def deliver(
        self, screen: Screen, send: Callable[[Message], Awaitable[T]], *, pictures: bool
    ) -> T:
        drawing = await self._draw(screen) if pictures else None
        names = True
        while True:
            try:
                return await send(compose(screen, drawing, names=names))
            except discord.HTTPException as error:
                if error.code == errors.AUTOMOD and names:
                    names = False
                elif drawing and error.code not in NOT_THE_PICTURE and error.status != 429:
                    log.warning("Sending without the picture, after: %s", error)
                    drawing = None
                else:
                    raise

    async def _draw(self, screen: Screen) -> Drawing | None:
        picture = next((block for block in screen.blocks if isinstance(block, Picture)), None)
        if picture is None:
            return None
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._drawer, picture.draw)
        except Exception:
            log.exception("A picture could not be drawn")
            return None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._drawer.shutdown(wait=False, cancel_futures=True)
