"""Scenarios as ranges of a number: reading them, writing them and naming them."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from finsense.errors import UserFacingError
from finsense.evidence.formatting import formatted
from finsense.finance.intervals import Interval

_NUMBER = r"\s*\$?([-+]?(?:inf(?:inity)?|\d{1,18}(?:\.\d+)?(?:e[-+]?\d\d?)?))\s*%?\s*"
_SPAN = re.compile(rf"([\[(]){_NUMBER},{_NUMBER}([\])])")
_COMPARISON = re.compile(rf"([<>])(=?){_NUMBER}")


def read_span(text: str) -> Interval:
    """ "(0, 10]" or ">= 5"."""
    spelt = text.strip().lower().replace("∞", "inf").replace("−", "-")
    if found := _SPAN.fullmatch(spelt):
        return Interval(text, float(found[2]), float(found[3]), found[1] == "[", found[4] == "]")
    if found := _COMPARISON.fullmatch(spelt):
        if found[1] == ">":
            return Interval(text, low=float(found[3]), includes_low=bool(found[2]))
        return Interval(text, high=float(found[3]), includes_high=bool(found[2]))
    raise UserFacingError(f'{text!r} is not a range. Write one such as "(0, 10]", ">10" or "<=0".')


def span_text(span: Interval) -> str:
    opening = "[" if span.includes_low and math.isfinite(span.low) else "("
    closing = "]" if span.includes_high and math.isfinite(span.high) else ")"
    return f"{opening}{span.low:.15g}, {span.high:.15g}{closing}"


def spans_between(cuts: Mapping[float, bool]) -> list[Interval]:
    """Highest first. Each cut says whether it belongs to the range above it."""
    edges = pairwise([math.inf, *sorted(cuts, reverse=True), -math.inf])
    return [
        Interval("", low, high, cuts.get(low, False), not cuts.get(high, True))
        for high, low in edges
    ]


def cuts_of(spans: Sequence[Interval]) -> list[float]:
    """Where one scenario gives way to the next."""
    return sorted(span.low + 0.0 for span in spans)[1:]


def as_levels(spans: Sequence[Interval], unit: str) -> list[Interval]:
    """Named "Above $5.00", and so on."""

    def name(span: Interval) -> str:
        words = _extent(span, lambda value: formatted(value, unit), "above", "below")
        return words[0].upper() + words[1:]

    return [replace(span, name=name(span)) for span in spans]


def as_moves(
    spans: Sequence[Interval], unit: str, up: str, level: str, down: str
) -> list[Interval]:
    """Named "Beats by more than 10%", and so on, given the verbs for up, level and down."""

    def amount(value: float) -> str:
        return f"{value:g}{unit}"

    def name(span: Interval) -> str:
        if span.low == span.high == 0:
            return f"{level} exactly"
        if span.low < 0 < span.high:
            return f"A difference that is {_extent(span, amount, 'above', 'below')}"
        verb = up
        if span.high <= 0:
            verb, span = (
                down,
                Interval("", -span.high, -span.low, span.includes_high, span.includes_low),
            )
        if span.low == 0:
            verb = f"{level}, or {verb.lower()}" if span.includes_low else verb
            if math.isinf(span.high):
                return verb
            return f"{verb} by {'up to' if span.includes_high else 'less than'} {amount(span.high)}"
        return f"{verb} by {_extent(span, amount, 'more than', 'less than')}"

    return [replace(span, name=name(span)) for span in spans]


def _extent(span: Interval, amount: Callable[[float], str], above: str, below: str) -> str:
    if span.low == span.high:
        return f"exactly {amount(span.low)}"
    ends = [
        (span.low, "at least" if span.includes_low else above),
        (span.high, "at most" if span.includes_high else below),
    ]
    return " and ".join(f"{words} {amount(end)}" for end, words in ends if math.isfinite(end))
