"""Searches the web and the news."""

import re
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import StringConstraints

from finsense.cards import SourcesCard
from finsense.evidence.facts import Passage, Source
from finsense.mentions.question import Question
from finsense.providers import search_engine
from finsense.settings import Settings
from finsense.tools.freshness import say_how_old
from finsense.tools.links import linked
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool

# A search costs money and sends the words to a third party, so only an outright request is a cue.
_REQUEST = re.compile(
    r"(?:please |can you )?search (?:the )?(web|internet|online|google|news) (?:for|about) (.+)",
    re.IGNORECASE,
)


def _cue(question: Question) -> Args | None:
    asked = _REQUEST.fullmatch(question.text.strip())
    return {"query": asked[2], "news": asked[1].lower() == "news"} if asked else None


def _command(name: str, summary: str, example: str, *, news: bool) -> Command:
    def read(question: Question) -> Args | None:
        return {"query": question.text, "news": news} if question.text.strip() else None

    return Command(name, summary, example, read)


def _missing(current: Settings) -> str | None:
    if current.serpapi_api_key:
        return None
    return "Searching the web needs a key from serpapi.com. Set it as SERPAPI_API_KEY."


@tool(
    executor="light",
    doing="Searching the web",
    commands=(
        _command("search", "Search the web", "State Bank of Pakistan policy rate", news=False),
        _command("headlines", "Search the news on any subject", "OPEC output", news=True),
    ),
    cue=_cue,
    missing=_missing,
    seconds=25,
)
def web_search(
    context: Context,
    query: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)],
    news: bool = False,
) -> Result:
    """Search the web, or the news, for what no other tool has. Gives snippets and links."""
    search = search_engine.news if news else search_engine.web
    fetched = search(" ".join(query.split()), context.market)
    day = fetched.fetched_at.date()
    title = f"{'News' if news else 'Web'} results for “{query}”"
    card = SourcesCard(title=title, source="Google, via SerpApi", as_of=day, links=fetched.value)
    result = Result(text=f"{plain(title)}, searched on {day}:\n", cards=[card])
    for link in fetched.value:
        result.say(f"- {linked(link)}")
        name = link.publisher or urlsplit(link.url).netloc
        words = "\n".join(filter(None, [link.title, link.snippet]))
        source = Source(name=name, url=link.url, as_of=link.published)
        result.passages.append(Passage(text=words, source=source))
    say_how_old(result, "This search", fetched)
    return result
