"""The lines of business that a user can exclude by name."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from finsense.mentions.spelling import fold, name_key

# "Tobacco stocks" and "sharab ki companies" name the same as "tobacco" and "sharab".
_KIND = re.compile(
    fold(
        r"(?: (?:k[aei]|wal[aei]|ک[اےی]|وال[اےی]))? (?:stocks?|shares?|compan(?:y|ies|iyan|ion)"
        r"|sector|industry|firms?|makers?|business(?:es)?|کمپنی(?:اں|وں)?|شیئرز?|اسٹاکس?|سیکٹر)$"
    ),
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Business:
    name: str
    said: str
    found: str = ""
    named: str = ""
    funds: str = ""
    described: str = ""
    symbols: Sequence[str] = ()
    is_haram: bool = False


def without_kind(words: str) -> str:
    return _KIND.sub("", fold(words).strip())


def business_called(words: str) -> Business | None:
    return _by_name().get(name_key(without_kind(words)))


@cache
def _by_name() -> dict[str, Business]:
    table = tomllib.loads((Path(__file__).parent / "data/businesses.toml").read_text("utf-8"))
    every = [Business(name, **fields) for name, fields in table.items()]
    return {name_key(name): one for one in every for name in [one.name, *one.said.split("|")]}
