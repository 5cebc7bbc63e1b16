"""Puts a tool's Markdown into the user's language, a sentence at a time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from finsense.evidence.facts import Fact
from finsense.profile import Language
from finsense.wording.figures import from_facts
from finsense.wording.phrasebook import Target
from finsense.wording.phrases import name, name_of, said, term

_CODE_BLOCK = re.compile(r"(^```.*?^```)", re.MULTILINE | re.DOTALL)
_OPENING = re.compile(r" *(?:[-*>] |\d+\. |#+ )?")
_HEADING = re.compile(r"\*\*(?P<name>[^*]+)\*\* \((?P<details>[^()]+)\)(?P<stop>[,.:] ?|$)")
# A sentence may open with a file's name in lower case, but "Inc. has" and "D.G. Khan" are not two.
_BETWEEN_SENTENCES = re.compile(
    r"(?<=[.?])(?<!\b[A-Z]\.[A-Z]\.) (?=[A-Z*{/`])|(?<=[a-z]{4}\.) (?=\S+\.\w)"
)
_BETWEEN_CELLS = re.compile(r"( *(?<!\\)\| *)")
_LABELLED = re.compile(r"(?P<label>.+?)(?P<colon>:(?:\*\*)?(?: |$))(?P<rest>.*)")
_LABELLED_FIGURE = re.compile(r"(?P<label>[^:]+): (?P<reference>\{\{\w+\}\})")
_URDU_STOPS = str.maketrans(",.;?", "،۔؛؟")
_ENGLISH_PROSE = re.compile(r"(?!`)(?=.*[a-z]{2}\W* )[^\u0600-\u06ff\u2066\u2069]+")
_ISOLATE, _END_ISOLATE = "\N{LEFT-TO-RIGHT ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


def worded(text: str, language: Language, facts: Sequence[Fact] = ()) -> str:
    """Nothing is dropped: a sentence that cannot be said whole stays in English."""
    if language == "en":
        return text
    writer = _Writer(language, {fact.id: fact for fact in facts})
    pieces = _CODE_BLOCK.split(text)
    pieces[::2] = ["\n".join(map(writer.line, piece.split("\n"))) for piece in pieces[::2]]
    return "".join(pieces).replace(f"{_END_ISOLATE} {_ISOLATE}", " ")


@dataclass(frozen=True)
class _Writer:
    language: Target
    facts: dict[str, Fact]

    def line(self, line: str) -> str:
        if line.startswith("|"):
            pieces = _BETWEEN_CELLS.split(line)
            pieces[::2] = map(self._cell, pieces[::2])
            return "".join(pieces)
        rest = _OPENING.sub("", line, count=1)
        so_far = line.removesuffix(rest)
        if line.startswith(">"):  # someone else's words
            return so_far + self._in_english(rest)
        if heading := _HEADING.match(rest):
            so_far, rest = so_far + self._heading(heading), rest[heading.end() :]
        return self._prose(rest, so_far)

    def _cell(self, cell: str) -> str:
        """A figure's row and column already say what it is."""
        if "{{" in cell:
            return said("sentences", cell, self.language) or cell
        return self._prose(cell, "")

    def _heading(self, heading: re.Match[str]) -> str:
        symbol, *details = heading["details"].split(", ")
        called = name_of(symbol, self.language) or name(heading["name"], self.language)
        worded_details = [term(detail, self.language) for detail in details]
        comma = ", " if worded_details == details else self._stops(", ")
        listed = comma.join([symbol, *worded_details])
        return f"**{called}** ({listed}){self._stops(heading['stop'])}"

    def _prose(self, text: str, so_far: str) -> str:
        for number, sentence in enumerate(_BETWEEN_SENTENCES.split(text)):
            body = sentence.rstrip(".?:")
            words = self._sentence(body, so_far)
            stop = self._stops(sentence[len(body) :])
            so_far += " " if number else ""
            so_far += self._in_english(sentence) if words == body else words + stop
        return so_far

    def _sentence(self, english: str, so_far: str) -> str:
        if figure := _LABELLED_FIGURE.fullmatch(english):
            label = name(figure["label"], self.language)
            if label != figure["label"]:
                return f"{label}: {figure['reference']}"
        if whole := self._whole(english, so_far):
            return whole
        phrase = self._label(english)
        if phrase != english or not (parts := _LABELLED.fullmatch(english)):
            return phrase
        label = self._label(parts["label"]) + parts["colon"]
        rest = self._whole(parts["rest"], so_far + label) or self._label(parts["rest"])
        if rest != parts["rest"]:
            return label + rest
        return english if english.startswith(label) else label + self._in_english(rest)

    def _whole(self, english: str, so_far: str) -> str | None:
        fixed = said("sentences", english, self.language)
        return fixed or from_facts(english, self.facts, self.language, so_far)

    def _label(self, english: str) -> str:
        words = english.removeprefix("**").removesuffix("**")
        label = said("sentences", words, self.language) or term(words, self.language)
        return english.replace(words, label, 1)

    def _in_english(self, text: str) -> str:
        """In a right-to-left answer its phrases would run backwards, so it is set apart."""
        if self.language != "ur" or not _ENGLISH_PROSE.fullmatch(text):
            return text
        # Markdown closes "(this)**" only before a space or a stop.
        return f"{_ISOLATE}{text}{' ' * text.endswith('*')}{_END_ISOLATE}"

    def _stops(self, marks: str) -> str:
        return marks.translate(_URDU_STOPS) if self.language == "ur" else marks
