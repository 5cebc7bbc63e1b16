"""Lists a company's SEC filings, with links that `read_page` may open."""

import re

from finsense.cards import Link, SourcesCard
from finsense.errors import NotFoundError
from finsense.mentions.question import Question
from finsense.providers import sec
from finsense.tools.freshness import say_how_old
from finsense.tools.links import linked
from finsense.tools.result import Result, plain
from finsense.tools.sec_cues import FORMS, company_in, says_sec
from finsense.tools.tool import Args, Command, tool

MOST_SHOWN = 10
MAIN_FORMS = {
    "10-K": "annual report",
    "20-F": "annual report",
    "40-F": "annual report",
    "10-Q": "quarterly report",
    "8-K": "current report",
    "6-K": "current report",
    "DEF 14A": "proxy statement",
    "S-1": "registration statement",
}
_NAMES = MAIN_FORMS | {"4": "insider transaction"}


def _read(question: Question) -> Args | None:
    args = company_in(question)
    form = re.search(rf"(?i)\b(?:{FORMS}|(?<=form )4)(?=s?\b)", question.text)
    return args | {"form": form[0]} if args and form else args


def _cue(question: Question) -> Args | None:
    return _read(question) if says_sec(question) and question.says(f"filings?|{FORMS}") else None


@tool(
    executor="light",
    doing="Listing SEC filings",
    commands=(Command("filings", "A company's SEC filings", "AAPL 10-K", _read),),
    cue=_cue,
    missing=sec.missing_contact,
    seconds=25,
)
def sec_filings(symbol: str, form: str | None = None) -> Result:
    """A US-listed company's latest SEC filings, or those of one form (10-K, 8-K, 4), as links."""
    filer = sec.filer_named(symbol)
    fetched = sec.filings(filer.cik)
    wanted = {_key(one) for one in ([form] if form else MAIN_FORMS)}
    found = [one for one in fetched.value if wanted & {_key(one.form), _key(_original(one))}]
    if not found and form:
        forms = ", ".join(list(dict.fromkeys(one.form for one in fetched.value))[:12])
        raise NotFoundError(f"{filer.name} has no recent form {form[:20]}. It has filed: {forms}.")
    links = [_link(filer, one) for one in (found or fetched.value)[:MOST_SHOWN]]
    if not links:
        raise NotFoundError(f"SEC EDGAR lists no filings by {filer.name}.")
    day = fetched.fetched_at.date()
    card = SourcesCard(title=f"{filer.name}: filings", source="SEC EDGAR", as_of=day, links=links)
    result = Result(cards=[card])
    result.say(f"**{plain(filer.name)}** ({plain(filer.symbol)}), by date of filing, on {day}:\n")
    for link in links:
        result.say(f"- {linked(link)}")
    say_how_old(result, filer.symbol, fetched)
    return result


def _link(filer: sec.Filer, filing: sec.Filing) -> Link:
    title = f"Form {filing.form}"
    if name := _NAMES.get(_original(filing)):
        title += f", {'amended ' if filing.form != _original(filing) else ''}{name}"
    if filing.covers:
        title += f" for {filing.covers}"
    url = filer.folder(filing.accession) + filing.document
    return Link(title=title, url=url, published=filing.filed)


def _original(filing: sec.Filing) -> str:
    return filing.form.removesuffix("/A")


def _key(form: str) -> str:
    return re.sub(r"^FORM|[\s-]", "", form.upper())
