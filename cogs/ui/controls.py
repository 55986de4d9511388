"""Buttons and menus are named `scope:verb:argument:...`, which is all that a click needs.

No view object has to be alive for one to work, so they all outlive a restart.
"""

import inspect
from collections.abc import Awaitable, Callable
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError

from bot.games.contract import Refusal
from bot.i18n import mark
from cogs.ui.reply import Reply

GameId = Annotated[int, Field(ge=0, lt=2**63)]
Number = Annotated[int, Field(ge=0, le=1_000_000)]

F = TypeVar("F", bound=Callable[..., Awaitable[None]])

PRESENT = "present"  # the verb that shows a game as it stands, for a control that is not understood
NOT_UNDERSTOOD = mark("That control is not one that I know. This is how things stand now.")
MALFORMED = mark("That control is not one that I know. Use the command again for a fresh one.")


def control(name: str, *arguments: object) -> str:
    return ":".join([name, *map(str, arguments)])


def handles(name: str, *, repeatable: bool = False) -> Callable[[F], F]:
    """Mark a method as a control's handler. Its annotations check the arguments.

    A second tap is ignored, unless the control is `repeatable`: one that only shows or drafts.
    """

    def marked(method: F) -> F:
        method.__dict__["control"] = name, repeatable
        return method

    return marked


class Handler(NamedTuple):
    owner: object
    method: Callable[..., Awaitable[None]]
    repeatable: bool


class Controls(dict[str, Handler]):
    """Every handler, by `scope:verb`."""

    def add(self, owner: object, prefix: str = "") -> None:
        for _, method in inspect.getmembers(type(owner), inspect.isfunction):
            if "control" in method.__dict__:
                name, repeatable = method.__dict__["control"]
                self[prefix + name] = Handler(owner, method, repeatable)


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
