"""Whether a message may say something about its writer. If not, reflection calls no model."""

from finsense.memory.clauses import ONLY_THIS_ONCE, any_word, clauses_of, sentences_of
from finsense.memory.statements import stated_in

# "I" that does not follow a question's verb, as in "should I", or only introduce a request.
_SPEAKS_OF_SELF = any_word(
    r"""
    (?<!should )(?<!could )(?<!would )(?<!shall )(?<!can )(?<!may )(?<!will )(?<!must )(?<!do )
    (?<!did )(?<!am )(?<!have )(?<!are )(?<!if )(?:i|im|we)
    (?!(?:'d like| would like| want| need) to (?:know|see)| wonder| mean| asked| just asked)
    |^as an? |(?:my|our) (?:wife|husband|son|daughter|kids?|children|parents|mother|father|family
    |job|salary|income|budget|pension|retirement|age|wedding|mortgage)
    |hoon|hun|hu|ہوں|mer[aei] (?:bet[aei]|biwi|bach\w+|umar|age|salary|tankh\w+)
    |میر[اےی] (?:بیٹ\w|بیوی|بچ\w+|عمر|تنخواہ)
    """
)
# The rest count only outside a question.
_TELLS = r"""
    ^(?:my|our)|remember|forget|always|never|prefer|from now on|no longer|any ?more|call me|stop
    |mer[aei]|hamar[aei]|main|hum|mujh\w+ .*(?:pasand|chahi\w+|nahi\w?|hai)|maine
    |yaad|bhool|hamesha|aindah?|kabhi
    |میر[اےی]|ہمار[اےی]|^میں|ہم|مجھے .*(?:پسند|چاہیے|نہیں|ہے)|یاد|بھول|ہمیشہ|آئندہ|کبھی
    """
_TELLS_WITHOUT_I = r"""
    ^(?:retir(?:ed|ing)|married|divorced|widowed|saving (?:up )?for)
    |^(?:mum|mom|dad|father|mother) of|\d\d ?(?:years? old|yo)
    """
_CORRECTS = r"""
    ^(?:actually|correction|that'?s (?:wrong|not right))|(?:is|are) off$|cancell?ed|postponed
    |fell through|cancel ho|mansookh|منسوخ|zaroori nahi\w?|ضروری نہیں
    """
_SETS_A_RULE = r"""
    ^(?:don'?t|do not|avoid|exclude|keep (?:your )?(?:answers|replies))
    |^no .*(?:stocks|shares|companies|banks)$
    """
_MAY_LAST = any_word("|".join([_TELLS, _TELLS_WITHOUT_I, _CORRECTS, _SETS_A_RULE]))


def may_teach(message: str) -> bool:
    if message.startswith("/"):
        return False
    lasting = [one for one in sentences_of(message) if not ONLY_THIS_ONCE.search(one)]
    clauses = (clause for sentence in lasting for clause in clauses_of(sentence))
    return any(
        _SPEAKS_OF_SELF.search(text) or (not is_question and _MAY_LAST.search(text))
        for text, is_question, _ in clauses
    ) or bool(stated_in(message))
