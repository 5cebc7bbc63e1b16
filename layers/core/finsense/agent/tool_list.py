"""The tools as the model reads them: one line each, generated from their types."""

import json
from functools import cache
from typing import Any

from finsense.tools.registry import tool_named
from finsense.tools.tool import Tool

type Schema = dict[str, Any]

_TYPES = {"string": "str", "integer": "int", "number": "num", "boolean": "bool"}


def tool_list(tools: list[Tool], *, terse: bool) -> str:
    """`terse` leaves out the descriptions, for a small window."""
    lines = [f"- {signature(t.name)}" + ("" if terse else f": {t.description}") for t in tools]
    return "\n".join(["# Tools", *lines])


@cache
def signature(name: str) -> str:
    schema = tool_named(name).arguments.model_json_schema()
    return f"{name}({_fields(schema, schema.get('$defs', {}))})"


def _fields(schema: Schema, named: Schema) -> str:
    return ", ".join(
        f"{name}{'' if name in schema.get('required', ()) else '?'}: {_type(field, named)}"
        for name, field in schema["properties"].items()
    )


def _type(schema: Schema, named: Schema) -> str:
    match schema:
        case {"$ref": reference}:
            return _type(named[reference.rpartition("/")[2]], named)
        case {"anyOf": options} | {"oneOf": options}:
            return "|".join(_type(one, named) for one in options if one.get("type") != "null")
        case {"enum": values}:
            return "|".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"items": item}:
            return f"[{_type(item, named)}]"
        case {"properties": _}:
            return f"{{{_fields(schema, named)}}}"
        case {"additionalProperties": dict(value)}:
            return f"{{str: {_type(value, named)}}}"
        case {"format": "date"}:
            return "date"
    return _TYPES.get(schema.get("type", ""), "any")
