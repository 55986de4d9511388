"""pydantic's errors in a deck maker's words. The remedies come from the deck's JSON Schema."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, cast

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.games.deck_problems import MOST_PROBLEMS, at, either, nearest, remedy
from bot.games.normalize import quoted
from bot.i18n import Either, Phrase, phrase, plural_phrase

Schema = dict[str, Any]
Route = tuple[str | int, ...]


def field_problems(failure: ValidationError, schema: Schema) -> Iterator[Phrase]:
    errors = list(islice(_distinct(failure), 3 * MOST_PROBLEMS))
    meant = {
        (*route[:-1], nearest(str(route[-1]), _part(schema, route[:-1])["properties"]))
        for route, error in errors
        if error["type"] == "extra_forbidden"
    }
    for route, error in errors:
        # A misspelt field is one mistake, though it also leaves the right one missing.
        if not (error["type"] == "missing" and route in meant):
            yield at(_place(route), _explain(error, route, schema))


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


def _part(schema: Schema, route: Route) -> Schema:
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


def _explain(error: ErrorDetails, route: Route, schema: Schema) -> Phrase:
    if error["type"] == "extra_forbidden":
        fields = [name for name in _part(schema, route[:-1])["properties"] if name != "$schema"]
        advice = remedy(route[-1], fields, phrase("use {wanted}", wanted=either(fields)))
        return phrase("is not a field here; {advice}", advice=advice)
    part, given = _part(schema, route), error["input"]
    value, about = quoted(given), phrase(part.get("description", ""))
    match error["type"]:
        case "value_error":
            return cast("Phrase", error["ctx"]["error"].args[0])
        case "missing":
            return phrase("is missing; add {wanted}. {about}", wanted=_wanted(part), about=about)
        case "literal_error":
            choices = [choice for choice in _choices(part) if isinstance(choice, str)]
            advice = remedy(given, choices, phrase("use {wanted}", wanted=_wanted(part)))
            return phrase("{value} is not known; {advice}", value=value, advice=advice)
        case "greater_than_equal" | "less_than_equal":
            return phrase(
                "{value} is out of range; use {wanted}", value=value, wanted=_wanted(part)
            )
        case "string_too_long":
            return plural_phrase(
                "has {n} character; shorten it to {most}",
                "has {n} characters; shorten it to {most}",
                len(given),
                most=part["maxLength"],
            )
        case "too_long" | "too_short":
            return _miscount(len(given), part.get("minItems", 0), part["maxItems"])
        case _:
            return phrase(
                "{value} does not fit here; use {wanted}. {about}"
                if about.one
                else "{value} does not fit here; use {wanted}",
                value=value,
                wanted=_wanted(part),
                about=about,
            )


def _miscount(given: int, least: int, most: int) -> Phrase:
    if least == most:
        return phrase("lists {given}; list exactly {most}", given=given, most=most)
    if least:
        return phrase("lists {given}; list {least} to {most}", given=given, least=least, most=most)
    return phrase("lists {given}; list at most {most}", given=given, most=most)


def _choices(part: Schema) -> list[object]:
    return [part["const"]] if "const" in part else part.get("enum", [])


def _wanted(part: Schema) -> Phrase | Either:
    if choices := _choices(part):
        return either(choices)
    if part["type"] == "integer":
        return phrase(
            "a whole number from {least} to {most}", least=part["minimum"], most=part["maximum"]
        )
    kinds = {
        "array": phrase("a list in [ ]"),
        "object": phrase("fields in {braces}", braces="{ }"),
        "boolean": phrase("true or false"),
    }
    return kinds.get(part["type"], phrase("text in double quotes"))
