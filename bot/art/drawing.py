"""A finished picture."""

from typing import NamedTuple

ALT_LIMIT = 1024  # Discord's, for an attachment's description


class Drawing(NamedTuple):
    png: bytes
    alt: str


def alt_text(*sentences: str) -> str:
    """The sentences that are not empty, cut short if Discord would refuse them."""
    alt = " ".join(filter(None, sentences))
    return alt if len(alt) <= ALT_LIMIT else alt[: ALT_LIMIT - 1] + "…"
