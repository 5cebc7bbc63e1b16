"""Whether a message may say something about its writer. If not, reflection calls no model."""

from finsense.memory.clauses import ONLY_THIS_ONCE, any_word, clauses_of, sentences_of
from finsense.memory.statements import statements_in

# "I" that does not follow a question's verb, as in "should I", or only introduce a request.
_SPEAKS_OF_SELF = any_word(
    r"""
    (?<!should )(?<!could )(?<!would )(?<!shall )(?<!can )(?<!may )(?<!will )(?<!must )(?<!do )
    (?<!did )(?<!am )(?<!have )(?<!are )(?<!if )(?:i|im|we)
    (?!(?:'d like| would like| want| need) to (?:know|see)| wonder| mean| asked| just asked)
    |^as an? |(?:my|our) (?:wife|husband|son|daughter|kids?|children|parents|mother|father|family
    |job|salary|pension|retirement|age|wedding|mortgage)
    |hoon|hun|ہوں|mer[aei] (?:bet[aei]|biwi|bach\w+|umar|tankh\w+)
    |میر[اےی] (?:بیٹ\w|بیوی|بچ\w+|عمر|تنخواہ)
    """
)
# These count only outside a question.
_TELLS = any_word(
    r"""
    ^(?:my|our)|remember|forget|always|never|prefer|from now on|no longer|any ?more|call me|stop
    |mer[aei]|hamar[aei]|main|mujh\w+ .*(?:pasand|chahi\w+|nahi\w?|hai)|maine|yaad|bhool|hamesha
    |aindah?|kabhi|میر[اےی]|ہمار[اےی]|^میں|مجھے .*(?:پسند|چاہیے|نہیں|ہے)|یاد|بھول|ہمیشہ|آئندہ|کبھی
    """
)


def may_teach(message: str) -> bool:
    if message.startswith("/"):
        return False
    lasting = [one for one in sentences_of(message) if not ONLY_THIS_ONCE.search(one)]
    return any(
        _SPEAKS_OF_SELF.search(text) or (_TELLS.search(text) and not is_question)
        for sentence in lasting
        for text, is_question in clauses_of(sentence)
    ) or any(statement.constraints for statement in statements_in(message))
