"""Through a real server: the routes, and answers with no model."""

import pytest

from finsense.errors import UserFacingError

BOND = {"name": "Treasury 4% 2030", "kind": "bond", "quantity": 1000, "value": 990}
HOLDINGS = [
    {"symbol": "nvda", "quantity": 100, "cost": 2000},
    {"symbol": "SPY", "quantity": 9},
    BOND,
]


def save(server, **account):
    stored = server.client.request("PUT", "portfolio", "accounts", json={"key": "test", **account})
    return next(one for one in stored["accounts"] if one["key"] == "test")


@pytest.fixture
def account(keyless):
    yield save(keyless, name="Brokerage 12345678", holdings=HOLDINGS, cash={"USD": 500})
    keyless.client.request("DELETE", "portfolio", "accounts", "test")


def test_an_edit_is_tidied_and_cannot_overwrite_a_later_one(keyless, account):
    assert account["name"] == "Brokerage …5678"
    typed = [{"symbol": "MEBL", "quantity": 5}, {"symbol": "PPL", "currency": "PKR", "quantity": 1}]
    edited = save(keyless, **account | {"holdings": typed})
    assert [one["symbol"] for one in edited["holdings"]] == ["MEBL.KA", "PPL.KA"]
    with pytest.raises(UserFacingError, match="changed after you opened it"):
        save(keyless, **account)
    with pytest.raises(UserFacingError, match=r"Write PPL\.US or PPL\.KA"):
        save(keyless, **edited | {"holdings": [{"symbol": "PPL", "quantity": 1}]})
    with pytest.raises(UserFacingError, match=r"Row 1 \(SPY\) needs a quantity"):
        save(keyless, **edited | {"holdings": [{"symbol": "SPY"}]})


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("What if the Fed hikes 25 bps?", "scenario"),
        ("/portfolio", "bars"),
        ("/risk", "chart"),
        ("/replay 2025", "chart"),
        ("/rebalance 50% SPY 50% TLT", "table"),
        ("/goal 1m in 20 years, 500 a month", "goal"),
    ],
)
def test_an_answer_with_no_model_has_nothing_unverified(keyless, account, text, card):
    run = keyless.ask(text)
    assert "Your portfolio" in run.answer
    assert run.done["unverified"] == []
    assert card in [event["card"]["kind"] for event in run.of("card")]


def test_a_file_sent_with_the_question_is_in_the_answer(own_server, tmp_path):
    file = tmp_path / "positions.csv"
    file.write_text("Symbol,Quantity,Price,Market Value\nSPY,100,$600.00,$60000.00\n")
    asked = own_server(model=False).command(
        "ask", "What if the Fed hikes 25 bps?", "--attach", file
    )
    assert "Your portfolio would move by about -0.98% (-$588.30)" in asked.stdout, asked
