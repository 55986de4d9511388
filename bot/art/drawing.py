"""A finished picture."""

from typing import NamedTuple

ALT_LIMIT = 1024  # Discord's, for an attachment's description


class Drawing(NamedTuple):
    png: bytes
    alt: str


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def alt_text(*sentences: str) -> str:
    """The sentences that are not empty, cut short if Discord would refuse them."""
    alt = " ".join(filter(None, sentences))
    return alt if len(alt) <= ALT_LIMIT else alt[: ALT_LIMIT - 1] + "…"
