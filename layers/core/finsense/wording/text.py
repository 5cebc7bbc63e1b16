"""Puts a tool's Markdown into the user's language, a sentence at a time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from finsense.evidence.facts import Fact
from finsense.profile import Language
from finsense.wording.figures import from_facts
from finsense.wording.phrasebook import Target, name_of, sentences, term

_CODE_BLOCK = re.compile(r"(^```.*?^```)", re.MULTILINE | re.DOTALL)
_OPENING = re.compile(r" *(?:[-*>] |\d+\. |#+ )?")
_HEADING = re.compile(r"\*\*(?P<name>[^*]+)\*\* \((?P<details>[^()]+)\)(?P<stop>[,.:] ?|$)")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) (?=[A-Z*{/`])")
_BETWEEN_CELLS = re.compile(r"( *(?<!\\)\| *)")
_LABELLED = re.compile(r"(?P<label>.+?)(?P<colon>:(?:\*\*)?(?: |$))(?P<rest>.*)")
_URDU_STOPS = str.maketrans(",.;?", "،۔؛؟")
_ENGLISH_PROSE = re.compile(r"(?!`)(?=.*[a-z]{2}\W* )[^\u0600-\u06ff]+")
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
        said = line.removesuffix(rest)
        if line.startswith(">"):  # someone else's words
            return said + self._in_english(rest)
        if heading := _HEADING.match(rest):
            said, rest = said + self._heading(heading), rest[heading.end() :]
        return self._prose(rest, said)

    def _cell(self, cell: str) -> str:
        """A figure's row and column already say what it is."""
        if "{{" in cell:
            return sentences().say(cell, self.language) or cell
        return self._prose(cell, "")

    def _heading(self, heading: re.Match[str]) -> str:
        symbol, *details = heading["details"].split(", ")
        name = name_of(symbol, self.language) or term(heading["name"], self.language)
        listed = ", ".join([symbol, *(term(detail, self.language) for detail in details)])
        return f"**{name}** ({listed}){self._stops(heading['stop'])}"

    def _prose(self, text: str, said: str) -> str:
        for number, sentence in enumerate(_BETWEEN_SENTENCES.split(text)):
            body = sentence.rstrip(".?:")
            words = self._sentence(body, said)
            stop = self._stops(sentence[len(body) :])
            said += " " if number else ""
            said += self._in_english(sentence) if words == body else words + stop
        return said

    def _sentence(self, english: str, said: str) -> str:
        if whole := self._whole(english, said):
            return whole
        if parts := _LABELLED.fullmatch(english):
            label = self._label(parts["label"]) + parts["colon"]
            if rest := self._whole(parts["rest"], said + label):
                return label + rest
            return english if english.startswith(label) else label + self._in_english(parts["rest"])
        return self._label(english)

    def _whole(self, english: str, said: str) -> str | None:
        fixed = sentences().say(english, self.language)
        return fixed or from_facts(english, self.facts, self.language, said)

    def _label(self, english: str) -> str:
        words = english.removeprefix("**").removesuffix("**")
        said = sentences().say(words, self.language) or term(words, self.language)
        return english.replace(words, said, 1)

    def _in_english(self, text: str) -> str:
        """In a right-to-left answer its phrases would run backwards, so it is set apart."""
        if self.language != "ur" or not _ENGLISH_PROSE.fullmatch(text):
            return text
        # Markdown closes "(this)**" only before a space or a stop.
        return f"{_ISOLATE}{text}{' ' * text.endswith('*')}{_END_ISOLATE}"

    def _stops(self, marks: str) -> str:
        return marks.translate(_URDU_STOPS) if self.language == "ur" else marks
