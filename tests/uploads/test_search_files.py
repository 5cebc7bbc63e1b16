import pytest

from finsense.tools.files.tables import table_files, tables_of
from tests.holdings.files import OFX

FILLER = "The board met and discussed the weather at some length.\n" * 50


def report(company, fact):
    return "\f".join([f"# {company} annual report\n{FILLER}", FILLER, f"{fact}\n{FILLER}"])


def quoted(result):
    return "\n".join(passage.text for passage in result.passages)


def test_a_search_cites_the_page_of_the_file_that_is_meant(user):
    acme = user.upload("a.md", report("Acme", "Revenue from anvils rose to $41 million."))
    faro = user.upload("b.md", report("Faro", "Revenue from lamps fell to $17 million."))
    found = user.run("search_files", query="Acme revenue")
    assert found.passages[0].source.url in (f"/files/{acme.id}/3", f"/files/{acme.id}/1")
    assert "$41 million" in quoted(found)
    assert "$17 million" not in quoted(found)
    assert "$41 million" not in quoted(user.run("search_files", faro, query="Acme revenue"))
    assert "Nothing in your files" in user.run("search_files", query="zebras").text


def test_a_page_is_read_from_a_named_file(user):
    user.upload("acme 2025.md", report("Acme", "Anvils sold well."))
    user.upload("faro.md", report("Faro", "Lamps sold badly."))
    assert "Anvils sold well" in quoted(user.run("search_files", file="ACME", page=3))
    assert "ends at 3" in user.run("search_files", file="acme", page=4).text
    assert "Name the" in user.run("search_files", page=1).text
    assert "faro.md" in user.run("search_files", file="missing", page=1).text


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("positions.csv", "Account Number,Symbol,Quantity\n87654321,AAPL,20\n"),
        ("fees.csv", "Month,Fee,Client ID\nMay,12,87654321\n"),
        ("fees.csv", "Account,87654321\nMonth,Fee\nMay,12\n"),
        ("letter.txt", "Your account number is\n87654321, as you know."),
        ("letter.txt", "Account number\n87654321 | Savings"),
        ("letter.txt", "The account that you opened, 87654321, is closed."),
        ("positions.csv", "CUSIP,Quantity,Memo\n037833100,20,87654321\n"),
        ("Statement_87654321.txt", "Dear client."),
    ],
)
def test_an_account_number_never_reaches_a_result(user, name, content):
    file = user.upload(name, content)
    result = user.run("search_files", file).model_dump_json()
    assert "…4321" in result
    assert "87654321" not in result + user.run("import_holdings", file).model_dump_json()
    assert "87654321" not in str([tables_of(user.name, one) for one in table_files(user.name)])


def test_a_long_figure_in_a_table_is_not_taken_for_an_account(user):
    file = user.upload("sales.csv", "Year,Revenue\n2025,394328000000\n")
    assert "394328000000" in quoted(user.run("search_files", file))
    assert tables_of(user.name, file)[0].rows == [["Year", "Revenue"], ["2025", "394328000000"]]


@pytest.mark.parametrize(
    ("name", "content", "kept"),
    [
        ("report.txt", "Revenue rose to 394328000000 in the year.", "394328000000"),
        ("report.txt", "The account was charged Rs. 45000000.", "45000000"),
        ("costs.csv", "Item,Amount\nFinance cost,(12345678)\n", "(12345678)"),
        ("report.txt", "The notes (CUSIP 037833AK6) fall due in May.", "037833AK6"),
        ("positions.csv", "CUSIP,Quantity\n037833100,20\n", "037833100"),
    ],
)
def test_amounts_and_cusips_reach_a_passage(user, name, content, kept):
    assert kept in quoted(user.run("search_files", user.upload(name, content)))


def test_an_ofx_file_is_a_table_too(user):
    file = user.upload("statement.qfx", OFX)
    assert file.kind == "positions"
    assert [sheet.name for sheet in tables_of(user.name, file)] == ["positions", "transactions"]
    assert "Sheet: positions" in quoted(user.run("search_files", file))
