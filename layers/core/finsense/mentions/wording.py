"""What the words around a name or a ticker say of it.

Each pattern is matched against the few words on one side, in lower case, joined by spaces. A
period reads as §, and the edge of the question as a full stop.
"""

import re
from typing import NamedTuple

from finsense.mentions.spelling import fold
from finsense.mentions.vocabulary import word_set
from finsense.mentions.words import Word


def ending(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{fold(pattern)})$")


def opening(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{fold(pattern)})(?!\S)")


def anywhere(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{fold(pattern)})(?!\S)")


REACH = 4
"""How many words of each side are read."""

OF = "(?:ka|ki|ke|کا|کی|کے)"
JOINERS = word_set(", & / and or vs versus aur ya اور یا بمقابلہ")
COMPARING = word_set("compare comparing comparison vs versus against muqabla موازنہ مقابلہ بمقابلہ")
# Only a company has these, so they tell Apple from an apple.
COMPANY_WORDS = word_set("""
    eps earnings revenue revenues profit profits margin margins dividend dividends debt valuation
    financials filing filings sec ceo balance cash income beta pe aamdani amdani munafa آمدنی منافع
    ڈیویڈنڈ
""")
MARKET_WORDS = COMPARING | word_set("""
    aaoifi about add analyse analysis analyst analysts analyze balance bankrupt bear bearish beat
    better bought bull bullish business buy buyback buybacks buying cap cash ceo chart cheap cheaper
    check close closed company compliant crash crashed crashing debt dividend dividends doing done
    down drawdown drop dropped dropping dump earnings eps estimates etf everything expense expensive
    fall falling fell filing filings financials forecast fund fundamentals future gain gained going
    graph growth guidance halal happened happening haram hedge high hold holding holdings income
    invest invested investing investment investor investors jump jumped lately latest look looking
    low margin margins moved news numbers opinion outlook outperform outperformed outperforming
    overpriced overvalued own owning p payout pe perform performance performed performing pick plot
    plunge plunged portfolio position price priced prices profit profitable profits pros prospects
    quote rallied rally rate ratio recover recovered report result results return returns revenue
    revenues rise rising risk risky rose rundown sales sell selling share shareholder shareholders
    shares sharia shariah short slump slumped soar soared sold split stake stock stocks surge surged
    tank tanked target think thoughts ticker today traded trading trim underperform underperformed
    undervalued up upside valuation valuations value volatile volatility worth wrong yield
    aamdani amdani baare bare barh barha behtar bhao gir gira haal kaisa kaisi karkardagi keemat
    khayal kitna kitne lagana lagaun lena lun mandi munafa neeche qeemat qimat scene tezi upar
    islami jaiz najaiz جائز ناجائز حرام اسلامی شرعی
    بارے سرمایہ تیزی مندی مستقبل نتائج شیئر شیئرز حصص قیمت بھاؤ ریٹ حلال کارکردگی منافع چارٹ گر گرا
    بڑھ بڑھا کتنا کتنے کیسا کیسی بہتر خریدنا خریدوں ڈیویڈنڈ شریعت شریعہ خبریں آمدنی
""")
# Words with a capital that may follow a name without making it another company's.
NAME_ENDINGS = word_set("""
    inc corp corporation co company ltd limited plc group holdings technologies technology platforms
    motor motors systems bank index etf fund class industrial average composite com
""")

