"""The words under data/, and the two ways to look for them."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

_NOT_WORD = re.compile(r"(?:[^\w#%]|_)+")
_ACCENT = re.compile(r"[\u0300-\u036f]")


def load(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "data" / f"{name}.toml").read_text("utf-8"))


def listed(entries: str) -> list[str]:
    return [entry.strip() for entry in entries.split(",") if entry.strip()]


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case words, without accents or punctuation."""
    if text.isascii() and text.replace(" ", "").isalnum():
        return " ".join(text.lower().split())
    if not text.isascii():
        text = _ACCENT.sub("", unicodedata.normalize("NFKD", text))
    return _NOT_WORD.sub(" ", text.lower().replace("&", " and ")).strip()


def squashed(text: str) -> str:
    """The same for "Trade Date", "TradeDate" and "trade_date"."""
    return plain(text).replace(" ", "")


def ranks(entries: str) -> dict[str, int]:
    """For matching a whole cell: each entry, squashed, with its place in the list."""
    return {squashed(entry): rank for rank, entry in reversed(list(enumerate(listed(entries))))}


class Phrases:
    """For matching within a cell: finds the earliest, longest phrase and gives its meaning."""

    def __init__(self, groups: Mapping[str, str] | str) -> None:
        groups = {"found": groups} if isinstance(groups, str) else groups
        self._meanings = {plain(one): key for key, many in groups.items() for one in listed(many)}
        longest_first = sorted(self._meanings, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<!\S)(?:{'|'.join(longest_first)})(?!\S)")

    def find(self, text: str) -> str | None:
        found = self._pattern.search(plain(text)) if text else None
        return self._meanings[found[0]] if found else None


COLUMNS, ACTIONS, TERMS, MARKETS = map(load, ("columns", "actions", "terms", "markets"))
ROW_WORDS = {key: Phrases(words) for key, words in TERMS["rows"].items()}
