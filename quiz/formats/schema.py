"""The JSON Schema of the quiz file, derived from the structures that read it."""

from typing import Any

import msgspec

from quiz.rules import document, limits

# What the rules ask of fields, by name, wherever they occur.
BOUNDS: dict[str, dict[str, Any]] = {
    "format": {"const": document.FORMAT},
    "version": {"const": document.VERSION},
    "title": {"maxLength": limits.MAX_TITLE},
    "description": {"maxLength": limits.MAX_TEXT},
    "rounds": {"maxItems": limits.MAX_ROUNDS},
    "text": {"maxLength": limits.MAX_TEXT},
    "explanation": {"maxLength": limits.MAX_TEXT},
    "alt": {"maxLength": limits.MAX_OPTION_TEXT},
    "seconds": {"minimum": 0, "maximum": limits.MAX_SECONDS},
    "points": {"minimum": 0, "maximum": limits.MAX_POINTS},
    "options": {"minItems": limits.MIN_OPTIONS, "maxItems": limits.MAX_OPTIONS},
    "correct": {
        "minItems": 1,
        "uniqueItems": True,
        "items": {"type": "integer", "minimum": 0, "maximum": limits.MAX_OPTIONS - 1},
    },
    "accepted": {"minItems": 1, "maxItems": limits.MAX_ACCEPTED},
    "tolerance": {"minimum": 0},
}


def json_schema() -> dict[str, Any]:
    schema = msgspec.json.schema(document.Quiz)
    for definition in schema["$defs"].values():
        for name, field in definition["properties"].items():
            field.update(BOUNDS.get(name, {}))
    schema["$defs"]["Option"]["properties"]["text"]["maxLength"] = limits.MAX_OPTION_TEXT
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Game Night quiz file, version {document.VERSION}",
        **schema,
    }
