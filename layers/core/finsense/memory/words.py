"""The words by which a memory is matched."""

from datetime import date

from finsense.documents.terms import terms
from finsense.mentions.extension import Extend, Extension
from finsense.mentions.guessing import guesses_in
from finsense.mentions.reading import read_question
from finsense.mentions.spelling import fold

_EMPTY = frozenset(
    terms(
        fold("""
        a about after all also am an and any are as at be been before being but by can could d did
        do does doing don for from get give go going got had has have he her here him his how i if
        in into is it its just let ll m me more most much my no not now of on only or other our out
        please re s say she should show so some t tell than that the their them then there these
        they think this those to told too up us user ve very want was we were what when where which
        who why will with would you your
        aap ab apna apne apni aur batao bhi chahiye hai hain ho hon hoon hun ka kaise kar karo karun
        ke ki kia kitna ko koi kya liye main mein mera mere meri mujhe nahi ne par se tha thi to ya
        ye yeh woh
        آپ اب اپنا اپنی اپنے اور بھی پر تھا تھی چاہیے سے کا کر کو کی کے کیا لیے مجھے میرا میری میرے
        میں نہیں نے وہ ہو ہوں ہے ہیں یا یہ
        """)
    )
)


def content_words(text: str) -> list[str]:
    return [word for word in terms(fold(text)) if word not in _EMPTY]


def symbols_in(text: str, today: date, market: str | None) -> str:
    """A word for each security named, so that LUCK, Lucky Cement and لکی سیمنٹ all match."""
    named = securities_mentioned(text, today, market)
    return " ".join("".join(filter(str.isalnum, symbol)) for symbol in named)


def securities_mentioned(
    text: str, today: date, market: str | None, extend: Extend = Extension
) -> list[str]:
    """Unlike the first look, it would rather guess than miss."""
    sentences = " . ".join(text.splitlines())
    plain = read_question(sentences, today=today, market=market, extend=extend).symbols
    return list(dict.fromkeys([*plain, *guesses_in(text, market, extend)]))
