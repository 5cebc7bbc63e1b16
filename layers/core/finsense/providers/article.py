"""A web page without its menus, adverts and comments."""

from dataclasses import dataclass
from datetime import date

import trafilatura
from trafilatura.settings import Document


@dataclass(frozen=True)
class Article:
    title: str | None
    published: date | None
    text: str


def article_in(html: bytes, url: str) -> Article | None:
    found = trafilatura.bare_extraction(
        html,
        url=url,
        with_metadata=True,
        include_comments=False,
        # The extensive search takes any date on the page, even a copyright year.
        date_extraction_params={"original_date": True, "extensive_search": False},
    )
    if not isinstance(found, Document) or not found.text:
        return None
    published = date.fromisoformat(found.date) if found.date else None
    return Article(found.title, published, found.text)
