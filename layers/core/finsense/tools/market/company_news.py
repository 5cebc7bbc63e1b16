from datetime import timedelta
from textwrap import shorten

from finsense.cards import Link, SourcesCard
from finsense.evidence.facts import Passage, Source
from finsense.providers.yahoo.news import news
from finsense.tools.market.cues import all_symbols, on_words
from finsense.tools.market.lookup import Symbols, begin, credit, look_up
from finsense.tools.reach import reaching_back
from finsense.tools.result import Result, plain
from finsense.tools.tool import Command, Context, tool

LONGEST_SUMMARY = 200
USUAL_AGE = timedelta(days=14)
_WORDS = r"news|headlines?|going on with|khab[ae]?r(?:ein|en|ain)?|خبر|خبریں|نیوز"


@tool(
    executor="market",
    doing="Fetching news",
    commands=(Command("news", "The latest headlines about a security", "TSLA", all_symbols),),
    cue=reaching_back(USUAL_AGE, on_words(_WORDS, all_symbols)),
)
def company_news(context: Context, symbols: Symbols) -> Result:
    """The latest headlines about a security."""
    found = look_up(symbols, context.market, news)
    result = Result()
    for one in found.reports:
        begin(result, one.security, "\n")
        links = []
        for story in one.stories:
            publisher = story.publisher or one.source
            summary = shorten(story.summary or "", LONGEST_SUMMARY, placeholder="…")
            result.say(f"- {story.published}, {plain(publisher)}: {plain(story.title)}")
            source = Source(name=publisher, url=story.url, as_of=story.published)
            result.passages.append(Passage(text=f"{story.title}\n{summary}".strip(), source=source))
            links.append(Link(**story.model_dump(exclude={"summary"}), snippet=summary or None))
        title = f"{one.security.name} in the news"
        result.cards.append(SourcesCard(title=title, links=links, **credit(one)))
    return found.with_caveats(result, context.today, USUAL_AGE)
