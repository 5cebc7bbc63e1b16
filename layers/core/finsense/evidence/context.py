"""What the answer so far says of each figure in a sentence: whose it is, what and when."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from finsense.evidence import direction, measures, periods
from finsense.evidence.headings import YEAR, cells
from finsense.evidence.subjects import Owners, Subjects, owners_of

_TITLE = re.compile(r"\s*(?:#|(?:[-*] |\d+\. )?\*\*[^*]+\*\*:?\s*\Z)")
_RULE = re.compile(r"(?=.*-)(?=.*\|)[-:| ]+\n")
_LEAD_IN = re.compile(r"(?i)(?!.*\b(?:compar|than\b|versus|vs\b|against|unlike)).*:\s*\n")
_ITEM = re.compile(r"\s*(?:[-*•|]|\d+\.|\Z)")
_PRONOUN = re.compile(
    r"\s*(?:Its?|The (?:company|stock|shares|fund)|Shares|Is[kn][aie]|اس کا|اس کی)\b"
)
_RECENT_SENTENCES = 3
_RANK = re.compile(r"[\s*]*(?:#|No\.?|Rank|Step|نمبر)[\s*]*", re.IGNORECASE)
_LISTS_COMPANIES = re.compile(r"[\s*]*(?i:company|stock|ticker|symbol|holding|name)[\s*]*")
_QUALIFIER = re.compile(r"[*_]* (?:a|per|of|fi|par|فی|پر) ")
_DESCRIBES = re.compile(r"(?:\ban?|'s(?: \w+){1,3} (?:is|was))[ *_]+\Z")
_CLAUSE = re.compile(r"(?:, |;| (?:and|but|while)\b).*", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Setting:
    """What its sentence, or its table's headers, say of one figure."""

    owners: Owners
    measures: frozenset[str]
    year: str | None
    said: int
    """1 or -1 where words give it a direction."""
    outgoing: bool
    words: str
    headers: str = ""
    only_year: str | None = None
    """In a sentence of one figure and one year, wherever that stands."""
    is_described: bool = False
    """Whether the sentence has its own word for what the figure is: "a 24% share"."""


class Context:
    """Remembers what later sentences depend on: a table's header, and a section's subject."""

    def __init__(self, subjects: Subjects) -> None:
        self._subjects = subjects
        self._header: list[str] = []
        self._title = ""
        self._lead_in = ""
        self._recent: deque[str] = deque(maxlen=_RECENT_SENTENCES)

    @property
    def recent(self) -> str:
        return " ".join([self._title, self._lead_in, *self._recent])

    @property
    def corner(self) -> str:
        """A table's first header, which may give the unit of all its cells: "Metric ($bn)"."""
        return self._header[0] if self._header else ""

    def settings(self, text: str, spans: Sequence[tuple[int, int]]) -> Iterator[Setting | None]:
        """One for each figure, or None for a number that only ranks a table's rows."""
        row = self._row(text)
        if row and self._header:
            return (self._in_cell(text, row, *span) for span in spans)
        return self._in_sentence(text, spans)

    def add(self, text: str) -> None:
        if _RULE.fullmatch(text) and self._recent:
            self._header = [cell for _, cell in cells(self._recent[-1])]
            return
        row = self._row(text)
        self._header = (self._header or [cell for _, cell in row]) if row else []
        if _TITLE.match(text):
            self._title = text
        elif self._title and self._names_another(text, self._title):
            self._title = ""
        if _LEAD_IN.fullmatch(text):
            self._lead_in = text
        elif self._lead_in and (self._ends_list(text) or self._names_another(text, self._lead_in)):
            self._lead_in = ""
        if text.strip():
            self._recent.append(text)

    def _row(self, text: str) -> list[tuple[int, str]]:
        """Rows need no bar at their start, once a rule has marked the header above them."""
        return cells(text) if self._header or text.lstrip().startswith("|") else []

    def _names_another(self, text: str, title: str) -> bool:
        return not self._subjects.named_in(text) <= self._subjects.named_in(title)

    def _ends_list(self, text: str) -> bool:
        return not _ITEM.match(text) and self._recent[-1].endswith("\n")

    def _in_sentence(self, text: str, spans: Sequence[tuple[int, int]]) -> Iterator[Setting]:
        mentions = self._subjects.mentions(text)
        owners = owners_of(text, spans, mentions, self._topic(text))
        owners[0] = self._subjects.opening(text[: spans[0][0]]) or owners[0]
        years = YEAR.findall(text)
        ends = [0, *(end for _, end in spans)]
        starts = [*(start for start, _ in spans[1:]), len(text)]
        for (start, end), owner, last_end, next_start in zip(
            spans, owners, ends, starts, strict=False
        ):
            lead, rest = text[last_end:start], text[end:next_start]
            # In "3% in 2024 and 5%", the year has been used.
            own_lead = "".join(_CLAUSE.findall(lead)) if last_end else lead
            # In "net income of $7.46 a share", the words that follow change the measure.
            is_qualified = _QUALIFIER.match(rest) or measures.named_in(rest[:12])
            yield Setting(
                owners=owner,
                measures=frozenset() if is_qualified else measures.leading(lead),
                year=periods.year_given(own_lead, rest),
                said=direction.said(text, start, end),
                outgoing=direction.is_outgoing_at(text, start, end),
                words=text,
                only_year=years[0] if len(years) == len(spans) == 1 else None,
                is_described=_DESCRIBES.search(lead[-60:]) is not None,
            )

    def _in_cell(
        self, text: str, row: list[tuple[int, str]], start: int, end: int
    ) -> Setting | None:
        column = bisect_right(row, start, key=lambda cell: cell[0]) - 1
        above = self._header[column] if column < len(self._header) else ""
        if _RANK.fullmatch(above):
            return None
        beside, (cell_start, cell) = row[0][1], row[column]
        heads = [head for _, head in row[: min(column, 2)]]
        owners = self._subjects.named_in(" | ".join([above, *heads, cell]))
        if not owners and _LISTS_COMPANIES.fullmatch(self._header[0]):
            owners = self._subjects.called(beside)
        # Headers speak of a cell's figure, and not of a remark after it.
        is_first = not text[cell_start:start].strip(" *_~≈")
        return Setting(
            owners=owners or self._topic(text),
            measures=measures.named_in(f"{above} | {beside}" if is_first else ""),
            year=periods.year_over(above, beside) if is_first and not YEAR.search(cell) else None,
            said=direction.said(text, start, end),
            outgoing=direction.is_outgoing(f"{above} | {beside}"),
            words=f"{above} | {beside} | {cell}",
            headers=f"{above} | {beside}",
        )

    def _topic(self, text: str) -> Owners:
        """Whom a sentence that names nobody is about. "It" may be any company just named."""
        if _PRONOUN.match(text):
            return Owners().union(*map(self._subjects.named_in, self._recent))
        introduced = self._subjects.named_in(self._lead_in) if _ITEM.match(text) else Owners()
        about = introduced or self._subjects.named_in(self._title)
        return about if len(about) == 1 else Owners()
