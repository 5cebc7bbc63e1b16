"""Finds the id of an economic series."""

from typing import Annotated

from pydantic import StringConstraints

from finsense.cards import TableCard
from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.series import catalogue, search_catalogue, series_named_in
from finsense.providers import fred
from finsense.settings import settings
from finsense.tools.freshness import say_how_old
from finsense.tools.macro_report import FREQUENCIES
from finsense.tools.result import Result, plain
from finsense.tools.tool import Command, tool

MOST_SHOWN = 10

_COMMAND = Command(
    "series",
    "Find an economic series",
    "mortgage rate",
    lambda question: {"query": question.text} if question.text.strip() else None,
)


@tool(executor="market", doing="Searching economic series", commands=(_COMMAND,))
def series_search(
    query: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)],
) -> Result:
    """Find FRED series ids by keywords."""
    found = search_catalogue(query) or [catalogue()[one] for one in series_named_in(query)]
    fetched, remark = None, ""
    if not settings().fred_api_key:
        remark = "Only the built-in list was searched. Set FRED_API_KEY to search all of FRED."
    else:
        try:
            fetched = fred.search(query)
            known = {series.id: series for series in found[: MOST_SHOWN // 2]}
            found = [*known.values(), *(one for one in fetched.value if one.id not in known)]
        except UserFacingError as failure:
            if not found:
                raise
            remark = f"Only the built-in list was searched. {failure}"
    if not found:
        raise NotFoundError(f"No series matches {query!r}. {remark or 'Try fewer words.'}")

    rows = [
        [one.id, one.title, one.units, often.name if often else one.frequency]
        for one in found[:MOST_SHOWN]
        for often in [FREQUENCIES.get(one.frequency)]
    ]
    columns = ["Id", "Series", "Units", "Frequency"]
    table = TableCard(title="Series", source="FRED", columns=columns, rows=[[*r] for r in rows])
    result = Result(cards=[table])
    for series_id, title, units, frequency in (map(plain, row) for row in rows):
        result.say(f"- **{series_id}**: {title} ({units}; {frequency})")
    if remark:
        result.say(f"\n{plain(remark)}")
    if fetched:
        say_how_old(result, "FRED's search", fetched)
    return result
