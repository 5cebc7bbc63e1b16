"""Which pages of a report are its balance sheet, its segment note, and so on."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from finsense.documents import tables, vocabulary
from finsense.documents.terms import phrase
from finsense.documents.vocabulary import Section

type Found = dict[str, dict[int, float]]

TOP_OF_PAGE = 8
SURE = 0.6
ALONE = 0.8
FAINTEST = 0.2
ATTACHMENTS = "attachments"

# Charters, contracts, lists of subsidiaries and certificates. Exhibits 13 and 99 are reports.
_FORMAL_EXHIBITS = {3, 4, 10, 21, 22, 23, 24, 31, 32, 95, 97}
_EXHIBIT = re.compile(r"exhibit \(?(\d{1,3})[\w.()-]*", re.IGNORECASE)

# Statements of a part of the group, which look just like the group's own.
_PART_OF_GROUP = [phrase(name) for name in ("parent company", "guarantor")]


class _Page(NamedTuple):
    text: str
    row_labels: str
    top_headings: str
    headings: str


def find_sections(pages: Sequence[str], phrases: Sequence[str]) -> Found:
    """For each section, how surely (up to 1) each page belongs to it, by the page's index.

    `phrases` holds the same pages, with each line as a `phrase`.
    """
    parts = [_parts(page, matched) for page, matched in zip(pages, phrases, strict=True)]
    found = {name: _find(section, parts) for name, section in vocabulary.sections().items()}
    return found | _prefer_neighbours(found) | {ATTACHMENTS: _attachments(pages, found)}


def _prefer_neighbours(found: Found) -> Found:
    """The statements are printed together. One that stands alone is likely a summary of it."""
    statements = [name for name, section in vocabulary.sections().items() if section.statement]

    def weight(name: str, page: int) -> float:
        others = (found[other] for other in statements if other != name)
        near = range(page - 3, page + 4)
        return 1 if any(other.get(p, 0) >= SURE for other in others for p in near) else ALONE

    return {
        name: {page: strength * weight(name, page) for page, strength in found[name].items()}
        for name in statements
    }


def _attachments(pages: Sequence[str], found: Found) -> dict[int, float]:
    """The pages of an SEC filing's formal exhibits, which can outnumber the report's own."""
    attached = {}
    formal = False
    for index, page in enumerate(pages):
        for line in page.split("\n", 3)[:3]:
            if exhibit := _EXHIBIT.fullmatch(line):
                formal = int(exhibit[1]) in _FORMAL_EXHIBITS
        # Some reports put their statements last, after the exhibits.
        formal = formal and found["income_statement"].get(index, 0) < ALONE
        if formal:
            attached[index] = 1.0
    return attached


def _find(section: Section, pages: Sequence[_Page]) -> dict[int, float]:
    found = {}
    title_before = 0.0
    for index, page in enumerate(pages):
        text = page.row_labels if section.statement else page.text
        marks = sum(any(way in text for way in mark) for mark in section.marks)
        share = min(1.0, marks / section.enough)
        title = _title_strength(section, page)
        # A section runs on to the next page without repeating its title.
        runs_on = title_before and share > 0.5 and not _opens_a_statement(page)
        titled = max(title, 0.7 * title_before) if runs_on else title
        title_before = title * (share > 0.3)
        if section.noise:
            strength = float(share == 1)
        elif section.statement:
            strength = share * (0.35 * share + 0.65 * titled)
            strength *= 0.6 if any(name in page.headings for name in _PART_OF_GROUP) else 1
        elif any(name in page.headings for name in section.titles if name.startswith(" item ")):
            strength = 1.0
        else:
            strength = 0.5 * share**2 + titled * (0.15 + 0.35 * share)
        if strength >= FAINTEST:
            found[index] = round(strength, 2)
    return found


def _opens_a_statement(page: _Page) -> bool:
    statements = (section for section in vocabulary.sections().values() if section.statement)
    return any(title in page.top_headings for section in statements for title in section.titles)


def _title_strength(section: Section, page: _Page) -> float:
    if not any(title in page.headings for title in section.titles):
        return 0.0
    at_top = any(title in page.top_headings for title in section.titles)
    return 1.0 if at_top or not section.statement else 0.7


def _parts(page: str, matched: str) -> _Page:
    labels, headings = [], []
    lines = page.split("\n")
    rows = [tables.is_row(line) for line in lines]
    for index, (line, words) in enumerate(zip(lines, matched.split("\n"), strict=True)):
        if any(rows[index : index + 2]):
            labels.append(words)
        headings.append(words if not rows[index] and _is_heading(line) else " . ")
    return _Page(*map(_run_on, ([matched], labels, headings[:TOP_OF_PAGE], headings)))


def _run_on(lines: Sequence[str]) -> str:
    return run_on("\n".join(lines))


def run_on(phrases: str) -> str:
    """Lines of phrases as one phrase, so that a match may cross the end of a line."""
    return phrases.replace(" \n ", " ")


def _is_heading(line: str) -> bool:
    if len(line) > 120:
        return False
    words = [word for word in line.split() if len(word) > 3 and word[0].isalpha()]
    capitals = sum(word[0].isupper() for word in words)
    is_short = len(words) <= 5 and not line.endswith(".") and not line[:1].islower()
    return is_short or 3 * capitals >= 2 * len(words) > 0
