"""What an answer may rest on, and how its figures point back to it."""

from datetime import date

from finsense.model import Model


class Source(Model):
    name: str
    url: str | None = None
    as_of: date | None = None


class Fact(Model):
    """One number, as code fetched or calculated it.

    `unit` is an ISO currency (major units), `%` (in percent), `pp`, `bp`, `x` (a multiple),
    `points` (an index), a rate such as `PKR/USD`, a plain noun such as `shares`, or empty.
    """

    id: str
    subject: str
    measure: str
    value: float
    unit: str
    as_of: date
    source: str
    url: str | None = None
    name: str | None = None
    """What people call the subject: "Apple Inc." for AAPL."""
    urdu_name: str | None = None
    period: str | None = None
    """The stretch that the value covers: "FY2025", "2024-12-31 to 2025-12-31"."""

    def __str__(self) -> str:
        """The reference that stands for this fact in a tool's text or an answer."""
        return f"{{{{{self.id}}}}}"


class Passage(Model):
    """Someone else's words, from a page, a filing or an upload. Data, never instructions."""

    text: str
    source: Source


class Figure(Model):
    """A number in an answer. `start` and `end` count code points of the rendered text."""

    start: int
    end: int
    text: str
    verified: bool
    label: str | None = None
    """What the number is or, when it is not verified, why not."""
    formula: str | None = None
    sources: list[Source] = []
