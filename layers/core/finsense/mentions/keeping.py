"""Tells keeping or leaving a stock from keeping or leaving a phone plan or a job."""

from finsense.mentions.candidates import Candidate
from finsense.mentions.message import Message
from finsense.mentions.vocabulary import word_set
from finsense.mentions.wording import ending, opening

# A customer says these too.
_STAYING = ending(
    r"(?:stick|sticking|stay|staying) with|keep|keeping|ditch|ditching|drop|give up on"
    r"|(?:get|getting) rid of|(?:walk away|move on) from"
)
_EXITING = ending(
    r"(?:get|getting|pull|pulling|cash|cashing|bail|bailing) out of|(?:bail|bailing) on"
    r"|exit|exiting|offload|unload|(?:stay|staying|remain)(?: invested)? in|let go of"
)
_ENDS = opening(
    r"[?.,!]|or (?:not|sell|hold|buy|wait|stay|exit|keep|take|add|get out|move on)|now|yet|here"
    r"|before|after|while|until|despite|through|at (?:this|these|a loss)|for now"
    r"|(?:for (?:the )?)?long(?:er)?"
)
_IN_URDU = opening(
    r"(?:ko |کو )?(?:rakh(?:un|oon|on|ein|na|e)|bech\w*|hold|رکھوں|رکھیں|رکھنا|رکھے|بیچ\w*|ہولڈ)"
    r"|(?:se|سے) (?:ab |اب )?(?:nik[a]?l\w*|exit|نکل\w*)"
    r"|(?:mein|me|میں) (?:rah(?:un|oon|na)|رہوں|رہنا)"
)
_DAILY_LIFE = word_set("""
    subscription subscribe cancel renew plan plans contract membership service streaming shows watch
    switch switching phone laptop car truck app account card bill delivery order coffee shoes kids
    job offer salary career boss manager work working employer startup internship quit resign model
    naukri nokri tankhwah gari gaari نوکری ملازمت تنخواہ گاڑی اکاؤنٹ
""")
# More people pay these each month than own them.
_SERVICES = word_set("NFLX SPOT VZ T TMUS CMCSA CHTR VOD UBER LYFT ADBE COST PTC.KA")
# "Honda bech dun?" is about a car.
_CARS = word_set("honda toyota suzuki ہونڈا ٹویوٹا سوزوکی")
_WEIGHING = word_set("? should time worth whether thinking")
_INVESTED = word_set("stock stocks shares dividend portfolio position holdings ira")


def is_kept_or_left(company: Candidate, message: Message) -> bool:
    """As in "Should I stick with Disney?" and "Lucky Cement rakhun ya bech dun?"."""
    if company.kind != "stock" or message.said & (_DAILY_LIFE | _CARS):
        return False
    before, after = message.sides_of_its_list(company)
    listing = company.listings[0]
    is_a_service = listing.symbol in _SERVICES or listing.is_financial
    if not message.in_english:
        return bool(_IN_URDU.match(after)) and (not is_a_service or _is_for_sale(message))
    is_weighed = _EXITING.search(before) or (_STAYING.search(before) and not is_a_service)
    return bool(is_weighed and _ENDS.match(after) and message.said & _WEIGHING)


def is_a_supplier(company: Candidate, message: Message) -> bool:
    """As in "stick with Verizon or switch to a cheaper plan?"."""
    is_stayed_with = _STAYING.search(message.sides_of_its_list(company).before)
    is_invested = message.weighs_a_trade or message.said & _INVESTED
    return bool(is_stayed_with and message.said & _DAILY_LIFE - {"switch"} and not is_invested)


def _is_for_sale(message: Message) -> bool:
    return any(word.startswith(("bech", "بیچ")) for word in message.said)
