"""Model-written answers over the real tools' results. Every figure in TRUE is true."""

from datetime import date

from finsense.tools.registry import tool_named
from finsense.tools.tool import Context
from tests.evidence.answers import answer

BOTH = ["AAPL", "MSFT"]
CALLS = {
    "a": ("price_history", {"symbols": BOTH, "period": "2022"}),
    "b": ("price_history", {"symbols": BOTH, "period": "2024"}),
    "c": ("company_profile", {"symbols": BOTH}),
    "e": ("macro_series", {"series": ["DGS10"], "period": "2024"}),
    "g": ("analyst_targets", {"symbols": ["AAPL"]}),
    "h": ("quote", {"symbols": ["AAPL"]}),
    "i": ("financial_statements", {"symbols": ["AAPL"]}),
    "j": ("dividends", {"symbols": ["AAPL"]}),
    "k": ("forecast", {"symbol": "NVDA"}),
}
TRUE = [
    "Apple returned {{b1}} in 2024, against Microsoft's {{b6}}. It also fell less on the way, "
    "with a worst drop of {{b2}} versus {{b7}}.",
    "Microsoft returned {{b6}}, well behind Apple. It also fell more on the way, with a worst "
    "drop of {{b7}}.",
    "Apple beat Microsoft by {{b1 - b6}}. It was the bumpier ride, though: volatility was {{b3}} "
    "against {{b8}}.",
    "Apple did better. Microsoft returned {{b6}}, so the gap was {{b1 - b6}}. It also fell less "
    "on the way, with a worst drop of {{b2}}.",
    "Both lost money in 2022: Apple fell {{a1}} and Microsoft {{a6}}. Apple lost {{a1 - a6}} "
    "less, and its worst fall was {{a2 - a7}} shallower.",
    "Total return in USD {{b1}} for Apple; in USD {{b6}} for Microsoft. By currency: USD {{j1}}.",
    "Revenue growth was {{i36}} in FY2023, then recovered to {{i55}}. Net income rose {{i79}} to "
    "{{i78}} in FY2025, after falling {{i60}} the year before.",
    "Over three years revenue grew {{(i73 / i16) ^ (1/3) - 1 as %}} a year, from {{i16}} to "
    "{{i73}}, while debt came down by {{i29 - i86}}, a cut of {{1 - i86 / i29 as %}}.",
    "At {{h1}} the stock is {{1 - h1 / h5 as %}} below its 52-week high of {{h5}} and "
    "{{h1 / h4 - 1 as %}} above its low. It is down {{h2}} ({{h3}}) on the day.",
    "The {{g6}} analysts' targets run from {{g4}} to {{g5}} ({{g4}}–{{g5}}), and the mean of "
    "{{g2}} implies a downside of {{g3}}. {{g7 + g8}} say buy and only {{g10 + g11}} say sell.",
    "| | Apple | Microsoft | Gap |\n|---|--:|--:|--:|\n| Return (USD) | {{b1}} | {{b6}} | "
    "{{b1 - b6}} |\n| Worst drop | 15.35% | 15.49% | {{abs(b2 - b7)}} |\n| P/E | 37.2 | 26.8 | "
    "{{c4 - c20}} |\n| Market cap ($tn) | 4.51 | 3.34 | |\n",
    "Microsoft is the cheaper of the two, at {{c20}} earnings to Apple's {{c4}}, and it keeps "
    "more of each dollar: a net margin of {{c28}}, where Apple makes {{c12}}.",
    "Apple trades at a premium to Microsoft ({{c4}} vs {{c20}}) despite a thinner margin "
    "({{c12}} vs {{c28}}).",
    "## Apple\n- Yield: {{c9}}, less than half of Microsoft's {{c25}}\n- Pays {{j2}} a year, or "
    "{{100 * j2}} on 100 shares\n- The 10-year Treasury pays {{e1}}, {{e1 - c9}} more\n",
    "The 10-year yield rose {{e2}} (70 bp) to {{e1}}, ranging between 3.6% and 4.7%. It is "
    "{{e5 - e1}} off its April peak.",
    "I put the chance of a beat at {{k1 + k2}}: {{k1}} for more than 10% and {{k2}} for less. A "
    "miss is roughly a 1-in-5 event ({{k3 + k4}}), and a big one only about 5%.",
    "Apple gained roughly 31% in 2024 and Microsoft nearly 13%, after losses of about 26% and "
    "28% in 2022. Both drew down a little over 15%.",
    "Expect swings: volatility has run at 20–23% in a calm year and around 35% in a bad one. A "
    "repeat of 2022 would take Apple to {{h1 * (1 + a1)}}, a loss of {{h1 * a1}} a share.",
    "Apple has to gain {{1 / (1 + a2) - 1 as %}} to recover from a fall like that, and a gain of "
    "{{b1}} in 2024 more than made up for {{a1}} in 2022.",
    "Apple's profit fell {{i60}} in FY2024, to {{i59}}, although sales were up {{i55}}. Free "
    "cash flow dropped to {{i84}}, {{i65 - i84}} less than a year before.",
    "2024 میں ایپل نے {{b1}} منافع دیا جبکہ مائیکروسافٹ نے {{b6}}۔ ایپل کی سب سے بڑی گراوٹ "
    "{{b2}} رہی۔",
    "2022 میں ایپل کا منافع {{a1}} رہا، یعنی 26.4 فیصد نقصان۔ مائیکروسافٹ {{a6}} گرا، جو ایپل "
    "سے {{a1 - a6}} زیادہ ہے۔",
    "ایپل کا P/E مائیکروسافٹ سے زیادہ ہے: {{c4}} بمقابلہ {{c20}}۔ ایپل نے مائیکروسافٹ کے مقابلے "
    "میں {{b1}} کمایا۔ ایپل اور مائیکروسافٹ نے بالترتیب {{b1}} اور {{b6}} دیا۔",
    "Apple ne 2024 mein {{b1}} munafa diya, Microsoft se {{b1 - b6}} zyada. Microsoft ka return "
    "Apple se {{b1 - b6}} kam tha, aur Apple ki sab se bari girawat {{b2}} thi.",
    "Apple's return was {{b1}}; Microsoft's was {{b1 - b6}} lower. Microsoft trailed with "
    "{{b6}}. The winner's volatility was higher too, at {{b3}}.",
    "Compared with Microsoft, the iPhone maker yields only {{c9}}. Against Apple's {{c4}}, "
    "{{c20}} looks modest. Microsoft fell further than Apple did: {{a6}} to {{a1}}.",
    "Apple returned {{b1}} and Microsoft {{b6}}. It also fell less on the way, with a worst drop "
    "of {{b2}}. Most of the gap with Microsoft came late. It ended the year at {{b5}}.",
    "ایپل کی قیمت {{c1}} ہے۔ مائیکروسافٹ کے برعکس اس کا مارجن صرف {{c12}} ہے، اور مائیکروسافٹ کی "
    "نسبت ڈیویڈنڈ بھی کم ({{c9}})۔ دس سالہ ییلڈ {{e1}} ہے۔",
    "مائیکروسافٹ نے ایپل کو مارجن میں پیچھے چھوڑ دیا: {{c28}} کے مقابلے میں {{c12}}۔",
    "| کمپنی | منافع | گراوٹ |\n|---|---|---|\n| ایپل | {{b1}} | {{b2}} |\n"
    "| مائیکروسافٹ | 12.9 فیصد | {{b7}} |\n",
    "ایپل، مائیکروسافٹ دونوں بڑھے: {{b1}}، {{b6}}۔ ایپل کے {{b1}} کے سامنے {{b6}} کم لگتا ہے۔",
]
FALSE = [
    "Microsoft did well. It returned {{b1}}.",
    "Apple rose {{a1}} in 2022.",
    "Apple fell {{b1}} in 2024.",
    "Apple costs Rs {{h1}}.",
    "Apple yields ${{c9}}.",
    "مائیکروسافٹ نے {{b1}} منافع دیا۔",
    "ایپل کی قیمت 450.24 ڈالر ہے۔",
]


def test_true_figures_pass_and_false_ones_do_not(shared_replay):
    context = Context("user", None, date(2027, 1, 2))
    facts = [
        fact
        for label, (tool, args) in CALLS.items()
        for fact in tool_named(tool).run(args, context).labelled(label).facts
    ]

    def flagged(text):
        figures = answer(text, facts=facts, passages=(), user=["I have 100 shares"]).figures
        return [(figure.text, figure.label) for figure in figures if not figure.verified]

    assert {text: doubts for text in TRUE if (doubts := flagged(text))} == {}
    assert [text for text in FALSE if not flagged(text)] == []
