"""Finding the pages of a document that answer a question. No model is involved."""

import math
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple, Self

from finsense.documents import excerpts, tables, vocabulary
from finsense.documents.document import Document
from finsense.documents.query import Clue, Query, understand
from finsense.documents.sections import ATTACHMENTS, SURE, Found, find_sections, run_on
from finsense.documents.terms import phrase
from finsense.model import Model

# BM25's constants. Short pages are mostly fragments, so length counts for less than is usual.
SATURATION = 1.2
LENGTH_PENALTY = 0.5

CANDIDATES = 40
PASSAGE_LINES = 3
# The best page for the words scores 1, of which this share is for having them close together.
CLOSENESS = 0.4
# Added for being the section asked for, and shrunk by `SERVED` once a page of it is chosen.
STATEMENT_BONUS = 1.0
SECTION_BONUS = 0.5
SERVED = 0.5
# The other half of a statement is worth this share of the half that was chosen.
OTHER_HALF = 0.9
NOISE = 0.6


class Hit(NamedTuple):
    """`page` counts from one."""

    page: int
    excerpt: str


class Index(Model):
    document: Document
    # The pages again, with each line as a `phrase`. Scanning them takes a few milliseconds,
    # which is less than loading an inverted index would, and any phrase can be matched.
    phrases: list[str]
    sections: Found
    # By page, a statement of the scale of every table from there on.
    scales: dict[int, str]

    @classmethod
    def build(cls, document: Document) -> Self:
        phrases = _phrases(document)
        return cls(
            document=document,
            phrases=phrases,
            sections=find_sections(document.pages, phrases),
            scales={
                index: line
                for index, page in enumerate(document.pages)
                for line in page.split("\n")
                if tables.states_scale_of_every_table(line)
            },
        )

    @classmethod
    def of_words(cls, document: Document) -> Self:
        """At half the cost, for a list that has no sections or scales to find."""
        nothing = find_sections([""], [""])
        return cls(document=document, phrases=_phrases(document), sections=nothing, scales={})

    def to_bytes(self) -> bytes:
        return zlib.compress(self.model_dump_json().encode(), level=3)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        return cls.model_validate_json(zlib.decompress(data))

    def search(self, query: str, limit: int = 5) -> list[Hit]:
        """The best pages first; none if nothing matches."""
        wanted = understand(query, self.document.title)
        scores, clues = self._score_pages(wanted)
        pages = islice(self._choose(scores, wanted.sections), limit)
        return [Hit(page + 1, self._excerpt(page, clues, wanted.sections)) for page in pages]

    @cached_property
    def _texts(self) -> list[str]:
        return [run_on(page) for page in self.phrases]

    def _score_pages(self, query: Query) -> tuple[dict[int, float], list[Clue]]:
        """Scores up to 1, and the clues that occur, now weighted by how rare they are."""
        average = sum(map(len, self._texts)) / len(self._texts)
        damping = [
            SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * len(text) / average)
            for text in self._texts
        ]
        totals = [0.0] * len(self._texts)
        clues = []
        for clue in query.clues:
            counts = self._count(clue)
            rarity = math.log(1 + (len(totals) - len(counts) + 0.5) / (len(counts) + 0.5))
            if counts:
                clues.append(Clue(clue.phrases, clue.weight * rarity))
            for page, count in counts.items():
                totals[page] += clue.weight * rarity * count / (count + damping[page])
        for page in self._noise():
            totals[page] *= NOISE
        words = _out_of_one({page: total for page, total in enumerate(totals) if total})
        best = sorted(words, key=lambda page: -words[page])[:CANDIDATES]
        close = _out_of_one({page: self._best_passage(page, clues) for page in best})
        return {
            page: (1 - CLOSENESS) * score + CLOSENESS * close.get(page, 0)
            for page, score in words.items()
        }, clues

    def _count(self, clue: Clue) -> Counter[int]:
        counts: Counter[int] = Counter()
        for words in clue.phrases:
            for page, text in enumerate(self._texts):
                if count := text.count(words):
                    counts[page] += count
        return counts

    def _noise(self) -> set[int]:
        noisy = [name for name, section in vocabulary.sections().items() if section.noise]
        return {page for name in (*noisy, ATTACHMENTS) for page in self.sections[name]}

    def _best_passage(self, page: int, clues: Sequence[Clue]) -> float:
        found = self._clues_by_line(page, clues)
        passages = (set().union(*found[i : i + PASSAGE_LINES]) for i in range(len(found)))
        return max(sum(clue.weight for clue in passage) for passage in passages)

    def _clues_by_line(self, page: int, clues: Sequence[Clue]) -> list[set[Clue]]:
        on_page = [(words, c) for c in clues for words in c.phrases if words in self._texts[page]]
        lines = self.phrases[page].split("\n")
        return [{clue for words, clue in on_page if words in line} for line in lines]

    def _choose(self, scores: dict[int, float], sections: Sequence[str]) -> Iterator[int]:
        """Pages in order. A ratio that needs two statements gets one of each before a second."""
        bonuses = {
            name: STATEMENT_BONUS if vocabulary.sections()[name].statement else SECTION_BONUS
            for name in sections
        }
        other_halves: dict[int, float] = {}

        def worth(page: int) -> float:
            earned = (bonus * self.sections[name].get(page, 0) for name, bonus in bonuses.items())
            return max(scores.get(page, 0) + max(earned, default=0), other_halves.get(page, 0))

        left = sorted({*scores, *(page for name in sections for page in self.sections[name])})
        while left:
            page = max(left, key=worth)
            left.remove(page)
            halves = self._same_statement(page, sections)
            other_halves |= dict.fromkeys(halves, OTHER_HALF * worth(page))
            for name in bonuses:
                bonuses[name] *= 1 - SERVED * self.sections[name].get(page, 0) ** 2
            yield page

    def _same_statement(self, page: int, sections: Sequence[str]) -> Iterator[int]:
        """A statement may take two pages: assets on one, and liabilities on the other."""
        for name in sections:
            strengths = self.sections[name]
            if vocabulary.sections()[name].statement and strengths.get(page, 0) >= SURE:
                yield from (p for p in (page - 1, page + 1) if strengths.get(p, 0) >= SURE)

    def _excerpt(self, page: int, clues: Sequence[Clue], sections: Sequence[str]) -> str:
        lines = self.document.pages[page].split("\n")
        # Asked for a whole section, its typical lines are the ones to show.
        faint = excerpts.WEAKEST * max((clue.weight for clue in clues), default=1) / 2
        typical = [
            Clue(tuple(mark), faint)
            for name in sections
            if page in self.sections[name]
            for mark in vocabulary.sections()[name].marks
        ]
        found = self._clues_by_line(page, [*clues, *typical])
        chosen = excerpts.choose_lines(lines, [sum(c.weight for c in line) for line in found])
        text = excerpts.quote(lines, chosen)
        if (row := next((i for i in chosen if tables.is_row(lines[i])), None)) is None:
            return text
        text = "\n".join([*excerpts.carried_over(self.document.pages, page, row), text])
        stated = max((earlier for earlier in self.scales if earlier < page), default=None)
        if stated is None or any(map(tables.states_scale, text.split("\n"))):
            return text
        return f"[page {stated + 1}] {self.scales[stated]}\n{text}"


def _phrases(document: Document) -> list[str]:
    return ["\n".join(map(phrase, page.split("\n"))) for page in document.pages]


def _out_of_one(scores: dict[int, float]) -> dict[int, float]:
    best = max(scores.values(), default=0) or 1
    return {page: score / best for page, score in scores.items()}
