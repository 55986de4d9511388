"""Logging that keeps secrets: the token, and the cards of a running game."""

import logging
import traceback
from collections.abc import Iterable
from types import TracebackType

from bot.games.contract import Refusal

# The message of one of these tends to quote a value, which may be a card in someone's hand.
QUOTING = (LookupError, ValueError, Refusal)
# Below INFO these libraries log whole requests and queries.
TALKATIVE = ("discord", "aiosqlite", "asyncio", "PIL", "filelock")

ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left its own wording here
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return line

    def formatException(self, ei: ExcInfo) -> str:  # noqa: N802
        _, error, trace = ei
        words = "" if isinstance(error, QUOTING) else f": {error}"
        return f"{''.join(traceback.format_tb(trace))}{type(error).__name__}{words}"


def configure(level: str, secrets: Iterable[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    for name in TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.INFO, logging.getLogger().level))
