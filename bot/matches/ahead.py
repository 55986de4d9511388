"""Answers given before their question is asked. A seat's are kept together, as its draft."""

from collections.abc import Mapping

from pydantic import TypeAdapter, ValidationError

_ANSWERS = TypeAdapter(dict[int, bool])  # by the game's own key for each question


def draft_number(seat: int) -> int:
    """It stands where a decision's number would, and no decision's is negative."""
    return -1 - seat


def answers(drafts: Mapping[int, str], seat: int) -> dict[int, bool]:
    try:
        return _ANSWERS.validate_json(drafts.get(draft_number(seat), "{}"))
    except ValidationError:  # damaged, so the member is simply asked
        return {}


def dumps(given: dict[int, bool]) -> str:
    return _ANSWERS.dump_json(given).decode()
