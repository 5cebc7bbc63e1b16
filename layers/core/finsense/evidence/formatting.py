"""A value and its unit, as people write them."""

import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal

# No two currencies share a sign: a bare $ is American and a bare Rs is Pakistani.
SIGNS = {
    "USD": "$", "EUR": "€", "GBP": "£", "JPY": "¥", "PKR": "Rs ", "INR": "₹", "KRW": "₩",
    "CNY": "CN¥", "CAD": "C$", "AUD": "A$", "NZD": "NZ$", "HKD": "HK$", "SGD": "S$",
    "TWD": "NT$", "MXN": "MX$", "BRL": "R$",
}  # fmt: skip
_NO_CENTS = {"JPY", "KRW", "IDR", "VND", "CLP"}
_SCALES = ((1e12, "tn"), (1e9, "bn"), (1e6, "m"))
_CURRENCY = re.compile("[A-Z]{3}")
_ABBREVIATIONS = {"eps": "EPS", "pe": "P/E", "ev": "EV", "ebitda": "EBITDA"}
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def is_currency(unit: str) -> bool:
    return _CURRENCY.fullmatch(unit) is not None


def measure_name(measure: str) -> str:
    """As people say it: trailing P/E for trailing_pe."""
    return " ".join(_ABBREVIATIONS.get(word, word) for word in measure.split("_"))


def formatted(value: float, unit: str) -> str:
    """$1.23bn, Rs 1,234.50, 9.05%, 25 bp, 31.2x, 280.15 PKR/USD, 40 shares."""
    text = _unsigned(abs(value), unit)
    return f"-{text}" if value < 0 and re.search("[1-9]", text) else text


def _unsigned(size: float, unit: str) -> str:
    top, _, per = unit.partition("/")
    if is_currency(top) and is_currency(per):
        return f"{_digits(size, max(2, _places(size, 5)), least=2)} {unit}"
    if is_currency(top):
        whole = top in _NO_CENTS and size >= 100
        amount = _scaled(size) or _digits(size, _money_places(size), least=0 if whole else 2)
        return SIGNS.get(top, f"{top} ") + amount + (f"/{per}" if per else "")
    if unit in ("%", "pp"):
        is_all = math.isclose(size, 100)
        amount = _digits(size, min(4, max(2, _places(size, 2))), least=0 if is_all else 2)
        return f"{amount}%" if unit == "%" else f"{amount} pp"
    if unit == "bp":
        return f"{_digits(size, 1)} bp"
    if unit == "x":
        return f"{_digits(size, 1 if size >= 10 else 2, least=1)}x"
    amount = _scaled(size) or _digits(size, max(2, _places(size, 3)))
    return f"{amount} {unit}".rstrip()


def _scaled(size: float) -> str | None:
    for scale, suffix in _SCALES:
        # 999,999,000 is 1.00bn, not 1,000.00m.
        if size >= max(1e6, scale * 0.999995):
            return _digits(size / scale, 2, least=2) + suffix
    return None


def _money_places(size: float) -> int:
    return 2 if size >= 1 else max(2, _places(size, 4))


def _places(size: float, significant: int) -> int:
    """How many decimals show that many significant digits."""
    return min(12, significant - 1 - math.floor(math.log10(size))) if size else 0


def _digits(size: float, places: int, least: int = 0) -> str:
    """Rounded as at school, with zeros at the end dropped down to `least` decimals."""
    rounded = _ROUNDING.quantize(Decimal(f"{size:.15g}"), Decimal(1).scaleb(-places))
    whole, _, decimals = f"{rounded:,f}".partition(".")
    decimals = decimals.rstrip("0").ljust(least, "0")
    return f"{whole}.{decimals}" if decimals else whole
