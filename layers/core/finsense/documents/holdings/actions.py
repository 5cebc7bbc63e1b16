"""What a transaction's words say that it does."""

import re
from functools import lru_cache

from finsense.documents.holdings.vocabulary import ACTIONS, Phrases, listed, plain

TRADES = frozenset({"buy", "sell"})
UNFILLED = Phrases(ACTIONS["words"]["unfilled"])

_PHRASES = Phrases(ACTIONS["phrases"])
_CODES = {code: action for action, codes in ACTIONS["codes"].items() for code in listed(codes)}
_SPELT_OUT = re.compile(r"([^\W\d]+(?: [^\W\d]+)?) (-?\d[\d.,]*)(?:/[\d.,]+)?[^@]*@ ?(\d[\d.,]*(?: [A-Z]{3})?)")


@lru_cache(maxsize=4096)
def action_of(text: str) -> str | None:
    """A key of data/actions.toml."""
    return _CODES.get(plain(text)) or _PHRASES.find(text)


def spelt_out(text: str) -> tuple[str, str, str] | None:
    """The action, quantity and price in "Buy 3 @ 139.74 USD"."""
    found = _SPELT_OUT.match(text[:200])
    return (found[1], found[2], found[3]) if found and action_of(found[1]) else None
