"""Tickers that nearly always mean something else: CASH, PSX, 786. Only the wording can tell."""

from collections.abc import Iterator

from finsense.mentions.candidates import Candidate, candidates_in, is_shouted
from finsense.mentions.extension import Extend, extended
from finsense.mentions.language import language_of
from finsense.mentions.markets import market_meant
from finsense.mentions.securities import listings_with_ticker, unmistakable
from finsense.mentions.vocabulary import ENGLISH, JARGON, word_set
from finsense.mentions.wording import JOINERS, MARKED_BEFORE, OF, Sides, ending, opening
from finsense.mentions.words import Word, plain_lines, words_of

_REACH = 5
_LONGEST_LIST = 40
# "Invest in PSX" and "PSX shares rose" are about the whole market.
_MARKETS = word_set("psx kmi")
# "IT shares" are a sector's and not Gartner's, and "XYZ shares" are an example.
_TERMS = JARGON - word_set("ai it lng xyz")
_TRADE = r"buy|buying|bought|sell|selling|sold|accumulate|accumulating"
_ADVICE = r"(?:consider|try|add|pick|choose|prefer|recommend|suggest|avoid)(?:ing)?"
_HOLDING = r"(?:hold|own|keep)(?:ing)?|invest(?:ing)? in"
_SOME = r"(?: some| more| \d\S*)?"

_TRADED = ending(rf"(?:{_TRADE})(?: some| more)?")
_ADVISED = ending(rf"{_TRADE}|{_ADVICE}|invest(?:ing)? in")
_DEALT_IN = ending(rf"(?:{_TRADE}|{_ADVICE}|{_HOLDING}){_SOME}")
_SHARES_OF = ending(r"shares? of|stake in|(?:\d\S*|buy|own|hold) shares in")
_ITS_SHARES = opening(rf"shares|stock(?! market| exchange| index)|{OF} (?:shares|شیئرز|حصص)")
_ITS_STOCK_IS = opening(r"stock (?:is|was|has|looks|trades|rose|fell|price)")
_ITS_OWN = opening(
    r"(?:'s )?share price|'s (?:own )?(?:shares|stock)"
    r"|'s (?:eps|earnings|dividends?)|(?:ka|کا) (?:share|stock|شیئر|اسٹاک)"
    r"|(?:is|looks) (?:like )?an? (?:\w+ )?(?:buy|stock)"
)
_BOUGHT_IN_URDU = opening(
    rf"(?:(?:{OF} )?(?:shares|شیئرز|حصص) )?"
    r"(?:le l(?:o|ein|en|ain)|kh?ar(?:ee|i)d\w*|bech\w*|لے لیں|خرید\w*|بیچ\w*)"
)
_JUDGED = opening(
    r"(?:is|looks) (?:like )?an? (?:\w+ )?pick|(?:is )?(?:not )?(?:halal|haram|shariah?|compliant)"
    rf"|(?:is )?trading at|trades at|{OF} (?:rate|price|qeemat|ریٹ|قیمت)|حلال|حرام"
)
_ENDS = opening(
    r"[^\w%/'-]|- (?:an?|it|the)|and|or|vs|at|for|if|on|now|today|too|instead|as|because|while"
    r"|before|after|aur|ya|اور|یا"
)
_OF_A_PLACE = word_set("on at in across for from of")
_OF_AN_AMOUNT = ending(r"rs(?: \.)?|pkr|usd|\$|at|to|for|of|\d\S*")


def is_a_lookalike(ticker: str) -> bool:
    return ticker.isdigit() or (ticker.isupper() and ticker.lower() in _TERMS)


def lookalikes_in(text: str, market: str | None, extend: Extend) -> Iterator[str]:
    """As in "Buy CASH and LUCK", but not "listed on the PSX" or "buy 786 shares"."""
    words = words_of(" . ".join(plain_lines(text)))
    if not (places := [at for at, word in enumerate(words) if is_a_lookalike(word.text)]):
        return
    found = [*candidates_in(words, language_of(text) == "roman-ur")]
    if market != "PK":  # PSX may be Phillips 66 too, so both count unless the rest decides
        rest = [word for word in words if word.lower not in _MARKETS]
        market = market_meant(rest, [one.listings for one in found if one.is_plain], None)
    reader = _Reader(words, extended(found, words, market, extend))
    for ticker in dict.fromkeys(words[at].text for at in places if reader.is_a_share(at)):
        listings = [*listings_with_ticker(ticker), *extend().with_ticker(ticker)]
        local = [listing for listing in listings if listing.country == market]
        # In Karachi, KMI is the index and never Kinder Morgan.
        meant = local if local or market == "PK" else listings
        yield from (unmistakable(listing.symbol) for listing in meant)


