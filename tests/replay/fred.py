"""FRED's API and CSV download, from `fred/series/ID.csv`. A key that begins "wrong" is refused."""

import csv
import json
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from finsense.mentions.series import catalogue
from tests.replay.server import Reply, Request

HOSTS = ("api.stlouisfed.org", "fred.stlouisfed.org")


def answer(data: Path, request: Request) -> Reply:
    folder = data / "fred"
    if request.path == "/graph/fredgraph.csv":
        return _download(folder, request.query)
    if request.query.get("api_key", "wrong").startswith("wrong"):
        return _error("The value for variable api_key is not registered.")
    series_id = request.query.get("series_id", "")
    if request.path == "/fred/series/search":
        words = request.query["search_text"].lower().split()
        described = _descriptions(folder).values()
        found = [one for one in described if all(word in one["title"].lower() for word in words)]
        return _xml("seriess", "series", found)
    if request.path == "/fred/series" and (info := _descriptions(folder).get(series_id)):
        return _xml("seriess", "series", [info])
    rows = _rows(folder, series_id, request.query.get("observation_start", ""))
    if request.path == "/fred/series/observations" and rows is not None:
        found = [{"date": day, "value": value or "."} for day, value in rows]
        return _xml("observations", "observation", found)
    return _error("The series does not exist.")


def _download(folder: Path, query: dict[str, str]) -> Reply:
    rows = _rows(folder, query.get("id", ""), query.get("cosd", ""))
    if rows is None:
        return Reply(404, "<html><title>Error</title></html>", "text/html")
    lines = [f"observation_date,{query['id']}", *map(",".join, rows)]
    return Reply(body="\n".join(lines) + "\n", content_type="application/csv")


def _rows(folder: Path, series_id: str, since: str) -> list[list[str]] | None:
    files = {file.stem: file for file in folder.glob("series/*.csv")}
    if series_id not in files:
        return None
    _, *rows = filter(None, csv.reader(files[series_id].read_text().splitlines()))
    return [row for row in rows if row[0] >= since]


def _descriptions(folder: Path) -> dict[str, dict[str, str]]:
    """Those recorded in `api_json`, and the catalogue's for the series in the folder."""
    stems = sorted(file.stem for file in folder.glob("series/*.csv"))
    listed = [
        {"id": one.id, "title": one.title, "units": one.units, "frequency_short": one.frequency}
        for one in filter(None, map(catalogue().get, stems))
    ]
    bodies = [json.loads(file.read_bytes()) for file in sorted(folder.glob("api_json/se*.json"))]
    dates = ("realtime_start", "realtime_end", "observation_start", "observation_end")
    usual = dict.fromkeys([*dates, "last_updated"], "2000-01-01") | {"seasonal_adjustment": ""}
    recorded = [one for body in bodies for one in body["seriess"]]
    return {one["id"]: usual | one for one in listed + recorded}


def _xml(outer: str, inner: str, rows: list[dict[str, str]]) -> Reply:
    root = Element(outer, count=str(len(rows)))
    for row in rows:
        SubElement(root, inner, {name: str(value) for name, value in row.items()})
    return Reply(body=tostring(root), content_type="text/xml")


def _error(message: str) -> Reply:
    error = Element("error", code="400", message=f"Bad Request.  {message}")
    return Reply(400, tostring(error), "text/xml")
