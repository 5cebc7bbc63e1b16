"""What the words around a name or a ticker say of it.

Each pattern is matched against the few words on one side, in lower case, joined by spaces. A
period reads as §, and the edge of the question as a full stop.
"""

import re

from finsense.mentions.spelling import fold
from finsense.mentions.vocabulary import word_set


def _before(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{fold(pattern)})$")


def _after(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{fold(pattern)})(?!\S)")


_OF = "(?:ka|ki|ke|کا|کی|کے)"
JOINERS = word_set(", & / and or vs versus aur ya اور یا بمقابلہ")
COMPARING = word_set("compare comparing comparison vs versus against muqabla موازنہ مقابلہ بمقابلہ")
# Only a company has these, so they tell Apple from an apple.
COMPANY_WORDS = word_set("""
    eps earnings revenue revenues profit profits margin margins dividend dividends debt valuation
    financials filing filings sec ceo balance cash income beta pe aamdani amdani munafa آمدنی منافع
    ڈیویڈنڈ
""")
MARKET_WORDS = COMPARING | word_set("""
    stock stocks share shares price prices priced quote chart plot graph return returns perform
    performed performing performance trading traded doing done dividend dividends earnings revenue
    profit margin margins debt eps valuation overvalued undervalued cap buy sell hold invest
    investment halal haram shariah sharia compliant volatile volatility drawdown rally rallied rise
    rose fall fell falling drop dropped dropping crash up down gain gained worth news forecast
    financials filings about think thoughts opinion analyse analyze cheap cheaper expensive better
    portfolio hedge own holding holdings position check latest results report add look looking close
    closed high low risk risky beat moved value growth sales cash ratio pe analyst analysts target
    split yield fund etf ticker bought sold buying selling investing today happened happening going
    jump jumped soar soared surge surged plunge plunged slump slumped recover recovered
    lately outlook expense balance income filing bullish bearish ceo business company qeemat keemat
    qimat bhao rate barha barh gira gir upar neeche haal kaisa kaisi kitna kitne lena lun munafa
    karkardagi behtar شیئر شیئرز حصص قیمت بھاؤ ریٹ حلال کارکردگی منافع چارٹ گر گرا بڑھ بڑھا کتنا
    کتنے کیسا کیسی بہتر خریدنا خریدوں ڈیویڈنڈ شریعت شریعہ خبریں آمدنی aamdani amdani
""")
# With these a bank or a broker is where the user's money is kept.
BANKING = word_set("""
    account accounts savings deposit loan card points emergency transfer move switch branch khata
    qarz اکاؤنٹ کھاتہ قرض
""")
# Words with a capital that may follow a name without making it another company's.
NAME_ENDINGS = word_set("""
    inc corp corporation co company ltd limited plc group holdings technologies technology platforms
    motor motors systems bank index etf fund class industrial average composite com
""")

MARKED_BEFORE = _before(r"(?:ticker|symbol)(?: is| :)?")
# Only a security is spoken of so.
QUOTED_BEFORE = _before(r"(?:price|quote|chart|shares?|stock|history) (?:of|for)|quote")
QUOTED_AFTER = _after(
    r"(?:'s )?(?:stock|share price|shares|quote)|(?:is )?trading at"
    rf"|{_OF} (?:shares?|stock|rate|price|qeemat|keemat|qimat|bhao|chart)"
    rf"|{_OF} (?:شیئر|شیئرز|حصص|ریٹ|قیمت|بھاؤ|چارٹ)"
)
OWNING_AFTER = _after(rf"(?:'s|{_OF})(?: \w+)? (?:{'|'.join(sorted(COMPANY_WORDS))})")
ASKED_BEFORE = _before(r"how (?:is|'s|did|has)|hows|where will")
ASKED_AFTER = _after(r"(?:been )?(?:doing|do|done|perform|performed|performing)|be in")
# A security is likely, if the other side is clear as well.
MARKET_BEFORE = _before(
    r"buy|buying|bought|sell|selling|sold|(?:invest|invested|investing) in|compare|chart|plot"
    r"|(?:returns?|performance|drawdown|volatility) (?:of|for|on)|how (?:is|'s)"
)
MARKET_AFTER = _after(
    r"(?:'s )?(?:prices?|earnings|dividends?|returns?|performance|chart|revenue|market cap|futures"
    r"|vs|versus|(?:over |in |for )?§|halal|haram|shariah?|overvalued|undervalued|a (?:good )?buy"
    r"|(?:is |was |go |goes |went )?(?:up|down)|rose|rises?|fell|falls?|drops?|dropped|gained"
    r"|moved?|pays?|(?:at|worth) [?.]|today|kitn[aei]|(?:ko )?(?:check|dekho)|حلال|کتنا|کتنے"
    rf"|{_OF} (?:§|return|muqabla|karkardagi|کارکردگی|موازنہ))"
)
CLEAR_BEFORE = _before(
    r"[^\w$]|§|is|'s|was|did|has|does|of|for|in|on|about|me|show|why|if|and|or|vs|versus|with"
    r"|kya|aap|aaj|aur|mujhe|کیا|آج|اور|میں"
)
CLEAR_AFTER = _after(
    r"[^\w-]|and|or|vs|versus|in|on|over|since|from|for|to|with|against|at|today|now|right|please"
    rf"|stock|shares|index|etf|aur|ya|ne|ko|mein|اور|یا|نے|میں|{_OF}"
)
# The question is about it.
TOPIC_BEFORE = _before(r"is|'s|was|will|does|did|has|into|(?:overview|summary|profile|analysis) of")
# The word is being used as a common noun.
NOUN_BEFORE = _before(r"an?|my|your|our|any|no|good|bad|mera|meri|\d[\d,.]*")
# The company is an employer, a shop, a bank or a source, and not an investment.
SERVICE_BEFORE = _before(
    r"(?:work|works|worked|working|job) (?:at|for)|account (?:at|with|in)|according to"
    r"|using|via|through|(?:laid off|fired|offer|ordered|order) (?:from|by|at|on)"
    r"|(?:shop|shopping|spend|spending|spent|eat|eating) (?:at|on)|gaa?ri|گاڑی"
)
SERVICE_AFTER = _after(
    rf"(?:{_OF} |mein |میں )?(?:savings |current |brokerage )?"
    r"(?:account|app|card|branch|subscription|statement ?[?.]|اکاؤنٹ)"
    r"|(?:coffee|gift|voucher|membership|bill|order|delivery|salary|job|phone|laptop|car|bike)s?"
    r"(?! (?:sales|business|revenue|growth))"
    r"|says?|said|expects?|thinks?|recommends?|analysts?"
    r"|rules|standards?|criteria|screening|methodology|(?:credit )?ratings?"
)
