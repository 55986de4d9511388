"""Logging that keeps secrets: the token, and the cards of a running game."""

import logging
import re
import traceback
from collections.abc import Iterable
from types import TracebackType

from bot.games.contract import Refusal

# The message of one of these tends to quote a value, which may be a card in someone's hand.
QUOTING = (LookupError, ValueError, Refusal)
# A network error can quote its address, where an interaction's token opens a private hand.
TOKEN_IN_ADDRESS = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")
OWN = ("bot", "cogs")

ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class DiscreetFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have left its own wording here
        return self.hide_secrets(super().format(record))

    def hide_secrets(self, line: str) -> str:
        for secret in self._secrets:
            line = line.replace(secret, "[hidden]")
        return TOKEN_IN_ADDRESS.sub(r"\1[hidden]", line)

    def formatException(self, ei: ExcInfo) -> str:  # noqa: N802
        _, error, trace = ei
        words = "" if isinstance(error, QUOTING) else f": {error}"
        return f"{''.join(traceback.format_tb(trace))}{type(error).__name__}{words}"


def configure(level: str, secrets: Iterable[str] = ()) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(secrets))
    # Below INFO, libraries log whole requests and queries.
    least = max(logging.INFO, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=least, handlers=[handler], force=True)
    for name in OWN:
        logging.getLogger(name).setLevel(level)
