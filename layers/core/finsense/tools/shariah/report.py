"""Verdicts as a tool's text."""

from datetime import date

from finsense.cards.shariah import RatioTest, Verdict
from finsense.evidence.facts import Passage, Source
from finsense.tools.result import Result, Subject, plain

MOST_DETAILED = 8
MOST_LISTED = 60

WORDS = {"compliant": "compliant", "non_compliant": "not compliant", "unknown": "unknown"}
TESTS = {
    "business": "line of business",
    "debt": "debt",
    "investments": "interest-bearing investments",
    "receivables": "receivables and cash",
    "income": "impure income",
    "illiquid_assets": "illiquid assets",
    "net_liquid_assets": "net liquid assets",
}
_SIGNS = {"<": "under", "<=": "at most", ">=": "at least"}
_OUTCOMES = {True: "", False: ", **not met**", None: ", not settled"}


def describe(result: Result, verdicts: list[Verdict], today: date) -> None:
    if len(verdicts) <= MOST_DETAILED:
        for verdict in verdicts:
            _in_detail(result, verdict, today)
        return
    fact = result.about("securities screened", source="FinSense", as_of=today).fact
    for status, word in WORDS.items():
        if group := [verdict for verdict in verdicts if verdict.verdict == status]:
            names = ", ".join(map(_in_brief, group[:MOST_LISTED]))
            more = " The rest are on the card." * (len(group) > MOST_LISTED)
            result.say(
                f"- **{word.capitalize()}** ({fact(status, len(group), '')}): {names}.{more}"
            )


def about(result: Result, verdict: Verdict, today: date) -> Subject:
    as_of = verdict.as_of or today
    return result.about(verdict.symbol, source=verdict.source, as_of=as_of, name=verdict.name)


def heading(verdict: Verdict) -> str:
    symbol = f" ({plain(verdict.symbol)})" * (verdict.symbol != verdict.name)
    return f"**{plain(verdict.name)}**{symbol}"


def offer(verdict: Verdict) -> str:
    return f"Compliant in the same sector: {', '.join(verdict.alternatives)}."


def _in_brief(verdict: Verdict) -> str:
    failed = verdict.measures(passed=False) if verdict.verdict == "non_compliant" else []
    why = ", ".join(TESTS[measure] for measure in failed)
    return plain(verdict.symbol) + f" ({why})" * bool(why)


def _in_detail(result: Result, verdict: Verdict, today: date) -> None:
    if verdict.basis == "not_screened":
        result.say(("\n" if result.text else "") + f"{heading(verdict)}: {verdict.notes[0]}")
        return
    said = f"{heading(verdict)}: **{WORDS[verdict.verdict]}** under {verdict.standard}"
    how = {"notice": ", by the official notice", "statements": ", calculated"}.get(
        verdict.basis, ""
    )
    dated = f" (accounts to {day})" if verdict.tests and (day := verdict.tests[0].as_of) else ""
    result.say(("\n" if result.text else "") + f"{said}{how}{dated}.\n")
    subject = about(result, verdict, today)
    lines = [_business(verdict), *(_test(subject, test) for test in verdict.tests)]
    if verdict.exception:
        lines.append("A footnote of the notice grants it an exception.")
        source = Source(name=verdict.source, as_of=verdict.as_of)
        result.passages.append(
            Passage(text=f"{verdict.symbol}: {verdict.exception}", source=source)
        )
    if verdict.others:
        others = (f"{WORDS[status]} under {name}" for name, status in verdict.others.items())
        lines.append(f"Other standards disagree: {', '.join(others)}.")
    if verdict.alternatives:
        lines.append(offer(verdict))
    for line in filter(None, [*lines, *map(plain, verdict.notes)]):
        result.say(f"- {line}")


def _business(verdict: Verdict) -> str | None:
    business = verdict.business
    if verdict.basis == "mandate" or business.rests_on == "nothing":
        return None
    found = {True: "permitted", False: "**not permitted**", None: "mixed or unclear"}
    rests_on = {
        "label": f", judged only by its industry label ({plain(business.label or '')})",
        "name": ", judged only by its name",
    }
    return f"Business: {found[business.passed]}{rests_on.get(business.rests_on, '')}."


def _test(subject: Subject, test: RatioTest) -> str:
    title = TESTS[test.measure].capitalize()
    if test.of == "share" and test.ceiling is not None:
        return f"{title}: none, since liabilities are greater, so any price passes."
    figures = []
    if test.value is not None:
        figures.append(str(subject.fact(test.measure, test.value, test.unit)))
    if test.ceiling not in (None, test.value):
        most = subject.fact(f"{test.measure}_ceiling", test.ceiling or 0, test.unit)
        figures.append(f"at most {most}")
    if not figures:
        return f"{title}: no figure is available, so it is not tested."
    value, outcome = ", and ".join(figures), _OUTCOMES[test.passed]
    if test.limit is None:
        return f"{title}: {value} a share (under the price{outcome})."
    limit = subject.fact(f"{test.measure}_limit", test.limit, test.unit)
    if test.of == "share":
        return f"{title}: {value} a share (under the price of {limit}{outcome})."
    whole, sign = test.of.replace("_", " "), _SIGNS[test.must_be]
    return f"{title}: {value} of {whole} (limit: {sign} {limit}{outcome})."
