"""Shorthand for the memory tests."""

import json


def learns(*changes):
    """A reply to reflection."""
    return json.dumps({"changes": changes})


def note(text, quote, **fields):
    return {"do": "note", "text": text, "quote": quote, **fields}


def shown(run):
    return [(event["action"], event["text"]) for event in run.of("memory")]


def notes(server):
    return {one["text"]: one["id"] for one in server.get("memory")["notes"]}


def set_profile(server, **fields):
    server.client.request("PUT", "profile", json=fields)
