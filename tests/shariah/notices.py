"""An invented KMI notice. Real tickers stand in it, but none of its figures is real."""

from tests.documents.pdfs import make_pdf, text

HEADINGS = {
    "number": ["No."],
    "ticker": ["Ticker"],
    "name": ["Company Name"],
    "objective": ["Objective"],
    "debt": ["Debt Ratio", "(D/A < 33%)"],
    "investments": ["Investment", "(< 33%)"],
    "income": ["Income", "(< 5%)"],
    "illiquid": ["Illiquid", "(=> 25%)"],
    "liquid": ["Net Liquid"],
    "price": ["Share Price"],
    "status": ["Final Shariah", "Status"],
    "stars": ["Stars"],
}
ROWS = [
    "LUCK|Lucky Cement Ltd|Compliant|12.00%|1.00%|2.00%|80.00%|(1,020.50)|0.00|Compliant|3",
    "DGKC|D.G. Khan Cement|Compliant|25.00%|2.00%|1.00%|70%|(5.00)|0.00|Compliant1",
    "FCCL|Fauji Cement|Compliant|33.00%|2.00%|1.00%|70.00%|(5.00)|0.00|Non-Compliant",
    "ZZC|Zenith Cement Mills Ltd|Compliant|4.00%|0.00%|0.00%|90.00%|2.00|30.00|Compliant|4",
    "OGDC|Oil & Gas Development (#)|Compliant|0.00%|9.00%|10.00%|30.00%|50.00|90.00|Compliant",
    "MEBL|Meezan Bank Ltd|Compliant|N/A|N/A|N/A|85.00%|(900.00)|0.00|Compliant",
    "BIPL|BankIslami Pakistan|Compliant|N/A|N/A|N/A|60.00%|(90.00)|0.00|Compliant",
    "HBL|Habib Bank Ltd|Non-Compliant|N/A|N/A|N/A|N/A|N/A|N/A|NC by Nature",
    "GONE|Gone Mills|Compliant||No accounts, so no Shariah opinion",
    "MZNPETF|Meezan Pakistan ETF|Compliant",
]
FOOTNOTES = [
    "# Late payments swelled its income, so an exception",
    "is granted for this review.",
    "1 Based on March-2026 accounts",
]


def notice_pdf(
    rows=ROWS,
    *,
    year=2026,
    order=tuple(HEADINGS),
    footnotes=FOOTNOTES,
    lost=(),
    headings=None,
    cover=None,
    extra="",
):
    """Five rows to a page. `order` places the columns, and `lost` drops rows by number.

    `headings` renames columns, and `extra` is drawn on the table's first page.
    """
    widths = [{"number": 20, "name": 130}.get(column, 56) for column in order]
    lefts = {column: 20 + sum(widths[:at]) for at, column in enumerate(order)}
    heading = "".join(
        text(lefts[column], 60 + 9 * line, words, 7)
        for column in order
        for line, words in enumerate((HEADINGS | (headings or {}))[column])
    )
    lines = [
        "".join(
            text(lefts[column], 90 + 12 * ((number - 1) % 5), cell, 6)
            for column, cell in zip(HEADINGS, [str(number), *row.split("|")], strict=False)
            if cell and column in lefts and number not in lost
        )
        for number, row in enumerate(rows, 1)
    ]
    pages = [heading + "".join(lines[at : at + 5]) for at in range(0, len(lines), 5)]
    pages[-1] += "".join(text(20, 300 + 9 * at, note, 7) for at, note in enumerate(footnotes))
    pages[0] += extra
    cover = cover or [
        f"PSX/N-{year} November 20, {year}",
        "RECOMPOSITION OF PSX-KMI ALL SHARE ISLAMIC INDEX",
        f"It is for the review period January 01, {year} to June 30, {year}.",
    ]
    return make_pdf("".join(text(40, 60 + 20 * at, one) for at, one in enumerate(cover)), *pages)
