import json

import pytest

from finsense.cards.holdings import HoldingsCard
from finsense.deadline import within
from finsense.documents.holdings.model import Position
from finsense.errors import UserFacingError
from finsense.store import portfolios
from finsense.tools.files import lookup
from finsense.tools.files.listings import listing_for
from finsense.tools.tool import Context, Gathered


def statement(day, *rows, account="55501234"):
    lines = [f"{account},{day},{row}" for row in rows]
    return "\n".join(["Account Number,As of date,Symbol,Quantity", *lines])


def bring(user, content, name="positions.csv"):
    return user.run("import_holdings", user.upload(name, content))


def say(user, words):
    return user.run("save_typed_holdings", says=words)


def held(user):
    return sorted((one.label, one.quantity) for one in portfolios.load(user.name).holdings)


def test_a_newer_file_replaces_an_older_and_not_the_reverse(user):
    bring(user, statement("2026-03-31", "AAPL,10", "MSFT,5"))
    assert "replaced" in bring(user, statement("2026-06-30", "AAPL,12")).warnings[0]
    older = bring(user, statement("2026-01-31", "AAPL,1"))
    assert "is newer" in older.warnings[0]
    assert not older.cards[0].accounts[0].is_saved
    bring(user, statement("2026-01-31", "SPY,3", account="55509999"))
    assert held(user) == [("AAPL", 12), ("SPY", 3)]


def test_a_history_does_not_replace_the_accounts_positions(user):
    bring(user, statement("2026-03-31", "AAPL,10", "MSFT,5"))
    trades = "Account Number,Date,Action,Symbol,Quantity,Price\n55501234,2026-05-04,Buy,AAPL,1,200"
    assert "actual positions" in bring(user, trades, "history.csv").warnings[0]
    assert held(user) == [("AAPL", 10), ("MSFT", 5)]


def test_a_long_history_is_netted_and_can_be_searched(user):
    rows = ["2026-05-04,Buy,AAPL,1,200"] * 400 + ["2026-06-01,Buy,MSFT,2,400"]
    bring(user, "\n".join(["Date,Action,Symbol,Quantity,Price", *rows]))
    assert held(user) == [("AAPL", 400), ("MSFT", 2)]
    assert "MSFT | 2 | 400" in user.run("search_files", query="MSFT dividends").passages[0].text


def test_files_with_no_account_are_told_apart_by_what_they_hold(user):
    bring(user, "Symbol,Quantity\nAAPL,10\nMSFT,5")
    assert "both are kept" in bring(user, "Symbol,Quantity\nSPY,2").warnings[0]
    bring(user, "Symbol,Quantity\nSPY,4")
    assert held(user) == [("AAPL", 10), ("MSFT", 5), ("SPY", 4)]


def test_a_retry_keeps_the_users_corrections(user):
    file = user.upload("positions.csv", "Symbol,Quantity\nAAPL,10")
    user.run("import_holdings", file)
    portfolios.update(user.name, lambda mine: setattr(mine.holdings[0], "quantity", 11))
    assert user.run("import_holdings", file).cards[0].accounts[0].rows[0].quantity == 11
    assert held(user) == [("AAPL", 11)]


def test_what_has_no_listing_is_kept_at_the_files_value_and_marked(user):
    result = bring(user, "Symbol,Name,Quantity,Market value\nAAPL,,1,$300\n,Plan Stable Fund,9,$90")
    assert [(one.listing, one.value) for one in portfolios.load(user.name).holdings] == [
        ("AAPL", 300),
        (None, 90),
    ]
    assert "no listing" in result.text


@pytest.mark.parametrize(
    ("written", "listing"),
    [
        ({"symbol": "PPL", "market": "PK"}, "PPL.KA"),
        ({"symbol": "PPL", "market": "US"}, "PPL"),
        ({"symbol": "PPL", "currency": "PKR"}, "PPL.KA"),
        ({"symbol": "PPL"}, None),
        ({"symbol": "BRK.B", "market": "US"}, "BRK-B"),
        ({"symbol": "BT.A", "market": "GB"}, "BT-A.L"),
        ({"symbol": "BP.", "market": "GB"}, "BP.L"),
        ({"symbol": "VWCE.DE", "market": "US"}, "VWCE.DE"),
        ({"symbol": "SPLT"}, "SPLT"),
        ({"symbol": "SPLT", "currency": "PKR"}, None),
        ({"symbol": "BTC", "kind": "crypto"}, "BTC-USD"),
        ({"symbol": "AAPL", "kind": "option"}, None),
        ({"name": "Microsoft Corp", "currency": "USD"}, "MSFT"),
    ],
    ids=str,
)
def test_the_listing_follows_the_files_market_and_currency(replay, written, listing):
    assert listing_for(Position(quantity=1, **written)) == listing


def test_an_isin_is_looked_up_and_the_files_currency_picks_the_listing(replay, tmp_path):
    # The replay server matches a search against names.
    hits = [
        {"symbol": symbol, "quoteType": "ETF", "longname": "World fund IE0000000012"}
        for symbol in ("WRLD.L", "WRLD.AS")
    ]
    (tmp_path / "yahoo" / "day").mkdir(parents=True)
    (tmp_path / "yahoo" / "search.json").write_text(json.dumps({"quotes": hits}))
    replay.data = tmp_path
    assert listing_for(Position(isin="IE0000000012", currency="EUR", quantity=1)) == "WRLD.AS"


def test_typed_holdings_are_set_and_never_doubled(user):
    for _ in range(2):
        say(user, "I own 20 AAPL, 7 PPL and 500 MEBL")
    say(user, "I own 25 AAPL")
    assert held(user) == [("AAPL", 25), ("MEBL.KA", 500), ("PPL.KA", 7)]


def test_a_files_figure_stands_over_a_typed_one(user):
    say(user, "I own 20 AAPL and 3 SPY")
    assert "what you typed for AAPL" in bring(user, "Symbol,Quantity\nAAPL,21").warnings[0]
    assert "not added again" in say(user, "I own 20 AAPL").warnings[0]
    assert held(user) == [("AAPL", 21), ("SPY", 3)]


def test_what_is_typed_in_doubt_is_not_saved(user):
    warnings = say(user, "I own 7 PPL and 3 ZZZQ").warnings
    assert "Which “PPL”" in warnings[0]
    assert "ZZZQ" in warnings[1]
    assert not say(user, "Should I buy 20 AAPL?").ok
    assert held(user) == []


def test_a_reader_of_the_portfolio_waits_for_the_import_beside_it(user):
    file, cards = user.upload("positions.csv", "Symbol,Quantity\nAAPL,10"), []
    context = Context(user.name, attachments=[file.id], gathered=lambda: Gathered(cards=cards))
    with pytest.raises(UserFacingError, match="not in the portfolio yet"):
        within(lookup.WORKING_SECONDS + 0.1, lambda: lookup.await_imports(context))
    cards.append(HoldingsCard(title="", source="", file_id=file.id))
    lookup.await_imports(context)
