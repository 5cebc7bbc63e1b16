"""Tells a commodity or a currency that is put forward from one that only explains something."""

import re
from collections.abc import Iterator

from finsense.mentions.candidates import Form, candidates_in
from finsense.mentions.wording import anywhere, opening
from finsense.mentions.words import parts_of, words_of

_INVESTING = anywhere(
    r"(?:consider|buy|try|add|hold|own|pick|prefer|recommend|suggest|invest|put)(?:t?ing)?"
    r"|choose|allocat\w+|investments?|exposure|position|hedge|haven|diversif\w+|portfolio|bet"
    r"|go (?:with|for|long)|look (?:at|into)|(?:move|switch|shift) .*(?:to|into)|keep .*in"
    r"|attractive|cheap|undervalued|choice|option|(?:i|we) (?:like|favou?r)|looks (?:good|best)"
    r"|l(?:ein|en|ain|ena)|lo|kh?ar(?:ee|i)d\w*|laga\w+|sarmaya\w*|لیں|لینا|خرید\w*|لگا\w+|سرمایہ"
)
_ITS_PRICE = opening(r"prices?|rates?|costs?|k[aei] (?:rate|qeemat|keemat|qimat)|کی قیمت\w*")
# An item of a list: alone, or with its weight.
_AN_ITEM = re.compile(r"[\W\d]*%[\W\d]*(?:in |to )?@|[\W\d]*@(?:[\W\d]*%|\W*$)")


def offered_in(text: str) -> Iterator[str]:
    """As in "buy oil", "oil futures", "CL=F" and "Gold: 15%", but not "oil prices rose"."""
    for words in map(words_of, text.replace("*", "").splitlines()):
        for part in parts_of(words):
            sentence = words[part.start : part.stop]
            plain = [word.lower for word in sentence]
            for one in candidates_in(sentence, roman_urdu=False):
                after = " ".join(plain[one.end :])
                around = " ".join([*plain[: one.start], "@", after])
                is_contract = one.form is Form.SYMBOL or "futures" in plain[one.start : one.end + 1]
                is_advised = _INVESTING.search(around) and not _ITS_PRICE.match(after)
                if is_contract or is_advised or _AN_ITEM.match(around):
                    yield from (listing.symbol for listing in one.listings)
