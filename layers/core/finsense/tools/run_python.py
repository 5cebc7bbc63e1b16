import re
from typing import Annotated

from pydantic import Field

from finsense.evidence.amounts import USER
from finsense.evidence.facts import Passage
from finsense.mentions.question import Question
from finsense.sandbox.constants import sourced_numbers
from finsense.tools.python.data import guide, inputs_for
from finsense.tools.python.report import Report
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool

_FENCE = re.compile(r"\A\s*```(?:python|py)?|```\s*\Z")


def _code(question: Question) -> Args:
    return {"code": question.text}


@tool(
    executor="documents",
    doing="Running Python",
    commands=(Command("python", "Run Python on your files; alone, it lists them", "", _code),),
    seconds=40,
)
def run_python(context: Context, code: Annotated[str, Field(max_length=10_000)]) -> Result:
    """Plain Python (no numpy) on fetched data: fact("a1"); series("KO", "PEP") or columns(card
    title or file name) -> {column: list}. Report by result(name, value, unit), or chart or
    table(title, {column: list}). Empty code lists the data and functions."""
    from finsense.sandbox.analysis import analyse
    from finsense.sandbox.machine import CodeError

    gathered = context.gathered()
    inputs = inputs_for(context, gathered)
    what_exists = "\n".join(f"- {plain(line)}" for line in guide(inputs))
    if not (code := _FENCE.sub("", code).strip()):
        return Result(text=what_exists)
    # Code that the user typed is no source for the numbers in it.
    words = [text for text in gathered.questions if not text.lower().startswith("/python")]
    passages = [*gathered.passages, *(Passage(text=text, source=USER) for text in words)]
    try:
        analysis = analyse(code, inputs, sourced_numbers(gathered.facts, passages))
    except CodeError as error:
        return Result(ok=False, text=f"{plain(str(error))}\n\n{what_exists}")
    return Report(code, analysis, context.today).written()
