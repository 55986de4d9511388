"""From a Screen to a Components V2 message, within Discord's limits."""

import random
from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

import discord
from discord import ui

from bot.art.drawing import Drawing
from cogs.ui.screen import (
    RULE,
    Block,
    Caption,
    Download,
    Log,
    Menu,
    Picker,
    Picture,
    Row,
    Rule,
    Screen,
)
from cogs.ui.text import clipped, length, with_names

CHARACTERS = 4000
COMPONENTS = 40
PICTURE = "picture.png"  # always the same, so that it can tell nothing


class Message(NamedTuple):
    """Good for one request: Discord's files can be read only once."""

    view: ui.LayoutView
    files: list[discord.File]
    mentions: discord.AllowedMentions


def compose(screen: Screen, drawing: Drawing | None, *, names: bool = True) -> Message:
    container: ui.Container[ui.LayoutView] = ui.Container(
        accent_colour=screen.accent, id=screen.stamp
    )
    files = []
    for block in _fitted(_arranged(screen.blocks, pictured=drawing is not None)):
        match block:
            case str():
                container.add_item(ui.TextDisplay(with_names(block, shown=names)))
            case Rule():
                container.add_item(ui.Separator())
            case Picture() if drawing:
                files.append(discord.File(BytesIO(drawing.png), PICTURE, description=drawing.alt))
                item = discord.MediaGalleryItem(f"attachment://{PICTURE}", description=drawing.alt)
                container.add_item(ui.MediaGallery(item))
            case Download(filename, data):
                files.append(discord.File(BytesIO(data), filename))
                container.add_item(ui.File(f"attachment://{filename}"))
            case Row():
                container.add_item(_buttons(block))
            case Picker():
                container.add_item(_picker(block))
            case Menu():
                container.add_item(_select(block, names))
    view = ui.LayoutView(timeout=None)
    view.add_item(container)
    # A stopped view is never stored, so it cannot leak or time out. The router takes its clicks.
    view.stop()
    return Message(view, files, discord.AllowedMentions.none())


def _buttons(row: Row) -> ui.ActionRow[ui.LayoutView]:
    return ui.ActionRow(
        *(
            ui.Button(
                label=clipped(button.label, 80),
                custom_id=button.control,
                style=discord.ButtonStyle[button.style],
                disabled=button.disabled,
            )
            for button in row.buttons
        )
    )


def _select(menu: Menu, names: bool) -> ui.ActionRow[ui.LayoutView]:
    options = [
        discord.SelectOption(
            label=clipped(with_names(option.label, shown=names), 100),
            value=option.value,
            description=clipped(with_names(option.description, shown=names), 100) or None,
            default=option.chosen,
        )
        for option in menu.options
    ]
    return ui.ActionRow(
        ui.Select(
            # A client may remember ticks by this number, and must forget them at each redraw.
            id=random.randrange(COMPONENTS + 1, 2**31),
            custom_id=menu.control,
            placeholder=clipped(menu.placeholder, 150),
            options=options,
            min_values=menu.least,
            required=menu.least > 0,
            max_values=min(menu.most, len(options)),
        )
    )


def _picker(picker: Picker) -> ui.ActionRow[ui.LayoutView]:
    shape: dict[str, Any] = {
        "id": random.randrange(COMPONENTS + 1, 2**31),
        "custom_id": picker.control,
        "placeholder": clipped(picker.placeholder, 150),
        "min_values": picker.least,
        "max_values": picker.most,
        "required": picker.least > 0,
        "default_values": [discord.Object(each) for each in picker.chosen],
    }
    if picker.of in ("members", "roles"):
        return ui.ActionRow((ui.UserSelect if picker.of == "members" else ui.RoleSelect)(**shape))
    kinds = [discord.ChannelType.text, discord.ChannelType.news]
    if picker.of == "places":
        kinds += [discord.ChannelType.forum, discord.ChannelType.voice]
    return ui.ActionRow(ui.ChannelSelect(channel_types=kinds, **shape))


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
