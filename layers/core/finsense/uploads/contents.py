"""What an upload is, and the parts to keep of it."""

from dataclasses import dataclass, field
from pathlib import PurePath

from finsense.cards.holdings import UnclearColumns
from finsense.clock import now
from finsense.documents import kmi_notice, paging
from finsense.documents.document import Document
from finsense.documents.grids import is_grid
from finsense.documents.holdings.model import NotHoldingsError, UnclearColumnsError
from finsense.documents.holdings.ofx import is_ofx
from finsense.documents.holdings.reader import read_holdings, read_sheets
from finsense.documents.pdf import is_pdf
from finsense.documents.reading import Progress, read_document
from finsense.documents.search import Index
from finsense.errors import UserFacingError
from finsense.identity import is_operator
from finsense.store.files import File, Kind, Part
from finsense.store.notices import save_notice


@dataclass
class Contents:
    pages: int
    is_table: bool
    warnings: list[str]
    kind: Kind = "document"
    parts: dict[Part, bytes] = field(default_factory=dict)


def read_contents(user: str, file: File, data: bytes, progress: Progress) -> Contents:
    """Every file is a document to search. Some are holdings or the KMI notice as well."""
    document = _document(data, file.name, progress)
    suffix = PurePath(file.name).suffix.lower()
    is_table = not is_pdf(data) and (is_grid(data, suffix) or is_ofx(data))
    contents = Contents(len(document.pages), is_table, list(document.warnings))
    if is_pdf(data) and any(map(kmi_notice.is_notice, document.pages[:3])):
        if is_operator(user):
            _load_notice(contents, data)
    elif is_table or is_pdf(data) or suffix in ("", ".txt"):
        _add_holdings(contents, file, data)
    is_list = is_table and contents.kind in ("positions", "transactions")
    index = Index.of_words(document) if is_list else Index.build(document)
    contents.parts |= {"original": data, "index": index.to_bytes()}
    return contents


def _document(data: bytes, name: str, progress: Progress) -> Document:
    if is_ofx(data):
        return Document(title=name, pages=list(paging.sheet_pages(read_sheets(data))))
    return read_document(data, name, progress)


def _load_notice(contents: Contents, data: bytes) -> None:
    try:
        contents.warnings = [save_notice(kmi_notice.read_notice(data), now().date())]
        contents.kind = "notice"
    except UserFacingError as refusal:
        contents.warnings.append(f"It was not loaded as the official notice. {refusal}")


def _add_holdings(contents: Contents, file: File, data: bytes) -> None:
    try:
        holdings = read_holdings(data, file.name, file.columns)
    except UnclearColumnsError as doubt:
        unclear = UnclearColumns(problem=str(doubt), headers=doubt.headers, samples=doubt.samples)
        contents.kind, contents.parts["holdings"] = "unclear", unclear.model_dump_json().encode()
    except NotHoldingsError:
        pass
    except UserFacingError as refusal:
        if contents.is_table or is_pdf(data):  # Prose fails as a table in ways that mean nothing.
            contents.warnings.append(f"No holdings were read from it. {refusal}")
    else:
        contents.kind = "transactions" if holdings.source == "transactions" else "positions"
        contents.parts["holdings"] = holdings.model_dump_json(exclude_defaults=True).encode()
