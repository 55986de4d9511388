"""One line of the doctor's report."""

from typing import NamedTuple


class Finding(NamedTuple):
    sound: bool
    words: str
