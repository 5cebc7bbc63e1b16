"""Holdings typed into the chat: "I own 20 AAPL and 500 MEBL", or "I sold 5 AAPL"."""

import re
from functools import cache
from itertools import takewhile

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel, describe
from finsense.documents.holdings.model import Holdings, Position
from finsense.documents.holdings.vocabulary import MARKETS, Phrases, listed, load
from finsense.mentions.securities import Listing, listings_named
from finsense.mentions.spelling import fold

_WORDS = {key: fold(words) for key, words in load("typed").items()}
_OWNS, _UNREAL, _LEAVES = (Phrases(_WORDS[key]) for key in ("owns", "unreal", "leaves"))
_UNDOES = Phrases(_WORDS["undoes"])
_SCALES = {"thousand": 1000, "lakh": 100_000, "million": 1_000_000, "crore": 10_000_000}
_MAX_LENGTH = 20_000


def _either(*keys: str) -> str:
    words = sorted((word for key in keys for word in listed(_WORDS[key])), key=len, reverse=True)
    return rf"(?i:{'|'.join(words)})(?!\w|(?<=0)[.,]\d)"


@cache
def _anywhere(*keys: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){_either(*keys)}")


_FIGURE = r"\d[\d,]{0,20}(?:\.\d{1,12})?(?<!,)"
_UNITS, _OF, _RUPEES = _either("units"), _either("of"), _either("rupees")
_SIGN, _AT = f"(?:{values.CURRENCY.pattern})", _either("at")
_SCALE = f" ?{_either(*_SCALES)}"
_NUMBER = f"{_FIGURE}(?:{_SCALE})?"
_MONEY = rf"(?:{_SIGN}\.? ?)?{_NUMBER}(?: ?(?:{_SIGN}|{_RUPEES}))?"
# An amount of money, not of shares. "5 lakh LUCK" could be either, so it needs the word "shares".
_WORTH = rf"(?: {_either('rupees', 'worth')}| in(?= \$?[A-Z]))"
_AMOUNT = re.compile(
    rf"(?:{_SIGN}\.? ?{_NUMBER}"
    rf"|(?<![\w.,]){_NUMBER}(?: ?{_SIGN}(?!\w)|(?={_WORTH}| \S+ {_either('inside')}))"
    rf"|(?<![\w.,]){_FIGURE}{_SCALE}(?!(?: \S+){{0,4}} {_UNITS})){_WORTH}*"
)
_COST = re.compile(
    rf"(?P<how>@|\b{_AT}) ?(?:{_AT} )*(?P<before>{_MONEY})"
    rf"(?:(?P<total> {_either('total')})|(?P<each> {_either('each')}))?"
    rf"|(?<![\w.,])(?P<after>{_MONEY}) (?:{_either('each')}|{_either('at_after')})"
)
_NAME = r"\$?[^\W\d][\w&.'-]{0,24}(?<!\.)"
_QUANTITY = re.compile(
    rf"(?<![\w$€£₹.,/-])(?P<number>{_NUMBER})"
    rf"x?(?![\w%/-]|\.\d)(?P<units> {_UNITS}(?: in)?)?(?: {_OF})?"
)
_AFTER = re.compile(rf" {_NAME}(?: {_NAME}){{0,3}}")
_BEFORE = re.compile(rf"(?<!\S)({_NAME}(?: {_NAME}){{0,3}}?)(?: {_OF}| {_UNITS})*:? (?:[x=-] ?)?$")
_SENTENCE = re.compile(rf"(?<!Rs)[.!](?:\s+|$)|(?<=\?)|\b{_either('turns')}")
_ITEM = re.compile(
    rf"(?<!\d),|,(?!\d{{2,3}}\b)|[;\n]|(?<!\w)(?:{_either('and')}|(?={_either('asks')}))"
)
# A bare "sold" must open the sentence: "Buffett sold" is news.
_SALE = re.compile(rf"^[Ss]old\b|{_anywhere('sold', 'has_none').pattern}")
_PADDING = re.compile(f"{_SALE.pattern}|{_anywhere('all', 'padding').pattern}")
_NOT_TICKERS = values.CURRENCIES | set(listed(_WORDS["not_tickers"]))


def read_typed(text: str) -> Holdings | None:
    """What the writer says that they own. None for a question, a plan or a supposition."""
    positions: list[Position] = []
    warnings: list[str] = []
    for sentence in _sentences(text):
        owned: list[Position] = []
        for item in _owned_items(sentence):
            owned += _read_item(item, owned, warnings)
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
    items = (_COST.sub(" ", item) for one in _sentences(text) for item in _owned_items(one))
    return any(
        len(_read_item(_AMOUNT.sub("1x", item), [], [])) > len(_read_item(item, [], []))
        for item in items
    )


