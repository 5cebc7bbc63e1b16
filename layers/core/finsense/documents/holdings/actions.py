"""What a transaction's words say that it does."""

import re
from functools import lru_cache

from finsense.documents.holdings.vocabulary import ACTIONS, Phrases, listed, plain

TRADES = frozenset({"buy", "sell"})
LEVELS = listed(ACTIONS["words"]["levels"])
UNFILLED = Phrases(ACTIONS["words"]["unfilled"])

_PHRASES = Phrases(ACTIONS["phrases"])
_CODES = {code: action for action, codes in ACTIONS["codes"].items() for code in listed(codes)}
_SPELT_OUT = re.compile(
    r"([^\W\d]+(?: [^\W\d]+)?) (-?\d[\d.,]*)(?:/[\d.,]+)?([^@]*)@ ?(\d[\d.,]*(?: [A-Z]{3})?)"
)


@lru_cache(maxsize=4096)
def action_of(text: str) -> str | None:
    """A key of data/actions.toml."""
    return _CODES.get(plain(text)) or _PHRASES.find(text)


def spelt_out(text: str) -> list[str]:
    """The action, quantity, security and price in "Buy 3 ACME @ 139.74 USD", or nothing."""
    found = _SPELT_OUT.match(text[:200])
    return [part.strip() for part in found.groups()] if found and action_of(found[1]) else []
