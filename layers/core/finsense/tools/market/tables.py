"""Facts as a table: a row for each measure, a column for each company or period."""

from collections.abc import Iterable, Mapping
from typing import Any

from finsense.cards import Amount, TableCard
from finsense.evidence.facts import Fact
from finsense.evidence.formatting import measure_name
from finsense.tools.result import Result, Subject, plain

type Figures = Mapping[str, tuple[float | None, str]]
"""The value and unit of each measure."""


def recorded(subject: Subject, figures: Figures, **dated: Any) -> dict[str, Fact]:
    """A fact for each figure that is known."""
    return {
        measure: subject.fact(measure, value, unit, **dated)
        for measure, (value, unit) in figures.items()
        if value is not None
    }


def in_words(facts: Mapping[str, Fact]) -> str:
    """net margin 20%, beta 1.1"""
    return ", ".join(f"{measure_name(measure)} {fact}" for measure, fact in facts.items())


def tabulate(result: Result, columns: Mapping[str, Mapping[str, Fact]], **card: Any) -> None:
    """Add the table to the text, and as a card."""
    measures = _in_order(columns.values())
    rows = {_title(name): [column.get(name) for column in columns.values()] for name in measures}
    result.say(f"\n| |{'|'.join(map(plain, columns))}|\n|-{'|-:' * len(columns)}|")
    for title, facts in rows.items():
        result.say(f"|{title}|{'|'.join(str(fact or '–') for fact in facts)}|")
    cells = [[title, *map(_cell, facts)] for title, facts in rows.items()]
    result.cards.append(TableCard(columns=["", *columns], rows=cells, **card))


def _in_order(columns: Iterable[Mapping[str, Fact]]) -> list[str]:
    """A measure that only some columns have stands after the one that it follows there."""
    merged: list[str] = []
    for column in sorted(columns, key=len, reverse=True):
        place = 0
        for measure in column:
            if measure not in merged:
                merged.insert(place, measure)
            place = merged.index(measure) + 1
    return merged


def _cell(fact: Fact | None) -> Amount | None:
    return Amount(value=fact.value, unit=fact.unit) if fact else None


def _title(measure: str) -> str:
    label = measure_name(measure)
    return label[0].upper() + label[1:]
