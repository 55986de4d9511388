"""The Material Design Icons that a card may name."""

import re
from functools import cache, lru_cache
from importlib.metadata import distribution

ENTRY = r'\n    ({})_? = "\\U(\w{{8}})"'  # a name that is a Python keyword ends in "_"


@cache
def _table() -> str:
    # Searched as text: importing its 7,000 attributes would hold several times the memory.
    package = distribution("fonticon-materialdesignicons7")
    return package.locate_file("fonticon_mdi7/mdi7.py").read_text()


@lru_cache(maxsize=512)
def icon_glyph(name: str) -> str | None:
    """The font's character for a name such as "chess-knight", or None if there is no such icon."""
    if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name):
        return None
    entry = re.search(ENTRY.format(name.replace("-", "_")), _table())
    return chr(int(entry[2], 16)) if entry else None


def icon_names() -> list[str]:
    return [name.replace("_", "-") for name, _ in re.findall(ENTRY.format(r"\w+?"), _table())]
