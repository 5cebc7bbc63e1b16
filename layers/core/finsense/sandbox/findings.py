"""What code reported, beside what it reported when the data or its constants were changed."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from finsense.sandbox.outputs import Output


@dataclass(frozen=True)
class Judged:
    output: Output
    shaken: Sequence[Output]
    """The same output, from each run on changed data that got as far."""
    altered: Output | None
    """And from the run with changed constants."""

    @property
    def rests_on_constants(self) -> bool:
        return self.altered != self.output

    def follows_data(self, column: int, row: int) -> bool:
        value = self.output.cell(column, row)
        return isinstance(value, float) and any(
            isinstance(other, float) and not math.isclose(value, other, rel_tol=1e-4, abs_tol=1e-9)
            for other in (output.cell(column, row) for output in self.shaken)
        )


@dataclass(frozen=True)
class Analysis:
    outputs: list[Judged]
    printed: str
    read: dict[str, date | None]
    constants: list[str]
    """Those that have no source."""
