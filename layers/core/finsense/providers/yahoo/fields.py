"""The fields of a quote summary, any of which may be missing."""

import math
from datetime import date
from typing import Any

from finsense.providers.yahoo.client import day_of


def unwrapped(value: Any) -> Any:
    """Numbers come bare or as {"raw": 1}; unknown comes as null, {} or "Infinity"."""
    if isinstance(value, list):
        return [unwrapped(item) for item in value]
    if not isinstance(value, dict):
        infinite = isinstance(value, float) and not math.isfinite(value)
        return None if infinite or value in ("Infinity", "-Infinity", "NaN") else value
    if "raw" in value:
        return unwrapped(value["raw"])
    fields = {name: unwrapped(field) for name, field in value.items()}
    return {name: field for name, field in fields.items() if field not in (None, {})}


def divided(value: float | None, per: int) -> float | None:
    return None if value is None else value / per


def percent(fraction: float | None) -> float | None:
    return None if fraction is None else fraction * 100


def day_or_none(timestamp: float | None) -> date | None:
    return day_of(timestamp) if timestamp else None
