"""Every whole sentence in the source, errors above all, has its words in the phrasebook.

Most are too rare for a test to provoke, so they are read from the code itself.
"""

import ast
import re
from functools import cache
from pathlib import Path

import finsense
from finsense.wording.phrasebook import SLOT, book
from finsense.wording.phrases import DAY
from tests.wording.leftovers import english_in

PACKAGE = Path(finsense.__file__).parent
# Their sentences are for the model, or for whoever writes Python.
NOT_FOR_THE_PHRASEBOOK = """agent/prompt.py agent/protocol.py agent/tool_list.py memory/recall.py
sandbox/ tools/python/data.py wording/"""
# Patterns, words for the model, an example of a question, and a name with a stop in it.
NOT_SENTENCES = re.compile(r"\(\?:|The user|<\w+>|Say OK|Is Nvidia|St\. Louis")
HOLE = "\0"
BETWEEN_SENTENCES = re.compile(rf"(?<=[.?]) |\n|(?<={HOLE}) (?=[A-Z][a-z]+ [a-z])")


def strings_in(node):
    """With a hole for each part that varies. Docstrings are left out."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("ProtocolError" | "ValueError")):
            return
        case ast.Constant(str(text)):
            yield text
        case ast.JoinedStr(parts):
            yield "".join(part.value if isinstance(part, ast.Constant) else HOLE for part in parts)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from strings_in(child)


def pieces_of(text):
    unescaped = text.replace("\\", "").strip()
    return BETWEEN_SENTENCES.split(re.sub(r"\{\w*\}", HOLE, unescaped))


def sentences_in(source):
    for text in strings_in(ast.parse(source)):
        for piece in [] if NOT_SENTENCES.search(text) else pieces_of(text):
            is_sentence = re.fullmatch(rf"(?:- )?([A-Z*“\"/{HOLE}][ -~“”²†{HOLE}]* .*)[.?]", piece)
            if is_sentence and re.search("[a-z]{2}", piece):
                yield is_sentence[1]


def is_known(sentence):
    """Whole, or as a label and what follows it."""
    label, colon, rest = sentence.replace("**", "").partition(": ")
    return fits(sentence) or (bool(colon) and fits(label) and fits(rest))


def fits(english):
    """It can be said with a year or a figure in each hole, or some key has its shape."""
    undated = DAY.sub("2025", english)  # an example of what to type keeps its ISO date
    if any(not english_in(undated.replace(HOLE, filler)) for filler in ("2025", "{{f1}}")):
        return True
    shape = re.compile(".*".join(map(re.escape, english.split(HOLE))), re.IGNORECASE)
    return any(map(shape.fullmatch, keys()))


@cache
def keys():
    books = map(book, ("sentences", "terms", "measures"))
    return [SLOT.sub(HOLE, entry.english) for one in books for entry in one.entries]


def test_every_sentence_has_words():
    skipped = tuple(NOT_FOR_THE_PHRASEBOOK.split())
    files = {file.relative_to(PACKAGE).as_posix(): file for file in sorted(PACKAGE.rglob("*.py"))}
    found = {
        sentence: name
        for name, file in files.items()
        if not name.startswith(skipped)
        for sentence in sentences_in(file.read_text(encoding="utf-8"))
    }
    assert len(found) > 400
    missing = [
        f"{name}: {one.replace(HOLE, '{}')}" for one, name in found.items() if not is_known(one)
    ]
    assert not missing, "\n".join(["Add to wording/data/sentences:", *missing])


def test_a_reworded_error_is_noticed():
    source = 'raise NotFoundError(f"There is no run {run}. No run is named {run}.")'
    assert [is_known(one) for one in sentences_in(source)] == [True, False]
