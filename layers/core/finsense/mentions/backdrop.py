"""Tells what a sentence asks for from what it only has in the background."""

from finsense.mentions.vocabulary import THE_USER, word_set
from finsense.mentions.wording import anywhere

_IDEA = anywhere(
    r"explain|define|definition|meaning|means?|difference between|what (?:causes|happens)"
    r"|(?:simple|plain) (?:words|terms|english)|(?:how|why) (?:do|does|can|should|to)"
    r"|how (?:is|are) .{1,30} (?:calculated|measured|set|taxed)"
    r"|kya hot[aie]y?|kis[ae]y? kehte|matlab|samjha\w*|kya farq"
    r"|کیا ہوت[ایے]|کسے کہتے|مطلب|سمجھا\w*|کیا فرق"
)
_OWN_AFFAIRS = anywhere(r"hedge\w*|protect\w*|beat\w*|outpace\w*|keep up|loan|card|savings")
_STATE = anywhere(
    r"§|now|today|currently|current|latest|lately|recent|looks?|says?|compare|keeps? \w+ing"
    r"|aaj|abhi|آج|ابھی"
)
_ASKING = word_set("""
    it them they chart return returns performance see show know want need curious interested
    question wondering asking looking mean bought purchased kharida khareeda خریدا خریدے
""")


def is_about_an_idea(sentence: list[str]) -> bool:
    """Whether it asks how something works, and not how it stands: "How does bitcoin work?"."""
    text = " ".join(sentence)
    return bool(_IDEA.search(text)) and not _STATE.search(text)


def needs_no_series(sentence: list[str]) -> bool:
    """Whether the economy is beside the point: "Is gold a hedge against inflation?"."""
    text = " ".join(sentence)
    return bool(_IDEA.search(text) or _OWN_AFFAIRS.search(text)) and not _STATE.search(text)


def tells_a_story(clause: list[str]) -> bool:
    """Whether a period in it is one of the user's life: "I changed jobs last month"."""
    return not THE_USER.isdisjoint(clause[:2]) and _ASKING.isdisjoint(clause)
