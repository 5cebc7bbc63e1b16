"""Holdings typed into the chat: "I own 20 AAPL and 500 MEBL"."""

import re

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel, describe
from finsense.documents.holdings.model import Holdings, Position
from finsense.documents.holdings.typed_words import (
    AMOUNT,
    COST,
    MAX_LENGTH,
    NAME,
    OF,
    QUANTITY,
    RUPEES,
    UNITS,
    WORDS,
    anywhere,
    either,
    owned_items,
    sentences,
    size_of,
)
from finsense.documents.holdings.vocabulary import MARKETS, listed
from finsense.mentions.securities import Listing, listings_named
from finsense.mentions.spelling import fold

_AFTER = re.compile(rf" {NAME}(?: {NAME}){{0,3}}")
_BEFORE = re.compile(rf"(?<!\S)({NAME}(?: {NAME}){{0,3}}?)(?: {OF}| {UNITS})*:? (?:[x=-] ?)?$")
# "5 aur AAPL kharide" is 5 more, but "AAPL 5 aur MSFT 3" is a list.
_MORE = re.compile(
    rf"(?<=\d)(?: {UNITS})? (?:{either('more')}|{either('and')}(?=\D{{0,60}} {either('bought')}))"
    rf"|(?<!\w){either('another')}(?= \d)"
)
_NOT_TICKERS = values.CURRENCIES | set(listed(WORDS["not_tickers"]))


def read_typed(text: str) -> Holdings | None:
    """What the writer says that they own. None for a question, a plan or a supposition."""
    positions: list[Position] = []
    warnings: list[str] = []
    for sentence in sentences(text):
        owned: list[Position] = []
        for item in owned_items(_MORE.sub("", sentence)):
            owned += read_item(item, owned, warnings)
        positions += owned
    if not positions:
        return None
    account = describe(AccountLabel(name="Typed in chat"), None, "")
    for position in positions:
        position.account = account.key
    return Holdings(source="typed", positions=positions, accounts=[account], warnings=warnings)


def states_an_amount(text: str) -> bool:
    """Whether a holding is given in money, as in "I have 50k in AAPL". That is no quantity."""
    # It is one if a quantity in its place would have been read.
    items = (COST.sub(" ", item) for one in sentences(text) for item in owned_items(one))
    return any(
        len(read_item(AMOUNT.sub("1x", item), [], [])) > len(read_item(item, [], []))
        for item in items
    )


def speaks_of_a_purchase(text: str) -> bool:
    """Then a quantity may be only what was added, not all that is held."""
    return bool(anywhere("bought").search(fold(text[:MAX_LENGTH])))


def speaks_of_more(text: str) -> bool:
    """Then a quantity is surely not all that is held: "5 more AAPL"."""
    return any(map(_MORE.search, sentences(text)))


def read_item(item: str, earlier: list[Position], warnings: list[str]) -> list[Position]:
    cost = COST.search(item)
    rest = AMOUNT.sub(" ", COST.sub(" ", item))
    found = []
    start = 0
    for quantity in QUANTITY.finditer(rest):
        after = _AFTER.match(rest, quantity.end())
        before = _BEFORE.search(rest[start : quantity.start()][-80:])
        sure = bool(quantity["units"])
        named = security_in(after[0].split(), sure, from_start=True) if after else None
        start = quantity.end() + (len(named[0]) + 1 if named else 0)
        named = named or (
            security_in(before[1].split(), sure, from_start=False) if before else None
        )
        if named and (units := size_of(quantity["number"])):
            found.append(position_of(*named, units))
        elif sure:
            warnings.append(f'No security was recognised for "{quantity[0]}".')
    if cost and (paid_for := (earlier + found)[-1:]):
        _add_cost(paid_for[0], cost)
    return found


def security_in(
    words: list[str], sure: bool, *, from_start: bool
) -> tuple[str, list[Listing]] | None:
    """The longest run of words next to the number that names a security."""
    for length in range(len(words), 0, -1):
        name = " ".join(words[:length] if from_start else words[-length:])
        if name.upper() in _NOT_TICKERS and not name.startswith("$"):
            continue
        listings = [one for one in listings_named(name) if one.kind not in ("index", "currency")]
        is_word = name.islower() and name.isascii() and len(name) < 3
        if (listings and not is_word) or re.fullmatch(
            r"\$?[A-Z][A-Z\d]{0,9}([.-][A-Z]{1,3})?", name
        ):
            return name, listings
    capitalised = re.match(r"[A-Z]\S*(?: [A-Z]\S*)*", " ".join(words)) if from_start else None
    return (capitalised[0], []) if sure and capitalised else None


def position_of(name: str, listings: list[Listing], quantity: float | None) -> Position:
    written = name.removeprefix("$")
    if len(listings) != 1:
        is_ticker = written.isupper() or any(one.ticker == written.upper() for one in listings)
        symbol = written.upper() if is_ticker else None
        return Position(symbol=symbol, name=None if symbol else written, quantity=quantity)
    (listing,) = listings
    return Position(
        symbol=written if written == listing.symbol else listing.ticker,
        name=listing.name,
        quantity=quantity,
        currency=listing.currency,
        market=listing.country or None,
    )


def _add_cost(position: Position, cost: re.Match[str]) -> None:
    written = cost["before"] or cost["after"]
    if (amount := size_of(written)) and position.quantity:
        sign = "Rs" if re.search(RUPEES, written) else values.currency_in(written)
        meanings = MARKETS["shared_signs"].get(sign, [sign or position.currency])
        is_total = cost["total"] or (cost["how"] == "for" and not cost["each"])
        position.cost = round(amount * (1 if is_total else position.quantity), 8)
        position.cost_currency = position.currency if position.currency in meanings else meanings[0]
