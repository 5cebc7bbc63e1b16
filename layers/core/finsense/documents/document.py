"""A file's text, a page at a time."""

import datetime

from finsense.model import Model


class Document(Model):
    title: str
    pages: list[str]
    # The date on its first pages: for a report, the end of the period that it covers.
    date: datetime.date | None = None
    warnings: list[str] = []
