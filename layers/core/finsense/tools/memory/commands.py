"""/remember and /forget. The model is offered neither, so no page or file can steer them."""

from finsense.errors import NotFoundError, UserFacingError
from finsense.memory import feed, forgetting, quotes
from finsense.memory.naming import as_held, constraints_called, notes_called
from finsense.memory.note import LONGEST_NOTE, Note
from finsense.memory.notes import read_notes, write_notes
from finsense.memory.phrasings import is_a_refusal
from finsense.memory.profiles import amend_profile, read_profile
from finsense.memory.statements import statements_in
from finsense.memory.words import symbols_in
from finsense.mentions.question import Question
from finsense.mentions.spelling import fold
from finsense.tools.memory.access import require_memory
from finsense.tools.result import Result
from finsense.tools.tool import Args, Command, Context, tool

_IN_PROFILE = {
    "en": "Saved to your profile. It holds in every chat.",
    "ur": "آپ کی پروفائل میں محفوظ ہو گیا۔ یہ ہر چیٹ میں لاگو ہوگا۔",
    "roman-ur": "Aap ki profile mein mehfooz ho gaya. Yeh har chat mein lagu hoga.",
}
_NOTED = {
    "en": "Noted. I will recall it when it matters.",
    "ur": "نوٹ کر لیا۔ ضرورت پڑنے پر یاد رکھوں گا۔",
    "roman-ur": "Note kar liya. Zaroorat parne par yaad rakhunga.",
}
_NOT_ENFORCED = {
    "en": "A note is not enforced. To rule out a company or an industry, add it to your "
    "exclusions on the Memory page.",
    "ur": "نوٹ کی پابندی خود بخود نہیں ہوتی۔ کسی کمپنی یا صنعت کو خارج کرنا ہو تو اسے یادداشت کے "
    "صفحے پر خارج کردہ فہرست میں ڈالیں۔",
    "roman-ur": "Note ki pabandi khud ba khud nahi hoti. Kisi company ya sanat ko kharij karna ho "
    "to use Memory page par kharij list mein dalein.",
}
_FORGOTTEN = {"en": "Forgotten.", "ur": "بھلا دیا۔", "roman-ur": "Bhula diya."}

_ALSO_NOTED = {
    "en": "A note also has those words. To delete it too, send the same again.",
    "ur": "یہ الفاظ ایک نوٹ میں بھی ہیں۔ اسے بھی مٹانا ہو تو یہی دوبارہ بھیجیں۔",
    "roman-ur": "Yeh alfaaz ek note mein bhi hain. Use bhi mitana ho to yahi dobara bhejein.",
}


def _words(question: Question) -> Args | None:
    return {"words": question.text.strip()} if question.text.strip() else None


@tool(
    executor="light",
    doing="Remembering",
    commands=(Command("remember", "Keep a constraint or a note", "no tobacco stocks", _words),),
    offered=False,
)
def remember(context: Context, words: str) -> Result:
    """Save what the user dictates: constraints to the profile, and anything else as a note."""
    require_memory(context)
    user, statements, result = context.user, statements_in(words), Result()
    if not words.strip() or len(words.strip()) > LONGEST_NOTE:
        raise UserFacingError("A note is a sentence or two. Shorten it, or split it into several.")
    if stated := [one for statement in statements for one in statement.constraints]:
        feed.record(user, amend_profile(user, as_held(stated, read_profile(user))), run=context.run)
        result.say(_IN_PROFILE[context.language])
    if not stated or not all(statement.constraints for statement in statements):
        keywords = symbols_in(words, context.today, context.market)
        note = Note(text=words, keywords=keywords, run=context.run)
        feed.record(user, write_notes(user, put=[note]), run=context.run)
        result.say(_NOTED[context.language])
    if any(is_a_refusal(fold(one.words)) for one in statements if not one.constraints):
        result.say(_NOT_ENFORCED[context.language])
    return result


@tool(
    executor="light",
    doing="Forgetting",
    commands=(Command("forget", "Delete a constraint or a note", "tobacco", _words),),
    offered=False,
)
def forget(context: Context, words: str) -> Result:
    """Delete the constraints, or else the one note, that the words name."""
    require_memory(context)
    if not context.run:
        raise UserFacingError("Use /forget in a chat, or the Memory page.")
    user = context.user
    ids = [one.id for one in constraints_called(words, read_profile(user))]
    notes = notes_called(words, read_notes(user).values())
    if len(notes) > 1 and not ids:
        raise UserFacingError("Several notes have those words. Add more, or use the Memory page.")
    if not ids and not notes:
        raise NotFoundError("Nothing saved has those words. The Memory page lists what is.")
    gone = forgetting.forget(user, ids or [notes[0].id], context.run)
    quotes.record(user, context.run, gone)  # the closer erases their copies
    result = Result(text=_FORGOTTEN[context.language])
    if ids and notes:
        result.say(_ALSO_NOTED[context.language])
    return result
