"""Finds the amounts in the evidence that a typed number may be a rounding of."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property

from finsense.evidence import amounts
from finsense.evidence.amounts import Amount, same_unit
from finsense.evidence.facts import Fact, Passage
from finsense.evidence.numerals import Numeral
from finsense.evidence.periods import Periods
from finsense.evidence.subjects import Directory, Subjects
from finsense.evidence.words import PERCENT_OF

_SLACK = 1e-12
_MOST_MATCHES = 200


class Evidence:
    """Indexed on first use: most answers begin with words, and many never type a digit."""

    def __init__(
        self,
        facts: Sequence[Fact],
        passages: Sequence[Passage],
        user_words: Sequence[str],
        directory: Directory | None,
    ) -> None:
        self.facts = facts
        self.subjects = Subjects(facts, directory)
        self._passages = passages
        self._user_words = user_words

    @cached_property
    def by_id(self) -> dict[str, Fact]:
        return {fact.id: fact for fact in self.facts}

    @cached_property
    def periods(self) -> Periods:
        return Periods(self.facts)

    def with_amounts(self, more: list[Amount]) -> Evidence:
        widened = copy(self)
        widened._shelves = [*self._shelves, _Shelf(more)]
        return widened

    def near(self, numeral: Numeral, hedge: str = "") -> list[Amount]:
        """The amounts that round to it, whatever their unit or sign: facts first, the user last."""
        low, high = _bounds(numeral, hedge)
        worth = _worth(numeral)
        return [amount for shelf in self._shelves for amount in shelf.between(low, high, worth)]

    def chance_of_match(self, numeral: Numeral, hedge: str) -> float:
        """How likely any number of this size and precision is to be the rounding of some fact."""
        low, high = _bounds(numeral, hedge)
        least, most = numeral.size / 2, numeral.size * 2
        around = self._shelves[0].between(least, most, _worth(numeral))
        others = sum(same_unit(numeral, amount) for amount in around) - 1
        return others * (high - low) / (most - least) if others > 1 and numeral.size else 0

    def printed(self, size: float) -> list[Amount]:
        """The amounts whose digits are exactly these, before any scale."""
        return self._by_digits.get(size, [])[:_MOST_MATCHES]

    @cached_property
    def _quoted(self) -> list[list[Amount]]:
        said = [Passage(text=text, source=amounts.USER) for text in self._user_words]
        return [
            [amount for passage in passages for amount in amounts.in_passage(passage)]
            for passages in ([*self._passages, *self._descriptions()], said)
        ]

    def _descriptions(self) -> Iterator[Passage]:
        """A number in a fact's own description, as in "95% value at risk", is evidence too."""
        texts = {text: fact for fact in self.facts for text in (fact.measure, fact.period) if text}
        for text, fact in texts.items():
            if re.search("[0-9]", text):
                yield Passage(text=text, source=amounts.source_of(fact))

    @cached_property
    def _shelves(self) -> list[_Shelf]:
        return [_Shelf(group) for group in (list(map(amounts.of_fact, self.facts)), *self._quoted)]

    @cached_property
    def _by_digits(self) -> dict[float, list[Amount]]:
        found: dict[float, list[Amount]] = {}
        for group in self._quoted:
            for amount in group:
                found.setdefault(amount.size, []).append(amount)
        return found


class _Shelf:
    """Amounts in order of their worth, once for each scale that they may be in."""

    def __init__(self, group: list[Amount]) -> None:
        entries = sorted(
            (amount.size * scale * PERCENT_OF.get(amount.unit, 1), index)
            for index, amount in enumerate(group)
            for scale in amount.scales
        )
        self._worths = [worth for worth, _ in entries]
        self._amounts = [group[index] for _, index in entries]

    def between(self, low: float, high: float, worth: float) -> list[Amount]:
        first = bisect_left(self._worths, low * worth * (1 - _SLACK))
        last = bisect_right(self._worths, high * worth * (1 + _SLACK))
        return self._amounts[first:last]


def _worth(numeral: Numeral) -> float:
    return numeral.scale * PERCENT_OF.get(numeral.unit, 1)


def _bounds(numeral: Numeral, hedge: str) -> tuple[float, float]:
    """The sizes that may be written this way."""
    size, margin = numeral.size, numeral.step / 2
    significant = numeral.digits.rstrip("0")
    if numeral.step == 1 and significant and hedge != "exactly":
        # Zeros at the end may be rounding. "About $250" is loose, and "closed at $250" is not.
        zeros = min(len(numeral.digits) - len(significant), 15)
        large = size >= 1000 and (numeral.scale > 1 or size >= 10_000) and len(significant) > 1
        share = 0.1 if hedge else 0.05 if large else 0.001
        margin = max(margin, min(10.0**zeros / 2, size * share))
    return size - margin, size + margin * (2 if hedge == "over" else 1)
