"""The numbers in a question, as the boundaries between its scenarios."""

import re
from dataclasses import dataclass

from finsense.evidence.numerals import Numeral, numerals
from finsense.evidence.words import normalised
from finsense.finance.intervals import Interval
from finsense.tools.forecasts.spans import spans_between

BEATS = re.compile(r"\b(?:(?P<up>beat\w*|exceed\w*|tops?|surpass\w*)|miss\w*|short)\b")
RISES = re.compile(
    r"\b(?:(?P<up>ris\w+|up(?! to)|gain\w*|climb\w*|rall\w+)"
    r"|fall\w*|drop\w*|down|los\w+|declin\w+)\b"
)

# In these patterns, # stands for the number.
_EXCEEDED = re.compile(
    r"(?:above|over|exceeds?|tops?|(?:more|higher|greater) than|>|at most|up to|<=) ?#"
    r"|# (?:or (?:less|below|lower)|s[ey] (?:upar|zyada)|سے (?:اوپر|زیادہ))"
)
_AT_LEAST = re.compile(r"(?:at least|>=) ?#|# ?(?:\+|or (?:more|better|worse))")
_MARGIN = re.compile(r"\b(?:by(?: \w+){0,2}|ris\w+|fall\w*|drop\w*|up|down|gain\w*) #")
_BOUND = re.compile(
    r"(?:above|below|over|under|than|least|between|to|hits?|reach|touch|cross|pass|break|exceed"
    r"|top|[<>]=?)(?:e?s|ing)? ?#|# (?:or |s[ey] |سے )"
)
_EITHER_WAY = re.compile(r"(?:within|±|\+/-) ?#")
# With no decimals, "hit 2000" would pass for a year and "12 by June" for a count.
_WHOLE_LEVEL = re.compile(
    r"(?i)(?:above|below|under|than|hits?|reach|between \S+ and|[<>]=?) ?\d+\b(?![.,]\d)"
)
_UNNUMBERED = re.compile(r" by (?:more|less)\b")


@dataclass(frozen=True)
class Threshold:
    numeral: Numeral
    before: str
    after: str

    @property
    def value(self) -> float:
        return round(self.numeral.size * self.numeral.scale * (self.numeral.sign or 1), 10)

    @property
    def is_percent(self) -> bool:
        return self.numeral.unit == "%"

    @property
    def is_margin(self) -> bool:
        """The size of a move, as in "by 5 cents" or "25 bp", and not a level."""
        return self.numeral.unit in ("pp", "bp") or self.is_worded(_MARGIN)

    @property
    def is_a_bound(self) -> bool:
        return self.is_worded(_BOUND) or self.is_worded(_MARGIN)

    def is_foreign_to(self, currency: str) -> bool:
        return bool(
            currency and self.numeral.currencies and currency not in self.numeral.currencies
        )

    def is_worded(self, pattern: re.Pattern[str]) -> bool:
        return pattern.search(f"{self.before[-30:]}#{self.after[:30]}") is not None


def thresholds_in(text: str) -> list[Threshold]:
    text = _WHOLE_LEVEL.sub(r"\g<0>.0", normalised(text))
    return [
        Threshold(one, text[: one.start].lower(), text[one.end :].lower()) for one in numerals(text)
    ]


def levels(thresholds: list[Threshold]) -> list[Interval]:
    """Where one number is named twice, the first wording decides which side has it."""
    return spans_between({one.value: not one.is_worded(_EXCEEDED) for one in reversed(thresholds)})


def moves(thresholds: list[Threshold], verbs: re.Pattern[str]) -> list[Interval] | None:
    """Each number goes the way of the verb before it. Exactly 10% is a small move, unless said."""
    cuts: dict[float, bool] = {}
    for one in thresholds:
        size, said = abs(one.value), list(verbs.finditer(one.before))
        if one.is_worded(_EITHER_WAY):
            cuts |= {size: False, -size: True}
        elif not said:
            return None
        else:
            way = 1 if said[-1]["up"] else -1
            is_large = one.is_worded(_AT_LEAST)
            cuts.setdefault(way * size, is_large == (way > 0))
    if not any(one.is_worded(_EITHER_WAY) for one in thresholds):
        cuts[0] = True
    # "Beats by more than 5%, beats by less, misses by less, misses by more" means 5% both ways.
    whole = thresholds[0].before + thresholds[0].after
    for verb in verbs.finditer(whole):
        way = 1 if verb["up"] else -1
        if _UNNUMBERED.match(whole, verb.end()) and not any(cut * way > 0 for cut in cuts):
            cuts |= {-cut: not goes_up for cut, goes_up in cuts.items() if cut}
    return spans_between(cuts)
