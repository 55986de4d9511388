"""pydantic's errors in a deck maker's words. The remedies come from the deck's JSON Schema."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.games.deck_problems import MOST_PROBLEMS, either, nearest, remedy
from bot.games.normalize import quoted

Schema = dict[str, Any]
Route = tuple[str | int, ...]


def field_problems(failure: ValidationError, schema: Schema) -> Iterator[str]:
    errors = list(islice(_distinct(failure), 3 * MOST_PROBLEMS))
    meant = {
        (*route[:-1], nearest(str(route[-1]), _at(schema, route[:-1])["properties"]))
        for route, error in errors
        if error["type"] == "extra_forbidden"
    }
    for route, error in errors:
        # A misspelt field is one mistake, though it also leaves the right one missing.
        if not (error["type"] == "missing" and route in meant):
            yield f"{_place(route)}: {_explain(error, route, schema)}"


def _distinct(failure: ValidationError) -> Iterator[tuple[Route, ErrorDetails]]:
    """Each error with its route, less those that only echo another."""
    short_lists = set()
    for error in failure.errors(include_url=False):
        route, kind = error["loc"], error["type"]
        if kind != "extra_forbidden":
            # A union of a list and a keyword reports both, each under the name of its type.
            if str(route[-1]).startswith("literal["):
                continue
            route = tuple(step for step in route if "[" not in str(step))
        if kind == "too_short" and error["input"]:  # its items were refused, and are reported
            continue
        if kind == "missing" and isinstance(route[-1], int):
            if route[:-1] not in short_lists:
                short_lists.add(route[:-1])
                yield route[:-1], {**error, "type": "too_short"}
            continue
        yield route, error


def _place(route: Route) -> str:
    if route[-3:-2] == ("stars",):  # a slot is quoted, so its Star is place enough
        route = route[:-1]
    steps = (
        f"[{step}]"
        if isinstance(step, int)
        else "." + (step if re.fullmatch(r"[\w$]{1,40}", step) else quoted(step))
        for step in route
    )
    return "".join(steps).removeprefix(".")


def _at(schema: Schema, route: Route) -> Schema:
    """The part of the schema that describes this place."""
    part = schema
    for step in route:
        if isinstance(step, str):
            part = part["properties"][step]
        else:
            part = part["prefixItems"][step] if "prefixItems" in part else part["items"]
        part = {**part.get("anyOf", [{}])[0], **part}
        if "$ref" in part:
            part = {**schema["$defs"][part["$ref"].rpartition("/")[2]], **part}
    return part


def _explain(error: ErrorDetails, route: Route, schema: Schema) -> str:
    if error["type"] == "extra_forbidden":
        fields = [name for name in _at(schema, route[:-1])["properties"] if name != "$schema"]
        return f"is not a field here; {remedy(route[-1], fields, f'use {either(fields)}')}"
    part, given = _at(schema, route), error["input"]
    match error["type"]:
        case "value_error":
            return str(error["ctx"]["error"])
        case "missing":
            return f"is missing; add {_wanted(part)}. {part['description']}"
        case "literal_error":
            choices = [choice for choice in _choices(part) if isinstance(choice, str)]
            return f"{quoted(given)} is not known; {remedy(given, choices, f'use {_wanted(part)}')}"
        case "greater_than_equal" | "less_than_equal":
            return f"{quoted(given)} is out of range; use {_wanted(part)}"
        case "string_too_long":
            return f"has {len(given)} characters; shorten it to {part['maxLength']}"
        case "too_long" | "too_short":
            least, most = part.get("minItems", 0), part["maxItems"]
            span = f"exactly {most}" if least == most else f"{least} to {most}"
            return f"lists {len(given)}; list {span if least else f'at most {most}'}"
        case _:
            about = f". {part['description']}" if "description" in part else ""
            return f"{quoted(given)} does not fit here; use {_wanted(part)}{about}"


def _choices(part: Schema) -> list[object]:
    return [part["const"]] if "const" in part else part.get("enum", [])


def _wanted(part: Schema) -> str:
    if choices := _choices(part):
        return either(choices)
    if part["type"] == "integer":
        return f"a whole number from {part['minimum']} to {part['maximum']}"
    kinds = {"array": "a list in [ ]", "object": "fields in { }", "boolean": "true or false"}
    return kinds.get(part["type"], "text in double quotes")
