"""The latest stories that Yahoo files under a symbol."""

from datetime import timedelta

from finsense.errors import NotFoundError
from finsense.providers.cache import cached
from finsense.providers.company_data import News, Story
from finsense.providers.resolution import identify
from finsense.providers.yahoo.client import YAHOO, reading

MOST_STORIES = 6


@cached(YAHOO, lifetime=timedelta(minutes=10))
def news(symbol: str) -> News:
    from finsense.providers.yahoo.session import get_news

    with reading(f"news about {symbol}"):
        stories = [
            Story(
                title=item["title"],
                url=url,
                published=item["pubDate"][:10],
                publisher=(item["provider"] or {}).get("displayName"),
                summary=item["summary"],
            )
            for item in (article["content"] for article in get_news(symbol, MOST_STORIES))
            if (url := (item["canonicalUrl"] or {}).get("url", "")).startswith(("https:", "http:"))
            if item["title"] and item["pubDate"]
        ]
        if not stories:
            raise NotFoundError
    stories.sort(key=lambda story: story.published, reverse=True)
    newest = stories[0].published
    return News(security=identify(symbol), source=YAHOO.name, as_of=newest, stories=stories)
