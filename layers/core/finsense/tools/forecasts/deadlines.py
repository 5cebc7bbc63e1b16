"""The future date that a question names: "by June", "in 6 months", "end of 2027"."""

import re
from calendar import monthrange
from datetime import date, timedelta

from finsense.finance.periods import add_months
from finsense.mentions.period_words import roles_of
from finsense.mentions.words import words_of

_DAYS = {"d": 1, "w": 7}
_MONTHS = {"m": 1, "q": 3, "y": 12}

# Over the letters of mentions/period_words.py. A length before "yield" is a bond's term.
_DATE = re.compile(
    r"""
      (?P<length> ih?X?(?:[NWGa]-?[UPu]|C)(?!o?y) | [NWG][UPu](?:B|Fw) | X[NWG][UPu] | (?<=ih)XU )
    | (?P<calendar> [TXI][Uu] )
    | (?P<point> D | K | (?:[NR]o?M|M[NR]?|[QH])(?:[,o]?Y)? | (?<!\$)Y(?!%) )
    """,
    re.VERBOSE,
)
_END_OF = re.compile(
    r"(?i)\b(?:end of (?:the )?(year|quarter|month)|(year|quarter|month)[- ]end)\b"
)
_VERB = re.compile(r"(?<!by )(?<!in )(?<!of )(?<!\d )\bmay\b(?! \d)")


def deadline_in(text: str, today: date) -> date | None:
    """The last day of the period named. None unless exactly one is, and it is not past."""
    roles = roles_of(words_of(_END_OF.sub(r"this \1\2", _VERB.sub("", text))))
    matches = list(_DATE.finditer("".join(letter for letter, _ in roles)))
    try:
        (day,) = {_read(str(m.lastgroup), dict(roles[m.start() : m.end()]), today) for m in matches}
    except ValueError, KeyError:
        return None
    return day if day >= today else None


def _read(form: str, parts: dict[str, str], today: date) -> date:
    unit = (
        parts.get("U")
        or parts.get("P")
        or parts.get("u")
        or parts.get("C", "").lstrip("0123456789")
    )
    if form == "length":
        spelt = parts.get("N") or parts.get("W") or parts.get("G") or parts.get("C") or "1"
        count = int(re.sub(r"\D", "", spelt)) * (3650 if unit == "decade" else 1)
        if unit[0] in _DAYS:
            return today + timedelta(count * _DAYS[unit[0]])
        return add_months(today, count * _MONTHS[unit[0]])
    if form == "calendar":
        if unit == "week":
            return today + timedelta(6 - today.weekday() + 7 * ("X" in parts))
        months = _MONTHS[unit[0]]
        return _month_end(add_months(today, -today.month % months + months * ("X" in parts)))
    if "D" in parts:
        return date.fromisoformat(parts["D"])
    if "K" in parts:
        return _month_end(date.fromisoformat(f"{parts['K']}-01"))
    day = _in_year(int(parts.get("Y", today.year)), parts)
    return day if "Y" in parts or day >= today else _in_year(today.year + 1, parts)


def _in_year(year: int, parts: dict[str, str]) -> date:
    months = (
        int(parts[part]) * size for part, size in (("M", 1), ("Q", 3), ("H", 6)) if part in parts
    )
    first = date(year, next(months, 12), 1)
    day = parts.get("N") or parts.get("R")
    return first.replace(day=int(day)) if day else _month_end(first)


def _month_end(day: date) -> date:
    return day.replace(day=monthrange(day.year, day.month)[1])
