"""Cash typed into the chat: "I own 20 AAPL and $5,000 in cash"."""

import re
from dataclasses import dataclass, field

from finsense.documents.holdings import values
from finsense.documents.holdings.typed import read_item, read_typed, states_an_amount
from finsense.documents.holdings.typed_words import (
    AMOUNT,
    COST,
    ITEM,
    NUMBER,
    SIGN,
    UNREAL,
    anywhere,
    owned_items,
    sentences,
    size_of,
)
from finsense.documents.holdings.vocabulary import MARKETS

_SPELLED = {"rupees": "Rs", "dollars": "$", "pounds": "GBP", "euros": "EUR"}
_SIZE = re.compile(rf"{NUMBER}(?![\d.,]*%)")
_CURRENCY = re.compile(rf"(?:{SIGN}|{anywhere(*_SPELLED).pattern})\.?", re.IGNORECASE)
_PADDING = re.compile(rf"{anywhere('cash', 'cash_padding').pattern}|[:=*•]|-\s")


@dataclass
class TypedCash:
    amounts: dict[str, float] = field(default_factory=dict)
    """By currency."""
    in_doubt: bool = False
    """The writer may believe that some other money was saved too."""

    def __bool__(self) -> bool:
        return bool(self.amounts) or self.in_doubt


def read_cash(text: str, home_currency: str | None = None) -> TypedCash:
    """Only where every word beside the amount is accounted for."""
    read, cash = read_typed(text), TypedCash()
    used = {home_currency, *(one.currency for one in (read.positions if read else []))}
    # A sum to be invested need not be all that is held.
    is_real = bool(read) or not anywhere("spends").search(text)
    for sentence in sentences(text):
        owned = [item for item in owned_items(sentence) if item.strip()]
        told = anywhere("asks").split(sentence)[0]
        is_open = told.endswith("?") or anywhere("supposes").search(told)
        for item, following in zip(owned, [*owned[1:], ""], strict=False):
            # "$5,000 in cash and stocks" is not all cash.
            is_plain = is_real and not is_open and (not following or re.search(r"\d", following))
            if is_plain and (code := _currency_of_cash(item, used, text)):
                cash.amounts[code] = cash.amounts.get(code, 0) + size_of(item)
            else:
                cash.in_doubt |= _may_be_cash(item, beside_holdings=bool(read))
        if read and not sentence.endswith("?"):
            others = (one for one in ITEM.split(sentence) if one not in owned)
            cash.in_doubt |= any(_may_be_cash(one) and not UNREAL.find(one) for one in others)
        is_real = is_real and not anywhere("supposes").search(sentence)
    return cash


def _currency_of_cash(item: str, used: set[str | None], text: str) -> str | None:
    """None unless the item is one amount of cash, in a currency that is beyond doubt."""
    rest, count = _SIZE.subn(" ", item)
    is_all_read = not _CURRENCY.sub(" ", _PADDING.sub(" ", rest)).strip()
    is_one_number = count == 1 and not re.search(r"\.\d{3}", item)  # €5.000
    meanings = [_meanings(sign) for sign in _CURRENCY.findall(rest)]
    if not (anywhere("cash").search(item) and is_all_read and is_one_number and meanings):
        return None
    possible = set.intersection(*meanings) - {"GBX"}
    usual = {"USD", "PKR"} if anywhere("urdu").search(text) else {"USD"}
    likely = possible if len(possible) == 1 else (possible & used) or (possible & usual)
    return likely.pop() if len(likely) == 1 else None


def _meanings(written: str) -> set[str]:
    spelled = (sign for word, sign in _SPELLED.items() if anywhere(word).search(written))
    sign = next(spelled, None) or values.currency_in(written) or values.currency_in(written.upper())
    return set(MARKETS["shared_signs"].get(sign, [sign] if sign else []))


def _may_be_cash(item: str, *, beside_holdings: bool = False) -> bool:
    rest = COST.sub(" ", item)
    is_money, has_shares = bool(AMOUNT.search(rest)), bool(read_item(rest, [], []))
    if anywhere("cash").search(rest):
        return is_money or (bool(_SIZE.search(rest)) and not has_shares)
    if has_shares or anywhere("valued").search(rest) or states_an_amount(f"I own {rest}"):
        return False
    return is_money and (beside_holdings or bool(anywhere("bank").search(rest)))
