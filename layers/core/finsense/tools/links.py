"""Addresses from outside, as lines of a tool's text."""

from urllib.parse import quote

from finsense.cards import Link
from finsense.tools.result import plain

_KEPT_IN_ADDRESSES = "/:?#@!$&'+,;=%"  # not brackets, which would end the link or start a reference


def linked(link: Link) -> str:
    """[Title](address), then who published it and when."""
    details = ", ".join(plain(str(part)) for part in (link.publisher, link.published) if part)
    text = f"[{plain(link.title)}]({quote(link.url, safe=_KEPT_IN_ADDRESSES)})"
    return f"{text} ({details})" if details else text
