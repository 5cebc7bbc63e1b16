"""What a text may mean as a security. For checks, where a miss is worse than a wrong guess."""

from collections.abc import Iterator

from finsense.mentions import wording
from finsense.mentions.candidates import Candidate, Form, candidates_in
from finsense.mentions.extension import Extend, extended
from finsense.mentions.language import language_of
from finsense.mentions.markets import market_meant
from finsense.mentions.message import Message
from finsense.mentions.securities import directory, unmistakable
from finsense.mentions.series import catalogue
from finsense.mentions.spelling import name_key
from finsense.mentions.spotting import name_goes_on
from finsense.mentions.vocabulary import ABBREVIATIONS, ENGLISH, ROMAN_URDU, word_set
from finsense.mentions.wording import ending, opening
from finsense.mentions.words import Word, is_glued, plain_lines, words_of

_ADVICE_BEFORE = ending(
    r"(?:consider|buy|try|add|hold|pick|choose|prefer|recommend|suggest)(?:ing)?"
    r"|(?:look|looking) (?:at|into)|go (?:with|for)|(?:invest|investing) in"
)
_ADVICE_AFTER = opening(
    r"(?:is|looks) (?:like )?an? (?:\w+ )?(?:buy|pick|choice|stock)"
    r"|(?:le )?l(?:ein|en|ain)|le lo|kh?ar(?:ee|i)d\w*|لیں|لے لیں|خرید\w*"
)
# After these, a name that opens its sentence is a verb or a noun: "Shell out", "Loads of".
_AFTER_A_WORD = word_set("a an the your yourself our out off of")
_AFTER_A_COMPANY = word_set(
    "is has was looks seems remains offers trades pays 's ( , and or aur ya"
)
_AFTER_A_HEADING = _AFTER_A_COMPANY | word_set("| : - .")
_WORDS_OF_FINANCE = wording.MARKET_WORDS | ABBREVIATIONS


def guesses_in(text: str, market: str | None, extend: Extend) -> Iterator[str]:
    roman_urdu = language_of(text) == "roman-ur"
    lines = [words_of(line) for line in plain_lines(text)]
    every = [word for words in lines for word in words]
    named = [one.listings for one in candidates_in(every, roman_urdu) if one.is_plain]
    # One mention of New York does not take the rest of an answer out of Karachi.
    market = market if market == "PK" else market_meant(every, named, market)
    for words in lines:
        found = extended([*candidates_in(words, roman_urdu)], words, market, extend)
        message = Message(words, [word.lower for word in words], found, in_english=not roman_urdu)
        for one in _suspects(found, message, market):
            yield from [unmistakable(listing.symbol) for listing in one.listings] or [one.typed]


def _suspects(found: list[Candidate], message: Message, market: str | None) -> list[Candidate]:
    """A doubtful ticker, or part of a name, counts if it is advised or listed with a security."""
    lists: list[list[Candidate]] = []
    for one in found:
        between = message.plain[lists[-1][-1].end : one.start] if lists else []
        if not (between and wording.JOINERS.issuperset(between)):
            lists.append([])
        lists[-1].append(one)
    suspects = []
    for names in lists:
        clear = [one for one in names if _is_a_name(one, message, market)]
        doubtful = [one for one in names if _is_doubtful(one, message.words)]
        is_listed = clear or any(one.is_plain for one in names)
        is_advised = any(_is_advised(one, message) for one in names)
        suspects += clear + doubtful * bool(is_listed or is_advised)
    return suspects


def _is_a_name(one: Candidate, message: Message, market: str | None) -> bool:
    is_local = any(listing.country == "PK" for listing in one.listings)
    match one.form:
        case Form.HOMONYM:
            # "Reliance Weaving" is Pakistani, even with no notice to say which company it is.
            is_another = market == "PK" and not is_local and name_goes_on(one, message)
            # "Net margin" is not Cloudflare, whose ticker is NET.
            is_its_name = is_local or _is_called_so(one)
            return is_its_name and not (is_another or _is_a_word(one, message))
        case Form.PART:  # heading a line or a cell; elsewhere Ahmed Hassan is a man
            sides = message.sides(one)
            return not sides.previous.isalpha() and sides.following in _AFTER_A_HEADING
        case Form.SMALL_WORD:
            is_small = message.plain[one.start] in ENGLISH | ROMAN_URDU
            return is_local and market == "PK" and not is_small
        case Form.UNKNOWN:
            return _is_given_as_a_ticker(one, message)
    return one.form is Form.NAME


def _is_called_so(one: Candidate) -> bool:
    first_words = {listing.name.upper().split()[0] for listing in one.listings}
    return one.typed in first_words or name_key(one.typed) in directory().by_name


def _is_a_word(one: Candidate, message: Message) -> bool:
    """A capital proves nothing at the start: "Target a 5-year horizon", "Target: Rs 500"."""
    word, sides = message.words[one.start], message.sides(one)
    if word.text.islower() or sides.previous.isalpha():
        return word.text.islower()
    if word.lower in _WORDS_OF_FINANCE and len(one.span) == 1:
        return sides.following not in _AFTER_A_COMPANY | wording.NAME_ENDINGS
    return sides.following in _AFTER_A_WORD


def _is_doubtful(one: Candidate, words: list[Word]) -> bool:
    if one.form not in (Form.UNKNOWN, Form.SMALL_WORD):
        return one.form is Form.PART
    return len(one.typed) > 2 and one.typed not in catalogue() and not is_glued(words, one.start)


def _is_advised(one: Candidate, message: Message) -> bool:
    before, after = message.sides(one)
    stands_alone = one.form is not Form.SMALL_WORD or wording.CLEAR_AFTER.match(after)
    return bool((_ADVICE_BEFORE.search(before) and stands_alone) or _ADVICE_AFTER.match(after))


def _is_given_as_a_ticker(one: Candidate, message: Message) -> bool:
    """As in "Synchrony Financial (SYF)", but not the initials in "Pension Scheme (VPS)"."""
    sides = message.sides(one)
    if (sides.previous, sides.following) != ("(", ")") or len(one.typed) > 4:
        return False
    name = message.words[: one.start - 1][-len(one.typed) :]
    is_initials = one.typed.endswith("".join(word.text[0] for word in name[-2:]))
    has_a_name = bool(name) and name[-1].text[0].isupper()
    return has_a_name and not is_initials and _is_doubtful(one, message.words)
