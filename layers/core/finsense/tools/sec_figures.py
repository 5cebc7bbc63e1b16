"""What a company reported to the SEC, period by period."""

import re
from datetime import timedelta

from finsense.cards import Amount, TableCard
from finsense.errors import NotFoundError
from finsense.mentions.question import Question
from finsense.providers import sec
from finsense.providers.sec_concepts import NAMES, Measure
from finsense.providers.sec_facts import Figure, Statement
from finsense.tools.freshness import say_how_old
from finsense.tools.market.cues import companies
from finsense.tools.market.earnings import EARNINGS, asks_for_results
from finsense.tools.market.financial_statements import QUARTERS_KEPT
from finsense.tools.reach import how_long_ago
from finsense.tools.result import Result, plain
from finsense.tools.sec_cues import QUARTERS, company_in, is_about_one_filer, measures_in, says_sec
from finsense.tools.tool import Args, Command, Context, tool

HEADLINE: list[Measure] = [
    "revenue", "operating_income", "net_income", "eps", "operating_cash_flow", "assets", "equity",
]  # fmt: skip
YEARS_SHOWN = 4
QUARTERS_SHOWN = 5
_SPILL = timedelta(days=7)  # a 52-week year that ends on 2 January belongs to the year before


def _read(question: Question) -> Args | None:
    if not (args := company_in(question)):
        return None
    if measures := measures_in(question):
        args["measures"] = measures
    if question.says(QUARTERS):
        args["quarterly"] = True
    years = re.findall(r"(?i)(?:\bfy ?'?|(?<!\d)20)(\d\d)(?!\d)", question.text)
    return args | ({"year": 2000 + int(years[0])} if len(years) == 1 else {})


def _cue(question: Question) -> Args | None:
    is_asked = says_sec(question) and measures_in(question)
    return _read(question) if is_asked or _is_about_an_old_quarter(question) else None


def _is_about_an_old_quarter(question: Question) -> bool:
    """One that Yahoo no longer keeps."""
    is_old = question.says(QUARTERS) and how_long_ago(question) > QUARTERS_KEPT
    is_asked = question.says(f"{EARNINGS}|revenues?|net income") or asks_for_results(question)
    return is_old and is_asked and is_about_one_filer(question) and bool(companies(question))


@tool(
    executor="light",
    doing="Reading SEC figures",
    commands=(Command("sec", "Figures as filed with the SEC", "AAPL quarterly", _read),),
    cue=_cue,
    missing=sec.missing_contact,
    seconds=25,
)
def sec_figures(
    context: Context,
    symbol: str,
    measures: list[Measure] | None = None,
    quarterly: bool = False,
    year: int | None = None,
) -> Result:
    """Figures that a US-listed company filed with the SEC: its latest fiscal years or quarters,
    or those ending in `year` (from about 2009)."""
    filer = sec.filer_named(symbol)
    fetched = sec.figures(filer.cik)
    kind = "quarter" if quarterly else "fiscal year"
    known = fetched.value.quarters if quarterly else fetched.value.years
    latest = known[: QUARTERS_SHOWN if quarterly else YEARS_SHOWN]
    shown = [one for one in known if (one.end - _SPILL).year == year] if year else latest
    if not known:
        raise NotFoundError(f"SEC EDGAR has no figures by {kind} for {filer.name}.")
    if not shown:
        raise NotFoundError(
            f"SEC EDGAR has no {kind} of {filer.name} ending in {year}. "
            f"Those that it has end from {known[-1].end} to {known[0].end}."
        )
    table = _Table(filer, fetched.value.currency, kind, shown)
    result = table.write(list(dict.fromkeys(measures or HEADLINE)))
    usual = timedelta(days=200 if quarterly else 490)
    newest = None if year else shown[0].end
    say_how_old(result, filer.symbol, fetched, as_of=newest, today=context.today, usual=usual)
    return result


class _Table:
    def __init__(self, filer: sec.Filer, currency: str, kind: str, shown: list[Statement]) -> None:
        self.filer, self.currency, self.kind, self.shown = filer, currency, kind, shown
        self.result = Result()
        self.notes: dict[str, None] = {}

    def write(self, measures: list[Measure]) -> Result:
        filer, say = self.filer, self.result.say
        reported = [m for m in measures if any(m in one.figures for one in self.shown)]
        absent = ", ".join(
            NAMES[measure].lower() for measure in measures if measure not in reported
        )
        if not reported:
            raise NotFoundError(f"{filer.name} filed no standard figure for {absent} then.")
        columns = [f"{self.kind.capitalize()} ended", *(str(one.end) for one in self.shown)]
        say(f"**{plain(filer.name)}** ({plain(filer.symbol)}), as filed with the SEC:\n")
        say(f"| {' | '.join(columns)} |\n|---{'|--:' * len(self.shown)}|")
        for measure in reported:
            say(f"| {NAMES[measure]} | {' | '.join(self._cell(measure, s) for s in self.shown)} |")
        if absent:
            self.notes[f"Not filed as a standard figure for these periods: {absent}."] = None
        for note in self.notes:
            say(f"\n{note}")
        self.result.cards.append(
            TableCard(
                title=f"{filer.name}: reported figures",
                source="SEC EDGAR",
                as_of=self.shown[0].end,
                note=" ".join([*self.notes, *self._marked(reported)]) or None,
                columns=columns,
                rows=[[NAMES[m], *(self._amount(m, one) for one in self.shown)] for m in reported],
            )
        )
        return self.result

    def _cell(self, measure: Measure, statement: Statement) -> str:
        if not (figure := statement.figures.get(measure)):
            return "not filed"
        name = NAMES[measure].lower()
        mark = _mark(figure)
        if figure.derived:
            self.notes["Derived: one year-to-date total less the one before it."] = None
        if figure.before_split:
            self.notes["Before split: as filed then, and not comparable with later ones."] = None
        about = self.result.about(
            self.filer.symbol,
            source="SEC EDGAR",
            as_of=statement.end,
            name=self.filer.name,
            url=self.filer.folder(figure.accession),
        )
        period = f"{self.kind} {statement.start} to {statement.end}"
        label = f"{name} ({mark})" if mark else name
        cell = str(about.fact(label, figure.value, self.currency, period=period))
        if figure.first_reported is not None:
            first = about.fact(
                f"{name} as first reported", figure.first_reported, self.currency, period=period
            )
            mark += f", first filed as {first}"
        return f"{cell} ({mark})" if mark else cell

    def _amount(self, measure: Measure, statement: Statement) -> Amount | None:
        figure = statement.figures.get(measure)
        return Amount(value=figure.value, unit=self.currency) if figure else None

    def _marked(self, measures: list[Measure]) -> list[str]:
        """For the card, whose cells hold only numbers."""
        return [
            f"{NAMES[measure]}, {one.end}: {mark}."
            for measure in measures
            for one in self.shown
            if measure in one.figures and (mark := _mark(one.figures[measure]))
        ]


def _mark(figure: Figure) -> str:
    marks = {
        "derived": figure.derived,
        "restated": figure.first_reported is not None,
        "before split": figure.before_split,
    }
    return ", ".join(mark for mark, applies in marks.items() if applies)
