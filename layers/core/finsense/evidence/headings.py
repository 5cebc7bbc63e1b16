"""What a table's heading says of the numbers under it: "in millions", "Rs '000", "(%)"."""

import re
from dataclasses import dataclass
from functools import cache

from finsense.evidence import words

_THOUSANDS = r"(?<![\d.,])(?<!\d )(?:['‘`]000|000'?s?|,000)(?!,?\d)"
_PERCENT = re.compile(r"(?<![\d)])(?<![\d)] )%|(?<!\d )(?:\bper ?cent|فیصد)", re.IGNORECASE)
_DECLARATION = re.compile(rf"(?i)\bin (?:thousand|million|billion|lakh|crore)s?\b|{_THOUSANDS}")
YEAR = re.compile(r"(?<![\d.,$])(?:19|20)\d\d(?![\d%]|[.,]\d)")


@dataclass(frozen=True, slots=True)
class Heading:
    scales: frozenset[float]
    currencies: frozenset[str]
    percent: bool


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    long = words.one_of(word for word in words.SCALES if len(word) > 2)
    scale = (
        rf"(?<![\d)])(?<![\d)] )(?<![\d)]  )\b(?P<long>(?ai:{long}))\b"
        rf"|(?:{words.SIGN}|\(|\bin)[ ']?(?P<short>(?ai:k|mm?|mn|bn?|cr|tn))\b"
        rf"|\b(?P<prefixed>[KM])(?:USD|EUR|SEK|€)|{_THOUSANDS}"
    )
    named = words.one_of(word for word in words.CURRENCY_WORDS if len(word) > 3)
    return re.compile(scale), re.compile(rf"{words.SIGN}(?![a-z]{{3}})|\b(?ai:{named})\b")


def heading(text: str) -> Heading:
    """The scales, currencies and percent signs that a normalised text announces."""
    scale, currency = _patterns()
    named = (m["long"] or m["short"] or m["prefixed"] or "k" for m in scale.finditer(text))
    return Heading(
        scales=frozenset(words.SCALES[word.lower()] for word in named),
        currencies=frozenset().union(*map(words.meanings, set(currency.findall(text)))),
        percent=_PERCENT.search(text) is not None,
    )


def declared_scale(line: str) -> float | None:
    """The scale, if a line states exactly one: "(Rupees in thousand)"."""
    scales = heading(line).scales if len(line) < 200 and _DECLARATION.search(line) else ()
    return min(scales) if len(scales) == 1 else None


def cells(row: str, *, fenced: bool = True) -> list[tuple[int, str]]:
    """The cells of a table's row, each with where it starts; none if the line is not a row.

    A bar at the start is Markdown's fence, or else the end of an empty first cell.
    """
    if not (row.lstrip().startswith("|") or " | " in row or "\t" in row):
        return []
    bars = [bar.start() for bar in re.finditer(r"(?<!\\)\||\t", row)]
    edges = bars if fenced and row.lstrip(" ").startswith("|") else [-1, *bars]
    spans = zip(edges, [*edges[1:], len(row)], strict=True)
    return [(start + 1, row[start + 1 : end]) for start, end in spans]
