"""What the text box offers for a line so far. Each offer carries the line that it would make."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from bot.demo.demo import Refused
from bot.demo.simulation.world import Json
from bot.demo.web.commands import Command, Line, Option, matching, read_line
from bot.demo.web.languages import localized

FEW_NUMBERS = 10  # a range this short is listed, to spare a phone its keyboard
# Asks the bot, given the command, its options so far and the one in focus.
Autocomplete = Callable[[str, dict[str, Any], str], Awaitable[list[Json]]]


async def suggest(text: str, commands: list[Command], autocomplete: Autocomplete) -> Json:
    line = read_line(text, commands)
    if line is None:
        found = matching(text, commands) if text.lstrip().startswith("/") else []
        return {"items": [_item(f"/{c.name}", c.description, opening(c)) for c in found]}

    command, focus = line.command, _in_focus(line, text)
    typed = line.typed.get(focus.name, line.spare) if focus else ""
    settled = {name: words for name, words in line.typed.items() if not focus or name != focus.name}
    head = " ".join([f"/{command.name}", *(f"{name}: {words}" for name, words in settled.items())])
    items = []
    if focus:
        for name, words in await _offers(line, focus, typed, autocomplete):
            items.append(_item(name, "", f"{head} {focus.name}: {words} "))
        head += f" {focus.name}: {typed}" if typed else ""
    others = [option for option in line.unused if option != focus and not option.is_file]
    return {
        "title": f"/{command.name}",
        "about": f"{focus.name}: {focus.description}" if focus else command.description,
        "items": items,
        "options": [_item(o.name, o.description, f"{head} {o.name}: ") for o in others],
        "takesFile": any(option.is_file for option in command.options),
    }


def opening(command: Command) -> str:
    """The command, with its first required option opened."""
    needed = [each.name for each in command.options if each.required and not each.is_file]
    return f"/{command.name} " + (f"{needed[0]}: " if needed else "")


def _in_focus(line: Line, text: str) -> Option | None:
    options = [option for option in line.command.options if not option.is_file]
    if line.typed and not line.spare:
        [last] = [o for o in line.command.options if o.name == next(reversed(line.typed))]
        finished = text[-1].isspace() and last.read(line.typed[last.name]) is not None
        if last in options and (last.is_text or not finished):
            return last
    unused = [option for option in line.unused if option in options]
    return next((o for o in unused if o.required or len(options) == 1), None)


async def _offers(
    line: Line, focus: Option, typed: str, autocomplete: Autocomplete
) -> list[tuple[str, str]]:
    """Each as its label and the words to type."""
    if focus.choices is not None:
        wanted = typed.casefold().lstrip("@#")
        return [(name, name) for name in focus.choices if wanted in name.casefold()]
    if focus.spec.get("autocomplete"):
        options = {focus.key: typed}
        for option in line.command.options:
            if option != focus and line.typed.get(option.name):
                with suppress(Refused):
                    options[option.key] = option.value(line.typed[option.name])
        choices = await autocomplete(line.command.key, options, focus.key)
        return [(localized(each, "name", focus.locale), str(each["value"])) for each in choices]
    least, most = focus.spec.get("min_value"), focus.spec.get("max_value")
    if isinstance(least, int) and isinstance(most, int) and most - least < FEW_NUMBERS:
        return [(str(number), str(number)) for number in range(least, most + 1)]
    return []


def _item(label: str, detail: str, text: str) -> Json:
    return {"label": label, "detail": detail, "text": text}
