"""From a Screen to a Components V2 message, within Discord's limits."""

import random
from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ButtonStyle, ChannelType

from bot.art.drawing import Drawing
from cogs.ui.screen import (
    RULE,
    Block,
    Button,
    Caption,
    Download,
    Log,
    Menu,
    Option,
    Picker,
    Picture,
    Row,
    Rule,
    Screen,
)
from cogs.ui.text import clipped, length, with_names

Json = dict[str, Any]

CHARACTERS = 4000
COMPONENTS = 40
PICTURE = "picture.png"  # always the same, so that it can tell nothing
NO_MENTIONS = discord.AllowedMentions.none()
# Discord's numbers for the kinds of component.
ROW, BUTTON, MENU, TEXT, GALLERY, FILE, SEPARATOR, CONTAINER = 1, 2, 3, 10, 12, 13, 14, 17
PICKERS = {"members": 5, "roles": 6, "channels": 8, "places": 8}
PICKED = {"members": "user", "roles": "role", "channels": "channel", "places": "channel"}
CHANNELS = [ChannelType.text.value, ChannelType.news.value]
PLACES = [*CHANNELS, ChannelType.forum.value, ChannelType.voice.value]


class Layout(discord.ui.LayoutView):
    """Components that are JSON already, since building discord.py's items is slow."""

    def __init__(self, container: Json) -> None:
        super().__init__(timeout=None)
        self.container = container
        # A stopped view is not stored, so it cannot leak or time out. The router takes its clicks.
        self.stop()

    def to_components(self) -> list[Json]:
        return [self.container]

    def has_components_v2(self) -> bool:
        return True

    @property
    def texts(self) -> list[str]:
        return [each["content"] for each in self.container["components"] if each["type"] == TEXT]


class Message(NamedTuple):
    """Good for one request: Discord's files can be read only once."""

    view: Layout
    files: list[discord.File]
    mentions: discord.AllowedMentions


def compose(screen: Screen, drawing: Drawing | None, *, names: bool = True) -> Message:
    parts: list[Json] = []
    files = []
    for block in _fitted(_arranged(screen.blocks, pictured=drawing is not None)):
        match block:
            case str():
                parts.append({"type": TEXT, "content": with_names(block, shown=names)})
            case Row():
                parts.append({"type": ROW, "components": [*map(_button, block.buttons)]})
            case Menu():
                menu = _picker(block) if isinstance(block, Picker) else _select(block, names)
                parts.append({"type": ROW, "components": [menu]})
            case Rule():
                parts.append({"type": SEPARATOR})
            case Picture() if drawing:
                files.append(discord.File(BytesIO(drawing.png), PICTURE, description=drawing.alt))
                item = {"media": {"url": f"attachment://{PICTURE}"}, "description": drawing.alt}
                parts.append({"type": GALLERY, "items": [item]})
            case Download(filename, data):
                files.append(discord.File(BytesIO(data), filename))
                parts.append({"type": FILE, "file": {"url": f"attachment://{filename}"}})
    container = {"type": CONTAINER, "accent_color": screen.accent, "components": parts}
    stamp = {"id": screen.stamp} if screen.stamp else {}
    return Message(Layout(container | stamp), files, NO_MENTIONS)


def _button(button: Button) -> Json:
    return {
        "type": BUTTON,
        "style": ButtonStyle[button.style].value,
        "label": clipped(button.label, 80),
        "custom_id": button.control,
        "disabled": button.disabled,
    }


def _any_menu(menu: Menu) -> Json:
    return {
        # A client may remember ticks by this number, and must forget them at each redraw.
        "id": COMPONENTS + 1 + random.getrandbits(30),
        "custom_id": menu.control,
        "placeholder": clipped(menu.placeholder, 150),
        "min_values": menu.least,
        "required": menu.least > 0,
    }


def _select(menu: Menu, names: bool) -> Json:
    options = [_option(option, names) for option in menu.options]
    most = min(menu.most, len(options))
    return _any_menu(menu) | {"type": MENU, "options": options, "max_values": most}


def _option(option: Option, names: bool) -> Json:
    label = clipped(with_names(option.label, shown=names), 100)
    shape = {"label": label, "value": option.value, "default": option.chosen}
    if option.description:
        shape["description"] = clipped(with_names(option.description, shown=names), 100)
    return shape


def _picker(picker: Picker) -> Json:
    shape = _any_menu(picker) | {"type": PICKERS[picker.of], "max_values": picker.most}
    if picker.chosen:
        shape["default_values"] = [
            {"id": each, "type": PICKED[picker.of]} for each in picker.chosen
        ]
    if PICKED[picker.of] == "channel":
        shape["channel_types"] = PLACES if picker.of == "places" else CHANNELS
    return shape


def _arranged(blocks: Sequence[Block], *, pictured: bool) -> list[Block]:
    """Captions become text. Rules go where they divide nothing, or if there is no room for them."""
    needed = 1 + sum(
        1 + len(block.buttons) if isinstance(block, Row) else 1 + isinstance(block, Menu)
        for block in blocks
    )
    arranged: list[Block] = []
    for block in blocks:
        if isinstance(block, Caption):
            arranged += filter(None, [block.brief if pictured else block.text])
        elif isinstance(block, Log) and pictured and block.brief is not None:
            arranged += filter(None, [block.brief])
        elif block != RULE or (needed <= COMPONENTS and arranged and arranged[-1] != RULE):
            arranged.append(block)
    return arranged


def _fitted(blocks: Sequence[Block]) -> list[Block]:
    """Logs become text. They shrink first, and then the longest text is cut."""
    room = CHARACTERS - sum(length(block) for block in blocks if isinstance(block, str))
    room //= max(1, sum(isinstance(block, Log) for block in blocks))
    fitted = [_tail(block, room) if isinstance(block, Log) else block for block in blocks]
    texts = {place: block for place, block in enumerate(fitted) if isinstance(block, str)}
    while (excess := sum(map(length, texts.values())) - CHARACTERS) > 0:
        place, longest = max(texts.items(), key=lambda text: length(text[1]))
        room = max(length(longest) - excess, length(longest) // 2)
        fitted[place] = texts[place] = clipped(longest, room)
    return [block for block in fitted if block]


def _tail(log: Log, room: int) -> str:
    whole = "\n".join(log.lines)
    if length(whole) <= room:
        return whole
    kept: list[str] = []
    room -= length(log.overflow)
    for line in reversed(log.lines):
        room -= length(line) + 1
        if room < 0:
            break
        kept.append(line)
    return "\n".join([log.overflow, *reversed(kept)])
