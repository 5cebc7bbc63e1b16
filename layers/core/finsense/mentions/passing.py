"""Tells a company that is asked about from one that is a shop, an employer or a source.

Daily life has too many words to list, so these rules list mostly those of investing, and take a
name whose neighbours are not among them to be in passing.
"""

from itertools import filterfalse

from finsense.mentions import wording
from finsense.mentions.candidates import Candidate
from finsense.mentions.message import Message
from finsense.mentions.vocabulary import ENGLISH, ROMAN_URDU, SHARED, word_set
from finsense.mentions.wording import COMPANY_WORDS, MARKET_WORDS, OF, Sides, ending, opening

# With these, a bank is where the user's money is kept or borrowed.
BANKING = word_set("""
    account accounts savings deposit deposits loan mortgage financing card points emergency transfer
    move switch branch khata qarz اکاؤنٹ کھاتہ قرض برانچ
""")

_SERVICE_BEFORE = ending(r"(?:work\w*|job|account) in|(?:mer[aei]|میر[اےی]) (?!paas|pas|پاس)\w+")
_SERVICE_AFTER = opening(
    r"(?:account|app|card|branch|subscription|membership|bill|order|delivery|job|phone|car)s?"
    r"(?! (?:sales|business|revenue|growth))|prices? (?:hike|increase|rise)s?"
)
_SOURCE_AFTER = opening(
    r"says?|said|expects?|thinks?|recommends?|analysts?(?! (?:ratings?|targets?|price))"
    r"|rules|standards?|criteria|screening|methodology|(?:credit )?ratings?"
)

# What must stand before each preposition: "news on Uber", but not "a ride on Uber".
# A period reads as §, another name as @, and the K and Q are those of 10-K and 10-Q.
_LEADS: dict[str, frozenset[str]] = {
    "on": word_set("""
        news latest thoughts opinion view views take update rundown report analysis research data
        info details numbers everything quote chart target bullish bearish long short calls puts bet
        up down in return profit profits loss losses gain gains yield dividend dividends ratio
    """),
    "for": word_set("""
        § quote quotes price prices chart charts history target targets outlook forecast news next
        return returns earnings results numbers financials statements estimates consensus dividend
        dividends yield rate ratio e pe eps revenue margins valuation cap performance drawdown
        volatility filings k q data case good bad date mean
    """),
    "with": word_set("@ § compare compared comparing on up wrong happening happened deal stick do"),
    "to": word_set("compare compared comparing relative happened happening exposure add"),
    "from": word_set("expect expected dividend dividends return returns earnings results news k q"),
    "at": word_set("look looking happened happening wrong ceo earnings revenue margins"),
    "by": word_set("paid reported filed"),
    "through": word_set("me"),
    "via": frozenset(),
}
_GOINGS_ON = ending(r"what(?:s| 's| is| was| has been)? going on at")
_HELD_BEFORE = ending(r"(?:on|to|onto)(?: my)?")
_DETERMINER = ending(r"the|my|our|your|his|her")
_FIGURES = COMPANY_WORDS | word_set("""
    cap flow return returns results growth sales yield ratio ratings target targets chart history
    performance p halal shariah
""")
_BELONGINGS = word_set("""
    § rival rivals competitors moat potential market 10 ipo assets equity capex liabilities zakat
    khabar khabrein graph حال گراف خبر رزلٹ ٹارگٹ
""")
_OWNED = MARKET_WORDS | _FIGURES | _BELONGINGS
_NEUTRAL = word_set("""
    hows whats heard maybe actually currently either whether because while explain summarise review
    summarize research consider considering recommend prefer avoid keep beaten beats owns owning
    pay pays paid look looks seems keeps stays became gets went goes rn
""")
_FITTING = _OWNED | _NEUTRAL | ENGLISH | wording.JOINERS | wording.NAME_ENDINGS
_BEFORE_A_VERB = word_set("has have did does will would could")

