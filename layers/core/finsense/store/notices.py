"""The official KMI notice in force. There is one for the whole site."""

import re
from datetime import date, timedelta
from functools import cached_property
from typing import Annotated

from pydantic import Field

from finsense.cards.shariah import Measure, Status
from finsense.model import Model
from finsense.store.table import FILES, Key

# A notice appears five or six months after its accounts, and the next one six months later.
CURRENT_FOR = timedelta(days=365)

_KEY = Key("kmi-notice", "notice")
_EXCEPTS = re.compile(r"(?i)exception|exempt|relaxation|considered (?:as |shariah? )*compliant")

Words = Annotated[str, Field(max_length=200)]


class Company(Model):
    ticker: Annotated[str, Field(pattern=r"^[A-Z0-9&-]{1,16}$")]
    name: Words
    verdict: Status
    status: Words
    """As printed: "NC by Nature"."""
    permitted_business: bool | None = None
    ratios: dict[Measure, float] = {}
    price: float | None = None
    accounts_to: date | None = None
    """None where the notice says only "last available accounts"."""
    marks: list[Words] = []
    """Of its footnotes."""

    @property
    def symbol(self) -> str:
        return f"{self.ticker}.KA"


class Notice(Model):
    number: Words | None = None
    issued: date | None = None
    accounts_to: date
    limits: dict[Measure, float]
    """As the table's headings print them."""
    footnotes: dict[str, Annotated[str, Field(max_length=3000)]] = {}
    companies: Annotated[list[Company], Field(min_length=1, max_length=5000)]

    @cached_property
    def by_symbol(self) -> dict[str, Company]:
        return {company.symbol: company for company in self.companies}

    @property
    def title(self) -> str:
        dated = f"of {self.issued}" if self.issued else f"for accounts to {self.accounts_to}"
        return " ".join(filter(None, ["KMI notice", self.number, dated]))

    def exception_for(self, company: Company) -> str | None:
        """The words of any footnote that lets the company off a limit."""
        footnotes = (self.footnotes.get(mark, "") for mark in company.marks)
        return " ".join(filter(_EXCEPTS.search, footnotes)) or None

    def caveat(self, today: date) -> str | None:
        if today - self.accounts_to <= CURRENT_FOR:
            return None
        return (
            f"The KMI notice in force is old: it rests on accounts to {self.accounts_to}, and PSX "
            "issues one every six months. The latest is on psx.com.pk."
        )

    def is_older_than(self, other: Notice) -> bool:
        own, theirs = ((one.accounts_to, one.issued or date.min) for one in (self, other))
        return own < theirs


def load_notice() -> Notice | None:
    row = FILES.get(_KEY)
    return row.read(Notice) if row else None


def save_notice(notice: Notice, today: date) -> str:
    """Put it in force, and return what the operator must be told: above all, what it replaced."""
    before = load_notice()
    FILES.put(_KEY, notice)
    said = [f"Loaded {notice.title}."]
    if before and notice.is_older_than(before):
        said.append(
            f"Warning: it replaced a NEWER one, {before.title}. Load that again to go back."
        )
    elif before and before.title != notice.title:
        said.append(f"It replaced {before.title}.")
    return " ".join(filter(None, [*said, notice.caveat(today)]))
