"""What a question or a command runs with no model, in each language."""

from datetime import UTC, date, datetime

import pytest

from finsense.agent.first_look import plan
from finsense.errors import UserFacingError
from finsense.tools.tool import Context

OGDC = {"symbols": ["OGDC.KA"]}


def planned(text, tool):
    calls = plan(text, Context("user", "PK", date(2027, 1, 2)))
    return next((call.args for call in calls if call.tool == tool), None)


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("/purify OGDC 50000", OGDC | {"received": 50_000}),
        ("/purify Rs 1 lakh 20 hazar from OGDC", OGDC | {"received": 120_000}),
        ("/purify OGDC 2000", OGDC | {"received": 2000}),
        ("/purify AAPL Rs 900", {"symbols": ["AAPL"], "received": 900, "currency": "PKR"}),
        ("/purify 3M 7203.T", {"symbols": ["MMM", "7203.T"]}),
        ("/purify my portfolio", {}),
        ("I got Rs 50,000 dividend from OGDC, how much should I purify?", OGDC | {"received": 5e4}),
        ("mujhe OGDC se 50 hazar dividend mila, kitna sadqa karun?", OGDC | {"received": 5e4}),
        ("او جی ڈی سی سے ۵۰ ہزار روپے ڈیویڈنڈ ملا، کتنی تطہیر کروں؟", OGDC | {"received": 5e4}),
        ("میرے ڈیویڈنڈ کی تطہیر کتنی ہے؟", {}),
        ("I have 500 shares of OGDC, how much dividend should I purify?", None),
        ("I invested Rs 50,000 in OGDC, how much dividend should I purify?", None),
        ("OGDC paid Rs 4 per share, how much should I purify?", None),
    ],
)
def test_purification(storage, text, args):
    assert planned(text, "purification") == args


@pytest.mark.parametrize(
    ("text", "tool", "args"),
    [
        ("meri zakat kitni hai?", "zakat", {}),
        ("mujhe kitni zakat deni hai", "zakat", {}),
        ("مجھے کتنی زکوٰۃ دینی ہے؟", "zakat", {}),
        ("/zakat lambi muddat", "zakat", {"method": "zakatable_assets"}),
        ("mujhe 5 lakh par kitni zakat deni hai", "zakat", None),
        ("mujhe sone par kitni zakat deni hai", "zakat", None),
        ("kya OGDC jaiz hai", "shariah_check", OGDC),
        ("/shariah میرا پورٹ فولیو", "shariah_check", {}),
    ],
)
def test_zakat_and_verdicts_in_urdu(storage, text, tool, args):
    assert planned(text, tool) == args


@pytest.mark.parametrize(
    ("rest", "args"), [("for 2026", {}), ("for 2024", None), ("on 2050", None)]
)
def test_in_january_zakat_is_for_the_year_just_ended(storage, monkeypatch, rest, args):
    monkeypatch.setattr("finsense.tools.reach.now", lambda: datetime(2027, 1, 25, tzinfo=UTC))
    assert planned(f"What is my zakat {rest}?", "zakat") == args


@pytest.mark.parametrize(
    "text",
    ["kaun si cement companiyan shariah ke mutabiq hain", "شریعت کے مطابق سیمنٹ کمپنیاں دکھاؤ"],
)
def test_a_screen_in_urdu(storage, text):
    assert planned(text, "screen") == planned("/screen compliant cement", "screen")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/screen DELETE FROM psx", "only a plain SELECT"),
        ("/screen cheap cement", "none of these"),
        ("/purify OGDC 500 shares", "whole amount"),
        ("/purify OGDC 2025", "whole amount"),
        ("/purify OGDC 500 LUCK 900", "one company"),
    ],
)
def test_a_command_names_what_is_wrong(text, cause):
    with pytest.raises(UserFacingError, match=cause):
        planned(text, None)
