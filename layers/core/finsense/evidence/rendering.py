"""Turns the model's text into the answer, piece by piece as it streams."""

import re
from collections.abc import Sequence

from finsense.evidence.facts import Fact, Figure, Passage, Source
from finsense.evidence.formatting import formatted
from finsense.model import Model


class Rendered(Model):
    text: str = ""
    figures: list[Figure] = []


class Renderer:
    def __init__(
        self, facts: Sequence[Fact], passages: Sequence[Passage], user_words: Sequence[str]
    ) -> None:
        self._facts = {fact.id: fact for fact in facts}
        self._held = ""
        self._length = 0

    def feed(self, text: str) -> Rendered:
        text = self._held + text
        unfinished = re.search(r"\{(\{[^{}]{0,300}\}?)?\Z", text)
        cut = unfinished.start() if unfinished else len(text)
        self._held = text[cut:]
        return self._render(text[:cut])

    def finish(self) -> Rendered:
        held, self._held = self._held, ""
        return self._render(held)

    def _render(self, text: str) -> Rendered:
        piece = Rendered()
        for index, part in enumerate(re.split(r"\{\{([^{}]*)\}\}", text)):
            if index % 2:
                fact = self._facts.get(part.strip())
                part = formatted(fact.value, fact.unit) if fact else "[?]"
                start = self._length + len(piece.text)
                figure = Figure(start=start, end=start + len(part), text=part, verified=bool(fact))
                if fact:
                    figure.label = f"{fact.subject} {fact.measure}"
                    figure.sources = [Source(name=fact.source, url=fact.url, as_of=fact.as_of)]
                piece.figures.append(figure)
            piece.text += part
        self._length += len(piece.text)
        return piece
