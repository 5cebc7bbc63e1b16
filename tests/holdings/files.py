"""Small invented files in each format."""

import io
import textwrap
import zipfile

from finsense.documents.holdings.reader import read_holdings
from tests.documents.pdfs import make_pdf, table

_LEFT = (30, 260, 340, 420, 500)


def read(text, name="file.csv", columns=None):
    return read_holdings(textwrap.dedent(text).lstrip("\n").encode(), name, columns)


def held(found):
    return {position.label: position.quantity for position in found.combined()}


def warned(found, words):
    return any(words in warning for warning in found.warnings)


def workbook(sheets, first_row=1, far_columns=""):
    """An .xlsx file of {name: rows}."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    package = '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">'
    data, listed, links = io.BytesIO(), "", ""
    with zipfile.ZipFile(data, "w") as archive:
        for n, (name, rows) in enumerate(sheets.items(), 1):
            body = "".join(_row(r, row, far_columns) for r, row in enumerate(rows, first_row))
            sheet = f"<worksheet {main}><sheetData>{body}</sheetData></worksheet>"
            archive.writestr(f"xl/worksheets/sheet{n}.xml", sheet)
            listed += f'<sheet name="{name}" sheetId="{n}" r:id="s{n}"/>'
            target = f'Target="worksheets/sheet{n}.xml"'
            links += f'<Relationship Id="s{n}" Type="{office}/worksheet" {target}/>'
        book = f'<workbook {main} xmlns:r="{office}"><sheets>{listed}</sheets></workbook>'
        root = f'<Relationship Id="b" Type="{office}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("xl/workbook.xml", book)
        archive.writestr("xl/_rels/workbook.xml.rels", f"{package}{links}</Relationships>")
        archive.writestr("_rels/.rels", f"{package}{root}</Relationships>")
    return data.getvalue()


def _row(number, row, prefix):
    cells = (_cell(f"{prefix}{chr(65 + i)}{number}", value) for i, value in enumerate(row))
    return f'<row r="{number}">{"".join(cells)}</row>'


def _cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def pdf(*pages):
    """Each page is lines of text, whose cells are split by "|" and set in fixed columns."""
    lines = ([line.split("|") for line in textwrap.dedent(page).splitlines()] for page in pages)
    return make_pdf(*(table(rows, _LEFT, size=8, leading=10) for rows in lines))


OFX = """OFXHEADER:100

<OFX><INVSTMTRS><DTASOF>20260630120000<CURDEF>USD
<INVACCTFROM><BROKERID>example.com<ACCTID>99887766</INVACCTFROM>
<INVTRANLIST><BUYSTOCK><INVBUY><INVTRAN><DTTRADE>20260105</INVTRAN>
<SECID><UNIQUEID>111111118</SECID><UNITS>4<UNITPRICE>10<TOTAL>-40</INVBUY></BUYSTOCK>
<SPLIT><INVTRAN><DTTRADE>20260301</INVTRAN><SECID><UNIQUEID>111111118</SECID>
<NUMERATOR>3<DENOMINATOR>1</SPLIT></INVTRANLIST>
<INVPOSLIST><POSSTOCK><INVPOS><SECID><UNIQUEID>111111118</SECID><POSTYPE>SHORT
<UNITS>1.250<UNITPRICE>8<MKTVAL>10</INVPOS></POSSTOCK>
<POSMF><INVPOS><SECID><UNIQUEID>222222226</SECID><UNITS>75<UNITPRICE>1<MKTVAL>75</INVPOS></POSMF>
</INVPOSLIST><INVBAL><AVAILCASH>75.00</INVBAL></INVSTMTRS>
<SECINFO><SECID><UNIQUEID>111111118</SECID><SECNAME>Acme &amp; Co<TICKER>ACME</SECINFO></OFX>"""
