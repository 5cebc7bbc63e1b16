"""Turns the model's text into the answer, piece by piece as it streams."""

import re
from collections.abc import Sequence
from dataclasses import replace

from finsense.evidence.checking import Checker, Placed
from finsense.evidence.expanding import Expander
from finsense.evidence.facts import Fact, Figure, Passage
from finsense.evidence.showing import Shown
from finsense.evidence.subjects import Directory
from finsense.evidence.support import Evidence
from finsense.evidence.words import normalised
from finsense.model import Model

_ABBREVIATIONS = ("Rs", "Re", "vs", "No", "Inc", "Corp", "Co", "Ltd", "U.S", "approx")
_SENTENCE_END = re.compile(
    r"\n|(?:[!?؟]|(?<!^\d)(?<!^\d\d)[.۔]"
    + "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _ABBREVIATIONS)
    + r")[*\"”]{0,2} (?=[^a-z0-9 ])"
)
_LONGEST_SENTENCE = 2000
_BLOT = "\ufffc"


class Rendered(Model):
    text: str = ""
    """The next piece of Markdown to show."""
    figures: list[Figure] = []
    """Those whose sentence is now complete, placed from the start of the whole answer."""


class Renderer:
    """Shows text at once, and judges its figures a sentence behind. One for each answer."""

    def __init__(
        self,
        facts: Sequence[Fact],
        passages: Sequence[Passage],
        user_words: Sequence[str],
        directory: Directory | None = None,
    ) -> None:
        evidence = Evidence(facts, passages, user_words, directory)
        self._expander = Expander(evidence)
        self._checker = Checker(evidence)
        # The sentence in hand: where it starts, as shown, as checked, and its references.
        self._offset = 0
        self._shown = ""
        self._checked = ""
        self._placed: list[Placed] = []

    def feed(self, text: str) -> Rendered:
        return self._render(text, last=False)

    def finish(self) -> Rendered:
        rendered = self._render("", last=True)
        rendered.figures += self._judge(len(self._shown))
        return rendered

    def _render(self, text: str, *, last: bool) -> Rendered:
        shown: list[str] = []
        figures: list[Figure] = []
        # In slices, so that a long text costs no more than the same text streamed.
        for start in range(0, len(text) or 1, _LONGEST_SENTENCE):
            for piece in self._expander.feed(text[start : start + _LONGEST_SENTENCE], last=last):
                searched = len(self._shown)
                shown.append(self._append(piece))
                while end := self._sentence_end(searched):
                    figures += self._judge(end)
                    searched = 0
        return Rendered(text="".join(shown), figures=figures)

    def _append(self, piece: str | Shown) -> str:
        if isinstance(piece, str):
            text, checked = piece, normalised(piece)
        else:
            text, checked = piece.text, _BLOT * len(piece.text)
            self._placed.append(Placed(len(self._shown), len(self._shown) + len(text), piece))
        self._shown += text
        self._checked += checked
        return text

    def _sentence_end(self, searched: int) -> int:
        text, start = self._checked, max(0, searched - 5)
        if text.lstrip().startswith(("|", "#")):
            end = text.find("\n", start, _LONGEST_SENTENCE) + 1
        else:
            found = _SENTENCE_END.search(text, start, _LONGEST_SENTENCE)
            end = found.end() if found else 0
        if end or len(text) <= _LONGEST_SENTENCE:
            return end
        end = text.rfind(" ", 0, _LONGEST_SENTENCE) + 1 or _LONGEST_SENTENCE
        return max([end, *(placed.end for placed in self._placed if placed.start < end)])

    def _judge(self, end: int) -> list[Figure]:
        inside = [placed for placed in self._placed if placed.start < end]
        figures = [
            Figure(
                start=self._offset + verdict.start,
                end=self._offset + verdict.end,
                text=self._shown[verdict.start : verdict.end],
                verified=verdict.verified,
                label=verdict.label,
                formula=verdict.formula,
                sources=list(verdict.sources),
            )
            for verdict in self._checker.check(self._checked[:end], inside)
        ]
        self._placed = [
            replace(placed, start=placed.start - end, end=placed.end - end)
            for placed in self._placed[len(inside) :]
        ]
        self._offset += end
        self._shown, self._checked = self._shown[end:], self._checked[end:]
        return figures
