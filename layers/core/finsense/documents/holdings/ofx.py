"""An OFX or QFX download, in SGML or XML, as tables for the general reader."""

import html
import re
from collections.abc import Iterator

from finsense.documents import limits
from finsense.documents.holdings import values
from finsense.documents.holdings.model import NotHoldingsError
from finsense.documents.sheet import Numeric, Sheet
from finsense.errors import UserFacingError

_FIELD = re.compile(r"<([\w.]+)>\s*([^<\s][^<]*)")
_KINDS = {"STOCK": "stock", "MF": "fund", "DEBT": "bond", "OPT": "option", "OTHER": "other"}
_SECURITY = ["Account number", "Account type", "Symbol", "Security name", "ISIN", "CUSIP"]
_POSITIONS = [*_SECURITY, "Currency", "Quantity", "Asset type", "Side", "Market price"]
_POSITIONS += ["Market value", "As of"]
_TRADES = [*_SECURITY, "Currency", "Quantity", "Action", "Notes", "Price", "Amount", "Trade date"]
_MOVES = "(?:BUY|SELL)(?:STOCK|MF|DEBT|OPT|OTHER)|REINVEST|TRANSFER|SPLIT|CLOSUREOPT"

type Fields = dict[str, str]


def is_ofx(data: bytes) -> bool:
    return b"<OFX>" in data[:4096].replace(b"\0", b"").upper()


def _blocks(text: str, tags: str) -> Iterator[tuple[str, str]]:
    """Aggregates are closed even in SGML, where single values are not."""
    opened = None
    for tag in re.finditer(rf"<(/?)({tags})>", text, re.IGNORECASE):
        if not tag[1]:
            opened = tag
        elif opened:
            yield tag[2].upper(), text[opened.end() : tag.start()]
            opened = None


def _fields(block: str) -> Fields:
    """The first value of each tag: an option's own identifier stands before its stock's."""
    found = reversed(_FIELD.findall(block))
    return {tag.upper(): html.unescape(value.strip()) for tag, value in found}


def _figure(fields: Fields, tag: str) -> str:
    """OFX has no thousands marks, so a comma is a decimal mark."""
    return Numeric(fields.get(tag, "").replace(",", ".").removeprefix("+"))


def _action(tag: str, fields: Fields) -> str:
    """In the words that the general reader knows."""
    if tag.startswith("BUY"):
        return "buy"
    if tag.startswith("SELL"):
        return "sell short" if fields.get("SELLTYPE") == "SELLSHORT" else "sell"
    return "expired" if tag == "CLOSUREOPT" else f"{tag} {fields.get('TFERACTION', '')}"


def ofx_sheets(text: str) -> list[Sheet]:
    if "</OFX>" not in text.upper():
        raise UserFacingError("This OFX file is cut short. Download it again.")
    statements = [block for _, block in _blocks(text, "INVSTMTRS")]
    if not statements:
        raise NotHoldingsError(
            "This OFX file is from a bank or card account: it has no securities."
        )
    listed = (_fields(block) for _, block in _blocks(text, "SECINFO"))
    securities = {fields.get("UNIQUEID", ""): fields for fields in listed}
    positions: list[list[str]] = []
    trades: list[list[str]] = []
    for block in statements:
        statement = _Statement(block, securities)
        positions += statement.positions()
        trades += statement.trades()
    limits.check_rows(len(positions) + len(trades))
    broker = [_fields(statements[0]).get("BROKERID", "")]
    return [
        Sheet("positions", [broker, _POSITIONS, *positions]),
        Sheet("transactions", [_TRADES, *trades]),
    ]


class _Statement:
    def __init__(self, block: str, securities: dict[str, Fields]) -> None:
        self._block, self._securities = block, securities
        self._fields = _fields(block)
        self._currency = self._fields.get("CURDEF", "")
        plan = "401(k)" if "<INV401K" in block.upper() else ""
        self._account = [self._fields.get("ACCTID", ""), plan]

    def _start(self, block: str, fields: Fields) -> list[str]:
        code = fields.get("UNIQUEID", "")
        about = self._securities.get(code, {})
        # Under ORIGCURRENCY, unlike CURRENCY, amounts are already in the statement's currency.
        currency = fields.get("CURSYM", "") if "<CURRENCY>" in block.upper() else self._currency
        ticker, name = about.get("TICKER", ""), about.get("SECNAME", "")
        return [*self._account, ticker, name or ticker or code, code, code, currency]

    def positions(self) -> list[list[str]]:
        rows, as_of = [], self._fields.get("DTASOF", "")[:8]
        cash = _figure(self._fields, "AVAILCASH")
        for tag, block in _blocks(self._block, f"POS(?:{'|'.join(_KINDS)})"):
            fields = _fields(block)
            units, price, value = (_figure(fields, t) for t in ("UNITS", "UNITPRICE", "MKTVAL"))
            # The cash balance includes the sweep fund, which some brokers list as well.
            if values.number(price) != 1 or values.number(value) != values.number(cash):
                details = [_KINDS[tag[3:]], fields.get("POSTYPE", ""), price, value, as_of]
                rows.append([*self._start(block, fields), units, *details])
        if values.number(cash) and (rows or not self.trades() or "<INVPOSLIST" in self._block):
            rows.append(
                [*self._account, "", "Cash", "", "", self._currency, cash, "cash", "", "", cash]
            )
        return rows

    def trades(self) -> list[list[str]]:
        rows = []
        for tag, block in _blocks(self._block, _MOVES):
            fields = _fields(block)
            ratio = [values.number(_figure(fields, t)) or 0 for t in ("NUMERATOR", "DENOMINATOR")]
            note = "{:g} for {:g}".format(*map(float, ratio)) if tag == "SPLIT" else ""
            money = [_figure(fields, "UNITPRICE"), _figure(fields, "TOTAL")]
            details = [_figure(fields, "UNITS"), _action(tag, fields), note, *money]
            rows.append([*self._start(block, fields), *details, fields.get("DTTRADE", "")[:8]])
        return rows
