"""Finds the English that is left in a text once it has been put into Urdu."""

import re

from finsense.wording.text import worded

_NOT_PROSE = re.compile(
    r"```.*?```|`[^`]*`|\{\{\w+\}\}|\[.*\]\(\S+\)( \(.+, [\d-]+\))?|^>[^\n]*|“[^”]*”|\"[^\"]*\""
    r"|https?\S*|(?<!\w)/[a-z]+|\S+\.(?:com|csv|pdf|txt|htm)\S*|\d[\d.,]*[a-z]+",
    re.DOTALL | re.MULTILINE,
)
# Names and units that Urdu writes in Latin letters too.
_KEPT = """Yahoo Finance FinSense SerpApi OpenAI Ollama Qwen DashScope Google Python Excel Markdown
Dow Jones BofA Cboe Arca Rs bp pp"""


def left_in(urdu, names=()):
    """ISO dates, and the words in Latin letters other than tickers and these names."""
    prose = _NOT_PROSE.sub(" ", urdu)
    for name in sorted((one for one in names if one and one in urdu), key=len, reverse=True):
        prose = prose.replace(_NOT_PROSE.sub(" ", name), " ")
    words = re.findall(r"[A-Za-z]*[a-z]{2}[A-Za-z]*|\d{4}-\d\d-\d\d", prose)
    return [word for word in words if word not in _KEPT.split()]


def english_in(text):
    return left_in(worded(text, "ur"))
