"""Small PDFs, made for the tests."""

import io

from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

TURNS = {0: "1 0 0 1 0 0", 90: "0 1 -1 0 800 0", 180: "-1 0 0 -1 800 800", 270: "0 -1 1 0 0 800"}


def text(x, y, words, size=10):
    """`y` counts down from the top of the page."""
    escaped = words.replace("(", r"\(").replace(")", r"\)")
    return f"BT /F {size} Tf {x} {800 - y} Td ({escaped}) Tj ET\n"


def table(rows, columns=(40, 300, 400, 500), size=10, leading=14):
    return "".join(
        text(x, 60 + leading * number, cell, size)
        for number, row in enumerate(rows)
        for x, cell in zip(columns, row, strict=False)
        if cell
    )


def make_pdf(*pages, password=None, turned=0):
    writer = PdfWriter()
    font = _names(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica")
    for content in pages:
        page = writer.add_blank_page(800, 800)
        page[NameObject("/Resources")] = _names(Font=_names(F=font))
        stream = ContentStream(None, writer)
        stream.set_data(f"{TURNS[turned]} cm\n{content}".encode())
        page.replace_contents(stream)
    if password is not None:
        writer.encrypt(user_password=password, owner_password="owner", algorithm="RC4-128")
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def _names(**entries):
    return DictionaryObject(
        {
            NameObject(f"/{k}"): NameObject(v) if isinstance(v, str) else v
            for k, v in entries.items()
        }
    )
