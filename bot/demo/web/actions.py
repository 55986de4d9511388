"""What one member does in one channel."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from simcord.backend.models import Interaction, Message
from simcord.components import walk_components
from simcord.enums import SELECT_TYPES, ComponentType

from bot.demo.demo import DEADLINE, Demo, Refused
from bot.demo.simulation.interactions import Answer, Member
from bot.demo.simulation.world import Json
from bot.demo.web import requests
from bot.demo.web.commands import Command, commands_for, hint, read_line
from bot.demo.web.suggestions import suggest
from bot.demo.web.views import Views


class Actions:
    def __init__(self, demo: Demo, member: Member, channel_id: int) -> None:
        self._demo = demo
        self._member = member
        self._channel_id = channel_id
        self._interactions = demo.simulation.interactions
        self._views = Views(demo, member)
        self._modal_opener: Interaction | None = None

    async def do(self, request: requests.Request, on_show: Callable[[Message], None]) -> Json:
        """Gives the reply for the page. `on_show` hears of each message that answers it."""
        demo = self._demo
        match request:
            case requests.Skip():
                return {"seconds": await demo.skip(request.to)}
            case requests.Restart():
                await demo.restart_bot()
            case requests.SetLanguage():
                whose = self._member.id if request.of == "member" else demo.guild.id
                demo.set_locale(whose, request.locale)
            case requests.Suggest():
                return await suggest(request.text, self._commands(), self._autocomplete)
            case requests.Dismiss():
                if (message := self._message(request.message)).is_ephemeral:
                    demo.world.delete_message(self._channel_id, message.id)
            case requests.NewThread():
                here = demo.world.channels[self._channel_id]
                if here.guild_id is None:
                    raise Refused("A thread needs one of the server's channels. Open one first.")
                parent = here.permission_channel_id()
                thread = demo.world.create_thread(parent, request.name, self._member.id)
                return {"channel": str(thread.id)}
            case _:
                await demo.until_steady()
                return await self._interact(request, on_show)
        return {}

    async def _interact(
        self,
        request: requests.Send | requests.Press | requests.Submit,
        on_show: Callable[[Message], None],
    ) -> Json:
        match request:
            case requests.Send():
                answer = self._send(request)
            case requests.Press():
                answer = self._press(request)
            case requests.Submit():
                answer = self._submit(request)
        answer.on_show = on_show
        if not await _answered(answer):
            raise Refused("The bot did not respond.")
        if answer.record.loading:  # "thinking" is shown at once, as the answer to come
            on_show(self._message(answer.record.message_id or 0))
        if answer.record.modal is None:
            return {}
        self._modal_opener = answer.record
        return {"modal": self._views.modal(answer.record.modal)}

    def _send(self, request: requests.Send) -> Answer:
        commands = self._commands()
        line = read_line(request.text, commands)
        if line is None:
            raise Refused(hint(request.text, commands))
        values, command = line.values(), line.command
        for option in command.options:
            if option.is_file and request.file:
                if len(request.file.data) > requests.LARGEST_FILE:
                    raise Refused(f"A file may be {requests.LARGEST_FILE >> 20} MiB at most.")
                values[option.key] = (request.file.name, request.file.data)
            elif option.required and option.key not in values:
                raise Refused(f"/{command.name} needs its {option.name} option.")
        return self._interactions.slash(self._member, self._channel_id, command.key, values)

    def _press(self, request: requests.Press) -> Answer:
        # A control that an edit has just taken away is still sent on, and the bot answers it.
        message, kind = self._message(request.message), ComponentType.STRING_SELECT
        for control in walk_components(message.components):
            if control.get("custom_id") == request.control and control["type"] in SELECT_TYPES:
                kind = control["type"]
                self._check_picks(control, request.values or [])
        return self._interactions.click(
            self._member, message, request.control, request.values, kind
        )

    def _submit(self, request: requests.Submit) -> Answer:
        opener = self._modal_opener
        if opener is None or opener.modal is None:
            raise Refused("That form has closed. Open it again.")
        for control in walk_components(opener.modal["components"]):
            picks = request.fields.get(control.get("custom_id", ""))
            if control["type"] in SELECT_TYPES and isinstance(picks, list):
                self._check_picks(control, picks)
        self._modal_opener = None
        return self._interactions.submit(self._member, opener, request.fields)

    def _check_picks(self, menu: Json, values: list[str]) -> None:
        offered = {option["value"] for option in self._views.options(menu)}
        if menu["type"] != ComponentType.STRING_SELECT and not offered.issuperset(values):
            raise Refused("One of those is no longer in the menu.")

    async def _autocomplete(self, command: str, options: dict[str, Any], focus: str) -> list[Json]:
        await self._demo.until_steady()
        member, channel_id = self._member, self._channel_id
        answer = self._interactions.autocomplete(member, channel_id, command, options, focus)
        await _answered(answer)
        return answer.record.autocomplete_choices or []

    def _commands(self) -> list[Command]:
        return commands_for(self._demo.guild, self._member, self._channel_id)

    def _message(self, message_id: int) -> Message:
        message = self._demo.world.messages.get(self._channel_id, {}).get(message_id)
        if message is None or not message.visible_to(self._member.id):
            raise Refused("That message is gone.")
        return message


async def _answered(answer: Answer) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(answer.answered.wait(), DEADLINE)
    return answer.answered.is_set()
