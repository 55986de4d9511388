"""What a message shows, as a value that can be compared."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from bot.art.drawing import Drawing

Style = Literal["primary", "secondary", "success", "danger"]

ROW = 5  # buttons
OPTIONS = 25  # in a menu
STAMP = "#"  # parts a button's control from the stamp of its message


@dataclass(frozen=True)
class Button:
    label: str
    control: str
    style: Style = "secondary"
    disabled: bool = False


@dataclass(frozen=True)
class Row:
    buttons: tuple[Button, ...]


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Menu:
    control: str
    placeholder: str
    options: tuple[Option, ...]
    least: int = 1
    most: int = 1


@dataclass(frozen=True)
class Picker(Menu):
    """A menu whose options Discord supplies. "places" are all channels that can hold a game."""

    of: Literal["members", "roles", "channels", "places"] = "members"
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True)
class Log:
    """Lines, oldest first. If the message is too long, the oldest give way to `overflow`."""

    lines: tuple[str, ...]
    overflow: str
    brief: str | None = None  # what stands for it beside a picture


@dataclass(frozen=True)
class Picture:
    """Drawn only when sent. It shows nothing that the captions do not, so it is never compared."""

    draw: Callable[[], Drawing] = field(compare=False)
    aspect: float = field(default=0.8, compare=False)  # its height over its width


@dataclass(frozen=True)
class Caption:
    """Words for a screen that has no picture. Beside one, they shrink to `brief`."""

    text: str
    brief: str = ""


@dataclass(frozen=True)
class Rule:
    """A line between sections."""


@dataclass(frozen=True)
class Download:
    filename: str
    data: bytes


RULE = Rule()

Block = str | Caption | Log | Rule | Picture | Download | Row | Menu


@dataclass(frozen=True)
class Screen:
    blocks: tuple[Block, ...]
    accent: int | None = None
    stamp: int | None = None  # an unseen number, by which the message can be found again
    interlude: bool = False  # it stands before any open decision, and has none of its controls

    def under(self, remark: str) -> "Screen":
        return replace(self, blocks=(remark, *self.blocks))

    def words(self) -> list[Block]:
        """All that it says, without its picture and controls."""
        return [block for block in self.blocks if not isinstance(block, Picture | Row | Menu)]


def screen(*blocks: Block | None, accent: int | None = None) -> Screen:
    """A screen of the blocks that are not empty."""
    return Screen(tuple(block for block in blocks if block), accent)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def row(*buttons: Button | None) -> Row | None:
    present = tuple(button for button in buttons if button)
    return Row(present) if present else None


def rows(buttons: Sequence[Button], width: int = ROW) -> list[Row]:
    return [Row(tuple(buttons[first : first + width])) for first in range(0, len(buttons), width)]
