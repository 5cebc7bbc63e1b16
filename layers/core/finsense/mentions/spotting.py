"""Decides which candidates a plain question really means. It prefers a miss to a wrong guess."""

from itertools import pairwise

from finsense.mentions import wording
from finsense.mentions.candidates import Candidate, Form, candidates_in
from finsense.mentions.language import language_of_words
from finsense.mentions.markets import market_meant, symbol_for
from finsense.mentions.vocabulary import ENGLISH, JARGON
from finsense.mentions.words import Word

_REACH = 4
_FEW_WORDS = 3
_BANKS = ("Financial Services", "Commercial Banks")
_NOT_NOUNS = ENGLISH | wording.MARKET_WORDS


def securities_in(words: list[Word], periods: list[range], market: str | None) -> list[str]:
    language = language_of_words(words)
    in_period = {at for period in periods for at in period}
    found = [c for c in candidates_in(words, language == "roman-ur") if c.start not in in_period]
    if not found:
        return []
    market = market_meant(words, [one.listings for one in found if _is_plain(one)], market)
    # "luck", "Systems" and "the dollar" are securities only in Pakistan.
    if market != "PK" and language == "en":
        found = [one for one in found if not _is_pakistani_word(one)]
    sentence = _Sentence(words, in_period, found)
    meant = {one.start for one in found if sentence.means(one)}
    pairs = list(pairwise(found))
    meant |= {one.start for one, other in pairs if sentence.pairs(one, other)}
    for one, neighbour in [*((b, a) for a, b in pairs), *reversed(pairs)]:
        if neighbour.start in meant and sentence.lists(one, neighbour):
            meant.add(one.start)
    symbols = (symbol_for(one.typed, one.listings, market) for one in found if one.start in meant)
    return list(dict.fromkeys(symbols))


def _is_plain(one: Candidate) -> bool:
    return one.form in (Form.SYMBOL, Form.NAME, Form.TICKER)


def _is_pakistani_word(one: Candidate) -> bool:
    return one.form is Form.HOMONYM and all(listing.country == "PK" for listing in one.listings)


