from datetime import date, timedelta

from finsense.cards import BarsCard, BarSeries
from finsense.finance.statements import surprise
from finsense.mentions.question import Question
from finsense.providers.company_data import Earnings, Estimate, Profile, Reported
from finsense.tools.market.cues import PERFORMANCE, all_symbols, companies
from finsense.tools.market.lookup import Symbols, about, begin, credit, profiles_with
from finsense.tools.market.tables import in_words, recorded
from finsense.tools.reach import reaching_back
from finsense.tools.result import Result, Subject
from finsense.tools.tool import Args, Command, Context, tool

REACH = timedelta(days=365)
EARNINGS = r"(?<!to.)earnings|eps|فی حصص آمدنی"
QUARTER = r"quarter(?:s|ly)?|q[1-4]|seh? mahi|سہ ماہی"
_RESULTS = r"results?|numbers|report(?:ed)?|earn(?:ed)?|nata[iy]j|kama(?:ya|ye|i)|نتائج|رزلٹ|کمایا"
_OF_THE_INVESTOR = rf"{PERFORMANCE}|(?:i|we) earn\w*|m(?:ai|ei|e)n? ?ne|میں نے"
_ITS_QUARTER = r"\w+'s (?:last|latest) quarter(?=\W*$)"
_WORDS = (
    rf"{EARNINGS}|consensus|when (?:does|will|is) [\w .&'-]{{1,40}} report(?:ing)?"
    r"|(?:results?|nata[iy]j) kab|نتائج کب|رزلٹ کب|(?:beat|miss(?:ed)?) (?:\w+ )?estimates"
)


def asks_for_results(question: Question) -> bool:
    """Those of a quarter. Alone, "results" and "numbers" may be anything."""
    is_asked = question.says(f"{_RESULTS}|{_ITS_QUARTER}")
    is_doubtful = question.period_in_doubt or question.says(_OF_THE_INVESTOR)
    return is_asked and question.says(QUARTER) and not is_doubtful


def _cue(question: Question) -> Args | None:
    return companies(question) if question.says(_WORDS) or asks_for_results(question) else None


@tool(
    executor="market",
    doing="Fetching earnings",
    commands=(Command("earnings", "Next date, consensus and surprises", "NVDA", all_symbols),),
    cue=reaching_back(REACH, _cue),
)
def earnings(context: Context, symbols: Symbols) -> Result:
    """Next earnings date, consensus EPS and revenue, and the last 4 surprises."""
    found = profiles_with("earnings dates or estimates", _has_any, symbols, context.market)
    result = Result()
    for company in found.reports:
        known, subject = company.earnings, about(result, company)
        begin(result, company.security, f", as of {company.as_of}. {_when(known, context.today)}\n")
        for estimate in known.estimates:
            result.say(_consensus(subject, estimate))
        for quarter in reversed(known.reported):
            result.say(_outcome(subject, quarter))
        if len({quarter.currency for quarter in known.reported}) == 1:
            result.cards.append(_bars(company))
    return found.with_caveats(result, context.today)


def _has_any(company: Profile) -> bool:
    return bool(
        company.earnings.next_date or company.earnings.estimates or company.earnings.reported
    )


def _when(known: Earnings, today: date) -> str:
    if not known.next_date:
        return "No date is known for its next report."
    if known.next_date < today:
        return f"No date is known for its next report; the last one listed was {known.next_date}."
    certainty = "estimated, not confirmed" if known.date_is_estimate else "confirmed"
    return f"Next report: {known.next_date} ({certainty})."


def _consensus(subject: Subject, estimate: Estimate) -> str:
    period = f"fiscal {estimate.span} to {estimate.ends:%b %Y}"
    figures = {
        "consensus_eps": (estimate.eps, estimate.eps_currency),
        "lowest_eps": (estimate.eps_low, estimate.eps_currency),
        "highest_eps": (estimate.eps_high, estimate.eps_currency),
        "consensus_revenue": (estimate.revenue, estimate.revenue_currency),
        "analysts": (estimate.analysts, ""),
    }
    return f"- Expected, {period}: {in_words(recorded(subject, figures, period=period))}."


def _outcome(subject: Subject, quarter: Reported) -> str:
    period = f"fiscal quarter to {quarter.quarter_end:%b %Y}"
    figures = {
        "eps": (quarter.eps, quarter.currency),
        "consensus_eps": (quarter.estimate, quarter.currency),
        "surprise": (surprise(quarter.eps, quarter.estimate), "%"),
    }
    facts = recorded(subject, figures, period=period, as_of=quarter.quarter_end)
    return f"- Reported, {period}: {in_words(facts)}."


def _bars(company: Profile) -> BarsCard:
    quarters = company.earnings.reported
    unit = quarters[0].currency
    return BarsCard(
        title=f"{company.security.symbol} earnings per share",
        categories=[f"{quarter.quarter_end:%b %Y}" for quarter in quarters],
        series=[
            BarSeries(name="Consensus", unit=unit, values=[one.estimate for one in quarters]),
            BarSeries(name="Reported", unit=unit, values=[one.eps for one in quarters]),
        ],
        note="EPS as analysts count it, which can differ from the statements.",
        **credit(company),
    )
