"""What the code can report: a number, a chart or a table."""

from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Literal

from pydantic import Field, FiniteFloat, Strict, TypeAdapter

from finsense.sandbox.inputs import Cell, Columns

MOST_OUTPUTS = 40
MOST_CELLS = 30_000

Text = Annotated[str, Field(max_length=120)]
Unit = Annotated[str, Field(pattern=r"^[A-Za-z%/ ]{0,20}$")]
_Given = Annotated[FiniteFloat, Strict()] | Annotated[date, Strict()] | Text | None
_Points = Annotated[list[_Given], Field(min_length=2, max_length=6_000, fail_fast=True)]
_Rows = Annotated[list[_Given], Field(min_length=1, max_length=100, fail_fast=True)]
_Units = Annotated[dict[Text, Unit], Field(max_length=12)]
_DATES = TypeAdapter(list[date])


@dataclass(frozen=True)
class Output:
    kind: Literal["result", "chart", "table"]
    title: str
    columns: Columns
    units: dict[str, str]

    def cell(self, column: int, row: int) -> Cell:
        columns = list(self.columns.values())
        return columns[column][row] if column < len(columns) and row < len(columns[0]) else None


@dataclass
class Outputs:
    made: list[Output] = field(default_factory=list)

    def result(self, name: Text, value: FiniteFloat, unit: Unit = "") -> None:
        self._add(Output("result", name, {"": [value]}, {"": unit}))

    def chart(
        self,
        title: Text,
        columns: Annotated[dict[Text, _Points], Field(min_length=2, max_length=9)],
        unit: Unit = "",
    ) -> None:
        """The first column is the horizontal axis: dates make lines, and anything else bars."""
        axis, *drawn = columns
        if any(isinstance(cell, str | date) for name in drawn for cell in columns[name]):
            raise ValueError("A chart's first column is its axis; the others must be numbers.")
        if axis.lower() in ("date", "dates"):
            columns[axis] = [*_DATES.validate_python(columns[axis])]
        self._add(Output("chart", title, columns, dict.fromkeys(drawn, unit)))

    def table(
        self,
        title: Text,
        columns: Annotated[dict[Text, _Rows], Field(min_length=2, max_length=12)],
        units: _Units | None = None,
    ) -> None:
        """The first column names the rows."""
        self._add(Output("table", title, columns, units or {}))

    def _add(self, output: Output) -> None:
        lengths = {name: len(cells) for name, cells in output.columns.items()}
        if len(set(lengths.values())) > 1:
            raise ValueError(f"The columns differ in length: {lengths}.")
        cells = sum(len(cells) for one in [*self.made, output] for cells in one.columns.values())
        if len(self.made) == MOST_OUTPUTS or cells > MOST_CELLS:
            raise ValueError(f"Report {MOST_OUTPUTS} things at most, of {MOST_CELLS} cells in all.")
        self.made.append(output)
