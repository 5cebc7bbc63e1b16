"""Prints the OpenAPI document, with the socket's frames added to its schemas."""

import json

from pydantic import TypeAdapter

from finsense.api.app import app
from finsense.events import Event
from finsense.messages import Notice, Request

FRAMES = (
    ("SocketRequest", "validation", TypeAdapter(Request)),
    ("SocketNotice", "serialization", TypeAdapter(Notice)),
    ("RunEvent", "serialization", TypeAdapter(Event)),
)

document = app.openapi()
unions, members = TypeAdapter.json_schemas(FRAMES, ref_template="#/components/schemas/{model}")
named = {name: schema for (name, _), schema in unions.items()}
document["components"]["schemas"] = members["$defs"] | document["components"]["schemas"] | named
print(json.dumps(document, sort_keys=True))
