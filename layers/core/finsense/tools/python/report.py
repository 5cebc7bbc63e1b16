"""What code reported, as facts and cards. Only a verified number becomes a fact."""

from datetime import date
from hashlib import sha256

from finsense.cards import Amount, BarsCard, BarSeries, ChartCard, Line, TableCard
from finsense.cards.code import CodeCard
from finsense.evidence.formatting import formatted
from finsense.sandbox.findings import Analysis, Judged
from finsense.sandbox.inputs import Cell
from finsense.tools.python.data import SOURCE
from finsense.tools.result import Result, plain

MOST_FACTS = 80
MOST_LISTED = 12
_FROM_NO_DATA = "it does not come from the data"


class Report:
    def __init__(self, code: str, analysis: Analysis, today: date) -> None:
        name = sha256(code.encode()).hexdigest()[:6]
        self._card = CodeCard(
            title=f"{SOURCE} {name}",
            source=f"{SOURCE} {name}",
            as_of=max(filter(None, analysis.read.values()), default=today),
            anchor=f"code-{name}",
            code=code,
            read=[*analysis.read][:MOST_LISTED],
            printed=analysis.printed,
        )
        self._analysis = analysis
        self._result = Result()
        self._subject = self._result.about(
            "calculated",
            source=self._card.source,
            as_of=self._card.as_of or today,
            url=f"#{self._card.anchor}",
        )

    def written(self) -> Result:
        result, analysis = self._result, self._analysis
        for judged in analysis.outputs:
            write = {"result": self._number, "chart": self._chart, "table": self._table}
            result.say(f"- {plain(judged.output.title)}: {write[judged.output.kind](judged)}")
        if analysis.printed.strip():
            result.say("\nPrinted, and so not verified:\n")
            result.say("\n".join(f"> {plain(line)}  " for line in analysis.printed.splitlines()))
        if not result.text:
            result.say("The code reported nothing. Call result(), chart() or table().")
        if analysis.read:
            result.say(f"\nIt read: {plain('; '.join(self._card.read))}.")
        result.text = result.text.strip()
        result.cards.append(self._card)
        return result

    def _number(self, judged: Judged) -> str:
        (value,), unit = _numbers(judged.output.columns[""]), judged.output.units[""]
        assert value is not None
        if doubt := self._doubt(judged, judged.follows_data(0, 0)):
            return f"{formatted(value, unit)}, not verified: {doubt}."
        return f"{self._subject.fact(judged.output.title, value, unit)}"

    def _chart(self, judged: Judged) -> str:
        output = judged.output
        (_, axis), *drawn = output.columns.items()
        moving = [
            sum(judged.follows_data(column, row) for row in range(len(axis)))
            for column in range(1, len(output.columns))
        ]
        # A zero, or the 100 that a line starts from, rightly stays put.
        needed = [sum(cell not in (None, 0, 1, 100) for cell in cells) / 2 for _, cells in drawn]
        follows = all(count > least for count, least in zip(moving, needed, strict=True))
        if doubt := self._doubt(judged, follows):
            return f"the chart is not shown: {doubt}."
        credit = self._card.model_dump(include={"source", "as_of"}) | {"title": output.title}
        dates = [day for day in axis if isinstance(day, date)]
        if len(dates) == len(axis):
            lines = [_line(name, output.units[name], dates, cells) for name, cells in drawn]
            self._result.cards.append(ChartCard(lines=lines, **credit))
        else:
            bars = [BarSeries(name=n, unit=output.units[n], values=_numbers(c)) for n, c in drawn]
            self._result.cards.append(
                BarsCard(categories=[*map(_label, axis)], series=bars, **credit)
            )
        return "the chart is on screen."

    def _table(self, judged: Judged) -> str:
        output = judged.output
        labels = [_label(cell) for cell in next(iter(output.columns.values()))]
        places = [(c, row) for c in range(1, len(output.columns)) for row in range(len(labels))]
        if doubt := self._doubt(judged, any(judged.follows_data(*place) for place in places)):
            return f"the table is not shown: {doubt}."
        rows: list[list[Amount | str | None]] = [[label] for label in labels]
        told: list[list[str]] = [[] for _ in labels]
        headers = list(output.columns)
        for column, row in sorted(places, key=lambda place: place[1]):
            cell, header = output.cell(column, row), headers[column]
            unit = output.units.get(header, "")
            if not isinstance(cell, float):
                rows[row].append(_label(cell) or None)
            elif not judged.follows_data(column, row):
                rows[row].append(f"{formatted(cell, unit)} (unverified)")
            else:
                rows[row].append(Amount(value=cell, unit=unit))
                if len(self._result.facts) < MOST_FACTS:
                    fact = self._subject.fact(f"{header}, {labels[row]}", cell, unit)
                    told[row].append(f"{plain(header)} {fact}")
        credit = self._card.model_dump(include={"source", "as_of"})
        self._result.cards.append(
            TableCard(title=output.title, columns=headers, rows=rows, **credit)
        )
        lines = [f"  - {plain(labels[row])}: {', '.join(f)}" for row, f in enumerate(told) if f]
        return "\n".join(["the table is on screen.", *lines])

    def _doubt(self, judged: Judged, follows_data: bool) -> str | None:
        if not follows_data:
            return _FROM_NO_DATA
        if judged.rests_on_constants and self._analysis.constants:
            typed = plain(", ".join(self._analysis.constants[:MOST_LISTED]))
            return f"it rests on a number typed into the code with no source ({typed})"
        return None


def _numbers(cells: list[Cell]) -> list[float | None]:
    return [cell if isinstance(cell, float) else None for cell in cells]


def _label(cell: Cell) -> str:
    return f"{cell:g}" if isinstance(cell, float) else str(cell or "")


def _line(name: str, unit: str, dates: list[date], cells: list[Cell]) -> Line:
    points = {day: cell for day, cell in zip(dates, cells, strict=True) if isinstance(cell, float)}
    days = sorted(points)
    return Line(name=name, unit=unit, dates=days, values=[points[day] for day in days])
