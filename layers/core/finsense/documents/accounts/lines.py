"""The lines that screening needs, from a statement's rows. What is in doubt is left out."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from finsense.documents.accounts.rows import ROUNDING, Row, totalled

type Lines = dict[str, float]

MOST_UNRECOGNISED = 0.01
"""Of total assets. Up to this much counts as interest-bearing; more leaves the line missing."""

# The first pattern that fits a label decides.
_ASSETS = [
    ("other", r"investment propert"),
    ("receivables", r"accrued|due from|receivable from"),
    ("securities", r"loans? to (?!employee|staff|executive)"),
    ("other", r"investments? in (?:an? )?(?:subsidiar|associate|joint)|equity.(?:account|method)"),
    ("securities", r"investment|^term deposit|deposit receipt|treasury|financial asset|securities"),
    ("cash", r"cash|bank balance"),
    ("inventory", r"stock|inventor"),
    ("other", r"propert|plant|(?:fixed|operating) assets|intangible|goodwill|right.of.use|stores"),
    ("other", r"spares|biological|in.progress|exploration|development|deferred|held.for.sale"),
    ("receivables", r"debt|receivable|loan|advance|deposit|prepay|tax|refund|contract|rebate"),
]
_LIABILITIES = [
    ("other", r"^accrued (?:mark|interest|profit|financ)|^(?:mark|interest|profit).*\baccrued"),
    ("debt", r"loan|borrowing|financ(?:e|ing|ial)|leas(?:e|ing)|overdraft|debenture|bond|debt"),
    ("debt", r"sukuk|mush[ae]ra|mur[ae]ba|redeemable|preference|commercial paper|bills payable"),
    ("other", r"trade|creditors|other payables|tax|levy|deferred|provision|dividend|deposit|grant"),
    ("other", r"employee|staff|retirement|gratuity|pension|contract|customers|accrued|retention"),
    ("debt", r"current (?:portion|maturit)"),
]
_RESERVE = r"reserve|surplus|gain|fair value"
_COST = r"cost|expense|charges|impairment|provision|levy|levies|workers|royalt"
_REVENUE = r"^$|revenue|sales|turnover"
_INTEREST = r"(?:financ\w+|interest|mark.?up) income|(?:profit|return) on .*deposits"
_NETTED_INTEREST = r"(?=.*(?:financ\w+|interest) \W?(?:income|cost|charge|expense)).*(?:\bnet\b|/)"
_BEFORE_TAX = r"(?:profit|loss).* before .*(?:tax|lev)"
_AFTER_TAX = (
    r"^(?!.*(?:comprehensive|continu|per share)).*(?:profit|loss).* (?:after .*tax|for the)"
)


def balance_sheet(rows: Iterable[Row]) -> Lines:
    """Nothing, unless each side adds up to its printed total and the two agree."""
    totals = (row for row in totalled(rows) if row.parts)
    sides = sorted(totals, key=lambda side: side.value)[-2:]
    if len(sides) < 2 or sides[1].value - sides[0].value > ROUNDING:
        return {}
    assets, claims = sorted(sides, key=lambda side: any(map(_is_liability, side.items())))
    if any(map(_is_liability, assets.items())) or not any(map(_is_liability, claims.items())):
        return {}
    allowed = MOST_UNRECOGNISED * assets.value
    return {"total_assets": assets.value} | _owned(assets, allowed) | _owed(claims, allowed)


def _owned(assets: Row, allowed: float) -> Lines:
    kinds = _by_kind(assets.items(), _ASSETS)
    if kinds[None] > allowed or not kinds["cash"]:
        return {}
    return {
        "cash": kinds["cash"],
        "cash_and_securities": kinds["cash"] + kinds["securities"] + kinds[None],
        "receivables": kinds["receivables"],
        "inventory": kinds["inventory"],
    }


def _owed(claims: Row, allowed: float) -> Lines:
    liabilities = [*filter(_is_liability, claims.items())]
    equity = [row for row in claims.items() if not _is_liability(row) and not row.says(_RESERVE)]
    total = sum(row.value for row in liabilities)
    kinds = _by_kind(liabilities, _LIABILITIES)
    # KMI counts preference shares as debt, and a loan is one under whichever heading it stands.
    in_equity = _by_kind(equity, _LIABILITIES)["debt"]
    lines = {"total_liabilities": total, "equity": claims.value - total}
    if kinds[None] <= allowed:
        lines["total_debt"] = kinds["debt"] + kinds[None] + in_equity
    return lines


def _is_liability(row: Row) -> bool:
    return "liabilit" in row.section and "equity" not in row.section


def _by_kind(rows: Iterable[Row], kinds: list[tuple[str, str]]) -> dict[str | None, float]:
    """A negative row is not set against the others."""
    sums: dict[str | None, float] = defaultdict(float)
    for row in rows:
        kind = next((kind for kind, pattern in kinds if row.says(pattern)), None)
        sums[kind] += abs(row.value)
    return sums


def profit_or_loss(rows: list[Row]) -> Lines:
    """Nothing, unless revenue less its costs comes to the printed gross profit."""
    at = next((at for at, row in enumerate(rows) if row.says(r"^gross \W?(?:profit|loss)")), None)
    if at is None or not (revenue := _revenue(rows[:at], rows[at].value)):
        return {}
    lines = {"revenue": revenue, "gross_profit": rows[at].value} | _other_income(rows[at:])
    if profit := next((row for row in rows[at:] if row.says(_AFTER_TAX)), None):
        lines["profit_after_tax"] = _signed(profit).value
    return lines


def _revenue(rows: list[Row], gross_profit: float) -> float | None:
    """Net of sales tax: the row nearest to gross profit that leads to it."""
    costs = 0.0
    for row in reversed(totalled(rows)):
        if (
            row.says(_REVENUE)
            and row.value > 0
            and abs(row.value - costs - gross_profit) <= ROUNDING
        ):
            return row.value
        costs += abs(row.value)
    return None


def _other_income(rows: list[Row]) -> Lines:
    """From gross profit to profit before tax. Any income there may be interest."""
    end = next((at for at, row in enumerate(rows) if row.says(_BEFORE_TAX)), 0)
    *unexplained, profit = totalled(map(_signed, rows[: end + 1]))
    items = [*profit.items()][1:]
    if unexplained or not items or any(row.says(_NETTED_INTEREST) for row in items):
        return {}
    lines = {"other_income": sum(row.value for row in items if row.value > 0)}
    if interest := sum(row.value for row in items if row.value > 0 and row.says(_INTEREST)):
        lines["interest_income"] = interest
    return lines


def _signed(row: Row) -> Row:
    """Some reports print costs and losses without brackets."""
    is_cost = row.says(f"{_COST}|^(?:net )?loss") and not row.says("income|profit |reversal|gain")
    return replace(row, value=-abs(row.value)) if is_cost else row
