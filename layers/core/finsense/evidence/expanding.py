"""Replaces references with their values as the model's text streams in."""

import re
from collections.abc import Iterator

from finsense.evidence import showing, words
from finsense.evidence.amounts import WHOLE
from finsense.evidence.formulas import Calculation, calculated
from finsense.evidence.references import ID
from finsense.evidence.showing import MARKER, Shown
from finsense.evidence.support import Evidence
from finsense.evidence.units import FormulaError

LONGEST_REFERENCE = 600
_SPECIAL = re.compile(r"\\|\{| ?\[| \Z")
_REFERENCE = re.compile(rf"\{{\{{\{{?([^{{}}\n]{{0,{LONGEST_REFERENCE}}})(\}}{{0,3}})")
_TAG = re.compile(rf" ?\[({ID})(?:, ?{ID}){{0,3}}\]")
_TAG_BEGUN = re.compile(r" ?(?:\[(?:[a-z]{1,4}(?:[0-9][a-z0-9, ]{0,30})?)?)?\Z")
_AFTER_FIGURE = re.compile(r"[0-9](?:%|x|m|bn|tn| pp| bp| shares| points| \w{3}/\w{3})?[*)]{0,2}\Z")
_AWAITS_FIGURE = re.compile(r"(?:\b(?:is|was|are|of|at|to|by)|[:|=]) ?\Z")
_PERCENT = tuple(word for word, unit in words.UNITS.items() if unit == "%")
_SCALES = tuple(words.SCALES)
_DIVIDED = re.compile(r"/ ?(?:1(?:,?0){3,12}|1e(?:[3-9]|1[0-2])|10 ?(?:\^|\*\*) ?\d\d?)\s*\Z")
_CONTEXT = 80


class _UnfinishedError(Exception):
    """What comes next decides how this is shown."""


class Expander:
    """Holds back only what may yet prove to be part of a reference."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._held = ""
        self._before = ""
        self._repeats: tuple[str, ...] = ()
        self._ended = False

    def feed(self, text: str, *, last: bool = False) -> Iterator[str | Shown]:
        text, position, self._ended = self._held + text, 0, last
        try:
            while position < len(text):
                piece, position = self._next(text, position)
                shown = piece if isinstance(piece, str) else piece.text
                self._before = (self._before + words.normalised(shown[-_CONTEXT:]))[-_CONTEXT:]
                yield piece
        except _UnfinishedError:
            pass
        self._held = text[position:]

    def _next(self, text: str, position: int) -> tuple[str | Shown, int]:
        if self._repeats:
            if end := self._word_at(text, position, self._repeats):
                return "", end
            self._repeats = ()
        special = _SPECIAL.search(text, position)
        if not special or special.start() > position:
            end = special.start() if special else len(text)
            return text[position:end], end
        if special[0] == "\\":
            return "\\", position + 1
        if self._is_escaped():
            return text[position], position + 1
        return self._reference(text, position) if special[0] == "{" else self._tag(text, position)

    def _is_escaped(self) -> bool:
        return (len(self._before) - len(self._before.rstrip("\\"))) % 2 == 1

    def _wait(self) -> None:
        if not self._ended:
            raise _UnfinishedError

    def _reference(self, text: str, position: int) -> tuple[str | Shown, int]:
        reference = _REFERENCE.match(text, position)
        if not reference:
            if position + 1 == len(text):
                self._wait()
            return "{", position + 1
        opened = reference.start(1) - position
        end = min(reference.end(), reference.start(2) + opened)
        if end == len(text) and len(reference[2]) < opened:
            self._wait()
        if reference[2]:
            return self._value(reference[1], text, end)
        if end == len(text):
            return Shown(MARKER, doubt="This calculation was cut short"), end
        return "{", position + 1

    def _value(self, source: str, text: str, end: int) -> tuple[str | Shown, int]:
        try:
            shown = showing.shown(self._calculation(source, text, end), self._before)
        except FormulaError as error:
            return Shown(MARKER, doubt=str(error)), end
        self._repeats = shown.repeats
        return shown, end

    def _calculation(self, source: str, text: str, end: int) -> Calculation:
        calculation = calculated(source, self._evidence)
        # "{{a2 / a1 - 1}}%" means 9%, and must not be shown as 0.09%.
        if showing.is_ratio(calculation) and self._word_at(text, end, _PERCENT):
            return showing.as_percent(calculation)
        # "{{a1 / 1000}} thousand" only asks for a scale, and formatting gives it one.
        divided = _DIVIDED.search(source)
        if divided and calculation.scales == WHOLE and self._word_at(text, end, _SCALES):
            return calculated(source[: divided.start()], self._evidence)
        # Cells of a table "in thousands" must not be shown as if they were in rupees.
        scale = showing.declared_scale(calculation)
        is_long = abs(calculation.quantity.value) >= 1e6
        if scale and (is_long or not self._word_at(text, end, _SCALES)):
            return showing.in_full(calculation, scale)
        return calculation

    def _tag(self, text: str, position: int) -> tuple[str | Shown, int]:
        """The model reads `9.05% [a1]` in its prompt, and sometimes writes it back."""
        after_figure = _AFTER_FIGURE.search(self._before[-20:].removesuffix(" "))
        if text[position] == " " and not after_figure:
            return " ", position + 1
        tag = _TAG.match(text, position, position + 37)
        if not tag or not re.match(r" ?\[[a-z]{1,4}[0-9]", tag[0]):
            if _TAG_BEGUN.match(text, position):
                self._wait()
        elif tag[1] in self._evidence.by_id:
            stands_alone = not after_figure and _AWAITS_FIGURE.search(self._before)
            return self._value(tag[1], text, tag.end()) if stands_alone else ("", tag.end())
        return text[position], position + 1

    def _word_at(self, text: str, position: int, candidates: tuple[str, ...]) -> int | None:
        """Where one of the words ends, if one comes next."""
        start = position + text.startswith(" ", position)
        ahead = text[start : start + 24].replace("٪", "%").lower()
        for word in sorted(candidates, key=len, reverse=True):
            if word.startswith(ahead) and (word != ahead or word[-1].isalpha()):
                self._wait()
            follower = ahead[len(word) : len(word) + 1]
            joined = word[-1].isalpha() and (follower.isalnum() or follower in ("/", "-"))
            if ahead.startswith(word) and not joined:
                return start + len(word)
        return None
