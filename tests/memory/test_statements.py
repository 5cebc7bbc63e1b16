import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.memory.disclosure import may_teach
from finsense.memory.statements import stated_in, statements_in
from finsense.profile import Profile

HALAL = {"shariah_only": True}


def excluding(*names):
    return {"exclusions": list(names)}


@pytest.mark.parametrize(
    ("message", "profile"),
    [
        ("only halal stocks", HALAL),
        ("Halal only please. What should I buy?", HALAL),
        ("I only invest in Shariah compliant companies, what do you suggest?", HALAL),
        ("Show me only halal stocks from now on", HALAL),
        ("sirf halal", HALAL),
        ("mujhe sirf halal stocks chahiye", HALAL),
        ("Main sirf halal shares mein invest karta hoon", HALAL),
        ("مجھے صرف حلال اسٹاکس چاہئیں۔", HALAL),
        ("no tobacco", excluding("tobacco")),
        ("No cigarette makers, alcohol or casinos.", excluding("tobacco", "alcohol", "gambling")),
        ("I don't want oil and gas stocks in my portfolio", excluding("oil and gas")),
        ("I never invest in banks because of riba", excluding("banks")),
        ("I don't want to invest in tobacco or weapons", excluding("tobacco", "weapons")),
        ("never suggest TSLA", excluding("TSLA")),
        ("Please don’t ever recommend tesla to me again!", excluding("Tesla")),
        ("Exclude Lucky Cement and XYZW", excluding("Lucky Cement", "XYZW")),
        ("tambaku nahi chahiye", excluding("tobacco")),
        ("sharab nahi", excluding("alcohol")),
        ("TSLA kabhi suggest mat karna", excluding("TSLA")),
        ("تمباکو کی کمپنیاں نہیں چاہئیں", excluding("tobacco")),
        ("ٹیسلا کبھی تجویز نہ کریں", excluding("Tesla")),
        ("sharab, jua aur tambaku nahi chahiye", excluding("alcohol", "gambling", "tobacco")),
        ("شراب اور جوا نہیں چاہیے", excluding("alcohol", "gambling")),
        ("No leather, tobacco & alcohol", excluding("tobacco", "alcohol")),
        ("No Procter & Gamble", excluding("Procter & Gamble")),
        ("Please exclude Meta and Amazon", excluding("META", "Amazon")),
        ("I will never own airlines", excluding("airlines")),
        ("No tobacco, but Apple", excluding("tobacco")),
        ("I have $10,000 to invest, no tobacco", excluding("tobacco")),
        ("My rules:\n- **only halal** 🙏\n- no crypto", HALAL | excluding("crypto")),
        ("What should I buy, I only want halal stocks", HALAL),
        ("Cement dividends, halal only", HALAL),
        ("My wife likes banks, but I only want halal stocks", HALAL),
        ("I don't want haram stocks", HALAL),
        ("Everything must be halal", HALAL),
        ("ہم صرف حلال میں سرمایہ کاری کرتے ہیں", HALAL),
        ("Can you reply in Urdu?", {"language": "ur"}),
        ("I have a low risk tolerance", {"risk_tolerance": "conservative"}),
        ("I have a 10-year horizon", {"horizon_years": 10}),
        ("answer in Urdu", {"language": "ur"}),
        ("How is Apple doing? Reply in Urdu.", {"language": "ur"}),
        ("urdu mein jawab do", {"language": "ur"}),
        ("اردو میں جواب دیں", {"language": "ur"}),
        ("Always reply in Roman Urdu", {"language": "roman-ur"}),
        ("I'm conservative", {"risk_tolerance": "conservative"}),
        ("main mohtat investor hoon", {"risk_tolerance": "conservative"}),
        ("میں محتاط سرمایہ کار ہوں", {"risk_tolerance": "conservative"}),
        ("My risk tolerance is high", {"risk_tolerance": "aggressive"}),
        ("my horizon is 15 years", {"horizon_years": 15}),
        ("Use the AAOIFI standard", {"shariah_standard": "AAOIFI"}),
        (
            "I only want Shariah-compliant stocks, I'm conservative, answer in Urdu",
            HALAL | {"risk_tolerance": "conservative", "language": "ur"},
        ),
    ],
)
def test_a_plain_statement_is_read(message, profile):
    assert Profile().amended(stated_in(message)) == Profile(**profile)