MARKED_BEFORE = ending(r"(?:ticker|symbol)(?: is| :)?")
# Only a security is spoken of so.
_QUOTED_BEFORE = ending(r"(?:price|quote|chart|shares?|stock|history) (?:of|for)|quote")
_QUOTED_AFTER = opening(
    r"(?:'s )?(?:stock|share price|shares|quote)|(?:is )?trading at"
    rf"|{OF} (?:shares?|stock|rate|price|qeemat|keemat|qimat|bhao|chart)"
    rf"|{OF} (?:شیئر|شیئرز|حصص|ریٹ|قیمت|بھاؤ|چارٹ)"
)
OWNING_AFTER = opening(rf"(?:'s|{OF})(?: \w+)? (?:p / e|{'|'.join(sorted(COMPANY_WORDS))})")
RESULTS_AFTER = opening(
    rf"(?:(?:'s|{OF}) )?(?:(?:latest|last|first|second|third|fourth|pichl[aei]|پچھل[ےی]) )?"
    r"(?:(?:q[1-4]|quarter|quarterly|§(?: §)*) (?:results?|earnings|numbers|report)"
    r"|seh? mahi|سہ ماہی)"
)
_ASKED_BEFORE = ending(r"how (?:is|'s|did|has)|hows|where will")
ASKED_AFTER = opening(r"(?:been )?(?:doing|do|done|perform|performed|performing)|be in")
# A security is likely, if the other side is clear as well.
_MARKET_BEFORE = ending(
    r"buy|buying|bought|sell|selling|sold|(?:invest|invested|investing) in|compare|chart|plot"
    r"|(?:returns?|performance|drawdown|volatility) (?:of|for|on)|how (?:is|'s)"
)
MARKET_AFTER = opening(
    r"(?:'s )?(?:prices?|earnings|dividends?|returns?|performance|chart|revenue|market cap|futures"
    r"|vs|versus|(?:over |in |for )?§|halal|haram|shariah?|overvalued|undervalued|a (?:good )?buy"
    r"|(?:is |was |go |goes |went )?(?:up|down)|rose|rises?|fell|falls?|drops?|dropped|gained"
    r"|moved?|pays?|(?:at|worth) [?.]|today|kitn[aei]|(?:ko )?(?:check|dekho)|حلال|کتنا|کتنے"
    rf"|{OF} (?:§|return|muqabla|karkardagi|کارکردگی|موازنہ))"
)
_CLEAR_BEFORE = ending(
    r"[^\w$]|§|is|'s|was|did|has|does|of|for|in|on|about|me|show|why|if|and|or|vs|versus|with"
    r"|kya|aap|aaj|aur|mujhe|کیا|آج|اور|میں"
)
CLEAR_AFTER = opening(
    r"[^\w-]|and|or|vs|versus|in|on|over|since|from|for|to|with|against|at|today|now|right|please"
    rf"|stock|shares|index|etf|aur|ya|ne|ko|mein|اور|یا|نے|میں|{OF}"
)
# Only an investor says these. In them, a name reads as @.
HOLDING = anywhere(
    r"(?:(?:hold|hang)(?:ing)? on ?to|(?:up|down|lost|losing|loss|losses|gained|underwater)"
    r"(?: (?:\d\S*|[$%]|rs|percent|dollars|a|lot|of|money|so|much|big|half|about|over))* on)"
    r"(?: my)? @"
)
TRADING = anywhere(
    r"(?:i|or|to) (?:sell|hold|buy more|average down)(?: now)? (?:[.?]|or)"
    r"|(?:take|book) (?:my |some |the )?profits?(?! as)|it (?:ever )?(?:recover|rebound)"
)
# The question is about it.
TOPIC_BEFORE = ending(r"is|'s|was|will|does|did|has|into|(?:overview|summary|profile|analysis) of")
# The word is being used as a common noun.
NOUN_BEFORE = ending(r"an?|my|your|our|any|no|good|bad|mera|meri|\d[\d,.]*")


def with_periods_marked(words: list[Word], periods: list[range]) -> list[str]:
    in_period = {at for period in periods for at in period}
    return ["§" if at in in_period else word.lower for at, word in enumerate(words)]


class Sides(NamedTuple):
    before: str
    after: str

    @classmethod
    def of(cls, before: list[str], after: list[str], reach: int = REACH) -> Sides:
        return cls(" ".join(before[-reach:]) or ".", " ".join([*after, "."][:reach]))

    @property
    def previous(self) -> str:
        return self.before.rpartition(" ")[2]

    @property
    def following(self) -> str:
        return self.after.partition(" ")[0]

    @property
    def are_certain(self) -> bool:
        """Whether they leave no doubt: "price of X", "X stock", "how is X doing"."""
        before, after = self
        return bool(
            (_QUOTED_BEFORE.search(before) and CLEAR_AFTER.match(after))
            or (_QUOTED_AFTER.match(after) and not NOUN_BEFORE.search(before))
            or (_ASKED_BEFORE.search(before) and ASKED_AFTER.match(after))
        )

    @property
    def are_likely(self) -> bool:
        """Whether one speaks of markets and the other ends the phrase: "is X overvalued"."""
        before, after = self
        if _MARKET_BEFORE.search(before):
            return bool(CLEAR_AFTER.match(after) or MARKET_AFTER.match(after))
        return bool(_CLEAR_BEFORE.search(before) and MARKET_AFTER.match(after))
