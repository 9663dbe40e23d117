"""JSON Schema in the small dialect that assistants and model endpoints have in common.

    >>> portable({"type": "array", "prefixItems": [{"type": "number"}] * 2, "maxItems": 2})
    {'type': 'array', 'maxItems': 2, 'items': {'type': 'number'}}

The result may admit a little more than the original, so what comes back must still be validated.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

# Gemini refuses each of these keywords, and OpenAI's strict mode refuses ``oneOf``.
_NEAREST = {"oneOf": "anyOf", "exclusiveMinimum": "minimum", "exclusiveMaximum": "maximum"}


def portable(schema: Mapping[str, Any]) -> dict[str, Any]:
    if "$ref" in schema:
        return {"$ref": schema["$ref"]}  # OpenAI allows no keyword beside it
    node = {_NEAREST.get(key, key): value for key, value in schema.items()}
    node.pop("discriminator", None)
    if "const" in node:
        node["enum"] = [node.pop("const")]
    if "enum" in node and all(isinstance(value, str) for value in node["enum"]):
        node["type"] = "string"  # Gemini takes no other enum
    if positions := node.pop("prefixItems", None):
        # VS Code refuses every tool of a request if one has an array without ``items``.
        alike = all(one == positions[0] for one in positions)
        node["items"] = positions[0] if alike else {"anyOf": positions}
    # With no discriminator, only this says that a union's tag cannot be left to its default.
    if tags := [name for name, field in node.get("properties", {}).items() if "const" in field]:
        node["required"] = list(dict.fromkeys([*tags, *node.get("required", ())]))
    return {key: _inside(key, value) for key, value in node.items()}


def _inside(keyword: str, value: Any) -> Any:
    """Only some keywords hold schemas: a default, or a property's name, may look like one."""
    if keyword in ("properties", "$defs"):
        return {name: portable(one) for name, one in value.items()}
    if keyword in ("anyOf", "allOf"):
        return [portable(one) for one in value]
    if keyword in ("items", "additionalProperties") and isinstance(value, Mapping):
        return portable(value)
    return value
