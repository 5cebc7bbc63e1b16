"""The PSX's data portal, from `psx/portal/`."""

import gzip
from pathlib import Path
from urllib.parse import parse_qs

from tests.replay.server import Reply, Request

HOSTS = ("dps.psx.com.pk",)


def answer(data: Path, request: Request) -> Reply:
    symbol = "".join(filter(str.isalnum, parse_qs(request.body.decode()).get("symbol", [""])[0]))
    files = {
        ("GET", "/symbols"): "symbols.json*",
        ("GET", "/screener"): "screener.html*",
        ("POST", "/historical"): f"historical_{symbol}.html*",
    }
    if name := files.get((request.method, request.path)):
        for file in (data / "psx" / "portal").glob(name):
            body = file.read_bytes()
            kind = "application/json" if ".json" in file.suffixes else "text/html"
            return Reply(200, gzip.decompress(body) if file.suffix == ".gz" else body, kind)
    return Reply(404, "Not found", "text/html")