def read_sales(text: str) -> list[Position]:
    """Each with the quantity sold, or None for all. Empty unless every word is accounted for."""
    sales = []
    for sentence in _sentences(text):
        told, *asked = _anywhere("asks").split(sentence, maxsplit=1)
        if (sentence.endswith("?") and not asked) or read_typed(sentence):
            continue
        items = [item for item in _ITEM.split(told) if item.strip()]
        found = [sale for item in items if (sale := _read_sale(item))]
        if items and (len(found) < len(items) or not _SALE.search(told)):
            return []
        sales += found
    return [] if _anywhere("supposes").search(fold(text)) else sales


def speaks_of_a_purchase(text: str) -> bool:
    """Then a quantity may be only what was added, not all that is held."""
    return bool(_anywhere("bought").search(fold(text[:_MAX_LENGTH])))


def speaks_of_a_sale(text: str) -> bool:
    """Whether the writer may now believe that a holding is gone, however loosely they put it."""
    for sentence in _sentences(text):
        if _anywhere("removes").search(sentence) and _anywhere("portfolio").search(sentence):
            return True
        if (sale := _SALE.search(sentence)) and not _UNREAL.find(sentence[: sale.start()]):
            words = re.findall(_NAME, sentence)
            names = (_security([word], False, from_start=True) for word in words)
            if _anywhere("units", "portfolio", "everything").search(sentence) or any(names):
                return True
    return False


def _sentences(text: str) -> list[str]:
    tidy = re.sub(r"[^\S\n]+", " ", fold(text[:_MAX_LENGTH]))
    return [sentence.strip() for sentence in _SENTENCE.split(tidy)]


def _owned_items(sentence: str) -> list[str]:
    """What comes before a question still stands: "I own 20 AAPL, should I buy 5 more?"."""
    items = [
        *takewhile(lambda one: not (_UNREAL.find(one) or _LEAVES.find(one)), _ITEM.split(sentence))
    ]
    # Some words undo all that came before: "and sold 5", or Urdu's closing "hote".
    return items if _OWNS.find(" ".join(items)) and not _UNDOES.find(sentence) else []


def _read_sale(item: str) -> Position | None:
    rest = " ".join(_PADDING.sub(" ", _COST.sub(" ", item)).split())
    words = _anywhere("units", "of").sub(" ", _QUANTITY.sub(" ", rest, count=1)).split()
    named = _security(words, False, from_start=True) if len(words) <= 4 else None
    if not named or named[0].split() != words:
        return None
    if _anywhere("all", "has_none").search(item):
        return None if _AMOUNT.search(rest) else _position(*named, None)
    return next(iter(_read_item(rest, [], [])), None)


def _read_item(item: str, earlier: list[Position], warnings: list[str]) -> list[Position]:
    cost = _COST.search(item)
    rest = _AMOUNT.sub(" ", _COST.sub(" ", item))
    found = []
    start = 0
    for quantity in _QUANTITY.finditer(rest):
        after = _AFTER.match(rest, quantity.end())
        before = _BEFORE.search(rest[start : quantity.start()][-80:])
        sure = bool(quantity["units"])
        named = _security(after[0].split(), sure, from_start=True) if after else None
        start = quantity.end() + (len(named[0]) + 1 if named else 0)
        named = named or (_security(before[1].split(), sure, from_start=False) if before else None)
        if named and (units := _size(quantity["number"])):
            found.append(_position(*named, units))
        elif sure:
            warnings.append(f'No security was recognised for "{quantity[0]}".')
    if cost and (paid_for := (earlier + found)[-1:]):
        _add_cost(paid_for[0], cost)
    return found


def _size(written: str) -> float:
    """Of the number in it, which may be in thousands or lakhs."""
    figure = re.search(_FIGURE, written)
    scales = (size for word, size in _SCALES.items() if re.search(rf"\d ?{_either(word)}", written))
    return float((values.number(figure[0] if figure else "") or 0) * next(scales, 1))


def _security(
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


def _position(name: str, listings: list[Listing], quantity: float | None) -> Position:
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
    if (amount := _size(written)) and position.quantity:
        sign = "Rs" if re.search(_RUPEES, written) else values.currency_in(written)
        meanings = MARKETS["shared_signs"].get(sign, [sign or position.currency])
        is_total = cost["total"] or (cost["how"] == "for" and not cost["each"])
        position.cost = round(amount * (1 if is_total else position.quantity), 8)
        position.cost_currency = position.currency if position.currency in meanings else meanings[0]
