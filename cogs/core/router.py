"""The one listener for every button, menu and form."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any, get_type_hints

import discord
from pydantic import TypeAdapter, ValidationError

from bot.games.contract import Refusal
from cogs.core.base import BaseCog
from cogs.core.lateness import Expired
from cogs.ui.confirm import CANCEL
from cogs.ui.controls import MALFORMED, handles
from cogs.ui.reply import Reply
from cogs.ui.taps import SecondTap

ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Router(BaseCog):
    @BaseCog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in ROUTED:
            return
        with suppress(Expired):
            async with self.answering(interaction) as reply:
                await self._route(reply, (interaction.custom_id or "").split(":"))

    async def _route(self, reply: Reply, parts: list[str]) -> None:
        try:
            owner, method = self.services.controls[":".join(parts[:2])]
            arguments = _arguments(method, len(parts) - 2).validate_python(parts[2:])
        except (KeyError, ValidationError):
            raise Refusal(MALFORMED) from None
        taps, member_id = self.services.taps, reply.member.id
        if reply.values or "values" in (reply.interaction.data or {}):
            taps.chose_from_menu(member_id)
            await method(owner, reply, *arguments)
            return
        reply.second_tap = taps.is_second(member_id)
        with suppress(SecondTap), taps.pressing(member_id):
            await method(owner, reply, *arguments)

    @handles(CANCEL)
    async def cancel(self, reply: Reply) -> None:
        await reply.in_private(reply.tr("Cancelled. Nothing has changed."))


@lru_cache(maxsize=512)
def _arguments(method: Callable[..., object], given: int) -> TypeAdapter[Any]:
    """An argument with a default may be missing, as it is from an earlier release's buttons."""
    hints = get_type_hints(method, include_extras=True)
    _self, _reply, *parameters = inspect.signature(method).parameters.values()
    names = [p.name for n, p in enumerate(parameters) if n < given or p.default is p.empty]
    types: Any = tuple.__class_getitem__(tuple(hints[name] for name in names))
    return TypeAdapter(types)
