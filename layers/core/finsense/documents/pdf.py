"""A PDF's pages as lines of positioned cells, so that tables keep their rows."""

import math
import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple, Self

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from finsense.documents import limits
from finsense.documents.lines import Line, Word, gather_lines, raised
from finsense.errors import UserFacingError

# PDFium is not thread-safe, even across documents. Readers take turns a page at a time.
_PDFIUM = threading.RLock()

_DAMAGED = "This PDF is damaged and cannot be opened. Download or save it again."
_LOCKED = "This PDF is locked with a password. Open it, print it to a new PDF, and send that."
_SCANNED = (
    "This PDF has no text to read: its pages are scanned pictures, or blank. "
    "Send the original file, or run text recognition (OCR) on it first."
)

# PDFium marks a hyphen that ends a line with one of these, and leaves out the line break.
_WORD = re.compile(r"[^\s\x00-\x1f\u200b\ufffe]+[\x02\ufffe]?")
_LEADER = re.compile(r"\.{4,}|_{4,}|…{2,}")
_SPELLING = {0x02: "-", 0xFFFE: "-", 0xAD: "-"} | {
    ligature: unicodedata.normalize("NFKC", chr(ligature))
    for ligature in (*range(0xFB00, 0xFE00), *range(0xFE70, 0xFF00))
}


class Page(NamedTuple):
    """`number` counts from one. A scanned or blank page has no lines."""

    number: int
    lines: list[Line]


def is_pdf(data: bytes) -> bool:
    return b"%PDF-" in data[:1024]


class Pdf:
    """`with Pdf(data) as pdf: for page in pdf.pages(): ...`"""

    def __init__(self, data: bytes) -> None:
        limits.check_size(len(data))
        with _PDFIUM:
            try:
                self._document = pdfium.PdfDocument(data)
            except pdfium.PdfiumError as error:
                locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
                raise UserFacingError(_LOCKED if locked else _DAMAGED) from error
            self.page_count: int = len(self._document)
            self.title: str = self._document.get_metadata_value("Title").strip()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with _PDFIUM:
            self._document.close()

    def pages(self) -> Iterator[Page]:
        limits.check_pages(self.page_count)
        has_text = False
        for index in range(self.page_count):
            lines = gather_lines(self._words(index))
            has_text = has_text or bool(lines)
            yield Page(index + 1, lines)
        if not has_text:
            raise UserFacingError(_SCANNED)

    def _words(self, index: int) -> list[Word]:
        with _PDFIUM:
            try:
                with closing(self._document[index]) as page:
                    return _TextLayer(page).words()
            except pdfium.PdfiumError as error:
                raise UserFacingError(
                    f"Page {index + 1} of this PDF is damaged. Download or save the file again."
                ) from error


class _TextLayer:
    """A page's characters, placed as if the page were turned so that most of them read across."""

    def __init__(self, page: Any) -> None:
        self._page = page.get_textpage()
        self._handle = self._page.raw
        self._box = raw.FS_RECTF()
        # One at a time: PDFium's own text of a page skips some, and then places do not match.
        codes = (raw.FPDFText_GetUnicode(self._handle, i) for i in range(self._page.count_chars()))
        self._text = "".join([chr(code) if code < 0x110000 else " " for code in codes])
        text = _LEADER.sub(lambda dots: " " * len(dots[0]), self._text)
        self._spans = [word.span() for word in _WORD.finditer(text)]
        turns = Counter(self._quarter_turns(start) for start, _ in self._spans[::5])
        self._turns = turns.most_common(1)[0][0] if turns else 0
        self._left, self._bottom, self._right, self._top = page.get_bbox()

    def words(self) -> list[Word]:
        return [self._word(start, end) for start, end in self._spans]

    def _word(self, start: int, end: int) -> Word:
        left, right, top, bottom = self._place(start)
        last_left, last_right, _, last_bottom = self._place(end - 1)
        height = max(bottom - top, 1.0)
        text = self._text[start:end]
        baseline = bottom - height / 4
        if last_bottom < baseline and last_left > left:
            mark = next(i for i in range(start, end) if self._place(i)[3] < baseline) - start
            text = text[:mark] + raised(text[mark:])
        if not text.isascii() or text[-1] == "\x02":
            text = text.translate(_SPELLING)
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Word(text, min(left, last_left), max(right, last_right), (top + bottom) / 2, height)

    def _quarter_turns(self, index: int) -> int:
        angle: float = raw.FPDFText_GetCharAngle(self._handle, index)
        return round(angle / (math.pi / 2)) % 4

    def _place(self, index: int) -> tuple[float, float, float, float]:
        """Left, right, top and bottom."""
        box = self._box
        raw.FPDFText_GetLooseCharBox(self._handle, index, box)
        across = box.left - self._left, box.right - self._left
        down = self._top - box.top, self._top - box.bottom
        if self._turns == 0:
            return across + down
        back = self._right - box.right, self._right - box.left
        up = box.bottom - self._bottom, box.top - self._bottom
        return (down + back, back + up, up + across)[self._turns - 1]
