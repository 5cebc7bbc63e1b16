"""Runs code, then runs it again to learn which of its numbers come from the data.

A number is verified if it changes when the data does, and does not when the constants that have
no source do. docs/sandbox.md has the limits of that rule.
"""

from dataclasses import dataclass
from datetime import date
from random import Random
from typing import Annotated

from pydantic import Field
from pydantic_monty import Monty

from finsense.sandbox import statistics
from finsense.sandbox.constants import with_constants_altered
from finsense.sandbox.findings import Analysis, Judged
from finsense.sandbox.inputs import Cell, Columns, Every, Inputs
from finsense.sandbox.machine import CodeError, execute, workers
from finsense.sandbox.outputs import Output, Outputs, Text

_YEARS = range(1900, 2100)


def analyse(code: str, inputs: Inputs, sourced: set[float]) -> Analysis:
    """Raises CodeError. `sourced` are the numbers in the evidence, which the code may repeat."""
    try:
        altered = with_constants_altered(code, sourced)
    except SyntaxError as error:
        raise CodeError(f"SyntaxError: {error.msg}. On line {error.lineno}: {error.text}") from None
    except RecursionError, MemoryError, ValueError:
        raise CodeError("The code is nested too deeply, or has an unreadable value.") from None
    for name, load in inputs.tables.items():
        if name in code:
            load("")  # a large file takes seconds to parse, which are not the code's
    with workers() as pool:
        made, printed = _run(pool, code, _Reader(inputs))
        read = dict(inputs.read)
        shakes = [_Reader(inputs, shake) for shake in (1, 2)] if made and read else []
        shaken = [_rerun(pool, code, reader) for reader in shakes]
        again = _rerun(pool, altered.code, _Reader(inputs)) if made and altered.constants else made
    judged = [
        Judged(
            output,
            shaken=[one for run in shaken for one in run[at : at + 1] if one.kind == output.kind],
            altered=again[at] if at < len(again) else None,
        )
        for at, output in enumerate(made)
    ]
    return Analysis(judged, printed, read, altered.constants)


@dataclass(frozen=True)
class _Reader:
    """The code's view of the inputs: as they are or, with a `shake`, each up to a fifth higher."""

    inputs: Inputs
    shake: int = 0

    def fact(self, name: Text) -> Cell:
        return self._shaken(name, [self.inputs.fact(name)])[0]

    def series(
        self, name: Text, *others: Text, every: Every = "day", start: date = date.min
    ) -> Columns:
        return self._seen(self.inputs.series([name, *others], every, start))

    def columns(self, name: Annotated[str, Field(max_length=400)], sheet: Text = "") -> Columns:
        return self._seen(self.inputs.columns(name, sheet))

    def _seen(self, columns: Columns) -> Columns:
        # The second shake also drops a row, or a count of the rows would never change.
        first = 1 if self.shake == 2 else 0
        return {name: self._shaken(name, cells)[first:] for name, cells in columns.items()}

    def _shaken(self, name: str, cells: list[Cell]) -> list[Cell]:
        """Seeded by name, so that data read twice is the same. Code picks rows by their year."""
        if not self.shake or (len(cells) > 1 and all(map(_is_year, cells))):
            return cells
        noise = Random(f"{self.shake} {name}")
        return [c * noise.uniform(1.01, 1.2) if isinstance(c, float) else c for c in cells]


def _is_year(cell: Cell) -> bool:
    return not isinstance(cell, float) or (cell.is_integer() and int(cell) in _YEARS)


def _run(pool: Monty, code: str, reader: _Reader) -> tuple[list[Output], str]:
    outputs = Outputs()
    reading = (reader.fact, reader.series, reader.columns)
    functions = (*reading, *statistics.FUNCTIONS, outputs.result, outputs.chart, outputs.table)
    printed = execute(pool, code, {function.__name__: function for function in functions})
    return outputs.made, printed


def _rerun(pool: Monty, code: str, reader: _Reader) -> list[Output]:
    try:
        return _run(pool, code, reader)[0]
    except CodeError:
        return []
