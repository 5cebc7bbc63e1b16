"""EDGAR, from `sec/`. Like the SEC, it refuses a client that does not say who it is."""

import gzip
import re
from pathlib import Path

from tests.replay.server import Reply, Request

HOSTS = ("www.sec.gov", "data.sec.gov")

_FILES = {
    r"/files/company_tickers\.json": "company_tickers.json*",
    r"/api/xbrl/companyfacts/(CIK\d{10})\.json": "companyfacts_{}*",
    r"/submissions/(CIK\d{10})\.json": "submissions_{}*",
    r"/Archives/edgar/data/\d+/\d+/(\w[\w.-]*)": "archives/{}",
}


def answer(data: Path, request: Request) -> Reply:
    if "@" not in request.headers.get("user-agent", ""):
        return Reply(403, "Your Request Originates from an Undeclared Automated Tool", "text/html")
    for address, name in _FILES.items():
        if asked := re.fullmatch(address, request.path):
            for file in (data / "sec").glob(name.format(*asked.groups())):
                body = file.read_bytes()
                kind = "application/json" if ".json" in file.suffixes else "text/html"
                return Reply(200, gzip.decompress(body) if file.suffix == ".gz" else body, kind)
    return Reply(404, "<Error><Code>NoSuchKey</Code></Error>", "application/xml")