class _Sentence:
    def __init__(self, words: list[Word], in_period: set[int], found: list[Candidate]) -> None:
        self.words = words
        self.plain = ["§" if at in in_period else word.lower for at, word in enumerate(words)]
        self.starts = {one.start for one in found if one.listings}
        said = set(self.plain)
        self.compares = bool(said & wording.COMPARING)
        self.about_markets = (
            "§" in said or bool(said & wording.MARKET_WORDS) or sum(map(_is_plain, found)) > 1
        )
        self.about_banking = bool(said & wording.BANKING)
        # In Title Case or shouting, a capital says nothing.
        self.capitals_tell = any(len(word.text) > 1 and word.text.islower() for word in words)

    def means(self, one: Candidate) -> bool:
        before, after = self._around(one)
        if one.form is Form.SYMBOL or wording.MARKED_BEFORE.search(before):
            return True
        if wording.SERVICE_BEFORE.search(before) or wording.SERVICE_AFTER.match(after):
            return False
        if self.about_banking and any(listing.sector in _BANKS for listing in one.listings):
            return _is_quoted(before, after) or _is_likely(before, after)
        match one.form:
            case Form.TICKER:
                return True
            case Form.NAME:
                return not self._name_goes_on(one) and self._is_investment(one, before, after)
            case Form.HOMONYM:
                return not self._name_goes_on(one) and self._is_no_word(one, before, after)
            case Form.SMALL_WORD:
                return _is_quoted(before, after) or _is_likely(before, after)
            case Form.UNKNOWN:
                return len(one.typed) > 2 and _is_quoted(before, after)
        return False

    def pairs(self, one: Candidate, other: Candidate) -> bool:
        """Whether two doubtful names vouch for each other: "Apple or Amazon?"."""
        both = all(name.form is Form.HOMONYM and self._has_capital(name) for name in (one, other))
        return both and self.lists(other, one) and (self.about_markets or one.start == 0)

    def lists(self, one: Candidate, neighbour: Candidate) -> bool:
        """Whether a doubtful candidate stands in a list with its neighbour: "V" in "MA or V"."""
        between = self.plain[min(one.end, neighbour.end) : max(one.start, neighbour.start)]
        joiners = wording.JOINERS | {".", "the"}
        if self.compares:
            joiners |= {"with", "to", "against"}
        if one.form is Form.JARGON or between == ["."] or not joiners.issuperset(between):
            return False
        if one.form is Form.UNKNOWN and not (len(one.typed) > 2 and self.about_markets):
            return False
        if not between and not self.words[one.start].text.isupper():
            return False
        before, after = self._around(one)
        ends_there = (
            one.start < neighbour.start
            or one.end in self.starts
            or wording.CLEAR_AFTER.match(after)
            or wording.MARKET_AFTER.match(after)
            or wording.ASKED_AFTER.match(after)
        )
        return bool(ends_there) and not wording.NOUN_BEFORE.search(before)

    def _is_investment(self, one: Candidate, before: str, after: str) -> bool:
        """Companies come up in daily life too: "cancel Netflix", "buy a Toyota"."""
        if before.split()[-1] in ("a", "an"):
            return after.partition(" ")[0] in wording.MARKET_WORDS
        is_all_there_is = len(self.words) - (one.end - one.start) <= _FEW_WORDS
        # "Will Boeing survive?" is about Intel, and "Is Nike gear made to last?" about its goods.
        following, *rest = after.split()
        may_describe = following.isalpha() and following not in ENGLISH and len(rest) > 2
        is_topic = is_all_there_is or (wording.TOPIC_BEFORE.search(before) and not may_describe)
        return self.about_markets or bool(is_topic) or one.listings[0].kind != "stock"

    def _is_no_word(self, one: Candidate, before: str, after: str) -> bool:
        if wording.NOUN_BEFORE.search(before):
            return before.split()[-1] == "my" and after.startswith(("stock", "shares"))
        if _is_quoted(before, after) or _is_likely(before, after) or before == after == ".":
            return True
        if wording.OWNING_AFTER.match(after) and not self.words[one.start].text.islower():
            return True
        if before.split()[-1] == "the":  # "the Dow" and "the gold price", but not "the gap in 2025"
            if one.listings[0].kind == "stock":
                return False
            if wording.MARKET_AFTER.match(after) or wording.ASKED_AFTER.match(after):
                return True
        following = after.partition(" ")[0]
        stands_alone = following in _NOT_NOUNS or bool(wording.CLEAR_AFTER.match(after))
        stands_out = one.listings[0].kind == "commodity" or (
            self._has_capital(one) and before[-1] not in ".?!"
        )
        return stands_alone and stands_out and self.about_markets

    def _has_capital(self, one: Candidate) -> bool:
        return self.capitals_tell and self.words[one.start].text[0].isupper()

    def _name_goes_on(self, one: Candidate) -> bool:
        """Whether it is only the start of another name: "Apple Hospitality", "Nestle India"."""
        if not self.capitals_tell or one.end == len(self.words) or one.end in self.starts:
            return False
        following = self.plain[one.end]
        known = (ENGLISH, JARGON, wording.MARKET_WORDS, wording.NAME_ENDINGS, wording.JOINERS)
        return (
            self.words[one.end].text.istitle()
            and following.isalpha()
            and not any(following in words for words in known)
        )

    def _around(self, one: Candidate) -> tuple[str, str]:
        before = self.plain[max(one.start - _REACH, 0) : one.start]
        after = self.plain[one.end : one.end + _REACH]
        return " ".join(before) or ".", " ".join([*after, "."] if len(after) < _REACH else after)


def _is_quoted(before: str, after: str) -> bool:
    """Whether the wording leaves no doubt: "price of X", "X stock", "how is X doing"."""
    return bool(
        (wording.QUOTED_BEFORE.search(before) and wording.CLEAR_AFTER.match(after))
        or (wording.QUOTED_AFTER.match(after) and not wording.NOUN_BEFORE.search(before))
        or (wording.ASKED_BEFORE.search(before) and wording.ASKED_AFTER.match(after))
    )


def _is_likely(before: str, after: str) -> bool:
    """Whether one side speaks of markets and the other ends the phrase: "is X overvalued"."""
    if wording.MARKET_BEFORE.search(before):
        return bool(wording.CLEAR_AFTER.match(after) or wording.MARKET_AFTER.match(after))
    return bool(wording.CLEAR_BEFORE.search(before) and wording.MARKET_AFTER.match(after))
