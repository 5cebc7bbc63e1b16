"""Finds the periods that a question names, as the arguments that the tools take."""

import re
from calendar import monthrange
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from finsense.mentions.period_words import Role, roles_of
from finsense.mentions.vocabulary import word_set
from finsense.mentions.words import Word

type Arguments = dict[str, str]

_FUTURE = word_set(
    "will forecast predict prediction outlook hoga hogi honge jayega ہوگا ہوگی گا گی گے"
)
_PLANS = word_set(
    "hold keep save retire plan horizon invest investing should rakhun liye umar لیے عمر"
)
_PURCHASE = word_set("bought invested put purchased kharida khareeda lagaye خریدا خریدے لگائے")
_COUNTED = {"d": (1, "d"), "w": (1, "wk"), "m": (1, "mo"), "q": (3, "mo"), "y": (1, "y")}
_MONTHS_IN = {"M": 1, "Q": 3, "H": 6, "month": 1, "quarter": 3, "l": 6, "year": 12}

# These patterns are over the letters of period_words.py. A point is a day, month, quarter or year.
_POINT = r"(?:D|K|M[NR],?Y|[NR]o?M,?Y|M[-,o]?Y|[QH][-o]?Y|Y-?[QH]|h?[OR][Ul]o?Y|Y(?![%¤P]))"
_UNDATED = r"(?:M[NR]?|[NR]M|[QH])"
_LENGTH = r"(?:[NWG]-?[UPu]|C)"
_POINTS = re.compile(f"{_POINT}|{_UNDATED}")
_GRAMMAR = re.compile(
    rf"""
      (?P<other> [$¤][YC] | C[%¤] | {_LENGTH}o?y | b(?:{_LENGTH}|U) | h[NW]-?U(?!c) )
    | (?P<ahead> [if]?h?X(?:{_LENGTH}|[Uu]) | i(?:{_LENGTH}|aU)(?!A) | {_LENGTH}-?(?:B|Fw) )
    | (?P<between> F(?:{_POINT}|{_UNDATED})[-t&]{_POINT}
                 | (?:{_POINT}|{_UNDATED})(?:[-ts]|(?<=D)(?=D)){_POINT}k? )
    | (?P<since> [SF](?:h?go)?{_POINT}(?:tw)? | {_POINT}(?:sw?k?|tw) | S{_UNDATED} )
    | (?P<unclear> \?Y? | [bt]{_POINT} | [MQH]'N | fh?\.?E
                 | [Lp]a?zo?[Pu] | (?:V|WW|W-W|&al)[UPu] )
    | (?P<point> {_POINT} )
    | (?P<ytd> = | U-?t-?w | ShgohU )
    | (?P<max> @-?e | Sh?n | m(?=!|$) )
    | (?P<recent> h?[Lp]{_LENGTH} | h?p[Uu] | [hf]LU | S?(?:{_LENGTH}|aU)A | [NW]-?[UPu](?=o?c) )
    | (?P<calendar> [LT][Uu] | Iu )
    | (?P<undated> i{_UNDATED}(?=[!,&]|$) )
    | (?P<loose> [NWG][Pu] | C | f[ah]U(?!o) | N-?U(?=!|$) | f[NW]U )
    | (?P<event> (?<=[^!])S )
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class NamedPeriod:
    words: range
    arguments: Arguments | None
    """None when it cannot be read with certainty: "03/04/2025", "FY25", "since the crash"."""
    is_history: bool
    """False for "in 10 years", "by 2040" and "if I hold it for 5 years"."""


def periods_in(words: list[Word], today: date) -> Iterator[NamedPeriod]:
    roles, said = roles_of(words), {word.lower for word in words}
    future = bool(said & _FUTURE)
    planning = future or bool(said & _PLANS)
    # "I bought it in 2020" and "what is it worth today" ask about the time since.
    until_now = bool(said & _PURCHASE or ("worth" in said and said & {"today", "now"}))
    for match in _GRAMMAR.finditer("".join(letter for letter, _ in roles)):
        form = "since" if until_now and match["point"] else str(match.lastgroup)
        if form == "other":
            continue
        try:
            arguments, first, last = _read(form, roles[match.start() : match.end()], today)
        except ValueError:
            arguments, first, last = None, today, today
        ahead = (
            form == "ahead"
            or first > today
            or (planning and form in ("loose", "undated"))
            or (future and form in ("point", "calendar") and last >= today)
        )
        yield NamedPeriod(range(*match.span()), arguments, not ahead)


def _read(form: str, roles: list[Role], today: date) -> tuple[Arguments | None, date, date]:
    """The arguments, and the first and last days that they name. A date that cannot be raises."""
    match form:
        case "ytd" | "max":
            return {"period": form}, today, today
        case "ahead" | "recent" | "loose":
            return {"period": _length(roles)}, today, today
        case "calendar":
            return _this_or_last(roles, today)
        case "since":
            first, last = _days(roles, today)
            return {"start": _start(first, last)}, first, today
        case "between":
            one, other = _POINTS.finditer("".join(letter for letter, _ in roles))
            last = _days(roles[other.start() :], today)[1]
            opening = _days(roles[: one.end()], last)
            return {"start": _start(*opening), "end": str(last)}, opening[0], last
        case "point" | "undated":
            first, last = _days(roles, today)
            return _whole(first, last), first, last
    return None, today, today


def _length(roles: list[Role]) -> str:
    values = dict(roles)
    if spelt := re.match(r"(\d+)(.)", values.get("C", "")):
        count, unit = spelt.groups()
    else:
        count = values.get("N") or values.get("W") or values.get("G") or "1"
        unit = values.get("U") or values.get("P") or values["u"]
    times, suffix = (10, "y") if unit == "decade" else _COUNTED[unit[0]]
    return f"{int(count) * times}{suffix}"


def _this_or_last(roles: list[Role], today: date) -> tuple[Arguments, date, date]:
    (which, _), (_, unit) = roles
    if unit not in _MONTHS_IN:
        return {"period": _length(roles)}, today, today
    if which != "L" and unit == "year":
        return {"period": "ytd"}, today, today
    months = _MONTHS_IN[unit]
    number = (today.year * 12 + today.month - 1) // months - (which == "L")
    year, month = divmod(number * months, 12)
    first, last = _months(year, month + 1, months)
    return _whole(first, last), first, last


def _days(roles: list[Role], latest: date) -> tuple[date, date]:
    """A point's first and last days. With no year, it is the last one to begin by `latest`."""
    values = dict(roles)
    if "D" in values:
        return (date.fromisoformat(values["D"]),) * 2
    if "K" in values:
        year, month = values["K"].split("-")
        return _months(int(year), int(month), 1)
    if "Y" in values:
        return _within(int(values["Y"]), values)
    this_year = _within(latest.year, values)
    return this_year if this_year[0] <= latest else _within(latest.year - 1, values)


def _within(year: int, values: dict[str, str]) -> tuple[date, date]:
    counted = values.get("N") or values.get("R") or values.get("O")
    if counted and "M" in values:
        return (date(year, int(values["M"]), int(counted)),) * 2
    if counted:  # "the first quarter of", "the second half of"
        months, number = _MONTHS_IN.get(values.get("U", "l"), 0), int(counted)
    else:
        parts = ((_MONTHS_IN[part], int(values[part])) for part in "MQH" if part in values)
        months, number = next(parts, (12, 1))
    return _months(year, (number - 1) * months + 1, months)


def _months(year: int, first: int, count: int) -> tuple[date, date]:
    last = first + count - 1
    return date(year, first, 1), date(year, last, monthrange(year, last)[1])


def _start(first: date, last: date) -> str:
    """A month or a year is measured from the last close before it, and a day from its own."""
    return str(first if first == last else first - timedelta(days=1))


def _whole(first: date, last: date) -> Arguments:
    names = {1: f"{first:%Y-%m}", 3: f"{first.year}-Q{last.month // 3}", 12: str(first.year)}
    months = last.month - first.month + 1
    if first < last and months in names:
        return {"period": names[months]}
    return {"start": _start(first, last), "end": str(last)}
