"""A percentage that is tried out needs no evidence. One that is stated of something does."""

import pytest

from tests.evidence.answers import FACTS, answer, fact, verdicts

SUPPOSED = """An 8% fall would cost X.
A sudden **8%** market correction would cost X.
An 8% dividend cut would cost X.
A fall of about 8% would cost X.
An 8% fall in its margin would cost X.
An 8% fall would erase last year's gain of X.
An 8% annual return would add X.
At 8% a year it would earn X.
Selling 8% would raise X.
An 8% allocation would be X.
You would gain X on an 8% rise.
If it rises 8%, you gain X.
If it falls 8% from last year's high, you lose X.
If it had fallen 8% last year, you would have lost X.
You lose X if the price drops by 8%.
If you sell 8% of it, you get X.
If its yield were 8%, it would pay X.
If its margin fell to 8%, it would keep X.
If you earn an 8% return, you gain X.
Assuming an 8% return, you gain X.
Assuming that it grows 8% a year, you gain X.
Assuming a dividend yield of 8%, you get X.
Suppose it yields 8%, and you get X.
The assumed 8% return would add X.
Agar yeh 8% barhe to X milega.
Agar aap portfolio ka 8% bech dein to X milega.
Agar is ki yield 8% ho to X milega.
Farz karein ke 8% return mile to X milega.
8% return farz karein to X milega.
Qeemat mein 8% kami se X ka nuqsan hoga.
8% salana munafa par X ka faida hoga.
اگر قیمت 8 فیصد گرے تو X کا نقصان ہوگا۔
اگر اس کی ییلڈ ۸ فیصد ہو تو X ملیں گے۔
فرض کریں کہ 8 فیصد منافع ملے تو X ملیں گے۔
8 فیصد اضافے سے X کا فائدہ ہوگا۔"""

STATED = """Its 8% dividend yield would pay you X.
Its **8%** yield would pay you X.
An 8% dividend yield would pay you X.
Apple's 8% net margin would leave X.
The payout ratio of 8% would give X.
With a yield of 8% it would pay X.
An 8% market share would be worth X.
An 8% return on equity would earn X.
Last year's 8% return would have made X.
An 8% return last year would have made X.
Its 8% gain would have made X.
The 8% fall would have cost X.
Apple would pay 8% or X.
Apple yields 8% if you hold it, or X.
Apple returned 8% in 2025 if you count X.
If you buy it for its 8% yield, you get X.
If you buy Apple at an 8% yield, you get X.
If you buy a share yielding 8%, you get X.
If you buy today it pays 8%, or X.
If you had bought before Apple rose 8%, you would have X.
If its yield of 8% holds, you get X.
If the yield stays at 8%, you get X.
If it keeps paying 8%, you get X.
Assuming its 8% yield is safe, you get X.
It is supposed to yield 8%, or X.
Is ki 8% dividend yield se aap ko X ka faida hoga.
8% margin par X ka munafa hoga.
Pichle saal ke 8% return se X ka faida hoga.
Agar aap khareedein to yeh 8% dega, yani X.
Agar aap 8% yield wala Apple lein to X milega.
Agar is ka 8% munafa barqarar rahe to X milega.
اس کی 8 فیصد ڈیویڈنڈ ییلڈ سے X کی آمدنی ہوگی۔
پچھلے سال کے 8 فیصد منافع سے X کا فائدہ ہوگا۔
اگر آپ خریدیں تو یہ 8 فیصد دے گا، یعنی X۔"""


@pytest.mark.parametrize("text", SUPPOSED.splitlines())
def test_a_percentage_that_is_tried_out_is_supposed(text):
    assert verdicts(text.replace("X", "{{0.08 * a1}}")) == [True]


@pytest.mark.parametrize("text", STATED.splitlines())
def test_a_percentage_that_is_stated_needs_evidence(text):
    assert verdicts(text.replace("X", "{{0.08 * a1}}")) == [False, False]


def test_a_stated_measure_rests_on_its_fact():
    facts = [*FACTS, fact("a7", "AAPL", "dividend_yield", 8, "%")]
    figures = answer("Its 8% dividend yield would pay you {{0.08 * a1}}.", facts=facts).figures
    assert [figure.verified for figure in figures] == [True, True]
    assert {source.name for one in figures for source in one.sources} == {"Yahoo Finance"}


def test_a_supposition_does_not_cover_a_claim_of_the_same_size():
    assert verdicts("If it falls 8%, its 8% yield would pay {{0.08 * a1}}.")[0] is False
