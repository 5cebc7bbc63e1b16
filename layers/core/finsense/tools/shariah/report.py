"""Verdicts as a tool's text."""

from datetime import date

from finsense.cards.shariah import RatioTest, Verdict
from finsense.evidence.facts import Passage, Source
from finsense.tools.result import Result, Subject, plain
from finsense.tools.shariah.warnings import phrases

MOST_DETAILED = 8
MOST_LISTED = 60

WORDS = {"compliant": "compliant", "non_compliant": "not compliant", "unknown": "unknown"}
_SIGNS = {"<": "under", "<=": "at most", ">=": "at least"}
_OUTCOMES = {True: "", False: ", **not met**", None: ", not tested"}


def describe(result: Result, verdicts: list[Verdict], today: date) -> None:
    if len(verdicts) <= MOST_DETAILED:
        for verdict in verdicts:
            _in_detail(result, verdict, today)
        return
    fact = result.about("securities screened", source="FinSense", as_of=today).fact
    for status, word in WORDS.items():
        if group := [verdict for verdict in verdicts if verdict.verdict == status]:
            names = ", ".join(map(_in_brief, group[:MOST_LISTED]))
            more = ", and the rest on the card" * (len(group) > MOST_LISTED)
            result.say(
                f"- **{word.capitalize()}** ({fact(status, len(group), '')}): {names}{more}."
            )


def about(result: Result, verdict: Verdict, today: date) -> Subject:
    as_of = verdict.as_of or today
    return result.about(verdict.symbol, source=verdict.source, as_of=as_of, name=verdict.name)


def heading(verdict: Verdict) -> str:
    symbol = f" ({plain(verdict.symbol)})" * (verdict.symbol != verdict.name)
    return f"**{plain(verdict.name)}**{symbol}"


def _in_brief(verdict: Verdict) -> str:
    failed = verdict.measures(passed=False) if verdict.verdict == "non_compliant" else []
    why = ", ".join(phrases("en")[measure] for measure in failed)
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
        lines.append(phrases("en")["alternatives"].format(symbols=", ".join(verdict.alternatives)))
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
    title = phrases("en")[test.measure].capitalize()
    if test.value is None:
        return f"{title}: no figure is available, so it is not tested."
    value = subject.fact(test.measure, test.value, test.unit)
    limit = (
        "" if test.limit is None else subject.fact(f"{test.measure}_limit", test.limit, test.unit)
    )
    if test.of == "share":
        said = f"{value} a share (under the price{f' of {limit}' if limit else ''}"
    else:
        said = f"{value} of {test.of.replace('_', ' ')} (limit: {_SIGNS[test.must_be]} {limit}"
    return f"{title}: {said}{_OUTCOMES[test.passed]})."