_OWNER_AFTER = opening(OF)
# "PSO mein" is "in PSO". "Mein se" is "out of", and is no place.
_PLACE_AFTER = opening(r"(?:mein|me|main|mai|میں)(?! se| سے)|se|pe|par|سے|پر")
_INVESTING_IN_URDU = word_set("""
    § invest investment paisa paise return munafa dividend nuqsan tezi mandi khayal behtar acha
    kon kaun konsa kaunsa kitna entry کون سرمایہ پیسہ پیسے منافع ڈیویڈنڈ نقصان تیزی مندی خیال بہتر
""")
_AMOUNT = opening(r"[\d,.]+|rs|hazaa?r|lakh|rupay|ہزار|لاکھ|روپے")
_URDU = ROMAN_URDU | SHARED


def is_a_source(sides: Sides) -> bool:
    """As in "Goldman Sachs says" and "the Dow Jones standard"."""
    return bool(_SOURCE_AFTER.match(sides.after))


def is_in_passing(company: Candidate, message: Message) -> bool:
    sides = message.sides_of_its_list(company)
    if sides.are_certain or wording.OWNING_AFTER.match(sides.after):
        return False
    if wording.RESULTS_AFTER.match(sides.after):
        return False
    if _SERVICE_BEFORE.search(sides.before) or _SERVICE_AFTER.match(sides.after):
        return True
    if is_a_source(sides):
        return True
    if not message.in_english:
        return not _fits_in_urdu(sides)
    # "Stay with Disney or sell?", but not "Stay with Verizon or switch?"
    is_traded = message.weighs_a_trade and sides.previous in ("on", "with", "to")
    if is_traded or (message.is_about_a_holding(company) and _HELD_BEFORE.search(sides.before)):
        return not _fits_after(sides)
    return not _fits_in_english(sides, message.is_personal)


def _fits_in_english(sides: Sides, is_personal: bool) -> bool:
    if sides.previous in ("a", "an"):  # "a Tesla", but "a Tesla investor"
        return sides.following in MARKET_WORDS - ENGLISH - wording.JOINERS
    *_, lead, previous = [".", ".", *_DETERMINER.sub("", sides.before).split()]
    if _GOINGS_ON.search(sides.before):
        return _fits_after(sides)
    if previous in _LEADS:
        compares = lead == "@" and not wording.COMPARING.isdisjoint(sides.before.split())
        return (compares or lead == "." or lead in _LEADS[previous]) and _fits_after(sides)
    if is_personal:  # "I quit Boeing", but "I guess Boeing is cheap"
        is_subject = sides.following in ("is", "has", "will", "'s", *MARKET_WORDS)
        return (_is_fitting(previous) or is_subject) and _fits_after(sides)
    return not _DETERMINER.search(sides.before) or _fits_after(sides)


def _fits_after(sides: Sides) -> bool:
    """Whether it is more than the brand of something: "my Ford truck"."""
    rest = _rest_of_clause(sides)
    following = rest[0] if sides.following == "'s" and rest else sides.following
    is_verb = sides.previous in _BEFORE_A_VERB or following.endswith(("ed", "ing"))
    return is_verb or _is_fitting(following) or not _FIGURES.isdisjoint(rest[:2])


def _fits_in_urdu(sides: Sides) -> bool:
    """What governs a name follows it, and spelling is too free for a list of all that may."""
    rest = _rest_of_clause(sides)
    if _OWNER_AFTER.match(sides.after):
        return not _OWNED.isdisjoint(rest[:2])
    if _PLACE_AFTER.match(sides.after):
        return not _INVESTING_IN_URDU.isdisjoint([*filterfalse(_AMOUNT.fullmatch, rest)][:3])
    is_known = _is_fitting(sides.following) or sides.following in _URDU
    return is_known or not _OWNED.isdisjoint(rest)


def _rest_of_clause(sides: Sides) -> list[str]:
    """After the word that follows the name."""
    return sides.after.partition(" ,")[0].split()[1:]


def _is_fitting(word: str) -> bool:
    return word in _FITTING or not word.isalpha()
