"""The one listener for every button and menu."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, get_type_hints

import discord
from pydantic import TypeAdapter, ValidationError

from bot.games.contract import Refusal
from cogs.core.base import BaseCog
from cogs.ui.confirm import CANCEL
from cogs.ui.controls import MALFORMED, handles
from cogs.ui.reply import Reply
from cogs.ui.taps import SecondTap


class Router(BaseCog):
    @BaseCog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        async with self.answering(interaction) as reply:
            parts = (interaction.custom_id or "").split(":")
            try:
                owner, method = self.services.controls[":".join(parts[:2])]
                arguments = _arguments(method).validate_python(parts[2:])
            except (KeyError, ValidationError):
                raise Refusal(MALFORMED) from None
            taps, member_id = self.services.taps, reply.member.id
            if "values" in (interaction.data or {}):
                taps.chose_from_menu(member_id)
                await method(owner, reply, *arguments)
                return
            reply.second_tap = taps.is_second(member_id)
            with suppress(SecondTap), taps.pressing(member_id):
                await method(owner, reply, *arguments)

    @handles(CANCEL)
    async def cancel(self, reply: Reply) -> None:
        await reply.in_private(reply.tr("Cancelled. Nothing has changed."))


@cache
def _arguments(method: Callable[..., object]) -> TypeAdapter[Any]:
    hints = get_type_hints(method, include_extras=True)
    _self, _reply, *names = inspect.signature(method).parameters
    types: Any = tuple.__class_getitem__(tuple(hints[name] for name in names))
    return TypeAdapter(types)
