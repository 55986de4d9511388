"""Buttons and menus are named `scope:verb:argument:...`, which is all that a click needs.

No view object has to be alive for one to work, so they all outlive a restart.
"""

from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from bot.games.contract import Refusal
from bot.i18n import mark
from cogs.ui.reply import Reply

GameId = Annotated[int, Field(ge=0, lt=2**63)]
Number = Annotated[int, Field(ge=0, le=1_000_000)]

F = TypeVar("F", bound=Callable[..., Awaitable[None]])

MALFORMED = mark("That control is not one that I know. Use the command again for a fresh one.")


def control(name: str, *arguments: object) -> str:
    return ":".join([name, *map(str, arguments)])


def handles(name: str) -> Callable[[F], F]:
    """Mark a method as a control's handler. Its annotations check the arguments."""

    def marked(method: F) -> F:
        method.__dict__["control"] = name
        return method

    return marked


def one_number(reply: Reply) -> int:
    """The single choice in a menu whose values are numbers."""
    try:
        return _ONE_NUMBER.validate_python(reply.values)[0]
    except ValidationError:
        raise Refusal(MALFORMED) from None


def picked_ids(reply: Reply, most: int) -> list[int]:
    """The members, roles or channels that were chosen in a Picker."""
    try:
        return list(dict.fromkeys(_IDS.validate_python(reply.values)))[:most]
    except ValidationError:
        raise Refusal(MALFORMED) from None


_ONE_NUMBER = TypeAdapter(tuple[Number])
_IDS = TypeAdapter(list[GameId])
