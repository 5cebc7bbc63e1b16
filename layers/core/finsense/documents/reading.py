"""Any file that a user may ask about, as pages of text."""

import re
from collections.abc import Callable
from pathlib import PurePath

from finsense.documents import cover, grids, layout, limits, paging
from finsense.documents.document import Document
from finsense.documents.html import read_html
from finsense.documents.pdf import Pdf, is_pdf
from finsense.errors import UserFacingError

type Progress = Callable[[int, int], None]

MAX_PAGES_NAMED = 12

_HTML = re.compile(r"<(?:!doctype html|html|head|body|div|table|p)[\s>]", re.IGNORECASE)
_BINARY = re.compile(r"[\x00-\x08]")
_MARKDOWN_TITLE = re.compile(r"\s*# (.+)")
_KINDS = "FinSense reads PDF, HTML, text, Markdown, CSV and Excel files."
_OTHER_KINDS = {
    "a picture": {".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".tif", ".tiff"},
    "a word processor's or presentation file": {".doc", ".docx", ".rtf", ".odt", ".ppt", ".pptx"},
    "an archive": {".zip", ".rar", ".7z", ".gz"},
}


def read_document(data: bytes, name: str, progress: Progress | None = None) -> Document:
    """`progress(done, total)` is called after each page of a PDF, and once for other files."""
    limits.check_size(len(data))
    path = PurePath(name)
    if is_pdf(data):
        stated_title, pages = _read_pdf(data, progress)
    else:
        stated_title, pages = _read_other(data, path.suffix.lower())
        limits.check_pages(len(pages))
        if not any(pages):
            raise UserFacingError("This file has no text to read.")
        if progress:
            progress(len(pages), len(pages))
    return Document(
        title=(cover.title_of(pages, stated_title) or path.stem.replace("_", " "))[:200],
        pages=pages,
        date=cover.date_of(pages),
        warnings=_warnings(pages),
    )


def _read_pdf(data: bytes, progress: Progress | None) -> tuple[str, list[str]]:
    pages = []
    with Pdf(data) as pdf:
        for page in pdf.pages():
            pages.append("\n".join(layout.as_text(layout.in_reading_order(page.lines))))
            if progress:
                progress(page.number, pdf.page_count)
    return pdf.title, pages


def _read_other(data: bytes, suffix: str) -> tuple[str, list[str]]:
    for kind, suffixes in _OTHER_KINDS.items():
        if suffix in suffixes:
            raise UserFacingError(f"This is {kind}. {_KINDS}")
    if grids.is_grid(data, suffix):
        return "", list(paging.sheet_pages(grids.read_grids(data)))
    text = grids.decode(data)
    if _BINARY.search(text[:10_000]):
        raise UserFacingError(f"This file is not text. {_KINDS}")
    if suffix in (".htm", ".html") or (text.lstrip()[:1] == "<" and _HTML.search(text[:10_000])):
        title, pages = read_html(text)
        return title, list(paging.fit_pages(pages))
    if suffix == ".pdf":
        raise UserFacingError("This file is damaged, or is not a PDF. Download or save it again.")
    heading = _MARKDOWN_TITLE.match(text)
    return heading[1].strip() if heading else "", list(paging.fit_pages(paging.text_pages(text)))


def _warnings(pages: list[str]) -> list[str]:
    blank = [str(number) for number, page in enumerate(pages, 1) if not page]
    if not blank:
        return []
    named = ", ".join(blank[:MAX_PAGES_NAMED]) + (", …" if len(blank) > MAX_PAGES_NAMED else "")
    return [
        f"No text on {len(blank)} of {len(pages)} pages ({named}). "
        "They are blank or scanned, and cannot be searched."
    ]
