"""Which security a row names."""

import re
from functools import lru_cache
from typing import NamedTuple

from finsense.documents.holdings.values import CURRENCIES, is_blank

ISIN = re.compile(r"\b[A-Z]{2}[A-Z0-9]{9}\d\b")
_CUSIP = re.compile(r"(?=.*\d.*\d.*\d.*\d)[0-9A-Z]\d\d[0-9A-Z]{5}\d")
_NAMED_CUSIP = re.compile(r"\bCUSIP:? ?([0-9A-Z]{9})\b")
_NAMED_ISIN = re.compile(r"[/ ]*\(?\b(?:ISIN:? ?)?([A-Z]{2}(?=\w*\d\w*\d)[A-Z0-9]{9}\d)\b\)?")
_NAMED_TICKER = re.compile(
    r"\((?:[A-Z]+: ?)?([A-Z][A-Z0-9.]{0,6})\)(?: ?[a-z*])?$|\b(?:Symbol|SYMBOL): ?([A-Z.]{1,6})\b"
)
_MAY_HOLD_CODES = re.compile(r"[(:]|[A-Z\d]{9}|[Cc](?i:all)|[Pp](?i:ut)|\d(?:\d{5}| [CP]$)")
_NOT_TICKERS = CURRENCIES | {"ACC", "DIST", "INC", "ADR", "ETF", "UK", "US", "CH", "DE", "G", "NEW"}
_TICKER = re.compile(r"[$^-]?[A-Za-z0-9][\w.&/:=-]{0,23}\**|[A-Z0-9]{1,6} [A-Z]{1,3}")
OPTION = re.compile(
    r"\d{6}[CP]\d|\d\d(?:\.\d+)? [CP]$|\d.* (?:call|put)(?: \$?[\d.,]+)?$|^(?:call|put) .*\d",
    re.IGNORECASE,
)


class Security(NamedTuple):
    symbol: str = ""
    isin: str = ""
    cusip: str = ""
    name: str = ""
    is_option: bool = False

    @property
    def label(self) -> str:
        return self.symbol or self.name or self.isin or self.cusip

    @property
    def code(self) -> str:
        return self.symbol.upper() or self.isin or self.cusip

    @property
    def is_coded(self) -> bool:
        """Headings land in the symbol column too, but are written as words."""
        is_word = self.symbol in CURRENCIES or (len(self.symbol) > 4 and self.symbol.istitle())
        return bool(self.code) and not is_word


def is_ticker(text: str) -> bool:
    return _TICKER.fullmatch(text) is not None


def is_code(text: str) -> bool:
    """Written as tickers and ISINs are, and as words are not."""
    return text.isupper() and is_ticker(text)


@lru_cache(maxsize=4096)
def identify(symbol: str, isin: str, cusip: str, name: str) -> Security:
    """Sorts out cells that hold something other than their header says."""
    if symbol != "NA" and is_blank(symbol):  # NA is a bank.
        symbol = ""
    name = "" if is_blank(name) else name[:200]
    isin = isin if ISIN.fullmatch(isin) else ""
    cusip = cusip if len(cusip) == 9 else ""
    if len(symbol) > 8:
        if ISIN.fullmatch(symbol) and not symbol[2:11].isalpha():
            symbol, isin = "", symbol
        elif _CUSIP.fullmatch(symbol):
            symbol, cusip = "", symbol
        elif OPTION.search(symbol[:80]):
            return Security(symbol, isin, cusip, name, is_option=True)
    if " " in symbol and not is_ticker(symbol):
        symbol, name = "", name or symbol[:200]
    return _with_codes_in_name(symbol, isin, cusip, name)


def _with_codes_in_name(symbol: str, isin: str, cusip: str, name: str) -> Security:
    if not _MAY_HOLD_CODES.search(name):
        return Security(symbol, isin, cusip, name)
    if found := _NAMED_CUSIP.search(name):
        cusip, name = cusip or found[1], name.replace(found[0], "").strip()
    if found := _NAMED_ISIN.search(name):
        isin, name = isin or found[1], name.replace(found[0], "").strip()
    if OPTION.search(name):
        # A ticker beside an option's description is the underlying stock's.
        return Security("", isin, cusip, name.rpartition(" for ")[2], is_option=True)
    found = None if symbol else _NAMED_TICKER.search(name)
    if found and (found[1] or found[2]) not in _NOT_TICKERS:
        symbol, name = found[1] or found[2], name.replace(found[0], "").strip()
    return Security(symbol, isin, cusip, name)
