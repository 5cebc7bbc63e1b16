"""How many true figures the checker accepts, and how many corrupt ones it catches, on TAT-QA.

Each numeric answer follows its question in a sentence, with the table and paragraphs as evidence.
A quoted answer is typed, with its gold scale. A calculated one is its derivation between {{ and }}.
"""

import json
import random
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from bench import SHARED_DATA
from finsense.evidence.facts import Figure, Passage, Source
from finsense.evidence.rendering import Renderer

NUMBER = re.compile(r"\d[\d,]*\d(?:\.\d+)?|\d(?:\.\d+)?|\.\d+")
# One number, with nothing around it but signs, a currency, a scale or a percent.
QUOTED = re.compile(
    rf"(?:[^\w\s]|[A-Z]{{1,3}}|Rs|\s)*(?:{NUMBER.pattern})"
    r"(?:[^\w\s]|\s|thousand|million|billion|bn|m|k|per ?cent|cents|pence|p|bps|x)*"
)
YEAR = re.compile(r"(?:FY? ?)?(?:19|20)\d\d\W*|(?:FY? ?|Q)\d\d?")
CORRUPTIONS = ("digit", "tenfold", "sign", "invented")


@dataclass
class Case:
    question: str
    text: str
    """The answer, or its derivation."""
    scale: str
    calculated: bool


def measure(data: Path | None) -> dict:
    contexts = json.loads((data or SHARED_DATA / "figures" / "tatqa.json").read_text("utf-8"))
    tallies = defaultdict(list)
    for context in contexts:
        for name, success, _ in trials(context):
            tallies[name].append(success)
    tallies["accepted"] = tallies["accepted_quoted"] + tallies["accepted_calculated"]
    tallies["caught"] = [hit for kind in CORRUPTIONS for hit in tallies[f"caught_{kind}"]]
    shares = {name: round(sum(hits) / len(hits), 4) for name, hits in tallies.items() if hits}
    counts = {"true_figures": len(tallies["accepted"]), "corrupt_figures": len(tallies["caught"])}
    return dict(sorted(shares.items())) | counts | {"neighbours": len(tallies["neighbour_caught"])}


def trials(context):
    """Each trial's tally, whether the checker got it right, and what was tried."""
    table = context["table"]["table"]
    evidence = _passage(context)
    for question in context["questions"]:
        for case in _cases(question):
            chance = random.Random(f"{case.question} {case.text}")
            kind = "calculated" if case.calculated else "quoted"
            figures = _figures(case, case.text, evidence)
            yield f"accepted_{kind}", _all_verified(figures), (case, figures)
            wrong = {f"caught_{how}": _corrupted(case, how, chance) for how in CORRUPTIONS}
            wrong["neighbour_caught"] = _neighbour(case, table, chance)
            for name, text in wrong.items():
                if text:
                    figures = _figures(case, text, evidence)
                    yield name, any(not f.verified for f in figures), (case, text, figures)


def _all_verified(figures):
    # A figure that the checker overlooks has no source, so it is not accepted.
    return bool(figures) and all(figure.verified for figure in figures)


def _passage(context):
    rows = ["| " + " | ".join(row) + " |" for row in context["table"]["table"]]
    paragraphs = [paragraph["text"] for paragraph in context["paragraphs"]]
    return Passage(text="\n".join([*paragraphs, "", *rows]), source=Source(name="Annual report"))


def _cases(question):
    """Years are dates and not figures; a count of rows is neither quoted nor calculated."""
    asked, scale = " ".join(question["question"].split()).rstrip("?. "), question["scale"]
    if question["answer_type"] == "arithmetic":
        return [Case(asked, " ".join(question["derivation"].split()), scale, True)]
    if question["answer_type"] == "count":
        return []
    answers = [str(answer).strip() for answer in question["answer"]]
    numeric = [a for a in answers if QUOTED.fullmatch(a) and not YEAR.fullmatch(a)]
    return [Case(asked, answer, scale, False) for answer in numeric]


def _figures(case, text, evidence) -> list[Figure]:
    """The verdicts on the answer, leaving out any number in the question."""
    answer = f"{{{{{text}}}}}" if case.calculated else text
    if case.scale == "percent" and (case.calculated or not re.search("%|cent", text)):
        answer += "%"
    elif case.scale not in ("", "percent") and (case.calculated or not re.search("[a-z]", text)):
        answer += f" {case.scale}"
    renderer = Renderer([], [evidence], [])
    lead = renderer.feed(f"{case.question}: ")
    pieces = [lead, renderer.feed(f"{answer}."), renderer.finish()]
    return [f for piece in pieces for f in piece.figures if f.end > len(lead.text)]


def _target(case, chance):
    """The number to corrupt: the answer, or any operand but a formula's own constant."""
    numbers = list(NUMBER.finditer(case.text))
    constant = re.compile(r"(?:/ ?\d|[-+] ?1|\* ?100)\Z")
    cells = [
        number
        for number in numbers
        if not constant.search(case.text[: number.end()]) and not YEAR.fullmatch(number[0])
    ]
    return chance.choice(cells or numbers) if numbers else None


def _corrupted(case, how, chance):
    number = _target(case, chance)
    if not number:
        return None
    digits, before, after = number[0], case.text[: number.start()], case.text[number.end() :]
    size, places = float(digits.replace(",", "")), len(digits.partition(".")[2])
    if size == 0 and how in ("tenfold", "sign"):
        return None  # Still zero, so still true.
    if how == "sign":
        return _flipped(case, before, digits, after)
    changed = size
    while changed == size:
        if how == "digit":
            at = chance.choice([i for i, c in enumerate(digits) if c.isdigit()])
            changed = float(
                f"{digits[:at]}{chance.randrange(10)}{digits[at + 1 :]}".replace(",", "")
            )
        elif how == "tenfold":
            changed = size * 10
        else:
            changed = round(max(size, 1) * chance.uniform(0.3, 3), places)
    return f"{before}{changed:,.{places}f}{after}"


def _flipped(case, before, digits, after):
    if not case.calculated:
        if re.search(r"[-−–(]", before):
            return re.sub(r"[-−–()]", "", case.text)
        return f"{before}-{digits}{after}"
    before = before.rstrip("$ ")
    # Both (-71) and an accountant's (71) are negative.
    if (bracket := re.search(r"\(-?\Z", before)) and after.startswith(")"):
        return f"{before[: bracket.start()]}{digits}{after[1:]}"
    if re.search(r"(?:^|[-+*/(\[] ?)-\Z", before):
        return f"{before[:-1]}{digits}{after}"
    return f"{before} -{digits}{after}"


def _neighbour(case, table, chance):
    """The answer with a cell's number replaced by that of a cell beside, above or below it."""
    number = _target(case, chance)
    grid = {
        (r, c): found[0]
        for r, row in enumerate(table)
        for c, cell in enumerate(row)
        if QUOTED.fullmatch(cell) and not YEAR.fullmatch(cell) and (found := NUMBER.search(cell))
    }
    beside = [
        grid[place]
        for (r, c), digits in grid.items()
        if number and digits == number[0]
        for place in ((r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c))
        if grid.get(place, digits) != digits
    ]
    if not beside:
        return None
    return case.text[: number.start()] + chance.choice(beside) + case.text[number.end() :]
