import re
from datetime import date
from typing import Annotated

from pydantic import Field

from finsense.cards import Amount, TableCard
from finsense.errors import UserFacingError
from finsense.mentions.question import Question
from finsense.store.notices import load_notice
from finsense.tools.result import Result, plain
from finsense.tools.shariah import warnings
from finsense.tools.shariah.company_table import (
    COLUMNS,
    PORTAL_UNITS,
    UNITS,
    company_table,
    market_data,
)
from finsense.tools.shariah.read_only_sql import Value, select
from finsense.tools.shariah.screen_words import ON_PSX, screen_sql
from finsense.tools.tool import Args, Command, Context, tool

MOST_ROWS = 1000
MOST_IN_TEXT = 25

_QUERY = r"(?is)(?:select|with)\b.*\bfrom\b"
_OTHER_SQL = r"(?i)(?:alter|attach|create|delete|drop|insert|pragma|replace|update|vacuum)\b"
_NEEDS_PORTAL = rf"(?i)\b(?:{'|'.join(PORTAL_UNITS)}|indices)\b|select \*"
_ASKS_FOR_A_LIST = r"(?i)compani|firms|stocks|shares|banks|list|screen|کمپنی|شیئرز|بینک|اسٹاکس"

type Origin = tuple[str, date]
"""A source, and the date of its figures."""


def _command(question: Question) -> Args | None:
    text = question.text.strip()
    if sql := text if re.match(_QUERY, text) else screen_sql(text):
        return {"sql": sql}
    if re.match(_OTHER_SQL, text):
        raise UserFacingError("The query failed: only a plain SELECT is allowed.")
    if text:
        raise UserFacingError(
            "A screen takes a verdict, sectors and limits in percent, or a SELECT, and some of "
            "those words are none of these. For example: `/screen halal cement debt under 20%`"
        )
    return None


def _cue(text: str, context: Context) -> Args | None:
    """The table holds only the PSX, and "tech stocks" from Texas are not about that."""
    if (
        text.startswith("/")
        or not re.search(_ASKS_FOR_A_LIST, text)
        or not (sql := screen_sql(text))
    ):
        return None
    is_shariah = "verdict =" in sql and context.market is None
    is_ours = is_shariah or context.market == "PK" or re.search(ON_PSX, text, re.IGNORECASE)
    return {"sql": sql} if is_ours else None


@tool(
    executor="market",
    doing="Screening the PSX",
    commands=(Command("screen", "Find PSX companies", "halal cement debt under 20%", _command),),
    at_first_look=_cue,
)
def screen(context: Context, sql: Annotated[str, Field(min_length=1, max_length=2000)]) -> Result:
    """SQLite SELECT over Pakistan's listings: psx(symbol, name, sector (use LIKE), verdict
    (compliant|non_compliant|unknown), exception, debt, investments, income, illiquid_assets (KMI
    ratios, in %); if the portal is on: price, market_cap, pe, dividend_yield, indices)."""
    profile = context.profile
    notice, needs_portal = load_notice(), re.search(_NEEDS_PORTAL, sql)
    market = market_data() if needs_portal else None
    table = company_table(notice, market.value if market else {}, profile)
    cells = ([company.get(column) for column in COLUMNS] for company in table)
    columns, rows = select(sql, "psx", COLUMNS, cells, MOST_ROWS + 1)

    source = f"PSX {notice.title}" if notice else "FinSense's directory"
    as_of = notice.accounts_to if notice else context.today
    portal = ("PSX data portal", market.fetched_at.date() if market else context.today)
    old = (notice and notice.caveat(context.today)) or ""
    caveats = {
        f"Ratios are from {source}, on accounts to {as_of}.": notice,
        old: old,
        "No KMI notice is loaded, so there are no verdicts or ratios to search.": not notice,
        f"Market data is from the PSX data portal, fetched on {portal[1]}.": market,
        "There is no market data: the PSX portal is off or down.": needs_portal and not market,
        "Some small companies have no known sector, and may be missing.": "sector" in sql.lower(),
        "Only compliant companies were searched.": profile.shariah_only,
        "Only companies known to meet your exclusions were searched.": profile.exclusions,
        "Rows past the limit were cut off.": len(rows) > MOST_ROWS,
    }
    note = " ".join(caveat for caveat, applies in caveats.items() if applies)

    result = Result(text="" if rows else "No PSX listing matches.")
    if shown := [[*map(_cell, columns, row, strict=True)] for row in rows[:MOST_ROWS]]:
        _tabulate(result, columns, shown, (source, as_of), portal)
        card: Args = {"title": "PSX screen", "source": source, "as_of": as_of, "note": note}
        result.cards.append(TableCard(columns=columns, rows=shown, **card))
    result.say(f"\n{plain(note)}")
    (warnings.say_no_ruling if notice else warnings.say_how_to_load)(result, context)
    return result


def _cell(column: str, value: Value) -> Amount | str | None:
    if not isinstance(value, int | float) or abs(value) == float("inf"):
        return None if value is None else str(value).replace("non_compliant", "not compliant")
    measure = re.sub(r"^(?:avg|min|max)[(_](\w+)\)?$", r"\1", column.lower())
    return Amount(value=value, unit=UNITS.get(measure, ""))


def _tabulate(
    result: Result,
    columns: list[str],
    rows: list[list[Amount | str | None]],
    notice: Origin,
    portal: Origin,
) -> None:
    def said(column: str, cell: Amount | str | None, symbol: object, name: object) -> str:
        if not isinstance(cell, Amount):
            return plain(cell or "–")
        source, as_of = portal if column in PORTAL_UNITS else notice
        subject = result.about(str(symbol), source=source, as_of=as_of, name=str(name))
        return str(subject.fact(column, cell.value, cell.unit))

    count = said("rows", Amount(value=len(rows), unit=""), "screen", "PSX screen")
    rest = " The first are below, and all are on the card." * (len(rows) > MOST_IN_TEXT)
    result.say(f"Matches on the PSX: {count}.{rest}\n")
    result.say(f"|{'|'.join(map(plain, columns))}|\n{'|-' * len(columns)}|")
    for row in rows[:MOST_IN_TEXT]:
        cells = dict(zip(columns, row, strict=True))
        symbol = cells.get("symbol") or cells.get("name") or "screen"
        texts = (
            said(*cell, symbol, cells.get("name", symbol))
            for cell in zip(columns, row, strict=True)
        )
        result.say(f"|{'|'.join(texts)}|")
