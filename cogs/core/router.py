"""The one listener for every button, menu and form."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

import discord
from pydantic import TypeAdapter, ValidationError

from bot.games.contract import Refusal
from cogs.core.base import BaseCog
from cogs.core.lateness import Expired
from cogs.ui.confirm import CANCEL
from cogs.ui.controls import MALFORMED, PRESENT, handles
from cogs.ui.reply import Reply, control_of
from cogs.ui.taps import Taps

ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


@dataclass(eq=False)
class Router(BaseCog):
    taps: Taps

    @BaseCog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in ROUTED:
            return
        with suppress(Expired):
            async with self.answering(interaction) as reply:
                parts = control_of(interaction).split(":")
                try:
                    await self._route(reply, parts)
                except Refusal as refusal:
                    if refusal.reason != MALFORMED:
                        raise
                    # It may be from an earlier release, so its game must be able to go on.
                    await self._route(reply, [parts[0], PRESENT, *parts[2:3]])

    async def _route(self, reply: Reply, parts: list[str]) -> None:
        try:
            handler = self.answers.controls[":".join(parts[:2])]
            arguments = _arguments(handler.method).validate_python(parts[2:])
        except (KeyError, ValidationError):
            raise Refusal(MALFORMED) from None
        if reply.values or "values" in (reply.interaction.data or {}):
            self.taps.forget(reply.member.id)  # a menu takes aim
            await handler.method(handler.owner, reply, *arguments)
        elif handler.repeatable or not self.taps.is_second(reply.member.id):
            with self.taps.pressing(reply.member.id):
                await handler.method(handler.owner, reply, *arguments)

    @handles(CANCEL)
    async def cancel(self, reply: Reply) -> None:
        await reply.in_private(reply.tr("Cancelled. Nothing has changed."))


@cache
def _arguments(method: Callable[..., object]) -> TypeAdapter[Any]:
    hints = get_type_hints(method, include_extras=True)
    wanted = tuple(hint for name, hint in hints.items() if name not in ("reply", "return"))
    types: Any = tuple.__class_getitem__(wanted)
    return TypeAdapter(types)
