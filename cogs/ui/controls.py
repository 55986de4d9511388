"""Buttons and menus are named `scope:verb:argument:...`, which is all that a click needs.

No view object has to be alive for one to work, so they all outlive a restart.
"""

import inspect
from collections.abc import Awaitable, Callable
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, get_type_hints

from pydantic import Field, TypeAdapter, ValidationError

from bot.games.contract import Refusal
from cogs.ui.reply import Reply

GameId = Annotated[int, Field(ge=0, lt=2**63)]
Number = Annotated[int, Field(ge=0, le=1_000_000)]

F = TypeVar("F", bound=Callable[..., Awaitable[None]])

MALFORMED = "That control is not one that I know. Use the command again for a fresh one."


def control(name: str, *arguments: object) -> str:
    return ":".join([name, *map(str, arguments)])


def handles(name: str) -> Callable[[F], F]:
    """Mark a cog's method as a control's handler. Its annotations check the arguments."""

    def mark(method: F) -> F:
        method.__dict__["control"] = name
        return method

    return mark


class _Route(NamedTuple):
    handler: Callable[..., Awaitable[None]]
    arguments: TypeAdapter[Any]


class Router:
    def __init__(self) -> None:
        self._routes: dict[str, _Route] = {}

    def add(self, cog: object) -> None:
        for attribute, method in inspect.getmembers(type(cog), inspect.isfunction):
            if name := method.__dict__.get("control"):
                self._routes[name] = _Route(getattr(cog, attribute), _arguments(method))

    async def dispatch(self, reply: Reply, custom_id: str) -> None:
        parts = custom_id.split(":")
        try:
            route = self._routes[":".join(parts[:2])]
            arguments = route.arguments.validate_python(parts[2:])
        except (KeyError, ValidationError):
            raise Refusal(MALFORMED) from None
        await route.handler(reply, *arguments)


@cache
def _arguments(method: Callable[..., object]) -> TypeAdapter[Any]:
    hints = get_type_hints(method, include_extras=True)
    _self, _reply, *names = inspect.signature(method).parameters
    types: Any = tuple.__class_getitem__(tuple(hints[name] for name in names))
    return TypeAdapter(types)


def one_number(reply: Reply) -> int:
    """The single choice in a menu whose values are numbers."""
    try:
        return _ONE_NUMBER.validate_python(reply.values)[0]
    except ValidationError:
        raise Refusal(MALFORMED) from None


_ONE_NUMBER = TypeAdapter(tuple[Number])
