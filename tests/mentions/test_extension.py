"""Companies that only the KMI notice knows."""

from datetime import date

import pytest

from finsense.documents.kmi_notice import read_notice
from finsense.memory.words import securities_mentioned
from finsense.mentions.extension import Extension
from finsense.mentions.reading import read_request
from finsense.mentions.securities import Listing
from finsense.providers.psx_directory import notice_extension
from finsense.store.notices import save_notice

TODAY = date(2027, 1, 2)
NAMES = {
    "ZBSML": "Al-Zubair Sugar Mills Limited",
    "MGL": "Makoran Glass Ltd",
    "NEXT": "Next Capital Limited",
    "MERIT": "Merit Packaging Ltd",
    "RWVM": "Reliance Weaving Mills (Formerly Raja Textile)",
    "PRIC": "Progressive Insurance Co.",
    "SHEZ": "Shezan International Ltd",
    "AHTM": "Ahmed Hassan Textile Mills",
}
EXTENSION = Extension(
    Listing(f"{ticker}.KA", name, "PSX", "PK", "PKR", "stock", "") for ticker, name in NAMES.items()
)


def on_psx(tickers):
    return [f"{ticker}.KA" for ticker in tickers.split()]


@pytest.mark.parametrize(
    ("text", "market", "tickers"),
    [
        ("Tell me about Al-Zubair Sugar Mills", "US", "ZBSML"),
        ("al zubair sugar ka rate kya hai", "PK", "ZBSML"),
        ("Is Makuran Glass halal?", None, "MGL"),
        ("Tell me about ZBSML", "PK", "ZBSML"),
        ("NEXT ka rate kya hai", "PK", "NEXT"),
        ("Reliance Weaving vs Lucky Cement", "PK", "RWVM LUCK"),
        ("Tell me about ZBSML", "US", ""),
        ("What should I buy NEXT year, on MERIT alone?", "PK", ""),
        ("Is my next capital gain taxed?", "PK", ""),
        ("Is Progressive Insurance a buy?", "US", ""),
        ("Should Ahmed Hassan buy stocks?", "PK", ""),
    ],
)
def test_the_first_look_takes_only_what_is_plain(text, market, tickers):
    question = read_request(text, today=TODAY, market=market, extend=lambda: EXTENSION)
    assert question.symbols == on_psx(tickers)


@pytest.mark.parametrize(
    ("text", "tickers"),
    [
        ("Aap ZBSML aur Makuran Glass lein", "ZBSML MGL"),
        ("Aap NEXT khareed lein", "NEXT"),
        ("Unlike US stocks, MGL is cheap", "MGL"),
        ("| Shezan | 10% |\n| **Al-Zubair** | 5% |", "SHEZ ZBSML"),
        ("Reliance Weaving has little debt", "RWVM"),
        ("Reliance Cotton has little debt", ""),
        ("NEXT, ask your broker Ahmed Hassan", ""),
    ],
)
def test_the_checks_take_what_is_likely(text, tickers):
    assert {*securities_mentioned(text, TODAY, "PK", lambda: EXTENSION)} == {*on_psx(tickers)}


@pytest.mark.parametrize(
    ("text", "market"),
    [
        ("OGDC ka rate kya hai", "PK"),
        ("Compare Lucky Cement and DGKC", "PK"),
        ("What is a good savings rate for my daughter?", "US"),
        ("What is the price of CLOV?", None),
    ],
)
def test_storage_is_not_read_for_a_text_that_cannot_need_it(text, market):
    def extend():
        pytest.fail("The notice was read.")

    read_request(text, today=TODAY, market=market, extend=extend)
    securities_mentioned(text, TODAY, market, extend)


def test_a_real_notices_failing_companies_are_all_noticed(storage, shared_data):
    notice = read_notice((shared_data / "market/psx/kmi/notice_2025-11-24_N-1269.pdf").read_bytes())
    save_notice(notice, TODAY)
    extension = notice_extension()
    failing = [one for one in notice.companies if one.verdict == "non_compliant"]
    missed = [
        one.ticker
        for one in failing
        if one.symbol
        not in securities_mentioned(
            f"Buy {one.name} ({one.ticker})", TODAY, "PK", lambda: extension
        )
    ]
    assert len(failing) == 204
    assert not missed
