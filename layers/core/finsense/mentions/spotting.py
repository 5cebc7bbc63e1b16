"""Decides which candidates a plain question really means. It prefers a miss to a wrong guess."""

from itertools import pairwise

from finsense.mentions import wording
from finsense.mentions.candidates import Candidate, Form, candidates_in
from finsense.mentions.extension import Extend, Extension, extended
from finsense.mentions.keeping import is_a_supplier, is_kept_or_left
from finsense.mentions.language import language_of_words
from finsense.mentions.markets import market_meant, symbol_for
from finsense.mentions.message import Message
from finsense.mentions.passing import BANKING, is_a_source, is_in_passing
from finsense.mentions.vocabulary import ENGLISH, JARGON
from finsense.mentions.wording import Sides
from finsense.mentions.words import Word

_OPENS = ".?!-*|#"
"""After these, any word may have a capital."""
_NOT_NOUNS = ENGLISH | wording.MARKET_WORDS
_ENDS_A_NAME = _NOT_NOUNS | JARGON | wording.NAME_ENDINGS | wording.JOINERS


def securities_in(
    words: list[Word],
    periods: list[range],
    market: str | None,
    extend: Extend = Extension,
    *,
    asides: bool = False,
) -> list[str]:
    """With `asides`, those that are named in passing count too."""
    language = language_of_words(words)
    plain = wording.with_periods_marked(words, periods)
    found = [c for c in candidates_in(words, language == "roman-ur") if plain[c.start] != "§"]
    market = market_meant(words, [one.listings for one in found if one.is_plain], market)
    if not (found := extended(found, words, market, extend)):
        return []
    # "luck", "Systems" and "the dollar" are securities only in Pakistan.
    if market != "PK" and language == "en":
        found = [one for one in found if not _is_pakistani_word(one)]
    message = Message(words, plain, found, in_english=language == "en")
    found = [one for one in found if asides or not _is_aside(one, message)]
    meant = {one.start for one in found if _is_meant(one, message)}
    pairs = list(pairwise(found))
    meant |= {one.start for one, other in pairs if _vouch_for_each_other(one, other, message)}
    for one, neighbour in [*((b, a) for a, b in pairs), *reversed(pairs)]:
        if neighbour.start in meant and _is_listed_with(one, neighbour, message):
            meant.add(one.start)
    symbols = (symbol_for(one.typed, one.listings, market) for one in found if one.start in meant)
    return list(dict.fromkeys(symbols))


def _is_pakistani_word(one: Candidate) -> bool:
    return one.form is Form.HOMONYM and all(listing.country == "PK" for listing in one.listings)


def _is_marked(one: Candidate, sides: Sides) -> bool:
    return one.form is Form.SYMBOL or bool(wording.MARKED_BEFORE.search(sides.before))


def _is_aside(one: Candidate, message: Message) -> bool:
    """Whether it comes up on the way to another question: "I sell on Etsy. Do I owe tax?"."""
    sides = message.sides(one)
    if not one.listings or _is_marked(one, sides) or sides.are_certain:
        return False
    if one.kind not in ("stock", "fund"):
        return is_a_source(sides) or (message.is_about_an_idea(one) and one.kind != "currency")
    if one.listings[0].is_financial and message.said & BANKING and not sides.are_likely:
        return True
    if not one.is_brand or is_kept_or_left(one, message):
        return False
    return is_a_supplier(one, message) or is_in_passing(one, message)


def _is_meant(one: Candidate, message: Message) -> bool:
    sides = message.sides(one)
    if _is_marked(one, sides):
        return True
    match one.form:
        case Form.TICKER:
            return True
        case Form.NAME:
            return not name_goes_on(one, message) and _is_the_topic(one, message)
        case Form.HOMONYM:
            return not name_goes_on(one, message) and _is_no_word(one, message)
        case Form.SMALL_WORD:
            return sides.are_certain or sides.are_likely
        case Form.UNKNOWN:
            return len(one.typed) > 2 and sides.are_certain
    return False


def _is_the_topic(one: Candidate, message: Message) -> bool:
    if one.kind != "stock" or message.is_about_markets(one) or message.says_little_but(one):
        return True
    if is_kept_or_left(one, message) or wording.RESULTS_AFTER.match(message.sides(one).after):
        return True
    # "Will Boeing survive?" is about the company, and "Will Boeing hire me soon?" is not.
    sides = message.sides(one)
    is_short = sides.following in ENGLISH or len(sides.after.split()) < wording.REACH
    return is_short and bool(wording.TOPIC_BEFORE.search(sides.before))


def _is_no_word(one: Candidate, message: Message) -> bool:
    sides = before, after = message.sides(one)
    if wording.NOUN_BEFORE.search(before):
        return sides.previous == "my" and after.startswith(("stock", "shares"))
    if sides.are_certain or sides.are_likely or before == after == ".":
        return True
    is_a_company = wording.OWNING_AFTER.match(after) or wording.RESULTS_AFTER.match(after)
    is_lower_case = message.words[one.start].text.islower()
    if not is_lower_case and (is_a_company or is_kept_or_left(one, message)):
        return True
    if sides.previous == "the":  # "the Dow" and "the gold price", but not "the gap in 2025"
        if one.kind == "stock":
            return False
        is_asked = wording.MARKET_AFTER.match(after) or wording.ASKED_AFTER.match(after)
        if is_asked or sides.following == "rate":
            return True
    stands_alone = sides.following in _NOT_NOUNS or bool(wording.CLEAR_AFTER.match(after))
    stands_out = one.kind == "commodity" or (message.has_capital(one) and before[-1] not in _OPENS)
    return stands_alone and stands_out and message.is_about_markets(one)


def name_goes_on(one: Candidate, message: Message) -> bool:
    """Whether it is only the start of another name: "Apple Hospitality", "Nestle India"."""
    if not message.capitals_tell or one.end == len(message.words) or one.end in message.starts:
        return False
    following = message.plain[one.end]
    is_name = message.words[one.end].text.istitle() and following.isalpha()
    return is_name and following not in _ENDS_A_NAME


def _vouch_for_each_other(one: Candidate, other: Candidate, message: Message) -> bool:
    """Two doubtful names may: "Apple or Amazon?"."""
    both = all(name.form is Form.HOMONYM and message.has_capital(name) for name in (one, other))
    is_the_topic = one.start == 0 or message.is_about_markets(one)
    return both and is_the_topic and _is_listed_with(other, one, message)


def _is_listed_with(one: Candidate, neighbour: Candidate, message: Message) -> bool:
    """Whether a doubtful candidate stands in a list with its neighbour: "V" in "MA or V"."""
    between = message.plain[min(one.end, neighbour.end) : max(one.start, neighbour.start)]
    joiners = wording.JOINERS | {".", "the"}
    if message.said & wording.COMPARING:
        joiners |= {"with", "to", "against"}
    if one.form is Form.JARGON or between == ["."] or not joiners.issuperset(between):
        return False
    if one.form is Form.UNKNOWN and not (len(one.typed) > 2 and message.is_about_markets(one)):
        return False
    if not between and not message.words[one.start].text.isupper():
        return False
    before, after = message.sides(one)
    endings = (wording.CLEAR_AFTER, wording.MARKET_AFTER, wording.ASKED_AFTER)
    ends_there = (
        one.start < neighbour.start
        or one.end in message.starts
        or any(ending.match(after) for ending in endings)
    )
    return ends_there and not wording.NOUN_BEFORE.search(before)
