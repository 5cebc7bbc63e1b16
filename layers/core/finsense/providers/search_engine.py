"""Google's web and news results, through SerpApi."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from typing import Any

from finsense.cards import Link
from finsense.errors import NotFoundError, UserFacingError
from finsense.providers.address import routed
from finsense.providers.cache import Service, Throttled, cached
from finsense.providers.download import failure, seconds_allowed, unreachable, unreadable
from finsense.settings import settings

SERPAPI = Service("SerpApi")
MOST_RESULTS = 8

_AGO = re.compile(r"(\d{1,3}) (min|hour|day)\w* ago")
_MINUTES = {"min": 1, "hour": 60, "day": 24 * 60}


@cached(SERPAPI, lifetime=timedelta(hours=1))
def web(query: str, country: str | None) -> list[Link]:
    return _search("google", "organic_results", query, country)


@cached(SERPAPI, lifetime=timedelta(minutes=15))
def news(query: str, country: str | None) -> list[Link]:
    return _search("google_news", "news_results", query, country)


def _search(engine: str, section: str, query: str, country: str | None) -> list[Link]:
    body = _ask({"engine": engine, "q": query} | ({"gl": country.lower()} if country else {}))
    try:
        links = {link.url: link for link in _links(body.get(section, []))}
    except ValueError, TypeError, AttributeError:
        raise unreadable(SERPAPI) from None
    if not links:  # which SerpApi sends as a success with an `error`
        raise NotFoundError(f"The search for {query!r} found nothing. Try other words.")
    return list(links.values())[:MOST_RESULTS]


def _ask(parameters: dict[str, str]) -> Any:
    import requests
    from serpapi import SerpApiClient

    key = settings().serpapi_api_key
    parameters = parameters | {"api_key": key.get_secret_value() if key else "", "output": "json"}
    client = SerpApiClient(parameters, timeout=seconds_allowed())  # its default is 16 hours
    client.BACKEND = routed(SerpApiClient.BACKEND)
    try:
        reply = client.get_response()  # get_dict() would hide the status
    except requests.Timeout:
        raise TimeoutError from None
    except requests.RequestException:
        raise unreachable(SERPAPI) from None
    if not reply.ok:
        raise _refusal(reply.status_code, reply.text)
    try:
        return reply.json()
    except ValueError:
        raise unreadable(SERPAPI) from None


def _refusal(status: int, body: str) -> UserFacingError:
    if status in (401, 403):
        return UserFacingError("SerpApi rejected SERPAPI_API_KEY. Check it at serpapi.com.")
    if status == 429 and "run out of searches" in body:
        return Throttled("The SerpApi account has no searches left. See its plan at serpapi.com.")
    return failure(SERPAPI, status)


def _links(results: list[dict[str, Any]]) -> Iterator[Link]:
    for result in results:
        # Google News groups the coverage of one story, and the group has no link of its own.
        item = result.get("highlight") or next(iter(result.get("stories", [])), result)
        if item.get("title") and item.get("link", "").startswith(("https://", "http://")):
            source = item.get("source")
            yield Link(
                title=item["title"],
                url=item["link"],
                publisher=source.get("name") if isinstance(source, dict) else source,
                published=_day(item.get("date", "")),
                snippet=item.get("snippet"),
            )


def _day(text: str) -> date | None:
    if ago := _AGO.fullmatch(text):
        return (datetime.now(UTC) - timedelta(minutes=int(ago[1]) * _MINUTES[ago[2]])).date()
    for spelling, part in (("%b %d, %Y", text), ("%d %b %Y", text), ("%m/%d/%Y", text[:10])):
        with suppress(ValueError):
            return datetime.strptime(part, spelling).replace(tzinfo=UTC).date()
    return None
