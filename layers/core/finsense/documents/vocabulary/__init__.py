"""What search knows about financial reports. The knowledge itself is in the TOML files here."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from finsense.documents.terms import phrase, terms


class Section(NamedTuple):
    titles: list[str]
    marks: list[list[str]]
    enough: int
    statement: bool
    noise: bool


class Topic(NamedTuple):
    names: list[str]
    asks: list[str]
    needs: list[str]
    sections: list[str]


class Filler(NamedTuple):
    phrases: list[str]
    words: frozenset[str]


@cache
def sections() -> dict[str, Section]:
    return {
        name: Section(
            titles=_phrases(entry, "titles"),
            marks=[[phrase(way) for way in mark.split("/")] for mark in _items(entry, "marks")],
            enough=entry["enough"],
            statement=entry.get("statement", False),
            noise=entry.get("noise", False),
        )
        for name, entry in _load("sections").items()
    }


@cache
def topics() -> dict[str, Topic]:
    return {
        name: Topic(
            names=_phrases(entry, "names"),
            asks=_phrases(entry, "asks"),
            needs=_items(entry, "needs"),
            sections=_items(entry, "sections"),
        )
        for name, entry in _load("topics").items()
    }


@cache
def filler() -> Filler:
    entry = _load("filler")
    return Filler(_phrases(entry, "phrases"), frozenset(terms(entry["words"])))


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__name__).joinpath(f"{name}.toml").read_text(encoding="utf-8"))


def _items(entry: dict[str, Any], key: str) -> list[str]:
    return [item.strip() for item in entry[key].split(",")] if key in entry else []


def _phrases(entry: dict[str, Any], key: str) -> list[str]:
    return [phrase(item) for item in _items(entry, key)]
