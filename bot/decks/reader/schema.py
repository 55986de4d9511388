"""JSON Schemas for editors. `python -m bot.decks.reader.schema` rewrites cards/schemas/."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from bot.games.catalog import RULEBOOKS


@cache
def deck_schema(game: str) -> dict[str, Any]:
    book = RULEBOOKS[game]
    schema: dict[str, Any] = book.deck.model_json_schema()
    schema["properties"]["$schema"] = {"description": "Where this schema is.", "type": "string"}
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, **schema, "title": f"A deck for {book.title}"}


def schema_text(game: str) -> str:
    return json.dumps(deck_schema(game), indent=2) + "\n"


if __name__ == "__main__":
    for name in RULEBOOKS:
        Path(f"cards/schemas/{name}.schema.json").write_text(schema_text(name), encoding="utf-8")
