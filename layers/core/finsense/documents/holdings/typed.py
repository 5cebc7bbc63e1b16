"""Holdings typed into the chat: "I own 20 AAPL and 500 MEBL"."""

import re

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel, describe
from finsense.documents.holdings.model import Holdings, Position
from finsense.documents.holdings.vocabulary import MARKETS, Phrases, listed, load
from finsense.mentions.securities import Listing, listings_named
from finsense.mentions.spelling import fold

_WORDS = {key: fold(words) for key, words in load("typed").items()}
_OWNS, _UNREAL, _LEAVES = (Phrases(_WORDS[key]) for key in ("owns", "unreal", "leaves"))
_UNDOES = Phrases(_WORDS["undoes"])
_MAX_LENGTH = 20_000


def _either(key: str) -> str:
    return rf"(?i:{'|'.join(sorted(listed(_WORDS[key]), key=len, reverse=True))})(?!\w)"


_FIGURE = r"\d[\d,]{0,20}(?:\.\d{1,12})?(?<!,)"
_UNITS, _OF, _RUPEES = _either("units"), _either("of"), _either("rupees")
_SIGN, _AT = f"(?:{values.CURRENCY.pattern})", _either("at")
_MONEY = rf"(?:{_SIGN}\.? ?)?{_FIGURE}(?: ?(?:{_SIGN}|{_RUPEES}))?"
_COST = re.compile(
    rf"(?P<how>@|\b{_AT}) ?(?:{_AT} )*(?P<before>{_MONEY})"
    rf"(?:(?P<total> {_either('total')})|(?P<each> {_either('each')}))?"
    rf"|(?<![\w.,])(?P<after>{_MONEY}) (?:{_either('each')}|{_either('at_after')})"
)
_NAME = r"\$?[^\W\d][\w&.'-]{0,24}(?<!\.)"
_QUANTITY = re.compile(
    rf"(?<![\w$€£₹.,/-])(?P<figure>{_FIGURE})(?P<scale> ?{_either('thousand')}| {_either('lakh')})?"
    rf"x?(?![\w%/-]|\.\d)(?P<units> {_UNITS}(?: in)?)?(?: {_OF})?"
)
_AFTER = re.compile(rf" {_NAME}(?: {_NAME}){{0,3}}")
_BEFORE = re.compile(rf"(?<!\S)({_NAME}(?: {_NAME}){{0,3}}?)(?: {_OF}| {_UNITS})*:? (?:[x=-] ?)?$")
_SENTENCE = re.compile(rf"(?<!Rs)[.!](?:\s+|$)|(?<=\?)|\b{_either('turns')}")
_ITEM = re.compile(
    rf"(?<!\d),|,(?!\d{{2,3}}\b)|[;\n]|(?<!\w)(?:{_either('and')}|(?={_either('asks')}))"
)
_NOT_TICKERS = values.CURRENCIES | set(listed(_WORDS["not_tickers"]))


def read_typed(text: str) -> Holdings | None:
    """What the writer says that they own. None for a question, a plan or a supposition."""
    positions: list[Position] = []
    warnings: list[str] = []
    for sentence in _SENTENCE.split(re.sub(r"[^\S\n]+", " ", fold(text[:_MAX_LENGTH]))):
        owned: list[Position] = []
        said = ""
        for item in _ITEM.split(sentence):
            if _UNREAL.find(item) or _LEAVES.find(item):
                break  # What came before still stands: "I own 20 AAPL, should I buy 5 more?"
            said += f" {item}"
            owned += _read_item(item, owned, warnings)
        # Some words undo all that came before: "and sold 5", or Urdu's closing "hote".
        if _OWNS.find(said) and not _UNDOES.find(sentence):
            positions += owned
    if not positions:
        return None
    account = describe(AccountLabel(name="Typed in chat"), None, "")
    for position in positions:
        position.account = account.key
    return Holdings(source="typed", positions=positions, accounts=[account], warnings=warnings)


def _read_item(item: str, earlier: list[Position], warnings: list[str]) -> list[Position]:
    cost = _COST.search(item)
    rest = _COST.sub(" ", item)
    found = []
    start = 0
    for quantity in _QUANTITY.finditer(rest):
        after = _AFTER.match(rest, quantity.end())
        before = _BEFORE.search(rest[start : quantity.start()][-80:])
        sure = bool(quantity["units"])
        named = _security(after[0].split(), sure, from_start=True) if after else None
        start = quantity.end() + (len(named[0]) + 1 if named else 0)
        named = named or (_security(before[1].split(), sure, from_start=False) if before else None)
        units = values.number(quantity["figure"])
        if re.search(rf"{_SIGN}\.? ?$", rest[: quantity.start()][-6:]):
            continue  # An amount of money, not of shares.
        if named and units:
            scale = quantity["scale"] or ""
            units *= 100_000 if re.search(_either("lakh"), scale) else 1000 if scale else 1
            found.append(_position(*named, float(units)))
        elif sure:
            warnings.append(f'No security was recognised for "{quantity[0]}".')
    if cost and (paid_for := (earlier + found)[-1:]):
        _add_cost(paid_for[0], cost)
    return found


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


def _position(name: str, listings: list[Listing], quantity: float) -> Position:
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
    figure = re.search(_FIGURE, written)
    amount = values.number(figure[0]) if figure else None
    if amount and position.quantity:
        sign = "Rs" if re.search(_RUPEES, written) else values.currency_in(written)
        meanings = MARKETS["shared_signs"].get(sign, [sign or position.currency])
        is_total = cost["total"] or (cost["how"] == "for" and not cost["each"])
        position.cost = round(float(amount) * (1 if is_total else position.quantity), 8)
        position.cost_currency = position.currency if position.currency in meanings else meanings[0]
