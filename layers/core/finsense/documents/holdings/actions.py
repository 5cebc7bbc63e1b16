"""What a transaction's words say that it does."""

import re
from functools import lru_cache

from finsense.documents.holdings.vocabulary import ACTIONS, Phrases, listed, plain

TRADES = frozenset({"buy", "sell"})
LEVELS = listed(ACTIONS["words"]["levels"])
UNFILLED = Phrases(ACTIONS["words"]["unfilled"])

_PHRASES = Phrases(ACTIONS["phrases"])
_CODES = {code: action for action, codes in ACTIONS["codes"].items() for code in listed(codes)}
_ACTION = r"(?P<action>[^\W\d]+(?: [^\W\d]+)?) (?P<quantity>-?\d[\d.,]*)"
_PRICE = r"(?P<price>\d[\d.,]*(?: [A-Z]{3})?)"
_SENTENCES = (
    re.compile(rf"{_ACTION}(?:/[\d.,]+)?(?P<security>[^@]*?)(?:@| zu je) ?{_PRICE}"),
    re.compile(rf"(?P<security>[A-Z\d.]+) - [^:]*: {_ACTION} shares(?: at \$?{_PRICE})?"),
)


@lru_cache(maxsize=4096)
def action_of(text: str) -> str | None:
    """A key of data/actions.toml."""
    return _CODES.get(plain(text)) or _PHRASES.find(text)


def spelt_out(text: str) -> list[str]:
    """The action, quantity, security and price in "Buy 3 ACME @ 139.74 USD", or nothing."""
    for sentence in _SENTENCES:
        if (found := sentence.match(text[:200])) and action_of(found["action"]):
            parts = found.group("action", "quantity", "security", "price")
            return [(part or "").strip() for part in parts]
    return []
