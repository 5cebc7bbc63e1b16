"""Searches the user's files, or reads one page."""

from itertools import chain, zip_longest
from typing import Annotated, NamedTuple

from pydantic import Field, PositiveInt

from finsense.cards import Link, SourcesCard
from finsense.deadline import in_parallel
from finsense.documents.document import Document
from finsense.errors import NotFoundError, UserFacingError
from finsense.evidence.facts import Passage, Source
from finsense.mentions.question import Question
from finsense.store import files
from finsense.store.files import File
from finsense.tools.files import lookup
from finsense.tools.files.masking import masked_name, masked_text
from finsense.tools.links import linked
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool

MOST_HITS = 5
MOST_QUOTED = 3
MOST_NAMED = 5
LONGEST_QUERY = 400
WHOLE_CHARACTERS = 4_000
"""A file up to this long is returned whole."""
PAGE_CHARACTERS = 12_000
CONTENDER = 0.75
"""A file is cited if it has this share of the query's words that the best file has."""


class _Found(NamedTuple):
    file: File
    document: Document
    texts: dict[int, str]
    """By page, best first."""


def _standing(context: Context) -> str | None:
    ready = [file for file in files.list_files(context.user) if file.status == "ready"]
    names = ", ".join(f'"{file.name[:60]}"' for file in ready[:MOST_NAMED])
    more = " and older ones" if ready[MOST_NAMED:] else ""
    return f"The user's files, for `search_files`: {names}{more}." if ready else None


def _first_look(text: str, context: Context) -> Args | None:
    from_broker = {file.id for file in lookup.attached(context) if file.is_from_broker}
    has_document = any(file_id not in from_broker for file_id in context.attachments)
    if text.startswith("/") or not has_document:
        return None
    return {"query": text[:LONGEST_QUERY]} if text else {}


def _command(question: Question) -> Args | None:
    return {"query": question.text[:LONGEST_QUERY]} if question.text.strip() else None


@tool(
    executor="documents",
    doing="Searching your files",
    commands=(Command("files", "Search the files that you uploaded", "quick ratio", _command),),
    at_first_look=_first_look,
    standing=_standing,
    seconds=75,
)
def search_files(
    context: Context,
    query: Annotated[str, Field(max_length=LONGEST_QUERY)] | None = None,
    file: str | None = None,
    page: PositiveInt | None = None,
) -> Result:
    """Search the user's uploads (those attached, or else all) with `query`, or read one `page`
    of a `file`."""
    chosen = _file_ids(context, file)
    if page and chosen[1:]:
        raise UserFacingError("Several files could be meant. Name the `file` to read.")
    outcomes = in_parallel(lambda one: _look_in(context.user, one, query, page), chosen)
    found = [one for one in outcomes if isinstance(one, _Found)]
    problems = list(dict.fromkeys(str(one) for one in outcomes if not isinstance(one, _Found)))
    are_notices = found and not problems and all(one.file.kind == "notice" for one in found)
    if are_notices and context.attachments and not (page or (query and context.reaches_model)):
        return _loaded([one.file for one in found])
    if query and not page:
        found = _most_relevant(found, query, keep_all=bool(file or context.attachments))
    if not found:
        nothing = f"Nothing in your files matches “{query}”. Try other words."
        raise NotFoundError(" ".join(problems) or nothing)
    result = _cited(
        found,
        name_files=len(context.attachments) != 1 or bool(file),
        quoted=not context.reaches_model,
    )
    result.warnings += map(plain, problems)
    for one in found if context.attachments else found[:MOST_HITS]:
        notes = one.file.warnings
        # A passage too, or the digits in a name or a note would be marked as unverified figures.
        about = " ".join([f"{one.file.name} has {one.file.pages} pages.", *notes])
        result.passages.append(Passage(text=about, source=Source(name=one.file.name)))
        if context.attachments:
            result.warnings += [plain(f"{one.file.name}: {note}") for note in notes]
    return result


def _loaded(notices: list[File]) -> Result:
    """A KMI notice is sent to be put in force, not to be read back."""
    said = " ".join(note for file in notices for note in file.warnings)
    passage = Passage(text=said, source=Source(name=notices[0].name))
    return Result(text=plain(said), passages=[passage])


def _file_ids(context: Context, name: str | None) -> list[str]:
    if name:
        return [lookup.named(context.user, name).id]
    if context.attachments:
        return list(context.attachments)
    if ready := [file.id for file in files.list_files(context.user) if file.status == "ready"]:
        return ready
    raise NotFoundError("You have no files yet. Attach one to a message.")


def _look_in(user: str, file_id: str, query: str | None, page: int | None) -> _Found:
    from finsense.documents.search import Index

    file = lookup.once_read(user, file_id)
    index = Index.from_bytes(files.read_part(user, file.id, "index"))
    pages = {number: text for number, text in enumerate(index.document.pages, 1) if text}
    if page:
        if page not in pages:
            raise NotFoundError(f"{file.name} has no text on page {page}. It ends at {file.pages}.")
        return _Found(file, index.document, {page: _cut(pages[page], PAGE_CHARACTERS)})
    if sum(map(len, pages.values())) <= WHOLE_CHARACTERS:
        return _Found(file, index.document, pages)
    hits = dict(index.search(query, MOST_HITS)) if query else {}
    # With nothing to go on, as for "what is this?", the opening says the most.
    return _Found(
        file, index.document, hits or {min(pages): _cut(pages[min(pages)], WHOLE_CHARACTERS)}
    )


def _cut(text: str, most: int) -> str:
    if len(text) <= most:
        return text
    return text[:most].rpartition("\n")[0] + "\n… (the page goes on: search it with a query)"


def _most_relevant(found: list[_Found], query: str, *, keep_all: bool) -> list[_Found]:
    """Scores do not compare across files, so files rank by how much of the query they have."""
    from finsense.documents.query import understand
    from finsense.documents.terms import phrase

    clues = understand(query, "").clues

    def coverage(one: _Found) -> float:
        cover = phrase(f"{one.file.name} {one.document.title}")
        text = phrase(" ".join(one.texts.values()))
        # A word in the file's name or title, such as the company's, counts twice.
        return sum(
            clue.weight * any(words in part for words in clue.phrases)
            for clue in clues
            for part in (cover, cover + text)
        )

    ranked = sorted(((coverage(one), one) for one in found), key=lambda pair: -pair[0])
    return [one for score, one in ranked if keep_all or score >= CONTENDER * ranked[0][0] > 0]


def _cited(found: list[_Found], *, name_files: bool, quoted: bool) -> Result:
    card = SourcesCard(title="From your files", source="Your files", links=[])
    result = Result(cards=[card])
    by_file = ([(one, *hit) for hit in one.texts.items()] for one in found)
    in_turns = [hit for hit in chain.from_iterable(zip_longest(*by_file)) if hit]
    for (file, document, _), page, raw in in_turns[:MOST_HITS]:
        text, day = masked_text(raw, from_broker=file.is_from_broker), document.date
        title, url = f"{file.name}, page {page}", f"/files/{file.id}/{page}"
        result.passages.append(Passage(text=text, source=Source(name=title, url=url, as_of=day)))
        heading = masked_name(document.title)
        card.links.append(
            Link(title=title, url=url, publisher=heading, published=day, snippet=text)
        )
        cited = Link(title=title if name_files else f"Page {page}", url=url)
        result.say(f"\n{linked(cited)}")
        # A model reads the passages themselves. With none, they are the answer.
        if quoted and len(card.links) <= MOST_QUOTED:
            result.say("\n" + "  \n".join(f"> {plain(line)}" for line in text.split("\n")))
    return result
