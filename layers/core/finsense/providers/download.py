"""A plain GET from a data service, with its failures in the cache's terms."""

from typing import TYPE_CHECKING

from finsense.deadline import time_left
from finsense.providers.address import routed
from finsense.providers.service import Service, Throttled, Unavailable

if TYPE_CHECKING:
    from requests import Response

SECONDS = 20


def download(service: Service, url: str, headers: dict[str, str] | None = None) -> Response:
    """The reply, whatever its status."""
    import requests

    try:
        return requests.get(routed(url), headers=headers, timeout=seconds_allowed())
    except requests.Timeout:
        raise TimeoutError from None
    except requests.RequestException:
        raise unreachable(service) from None


def seconds_allowed() -> float:
    return max(time_left(SECONDS), 0.01)  # clients reject a timeout of zero


def unreachable(service: Service) -> Unavailable:
    """Never quotes the client's error, which holds the address and so may hold a key."""
    return Unavailable(f"{service.name} could not be reached. Check the connection and try again.")


def failure(service: Service, status: int) -> Unavailable:
    if status == 429:
        return Throttled(f"{service.name} is limiting requests. Try again in a minute.")
    return Unavailable(f"{service.name} is not working just now (HTTP {status}). Try again later.")


def unreadable(service: Service) -> Unavailable:
    return Unavailable(f"{service.name} sent a reply that could not be read. Try again later.")
