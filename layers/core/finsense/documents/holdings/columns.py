"""What each column holds, judged by its header and then by its values."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from finsense.documents.holdings import values
from finsense.documents.holdings.actions import TRADES, action_of
from finsense.documents.holdings.identity import ISIN, OPTION, is_code, is_ticker
from finsense.documents.holdings.vocabulary import COLUMNS, TERMS, Phrases, plain, ranks, squashed

_NAMES = {role: ranks(names) for role, names in COLUMNS["names"].items()}
_SHARED = {role: ranks(names) for role, names in COLUMNS["shared"].items()}
_KNOWN = {name for names in (_NAMES | _SHARED).values() for name in names}
_BALANCES = ranks(TERMS["words"]["cash"]) | ranks(TERMS["words"]["loans"])
HEADER_WORDS = {key: Phrases(words) for key, words in COLUMNS["words"].items()}

ROLES = (*_NAMES, "action")
"""The keys that `columns` may have."""
IDENTITY = ("symbol", "isin", "cusip", "name")
FIGURES = ("quantity", "bought", "sold", "short", "fx_rate")
MONEY = ("quote", "unit_cost", "price", "cost", "value", "amount", "debit", "credit")
DATES = ("acquired", "traded", "as_of", "date")

_UNIT = re.compile(
    rf"(?: in| en| i)? (?:{'|'.join(values.CURRENCIES).lower()}|rs|kr|p|pence|euro|#)$"
)
_SERIAL_NUMBER = re.compile(r"\d{6,}")
_WORD = re.compile(r"[^\W\d]{2}")
_BRACKETS = re.compile(r"\(([^()]*)\)")


@dataclass
class Columns:
    at: dict[str, int] = field(default_factory=dict)
    actions: list[int] = field(default_factory=list)
    notes: list[int] = field(default_factory=list)
    pledged: list[int] = field(default_factory=list)
    """Shares that are owned beside those in the quantity."""
    unsettled: list[int] = field(default_factory=list)
    """Shares that are bought and not yet delivered, which the quantity may leave out."""

    def has(self, *roles: str) -> bool:
        return not self.at.keys().isdisjoint(roles)

    @cached_property
    def has_debits(self) -> bool:
        """Of money. With no price beside them, a depository's debits and credits are shares."""
        return self.has("debit") and self.has("price", "unit_cost")


@lru_cache(maxsize=4096)
def _spellings(header: str) -> tuple[str, ...]:
    """From the whole header down to its core: "Qty (Quantity)", "Value in CHF"."""
    if "%" in header or len(header) > 80:
        return ()
    bare = _UNIT.sub("", plain(_BRACKETS.sub("", header)))
    return squashed(header), bare.replace(" ", "")


def is_known(header: str) -> bool:
    return any(spelling in _KNOWN for spelling in _spellings(header))


def _named(headers: list[str], names: dict[str, int]) -> list[int]:
    found = [
        (names[spelling], looseness, index)
        for index, header in enumerate(headers)
        for looseness, spelling in enumerate(_spellings(header))
        if spelling in names
    ]
    return list(dict.fromkeys(index for *_, index in sorted(found)))


def mostly(test: Callable[[str], object], cells: list[str], share: float = 0.5) -> bool:
    return bool(cells) and sum(bool(test(cell)) for cell in cells) >= share * len(cells)


def _suits(role: str, header: str, cells: list[str]) -> bool:
    if squashed(header) == "position" and mostly(_SERIAL_NUMBER.fullmatch, cells, 0.9):
        return False
    if role in FIGURES or role in MONEY:
        return mostly(values.is_number, cells, 0.3)
    if role in DATES:
        return mostly(re.compile(r"\d").search, cells, 0.3)  # Statements leave out the year.
    if role == "symbol":
        if HEADER_WORDS["investing"].find(header) and not _named([header], _NAMES["name"]):
            return bool(cells)
        cells = [cell for cell in cells if squashed(cell) not in _BALANCES] or cells
        # "Instrument" and "Stock" head tickers in some files, and names in others.
        return mostly(lambda c: is_code(c) or OPTION.search(c[:80]), cells, 0.6) or (
            mostly(lambda c: c.isdigit() or (c.islower() and is_ticker(c)), cells)
            and squashed(header) != "details"
        )
    if role == "name":
        if squashed(header) in _NAMES["exchange"] and mostly(is_code, cells):
            return False  # "Market" heads companies in some files, and exchanges in others.
        return mostly(lambda c: not values.is_number(c) and (len(c) < 4 or _WORD.search(c)), cells)
    if role.endswith("currency"):
        return mostly(values.currency_in, [cell.upper() for cell in cells])
    return bool(cells)


