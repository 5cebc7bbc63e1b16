"""Which of the code's numbers become facts."""

import pytest

from finsense.evidence.rendering import Renderer

KO = 'data = series("KO")\ndays, ko = data["dates"], data["KO"]\nprice = fact("a1")\n'


def unverified(result, answer):
    renderer = Renderer(result.facts, result.passages, [])
    figures = renderer.feed(answer).figures + renderer.finish().figures
    return [figure.text for figure in figures if not figure.verified]


@pytest.mark.parametrize(
    "code",
    [
        "x = price",
        "x = len(ko)",
        "x = sum(r > 0.013 for r in returns(ko))",
        "import statistics\nx = statistics.stdev(returns(ko)) * 252 ** 0.5 * 100",
        "x = ((ko[-1] / ko[0]) ** (365.25 / (days[-1] - days[0]).days) - 1) * 100",
        "window = 37\nx = sum(ko[-window:]) / len(ko[-window:])",
        "x = percentile(ko, 37)",
        "x = price * 1.07 * 340 + 5000",
        "x = ko[-1] - 61.5",
        "x = round(max(ko), 2)\nprint(f'{x:14.3f}', 1400)",
        "import random\nrandom.seed(42)\nx = sum(random.choice(ko) for _ in range(777)) / 100",
    ],
)
def test_a_result_of_the_data_is_a_fact_whose_source_is_the_code(python, code):
    result = python(
        f'{KO}{code}\nresult("95% answer", x)', said="I have 340 shares, $5k and want 7%"
    )
    (fact,), (card,) = result.facts, result.cards
    assert (fact.source, fact.url) == (card.title, f"#{card.anchor}")
    assert code in card.code


@pytest.mark.parametrize(
    "value",
    [
        "1400",
        "20",
        "7 * 200",
        "price * 0 + 100",
        "price / price * 50",
        "price - price + 1",
        "100 + price / 1000000",
        "price + 1338.5",
        "price + 50",
        "price * 22.76",
        "price * (1 + 9 / 100)",
        "price + seven * 200",
        "price + float('1338.5')",
        "max(price, 1400) + price / 100",
        "1400 if price < 62 else 1500",
        "(ko + [12])[-1]",
        "len('x' * 12) * 100",
        "correlation(ko[:3], [14.5, 17.1, 13.9])",
        "__random.gauss(0, 1)",
    ],
)
def test_a_typed_number_is_not_verified_and_spoils_no_other(python, value):
    start = f"import random as __random\nseven = 7\n{KO}"
    result = python(f'{start}result("typed", {value}, "USD")\nresult("real", max(ko), "USD")')
    assert [fact.measure for fact in result.facts] == ["real"]
    assert "not verified" in result.text
    assert unverified(result, result.text)


def test_printing_or_naming_a_number_does_not_verify_it(python):
    result = python(
        f'{KO}print("{{{{a1}}}} $1,400")\nresult("target of $1,400", price, "USD")\n1300'
    )
    assert result.facts == []
    assert "1300" in result.text
    assert unverified(result, "It is worth $1,400, or 1300.") == ["$1,400", "1300"]


def test_the_code_of_a_command_is_no_source_for_its_own_numbers(python):
    code = 'result("x", fact("a1") + 1338.5)'
    assert python(code, said=f"/python {code}").facts == []


def test_charts_of_the_data_are_shown(python):
    result = python(
        f"{KO}falls = [100 * (p / max(ko[: n + 1]) - 1) for n, p in enumerate(ko)]\n"
        'chart("Drawdown", {"dates": days, "KO": falls}, "%")\n'
        'chart("Ends", {"which": ["first", "last"], "KO": [ko[0], ko[-1]]}, "USD")'
    )
    lines, bars, code = result.cards
    assert (lines.lines[0].unit, len(lines.lines[0].dates)) == ("%", 260)
    assert bars.categories == ["first", "last"]
    assert lines.source == bars.source == code.title


@pytest.mark.parametrize("kind", ["chart", "table"])
@pytest.mark.parametrize("cells", ["[10, 20, 30]", "[ko[0], ko[1], 1400]"])
def test_a_made_up_chart_or_table_is_not_shown(python, kind, cells):
    result = python(f'{KO}{kind}("Made up", {{"dates": days[:3], "KO": {cells}}})')
    assert ([card.kind for card in result.cards], result.facts) == (["code"], [])
    assert "is not shown" in result.text


def test_a_tables_cells_are_judged_one_by_one_and_never_become_inputs(python):
    result = python(f'{KO}table("T", {{"what": ["a", "b"], "KO": [price, 50]}}, {{"KO": "USD"}})')
    assert [(fact.measure, fact.value) for fact in result.facts] == [("KO, a", 61.5)]
    assert result.cards[0].rows[1] == ["b", "$50.00 (unverified)"]
    assert "no table named" in python('columns("T")', cards=result.cards).text
