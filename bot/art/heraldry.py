"""What tells the seats apart, in pictures and in the text beside them."""

from typing import NamedTuple

from bot.i18n import mark


class Emblem(NamedTuple):
    name: str
    emoji: str
    icon: str
    field: str  # the shield's colour
    charge: str  # the icon's
    line: str  # in a chart on a dark ground


EMBLEMS = (
    Emblem(mark("Sun"), "☀️", "white-balance-sunny", "#c8372d", "#ffd968", "#f0705c"),
    Emblem(mark("Moon"), "🌙", "moon-waning-crescent", "#6a48b0", "#fff6e0", "#b596f0"),
    Emblem(mark("Pine"), "🌲", "pine-tree", "#22794a", "#fff6e0", "#5cc483"),
    Emblem(mark("Anchor"), "⚓", "anchor", "#2470b8", "#fff6e0", "#62b0f5"),
)
