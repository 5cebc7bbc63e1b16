"""An invented company report. It bears a real name, but none of its figures is real."""

from tests.documents.pdfs import make_pdf, table

POSITION = """Unconsolidated Statement of Financial Position
As at 30 June 2026
|Note|2026|2025
||(Rupees in '000)
ASSETS
Non-current assets
Property, plant and equipment|4|60,000|55,000
Investment in subsidiaries|5|5,000|5,000
Total non-current assets||65,000|60,000
Current assets
Stock in trade|6|12,000|9,000
Trade debts||9,000|8,000
Short-term investments|7|10,000|-
Cash and bank balances|8|4,000|3,000
||35,000|20,000
Total assets||100,000|80,000
EQUITY AND LIABILITIES
Share capital and reserves
Authorised capital||50,000|50,000
Share capital|9|20,000|20,000
Reserves||38,000|30,000
||58,000|50,000
Non-current liabilities
Long term financing from banking
companies|10|15,000|12,000
Deferred taxation||7,000|6,000
Current liabilities
Trade and other payables||14,500|9,000
Accrued mark-up||500|400
Short term running musharakah||3,000|1,600
Current portion of long term liabilities||2,000|1,000
Total liabilities||42,000|30,000
Contingencies and commitments|11
Total equity and liabilities||100,000|80,000"""
PROFIT = """Unconsolidated Statement of Profit or Loss
For the year ended 30 June 2026
|Note|2026|2025
||(Rupees in '000)
Gross sales|12|95,000|82,000
Less: sales tax and excise duty||15,000|12,000
Net sales||80,000|70,000
Cost of sales|13|(60,000)|(55,000)
Gross profit||20,000|15,000
Administrative expenses||(4,000)|(3,500)
Finance cost||(2,400)|(2,000)
Other income|14|1,600|900
Profit before levy and taxation||15,200|10,400
Taxation||(5,200)|(3,400)
Profit for the year||10,000|7,000"""
NOTES = """Notes to the Financial Statements
1. THE COMPANY AND ITS OPERATIONS
Lucky Cement Limited (the Company) was incorporated in Pakistan."""


def report_pdf(*changes, pages=(POSITION, PROFIT, NOTES)):
    """Each change is a pair: some words, and what replaces them."""
    for old, new in changes:
        assert any(old in page for page in pages), old
        pages = [page.replace(old, new) for page in pages]
    return make_pdf(*(table([line.split("|") for line in page.split("\n")]) for page in pages))
