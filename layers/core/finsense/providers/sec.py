"""SEC EDGAR: who files, what they filed, and the figures in it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from typing import Any, NamedTuple

from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.securities import US_SUFFIX, listings_named
from finsense.providers.cache import Service, Throttled, cached
from finsense.providers.download import download, failure, unreadable
from finsense.providers.sec_facts import Reported, reported_in
from finsense.settings import Settings, settings

SEC = Service("SEC EDGAR", per_second=8)  # it allows ten, and blocks clients that come close
BLOCK_SECONDS = 600
KEPT_OF_EACH_FORM = 20


class Filer(NamedTuple):
    cik: int
    symbol: str
    name: str

    def folder(self, accession: str) -> str:
        return f"https://www.sec.gov/Archives/edgar/data/{self.cik}/{accession.replace('-', '')}/"


class Filing(NamedTuple):
    form: str
    filed: date
    covers: date | None
    accession: str
    document: str


def missing_contact(current: Settings) -> str | None:
    contact = current.sec_contact or ""
    if "@" in contact and contact.isascii() and contact.isprintable():
        return None
    return (
        "The SEC asks every client who it is. Set FINSENSE_SEC_CONTACT to your name and email "
        "address, in Latin letters."
    )


def identity() -> dict[str, str]:
    if missing := missing_contact(settings()):
        raise UserFacingError(missing)
    return {"User-Agent": f"FinSense {settings().sec_contact}"}


def refusal(status: int, body: str) -> UserFacingError:
    """EDGAR answers 403 both to a client that is too fast and to one that it cannot identify."""
    if status == 429 or (status == 403 and "Rate Threshold" in body):
        return Throttled("SEC EDGAR is limiting requests. Try again in ten minutes.", BLOCK_SECONDS)
    if status == 403:
        return UserFacingError("SEC EDGAR refused the request. Check FINSENSE_SEC_CONTACT.")
    return failure(SEC, status)


def filer_named(name: str) -> Filer:
    american = [one.symbol for one in listings_named(name) if one.country == "US"]
    return _filer(american[0] if american else name.strip().upper().removesuffix(US_SUFFIX)).value


@cached(SEC, lifetime=timedelta(hours=6))
def figures(cik: int) -> Reported:
    with _json(f"https://data.sec.gov/api/xbrl/companyfacts/CIK{cik:010}.json") as body:
        return reported_in(body["facts"])


@cached(SEC, lifetime=timedelta(minutes=30))
def filings(cik: int) -> list[Filing]:
    """Newest first, from EDGAR's recent list: the last year or 1,000 filings, whichever is more."""
    with _json(f"https://data.sec.gov/submissions/CIK{cik:010}.json") as body:
        names = ("form", "filingDate", "reportDate", "accessionNumber", "primaryDocument")
        rows = zip(*(body["filings"]["recent"][name] for name in names), strict=True)
        kept, seen = [], Counter[str]()
        for form, filed, covers, *where in sorted(rows, key=lambda row: row[1], reverse=True):
            seen[form] += 1
            if seen[form] <= KEPT_OF_EACH_FORM:
                end = date.fromisoformat(covers) if covers else None
                kept.append(Filing(form, date.fromisoformat(filed), end, *where))
        return kept


# Kept by itself, so that a hit need not read the whole directory. It sends no request of its own.
@cached(Service("The SEC's list of companies"), lifetime=timedelta(days=1))
def _filer(symbol: str) -> Filer:
    ticker = symbol.replace(".", "-")  # BRK.B; TSCO.L must not become Tractor Supply's TSCO
    if found := _directory().value.get(ticker):
        return Filer(found[0], ticker, found[1])
    raise NotFoundError(f"No company files with the SEC as {symbol[:60]!r}. Give its US ticker.")


@cached(SEC, lifetime=timedelta(days=1))
def _directory() -> dict[str, tuple[int, str]]:
    with _json("https://www.sec.gov/files/company_tickers.json") as body:
        return {row["ticker"]: (int(row["cik_str"]), row["title"]) for row in body.values()}


@contextmanager
def _json(url: str) -> Iterator[Any]:
    reply = download(SEC, url, identity())
    if reply.status_code == 404:
        raise NotFoundError("SEC EDGAR has no such data for this company.")
    if not reply.ok:
        raise refusal(reply.status_code, reply.text)
    try:
        yield reply.json()
    except ValueError, KeyError, TypeError, AttributeError:
        raise unreadable(SEC) from None
