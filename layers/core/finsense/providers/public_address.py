"""Decides whether an address is on the public internet. Nothing here opens a connection."""

import socket
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import unquote

from urllib3.exceptions import LocationParseError
from urllib3.util import Url, parse_url

from finsense.errors import UserFacingError

LONGEST_ADDRESS = 4000

_GLOBAL_UNICAST = ip_network("2000::/3")  # leaves out the mapped, NAT64 and site-local ranges
_LOCAL_ENDINGS = ("localhost", "local", "localdomain", "internal", "lan", "home", "corp", "arpa")


class NotPublicError(UserFacingError):
    def __init__(self) -> None:
        super().__init__("That address is not on the public internet, so FinSense won't open it.")


def is_public(ip: str) -> bool:
    address = ip_address(ip)
    if isinstance(address, IPv6Address):
        wraps_ipv4 = address.sixtofour or address.teredo
        return address in _GLOBAL_UNICAST and address.is_global and not wraps_ipv4
    return address.is_global and not address.is_multicast


def parsed(url: str) -> Url:
    """The one reading of an address that is both checked and used."""
    try:
        address = parse_url(url) if len(url) <= LONGEST_ADDRESS else Url()
    except LocationParseError:
        address = Url()
    if address.scheme not in ("http", "https") or not address.host or address.auth:
        raise UserFacingError("Only http and https addresses with no password can be opened.")
    # Behind a gateway the host is part of the path, and a step up would name another host.
    if ".." in unquote(address.path or "").replace("\\", "/").split("/"):
        raise NotPublicError
    is_name = not address.host.startswith("[")
    *before, ending = address.host.rstrip(".").split(".")
    if is_name and (not before or ending in _LOCAL_ENDINGS):
        raise NotPublicError
    return address._replace(fragment=None)


def public_ips(address: Url) -> list[str]:
    """What the host resolves to, or nothing if it does not. One private answer refuses them all."""
    try:
        answers = socket.getaddrinfo(str(address.host).strip("[]"), None, type=socket.SOCK_STREAM)
    except OSError, UnicodeError:
        return []
    ips = list(dict.fromkeys(str(answer[4][0]) for answer in answers))
    if not all(map(is_public, ips)):
        raise NotPublicError
    return ips
