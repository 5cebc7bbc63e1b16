"""Downloads one public page or file, within limits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import urljoin

import certifi
from urllib3 import BaseHTTPResponse, HTTPConnectionPool, HTTPSConnectionPool, connection_from_url
from urllib3.exceptions import ConnectTimeoutError, HTTPError, ReadTimeoutError, SSLError
from urllib3.util import Timeout, Url, parse_url

from finsense.deadline import time_left, within
from finsense.errors import NotFoundError, UserFacingError
from finsense.providers import sec
from finsense.providers.address import routed
from finsense.providers.download import seconds_allowed
from finsense.providers.public_address import parsed, public_ips
from finsense.providers.service import Throttled, Unavailable
from finsense.settings import settings

MOST_MEGABYTES = 25
MOST_REDIRECTS = 5
CONNECT_SECONDS = 4
GATEWAY_LOOKUP_SECONDS = 1

_CHUNK_BYTES = 64 * 1024
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; FinSense)", "Accept-Encoding": "gzip"}


@dataclass(frozen=True)
class Download:
    url: str
    """After redirects."""
    media_type: str
    body: bytes
    from_edgar: bool


def fetch(url: str) -> Download:
    for _ in range(MOST_REDIRECTS + 1):
        address = parsed(url)
        with _explained(address), _opened(address) as reply:
            if location := reply.get_redirect_location():
                url = urljoin(address.url, location)
                continue
            body = _body(reply)
            if reply.status != 200:
                raise _refusal(address, reply.status, body)
            kind = reply.headers.get("Content-Type", "text/html").partition(";")[0].lower()
            return Download(address.url, kind, body, _is_edgar(address))
    raise UserFacingError(f"That address redirects more than {MOST_REDIRECTS} times.")


def _is_edgar(address: Url) -> bool:
    return f".{address.host}".rstrip(".").endswith(".sec.gov")


@contextmanager
def _opened(address: Url) -> Iterator[BaseHTTPResponse]:
    routes = list(_routes(address))
    for route, (pool, target, headers) in enumerate(routes, 1):
        if _is_edgar(address):
            headers |= sec.identity()
            sec.SEC.wait_for_turn()
        seconds = seconds_allowed()
        timeout = Timeout(connect=min(seconds, CONNECT_SECONDS), read=seconds)
        with pool:
            try:
                reply = pool.urlopen(
                    "GET",
                    target,
                    headers=_HEADERS | headers,
                    timeout=timeout,
                    retries=False,
                    redirect=False,
                    preload_content=False,
                )
            except ConnectTimeoutError:  # a refused connection is one too
                if route < len(routes):
                    continue
                raise
            with reply:
                yield reply
                return
    raise NotFoundError(f"There is no site named {address.host}, or there is no connection.")


def _routes(address: Url) -> Iterator[tuple[HTTPConnectionPool, str, dict[str, str]]]:
    if settings().data_proxy:
        # The gateway resolves the name itself, and this network may have no DNS to check it with.
        with suppress(TimeoutError):
            within(GATEWAY_LOOKUP_SECONDS, lambda: public_ips(address))
        gateway = parse_url(routed(address.url))
        options = {"ca_certs": certifi.where()} if gateway.scheme == "https" else {}
        yield connection_from_url(gateway.url, **options), gateway.request_uri, {}
        return
    # To the address that was checked, since a second look-up could give another.
    for ip in public_ips(address):
        if address.scheme == "https":
            name = str(address.host).strip("[]")
            pool: HTTPConnectionPool = HTTPSConnectionPool(
                ip, address.port or 443, server_hostname=name, ca_certs=certifi.where()
            )
        else:
            pool = HTTPConnectionPool(ip, address.port or 80)
        yield pool, address.request_uri, {"Host": str(address.netloc)}


def _body(reply: BaseHTTPResponse) -> bytes:
    most = MOST_MEGABYTES * 1024 * 1024
    body = bytearray()
    # read1 returns what has arrived, so a trickle meets the deadline; it unpacks a piece at a time.
    while (reply.length_remaining or 0) <= most and len(body) <= most:
        if not time_left(1):
            raise TimeoutError
        if not (chunk := reply.read1(_CHUNK_BYTES, decode_content=True)):
            return bytes(body)
        body += chunk
    raise UserFacingError(f"That page is larger than the limit of {MOST_MEGABYTES} MB.")


def _refusal(address: Url, status: int, body: bytes) -> UserFacingError:
    if status in (404, 410):
        return NotFoundError(f"{address.host} has no such page (HTTP {status}).")
    if _is_edgar(address):
        refusal = sec.refusal(status, body.decode(errors="replace"))
        if not isinstance(refusal, Throttled):
            return refusal
        sec.SEC.pause(refusal)
        return Unavailable(str(refusal))  # Throttled would pause every other site too
    if status == 429 or status >= 500:
        return Unavailable(f"{address.host} is not serving that page just now (HTTP {status}).")
    return UserFacingError(
        f"{address.host} refused to serve that page (HTTP {status}). It may need a sign-in."
    )


@contextmanager
def _explained(address: Url) -> Iterator[None]:
    try:
        yield
    except ReadTimeoutError:
        raise TimeoutError from None
    except SSLError:
        raise UserFacingError(f"{address.host} has no valid secure connection.") from None
    except HTTPError:
        raise Unavailable(f"{address.host} could not be reached, or broke off.") from None
