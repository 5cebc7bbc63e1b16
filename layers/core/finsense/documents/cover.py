"""What a document's first pages say that it is."""

import re
from collections.abc import Sequence
from datetime import date

from dateutil import parser

_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
    r"|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\.?"
)
_DAY = r"\d{1,2}(?:st|nd|rd|th)?"
_YEAR = r"(?:19|20)\d\d"
# Dates such as 01/02/2024 are left alone: they mean different days in different countries.
_DATE = rf"\b((?:{_MONTH} {_DAY}|{_DAY} {_MONTH}) ?,? {_YEAR}|{_YEAR}-\d\d-\d\d)\b"
_PERIOD_END = re.compile(rf"(?i)(?:ended|event reported\)?|date of report):? (?:on )?{_DATE}")
_ANY_DATE = re.compile(_DATE, re.IGNORECASE)
_REGISTRANT = re.compile(r"(?im)^(.+)\n(?:[^\w\n]*\n)?\(Exact name of registrant")
_FORM = re.compile(r"^FORM (\d{1,2}-[A-Z]{1,2}(?:/A)?|[SF]-\d)$", re.IGNORECASE | re.MULTILINE)
_LEFT_BY_SOFTWARE = re.compile(r"^microsoft |untitled|\.\w{3,4}$|\btitle$|^\S*$", re.IGNORECASE)


def title_of(pages: Sequence[str], stated: str) -> str | None:
    """An SEC cover's company and form, or else the title that the file states for itself."""
    cover = _cover(pages)
    company, form = _REGISTRANT.search(cover), _FORM.search(cover)
    if company and form and not re.search(r"\d{4}|commission", company[1], re.IGNORECASE):
        return f"{company[1].strip()} Form {form[1].upper()}"
    return None if _LEFT_BY_SOFTWARE.search(stated) else stated


def date_of(pages: Sequence[str]) -> date | None:
    cover = " ".join(_cover(pages).replace("|", " ").split())
    if found := _PERIOD_END.search(cover[:1500]) or _ANY_DATE.search(cover[:1500]):
        try:
            return parser.parse(found[1]).date()
        except parser.ParserError:
            return None
    return None


def _cover(pages: Sequence[str]) -> str:
    return "\n".join([page for page in pages[:3] if page][:2])