class _Reader:
    def __init__(self, words: list[Word], found: list[Candidate]) -> None:
        self._plain = [word.lower for word in words]
        self._is_shouted = is_shouted(words, ENGLISH)
        self._in_name = {at for one in found if len(one.span) > 1 for at in one.span}
        self._shares = {
            at for one in found if one.is_plain and one.kind in ("stock", "fund") for at in one.span
        }
        self._items = self._shares | {
            at for at, word in enumerate(words) if is_a_lookalike(word.text)
        }

    def is_a_share(self, at: int) -> bool:
        if at in self._in_name:
            return False
        sides, word = self._sides(at, at + 1), self._plain[at]
        if MARKED_BEFORE.search(sides.before):
            return True
        if word.isdigit():
            return self._is_no_number(at)
        if sides.previous == "the":
            return False
        if _ITS_OWN.match(sides.after) or self._is_traded(at) or self._is_listed(at):
            return True
        if word in _MARKETS:
            is_the_subject = not sides.previous.isalpha() and _ITS_STOCK_IS.match(sides.after)
            is_dealt_in = _DEALT_IN.search(sides.before) and _ITS_SHARES.match(sides.after)
            return bool(is_the_subject or is_dealt_in)
        is_advised = _ADVISED.search(sides.before) and _ENDS.match(sides.after)
        has_capitals = not self._is_shouted and (is_advised or _JUDGED.match(sides.after))
        return bool(has_capitals or _ITS_SHARES.match(sides.after))

    def _is_no_number(self, at: int) -> bool:
        """A quantity in "786 shares", and a company in "786 ke shares"."""
        before, after = sides = self._sides(at, at + 1)
        if _SHARES_OF.search(before) and _ENDS.match(after):
            return True
        if _OF_AN_AMOUNT.search(before) or sides.following in ("shares", "شیئرز", "حصص"):
            return False
        is_named = _ITS_OWN.match(after) or _ITS_SHARES.match(after)
        # In "LUCK 786 khareed lein" it is how many.
        return at - 1 not in self._shares and bool(is_named or self._is_traded(at))

    def _is_traded(self, at: int) -> bool:
        """Alone or in a list: "Buy PSX", "Sell LUCK and 786"."""
        items = self._list_at(at)
        before, after = self._sides(items.start, items.stop)
        if _BOUGHT_IN_URDU.match(after):
            return True
        has_a_share = not self._shares.isdisjoint(items)
        leads = [_TRADED, _SHARES_OF, *[_DEALT_IN] * has_a_share]
        ends = at + 1 < items.stop or _ENDS.match(after)
        return bool(ends) and any(lead.search(before) for lead in leads)

    def _is_listed(self, at: int) -> bool:
        """With a share, as in "CASH and LUCK fell", but not in the label "(LUCK, PSX, PKR)"."""
        items = self._list_at(at)
        if self._is_shouted or self._shares.isdisjoint(items):
            return False
        if self._plain[at] not in _MARKETS:
            return True
        sides, said = self._sides(at, at + 1), self._plain[items.start : items.stop]
        is_a_list = not JOINERS.difference(",", "/").isdisjoint(said)
        ends = _ENDS.match(sides.after) or sides.following in ("are", "look", "shares", "dono")
        return is_a_list and bool(ends) and sides.previous not in _OF_A_PLACE

    def _list_at(self, at: int) -> range:
        return range(self._last_item(at, -1), self._last_item(at, 1) + 1)

    def _last_item(self, at: int, step: int) -> int:
        last, place = at, at + step
        while 0 <= place < len(self._plain) and abs(place - at) < _LONGEST_LIST:
            is_joined = abs(place - last) > 1 or {place, last} <= self._shares
            if place in self._items and is_joined:
                last = place
            elif self._plain[place] not in JOINERS:
                break
            place += step
        return last

    def _sides(self, start: int, end: int) -> Sides:
        before = self._plain[max(start - _REACH, 0) : start]
        return Sides.of(before, self._plain[end : end + _REACH], _REACH)
