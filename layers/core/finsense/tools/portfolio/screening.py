"""Which securities a user's constraints stand in the way of buying."""

from collections.abc import Collection
from typing import Literal

from finsense.finance.shariah.business import fund_mandate
from finsense.memory.exclusions import check
from finsense.tools.portfolio.book import Book
from finsense.tools.shariah.verdicts import Screener
from finsense.tools.tool import Context

Objection = Literal["breaks", "in_doubt"]


def objections(labels: Collection[str], book: Book, context: Context) -> dict[str, Objection]:
    """Those that are known to meet every constraint are left out."""
    profile, found = context.profile, dict[str, Objection]()
    if profile.shariah_only and labels:
        for label, verdict in _verdicts(labels, book, context).items():
            if verdict != "compliant":
                found[label] = "breaks" if verdict == "non_compliant" else "in_doubt"
    if profile.exclusions:
        for label, finding in zip(labels, check(labels, profile), strict=True):
            if finding.breaks:
                found[label] = "breaks"
            elif finding.in_doubt:
                found.setdefault(label, "in_doubt")
    return found


def _verdicts(labels: Collection[str], book: Book, context: Context) -> dict[str, str]:
    """A fund or a sukuk with no prices has only its name to go by."""
    unpriced = (book.by_label[s][0] for s in labels if s in book.values and s not in book.fetched)
    by_name = {one.label: fund_mandate(one.name) for one in unpriced if one.kind != "stock"}
    screener = Screener.of(context, context.profile.shariah_standard)
    screened = screener.verdicts(label for label in labels if label not in by_name)
    return {**by_name, **{label: one.verdict for label, one in screened.items()}}
