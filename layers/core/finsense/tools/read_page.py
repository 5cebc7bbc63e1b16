"""Reads a web page, PDF or SEC filing whose address is already in the chat."""

import re
from dataclasses import dataclass
from datetime import timedelta
from pathlib import PurePosixPath
from textwrap import shorten
from typing import Annotated
from urllib.parse import unquote, urlsplit

from pydantic import Field, PositiveInt

from finsense.cards import Link, SourcesCard
from finsense.documents.document import Document
from finsense.errors import NotFoundError, UserFacingError
from finsense.evidence.facts import Passage, Source
from finsense.mentions.question import Question
from finsense.providers.cache import Service, cached
from finsense.tools.freshness import say_how_old
from finsense.tools.links import linked
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool

WHOLE_CHARACTERS = 8000
"""A document up to this long is returned whole, and a longer one's opening is cut at a page."""
MOST_HITS = 4
QUOTED_CHARACTERS = 400

_ADDRESS = re.compile(r"https?://\S+")
_CLOSING_MARKS = ".,;:!?)]>'\"۔،؟"
_PAGE = re.compile(r"(?i)(?:page|p\.?) ?(\d{1,4})")


@dataclass(frozen=True)
class _Opened:
    url: str
    document: Document


def _command(question: Question) -> Args | None:
    if not (address := _ADDRESS.search(question.text)):
        return None
    args, rest = {"url": address[0]}, question.text[address.end() :].strip()
    if page := _PAGE.fullmatch(rest):
        return args | {"page": int(page[1])}
    return args | {"query": rest} if rest else args


def _cue(question: Question) -> Args | None:
    addresses = _ADDRESS.findall(question.text)
    asked = question.says(r"read|summari[sz]e|summary|parh\w*|khulasa|پڑھ\w*|خلاصہ")
    is_all = addresses == [question.text.strip()]
    return {"url": addresses[0]} if len(addresses) == 1 and (asked or is_all) else None


@tool(
    executor="documents",
    doing="Reading the page",
    commands=(Command("read", "Read a web page or PDF", "https://… risk factors", _command),),
    cue=_cue,
    seconds=25,
)
def read_page(
    context: Context,
    url: str,
    query: Annotated[str, Field(max_length=400)] | None = None,
    page: PositiveInt | None = None,
) -> Result:
    """Read a web page, PDF or filing whose address the user or a tool gave. Search a long one
    with `query`, or read one `page`."""
    fetched = _open(_known(url, context))
    address, document = fetched.value.url, fetched.value.document
    chosen, remark = _choose(document, query, page)
    site, paged = urlsplit(address).hostname, len(document.pages) > 1
    whole = Link(title=document.title, url=address, publisher=site, published=document.date)
    day = fetched.fetched_at.date()
    card = SourcesCard(title=document.title, source=str(site), as_of=day, links=[])
    result = Result(cards=[card])
    result.say(f"{linked(whole)}, {'' if document.date else 'undated, '}opened on {day}.")
    for number, text in chosen.items():
        title = f"{document.title}, page {number}" if paged else document.title
        source = Source(name=title, url=address, as_of=document.date)
        result.passages.append(Passage(text=text, source=source))
        card.links.append(whole.model_copy(update={"title": title, "snippet": text}))
    opening = shorten(result.passages[0].text, QUOTED_CHARACTERS, placeholder=" …")
    result.say(f"\n> {plain(opening)}")
    for line in filter(None, [remark, *document.warnings]):
        result.say(f"\n{plain(line)}")
    say_how_old(result, "This page", fetched)
    return result


def _known(url: str, context: Context) -> str:
    """The chat's own spelling of the address, so that the model can add nothing to it."""

    def key(address: str) -> str:
        return unquote(address.strip().partition("#")[0]).rstrip(_CLOSING_MARKS + "/")

    for known in context.known_urls():
        if key(known) == key(url):
            return known.partition("#")[0]
    raise UserFacingError(
        "FinSense opens only an address that you wrote, or that a search or a list of filings "
        "gave, in this chat."
    )


@cached(Service("The site"), lifetime=timedelta(hours=1))
def _open(url: str) -> _Opened:
    from finsense.documents.reading import read_document
    from finsense.providers.web_page import fetch

    got = fetch(url)
    # A filing is all main text, and its page breaks and tables are worth keeping.
    if "html" in got.media_type and not got.from_edgar and not got.body.startswith(b"%PDF"):
        from finsense.providers.article import article_in

        if article := article_in(got.body, got.url):
            document = read_document(article.text.encode(), "page.txt")
            stated = {"title": (article.title or document.title)[:200], "date": article.published}
            return _Opened(got.url, document.model_copy(update=stated))
    name = PurePosixPath(unquote(urlsplit(got.url).path)).name or "page"
    return _Opened(got.url, read_document(got.body, name))


def _choose(document: Document, query: str | None, page: int | None) -> tuple[dict[int, str], str]:
    """The texts to return by page number, and what to say about the rest."""
    pages = {number: text for number, text in enumerate(document.pages, 1) if text}
    last = f"It runs to page {len(document.pages)}."
    if page:
        if page not in pages:
            raise NotFoundError(f"There is no text on page {page}. {last}")
        return {page: pages[page]}, f"This is page {page}. {last}"
    if sum(map(len, pages.values())) <= WHOLE_CHARACTERS:
        return pages, ""
    if query:
        from finsense.documents.search import Index

        if not (hits := dict(Index.build(document).search(query, MOST_HITS))):
            raise NotFoundError(f"Nothing there matches {query!r}. Try other words. {last}")
        return hits, f"The best matches are on {', '.join(f'page {n}' for n in hits)}. {last}"
    opening: dict[int, str] = {}
    for number, text in pages.items():
        if opening and sum(map(len, [*opening.values(), text])) > WHOLE_CHARACTERS:
            break
        opening[number] = text
    return opening, f"Read up to page {max(opening)}. {last} Give a query or a page for the rest."
