"""A message, as the rules that spot securities see it."""

import re
from itertools import zip_longest

from finsense.mentions import wording
from finsense.mentions.backdrop import is_about_an_idea
from finsense.mentions.candidates import Candidate
from finsense.mentions.vocabulary import THE_USER, word_set
from finsense.mentions.wording import Sides
from finsense.mentions.words import Word, parts_of

_FEW_WORDS = 3
_LIST_REACH = 8
_OF_MARKETS = wording.MARKET_WORDS | {"§"}
_POINTING_BACK = word_set("it its they their them iska iski ye yeh یہ اس اسے")


class Message:
    def __init__(
        self, words: list[Word], plain: list[str], found: list[Candidate], in_english: bool
    ) -> None:
        self.words, self.plain, self.in_english = words, plain, in_english
        self.said = set(self.plain)
        self.is_personal = not THE_USER.isdisjoint(self.said)
        # In Title Case or shouting, a capital says nothing.
        self.capitals_tell = any(len(word.text) > 1 and word.text.islower() for word in words)
        known = [one for one in found if one.listings]
        self.starts = {one.start for one in known}
        in_name = {at for one in known for at in one.span}
        self._masked = ["@" if at in in_name else word for at, word in enumerate(self.plain)]
        self._plain_starts = {one.start for one in found if one.is_plain}
        self._lists = self._lists_among(known)
        parts = parts_of(words)
        self._sentences = {at: part for part in parts for at in part}
        self._on_ideas = {part for part in parts if is_about_an_idea(self._words_in(part))}
        self._on_holdings = {part for part in parts if self._has(wording.HOLDING, part)}
        self.weighs_a_trade = any(self._has(wording.TRADING, part) for part in parts)
        self._on_markets = self._on_holdings | {
            part
            for part, following in zip_longest(parts, parts[1:], fillvalue=range(0))
            if self._speaks_of_markets(part) or self._follows_up(following)
        }

    def sides(self, one: Candidate) -> Sides:
        reach = wording.REACH
        before = self.plain[max(one.start - reach, 0) : one.start]
        return Sides.of(before, self.plain[one.end : one.end + reach])

    def sides_of_its_list(self, one: Candidate) -> Sides:
        """In "at Kroger or Costco", both stand after "at". Other names read as @."""
        names, sentence = self._lists[one.start], self._sentences[one.start]
        start, end = names[0].start, names[-1].end
        before = self._masked[max(start - _LIST_REACH, sentence.start) : start]
        return Sides.of(
            before, self._masked[end : min(end + _LIST_REACH, sentence.stop)], _LIST_REACH
        )

    def is_about_markets(self, one: Candidate) -> bool:
        return self._sentences[one.start] in self._on_markets

    def is_about_a_holding(self, one: Candidate) -> bool:
        return self._sentences[one.start] in self._on_holdings

    def is_about_an_idea(self, one: Candidate) -> bool:
        return self._sentences[one.start] in self._on_ideas

    def says_little_but(self, one: Candidate) -> bool:
        return len(self.words) - (one.end - one.start) <= _FEW_WORDS

    def has_capital(self, one: Candidate) -> bool:
        return self.capitals_tell and self.words[one.start].text[0].isupper()

    def _lists_among(self, known: list[Candidate]) -> dict[int, list[Candidate]]:
        lists: dict[int, list[Candidate]] = {}
        names: list[Candidate] = []
        for one in known:
            if not (names and wording.JOINERS.issuperset(self.plain[names[-1].end : one.start])):
                names = []
            names.append(one)
            lists[one.start] = names
        return lists

    def _speaks_of_markets(self, part: range) -> bool:
        has_several = len(self._plain_starts.intersection(part)) > 1
        return has_several or not _OF_MARKETS.isdisjoint(self._words_in(part))

    def _follows_up(self, part: range) -> bool:
        """Whether it is about the sentence before it: "Should I buy it?", "Buy or sell?"."""
        points_back = not _POINTING_BACK.isdisjoint(self._words_in(part))
        is_short = len(part) <= _FEW_WORDS + 1 or self._has(wording.TRADING, part)
        return (points_back or is_short) and self._speaks_of_markets(part)

    def _has(self, phrase: re.Pattern[str], part: range) -> bool:
        return bool(phrase.search(" ".join(self._words_in(part))))

    def _words_in(self, part: range) -> list[str]:
        return self._masked[part.start : part.stop]