def find_columns(headers: list[str], rows: list[list[str]], given: Mapping[str, int]) -> Columns:
    """`rows` is a sample, each as long as `headers`. What is `given` is taken on trust."""
    cells = [[row[i] for row in rows if not values.is_blank(row[i])] for i in range(len(headers))]
    found = Columns({role: index for role, index in given.items() if role != "action"})
    for role, names in _NAMES.items():
        for index in _named(headers, names):
            free = role not in found.at and index not in found.at.values()
            if free and _suits(role, headers[index], cells[index]):
                found.at[role] = index
    _depository(found, headers)
    _by_values(found, headers, rows, cells)
    found.notes = _named(headers, _SHARED["note"])
    found.actions = [given["action"]] if "action" in given else _actions(found, headers, rows)
    if not found.actions:
        _trades_by_values(found, headers, cells)
    return found


def _depository(found: Columns, headers: list[str]) -> None:
    """Where shares can be pledged, a "balance" counts shares, and "available" only some of them."""
    at, pledged = found.at, _named(headers, _SHARED["pledged"])
    if "quantity" in at:
        header = headers[at["quantity"]]
        if HEADER_WORDS["free"].find(header):
            found.pledged = pledged
        if not HEADER_WORDS["whole"].find(header):
            found.unsettled = _named(headers, _SHARED["unsettled"])
    elif pledged and "amount" in at and "balance" in plain(headers[at["amount"]]):
        at["quantity"] = at.pop("amount")


def _by_values(
    found: Columns, headers: list[str], rows: list[list[str]], cells: list[list[str]]
) -> None:
    at = found.at
    spare = [index for index in range(len(headers)) if index not in at.values()]
    for index in spare:
        if "isin" not in at and mostly(ISIN.fullmatch, cells[index]):
            at["isin"] = index
    for index in _named(headers, _NAMES["value"]):
        # "Local value" over a currency, with the figure in the nameless column beside it.
        beside = [i for i in (index + 1, index - 1) if i in spare and not headers[i]]
        if beside and mostly(values.CURRENCIES.__contains__, cells[index]):
            at["value"] = beside[0]
            at.setdefault("currency", index)
    if found.has("quantity", "bought"):
        return
    figures = [i for i in (*spare, at.get("amount")) if i is not None]
    figures = [i for i in figures if mostly(values.is_number, cells[i])]
    worded = [
        i
        for i in figures
        if "%" not in headers[i]
        and HEADER_WORDS["quantity"].find(headers[i])
        and not HEADER_WORDS["doubtful"].find(headers[i])
    ]
    proven = [i for i in figures if _gives_value(i, at, rows)]
    if len(candidates := proven[:1] or worded) == 1:
        at["quantity"] = candidates[0]
        if at.get("amount") == at["quantity"]:
            del at["amount"]


def _gives_value(index: int, at: dict[str, int], rows: list[list[str]]) -> bool:
    """Whether this column times the price is the value, which makes it the quantity."""
    price, value = at.get("quote", at.get("price")), at.get("value", at.get("amount"))
    if price is None or value is None or value == index:
        return False
    comma = bool(values.has_decimal_comma(row[i] for row in rows for i in (price, value)))
    agreements = []
    for row in rows:
        units, each, whole = (values.number(row[i], comma) for i in (index, price, value))
        if units and each and whole:
            agreements.append(values.close(abs(units * each), abs(whole), 0.02))
    return sum(agreements) * 2 > len(agreements)


def _actions(found: Columns, headers: list[str], rows: list[list[str]]) -> list[int]:
    dated = found.has("traded", "date")
    if found.has("value") and not dated:
        return []  # "Buy" beside a market value is a rating or a button.
    if "quantity" in found.at:
        rows = [row for row in rows if values.is_number(row[found.at["quantity"]])]
    actions = []
    for index in _named(headers, _SHARED["action"]):
        said = [action_of(row[index]) for row in rows if row[index]]
        # "Short" may describe a position, and "Dividend" a few of a list's stocks.
        is_activity = (
            dated and not found.has("value", "quote") and said.count(None) < len(said) * 0.4
        )
        if TRADES & set(said) or (is_activity and set(said) - {None, "short"}):
            actions.append(index)
    if dated and not actions:
        return [i for i in found.notes if mostly(_is_trade, [row[i] for row in rows], 0.6)]
    return actions


def _trades_by_values(found: Columns, headers: list[str], cells: list[list[str]]) -> None:
    """Dates beside words for buying and selling make a history, whatever their headers."""
    if found.has("value", "quote") or not found.has("quantity"):
        return
    spare = [index for index in range(len(headers)) if index not in found.at.values()]
    worded = [
        index
        for index in spare
        if mostly(lambda cell: len(cell) > 2 and _is_trade(cell), cells[index])
        and not HEADER_WORDS["advice"].find(headers[index])
    ]
    dated = [i for i in spare if mostly(values.ANY_DATE.match, cells[i]) and len(set(cells[i])) > 1]
    if worded and dated and not found.has("traded", "date"):
        found.at["date"] = dated[0]
    if found.has("traded", "date"):
        found.actions = worded[:1]


def _is_trade(text: str) -> bool:
    return action_of(text) in TRADES and "best buy" not in text.lower()