@pytest.mark.parametrize(
    "message",
    [
        "Should I buy only halal stocks?",
        "only halal stocks?",
        "Should I sell Apple and avoid banks",
        "kya sirf halal stocks behtar hain",
        "کیا صرف حلال اسٹاکس بہتر ہیں؟",
        "Show me halal options this once",
        "Only halal stocks, just this once",
        "is baar urdu mein jawab do",
        "I don't want only halal stocks",
        "Not only halal stocks",
        "I'm not conservative",
        "Only halal stocks rose today",
        "My brother says: no tobacco",
        "If I were richer, no banks",
        'Explain the slogan "no tobacco"',
        "No luck",
        "no idea",
        "NO THANKS",
        "No, Tesla",
        "No, not Tesla. Apple.",
        "Tesla nahi, Apple",
        "No dividends",
        "Is tobacco fine now?",
        "I don't own Tesla. Should I buy it?",
        "I don't want to buy Apple with borrowed money",
        "I'm cautious with Tesla",
        "I speak Urdu",
        "My wife is picky: no tobacco, no banks",
        "My mother's rules:\n- only halal\n- no tobacco",
        "The fund holds 30 stocks, no banks. Is that diversified?",
        "I have no job, no car, no property",
        "I used to be strict, only halal",
        "Analysts warn: avoid Tesla",
        "Explain the slogan 'no tobacco, no alcohol'",
        "Suppose I am rich. No banks. What then?",
        "No Apple, I meant Microsoft",
        "No crypto. Actually, scratch that.",
        "Avoid Tesla, Ford or GM?",
        "NO FEES",
        "no visa",
        "mera bhai sirf halal leta hai, sharab nahi",
        "میرے بھائی کے لیے، صرف حلال",
    ],
)
def test_anything_less_plain_is_not(message):
    assert stated_in(message) == []


@pytest.mark.parametrize(
    ("message", "left"),
    [
        ("Tobacco is fine now", HALAL),
        ("You can suggest tobacco stocks again", HALAL),
        ("I no longer need only halal stocks", excluding("tobacco")),
        ("I don't need halal only any more", excluding("tobacco")),
    ],
)
def test_a_constraint_is_lifted(message, left):
    profile = Profile(shariah_only=True, exclusions=["tobacco"])
    assert profile.amended(stated_in(message)) == Profile(**left)


@pytest.mark.parametrize(
    ("message", "teaches"),
    [
        ("I'm 62 and retiring soon. What should I buy?", True),
        ("Is Apple a good buy, given that I have two children?", True),
        ("My goal is a house by 2030", True),
        ("Forget what I said about the house", True),
        ("meri beti ki shadi 2030 mein hai", True),
        ("میں ایک استاد ہوں", True),
        ("no tobacco", True),
        ("62, retired, two kids. What suits?", True),
        ("Actually it's 2032, not 2030", True),
        ("The wedding is off", True),
        ("Don't use jargon", True),
        ("ہم لاہور میں رہتے ہیں", True),
        ("Should I be worried?", False),
        ("How is my portfolio doing?", False),
        ("I want to know Apple's price", False),
        ("I want halal options this once", False),
        ("What if I put it all in gold?", False),
        ("mera portfolio kaisa hai?", False),
        ("Compare AAPL and MSFT", False),
        ("/remember I have two children", False),
    ],
)
def test_reflection_is_skipped_when_nothing_can_be_learned(message, teaches):
    assert may_teach(message) == teaches


def test_a_statement_is_quoted_as_it_was_spelt():
    assert statements_in("مجھے صرف حلال چاہیے")[0].words == "مجھے صرف حلال چاہیے"


WORDS = [
    "no",
    "only",
    "halal",
    "TSLA",
    "banks",
    "nahi",
    "صرف",
    "and",
    "or",
    ",",
    "?",
    '"',
    "\n",
    "I",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=12))
def test_whatever_is_read_makes_a_valid_profile(words):
    profile = Profile().amended(stated_in(" ".join(words)))
    assert Profile().amended(Profile().changes_to(profile)) == profile
