"""Showing outside text in a terminal."""

import re

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Without control characters, with which a page or a model could drive the terminal."""
    return _CONTROL.sub("", text)
