"""Sales typed into the chat: "I sold 5 AAPL"."""

import re

from finsense.documents.holdings.model import Position
from finsense.documents.holdings.typed import position_of, read_item, read_typed, security_in
from finsense.documents.holdings.typed_words import (
    AMOUNT,
    COST,
    ITEM,
    NAME,
    QUANTITY,
    UNREAL,
    anywhere,
    sentences,
)
from finsense.mentions.spelling import fold

# A bare "sold" must open the sentence: "Buffett sold" is news.
_SALE = re.compile(rf"^[Ss]old\b|{anywhere('sold', 'has_none').pattern}")
_PADDING = re.compile(f"{_SALE.pattern}|{anywhere('all', 'padding').pattern}")


def read_sales(text: str) -> list[Position]:
    """Each with the quantity sold, or None for all. Empty unless every word is accounted for."""
    sales = []
    for sentence in sentences(text):
        told, *asked = anywhere("asks").split(sentence, maxsplit=1)
        if (sentence.endswith("?") and not asked) or read_typed(sentence):
            continue
        items = [item for item in ITEM.split(told) if item.strip()]
        found = [sale for item in items if (sale := _read_sale(item))]
        if items and (len(found) < len(items) or not _SALE.search(told)):
            return []
        sales += found
    return [] if anywhere("supposes").search(fold(text)) else sales


def speaks_of_a_sale(text: str) -> bool:
    """Whether the writer may now believe that a holding is gone, however loosely they put it."""
    for sentence in sentences(text):
        if anywhere("removes").search(sentence) and anywhere("portfolio").search(sentence):
            return True
        if (sale := _SALE.search(sentence)) and not UNREAL.find(sentence[: sale.start()]):
            words = re.findall(NAME, sentence)
            names = (security_in([word], False, from_start=True) for word in words)
            if anywhere("units", "portfolio", "everything").search(sentence) or any(names):
                return True
    return False


def _read_sale(item: str) -> Position | None:
    rest = " ".join(_PADDING.sub(" ", COST.sub(" ", item)).split())
    words = anywhere("units", "of").sub(" ", QUANTITY.sub(" ", rest, count=1)).split()
    named = security_in(words, False, from_start=True) if len(words) <= 4 else None
    if not named or named[0].split() != words:
        return None
    if anywhere("all", "has_none").search(item):
        return None if AMOUNT.search(rest) else position_of(*named, None)
    return next(iter(read_item(rest, [], [])), None)
