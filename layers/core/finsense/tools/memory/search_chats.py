"""Searches what was said in the user's earlier chats."""

from datetime import date
from typing import Annotated

from pydantic import StringConstraints

from finsense.cards import TableCard
from finsense.errors import UserFacingError
from finsense.evidence.facts import Passage, Source
from finsense.memory import quotes
from finsense.memory.words import symbols_in
from finsense.mentions.question import Question
from finsense.tools.memory.access import require_memory
from finsense.tools.result import Result
from finsense.tools.tool import Args, Command, Context, tool

MOST_FOUND = 10


def _query(question: Question) -> Args | None:
    return {"query": question.text} if question.text.strip() else None


@tool(
    executor="light",
    doing="Searching your chats",
    commands=(Command("chats", "Search your earlier chats", "Lucky Cement", _query),),
    seconds=25,
)
def search_chats(
    context: Context,
    query: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)],
    start: date | None = None,
    end: date | None = None,
) -> Result:
    """What you and the user said in earlier chats."""
    from finsense.memory.archive import Archive

    require_memory(context)
    if start and end and start > end:
        raise UserFacingError(f"The start, {start}, is after the end, {end}.")
    symbols = symbols_in(query, context.today, context.market)
    hits = Archive(context.user, start, end).search(query, MOST_FOUND, symbols)
    quotes.record(context.user, context.run, {hit.turn.ref.run for hit in hits})
    if not hits:
        return Result(text="No earlier chat mentions that.")
    table = TableCard(
        title="From your earlier chats",
        source="Your chats",
        as_of=max(hit.turn.at for hit in hits).date(),
        columns=["Date", "Who", "Said"],
        rows=[[str(turn.at.date()), line.speaker, line.text] for turn, line in hits],
    )
    return Result(
        text="These are the nearest matches. Their figures are as they stood then.",
        cards=[table],
        passages=[
            Passage(text=str(line), source=Source(name="An earlier chat", as_of=turn.at.date()))
            for turn, line in hits
        ],
    )
