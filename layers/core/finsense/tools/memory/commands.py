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
        result.say("Saved to your profile. It holds in every chat.")
    if not stated or not all(statement.constraints for statement in statements):
        keywords = symbols_in(words, context.today, context.market)
        note = Note(text=words, keywords=keywords, run=context.run)
        feed.record(user, write_notes(user, put=[note]), run=context.run)
        result.say("Noted. I will recall it when it matters.")
    if any(is_a_refusal(fold(one.words)) for one in statements if not one.constraints):
        result.say(
            "A note is not enforced. To rule out a company or an industry, add it to your "
            "exclusions on the Memory page."
        )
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
    result = Result(text="Forgotten.")
    if ids and notes:
        result.say("A note also has those words. To delete it too, send the same again.")
    return result
