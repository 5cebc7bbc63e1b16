"""Brings the notes that bear on a message into its evidence, alongside the first look."""

from finsense.evidence.facts import Passage, Source
from finsense.memory import quotes
from finsense.memory.notes import read_notes
from finsense.memory.words import symbols_in
from finsense.tools.memory.access import is_temporary, require_memory
from finsense.tools.result import Result
from finsense.tools.tool import Args, Context, tool

LONGEST_QUERY = 500


def _when_useful(text: str, context: Context) -> Args | None:
    """Only a model can use a note."""
    wanted = context.reaches_model and text and read_notes(context.user)
    return {"query": text[:LONGEST_QUERY]} if wanted and not is_temporary(context) else None


@tool(executor="light", doing="Recalling", at_first_look=_when_useful, offered=False)
def recall_notes(context: Context, query: str) -> Result:
    """The user's notes that bear on a message."""
    from finsense.memory.recall import recall

    require_memory(context)
    notes = recall(context.user, query, symbols_in(query, context.today, context.market))
    quotes.record(context.user, context.run, [note.id for note in notes])
    return Result(
        passages=[
            Passage(text=note.text, source=Source(name="Your notes", as_of=note.updated.date()))
            for note in notes
        ]
    )
