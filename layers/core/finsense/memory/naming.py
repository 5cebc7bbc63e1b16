"""Which saved memories a user's words refer to."""

from collections.abc import Iterable

from finsense.memory.businesses import business_called
from finsense.memory.clauses import clauses_of
from finsense.memory.note import Note
from finsense.memory.statements import stated_in
from finsense.memory.words import content_words
from finsense.mentions.securities import listings_named
from finsense.mentions.spelling import fold
from finsense.profile import Constraint, Profile

_ALSO_CALLED = {
    "shariah_only": "halal sharia compliant filter حلال",
    "ur": "urdu اردو",
    "roman-ur": "urdu",
    "en": "english",
}


def as_held(constraints: Iterable[Constraint], profile: Profile) -> list[Constraint]:
    """With each exclusion spelt as the profile has it, so that allowing Tesla lifts TSLA."""
    held = {_meaning(name): name for name in profile.exclusions}
    return [
        one.model_copy(update={"value": held.get(_meaning(str(one.value)), one.value)})
        if one.field == "exclusions"
        else one
        for one in constraints
    ]


def constraints_called(words: str, profile: Profile) -> list[Constraint]:
    """Those that "tobacco and guns", "halal" or "answer in Urdu" means."""
    names = [words.strip(), *(clause.text for clause in clauses_of(fold(words)))]
    exclusions = [Constraint(field="exclusions", value=name) for name in names]
    meant = {one.id for one in as_held([*stated_in(words), *exclusions], profile)}
    return [
        held
        for held in profile.constraints().values()
        if held.id in meant or (held.field != "exclusions" and _has_all(words, _names(held)))
    ]


def notes_called(words: str, notes: Iterable[Note]) -> list[Note]:
    """The note that says just that, or else all that have every one of the words."""
    matching = [note for note in notes if _has_all(words, f"{note.text} {note.keywords}")]
    return [note for note in matching if _has_all(note.text, words)] or matching


def _meaning(exclusion: str) -> object:
    return business_called(exclusion) or tuple(listings_named(exclusion)) or exclusion.casefold()


def _names(setting: Constraint) -> str:
    others = _ALSO_CALLED.get(setting.field) or _ALSO_CALLED.get(str(setting.value), "")
    return f"{setting} {others}"


def _has_all(words: str, text: str) -> bool:
    wanted = set(content_words(words))
    return bool(wanted) and wanted <= set(content_words(text))
